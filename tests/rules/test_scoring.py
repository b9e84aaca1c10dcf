"""One rule grades faces, so a change to it reaches the card, its caption, the odds and the lab together."""

from itertools import product
from random import Random

import pytest

from tabletop.audience.advice import advice
from tabletop.audience.board import public_board
from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.lab.habits import play_challenge
from tabletop.lab.players import Players
from tabletop.lab.setting import Setting
from tabletop.prep.cards import PreparedCard
from tabletop.rules import scoring
from tabletop.rules.scoring import Scoring
from tests.rules.book import crisis, escape

HARD = (PreparedCard("risk", "Fire", needs=2),)


@pytest.fixture
def sixes_count_twice(monkeypatch):
    monkeypatch.setattr(Scoring, "successes", lambda self, face: 2 if face == 6 else int(face >= self.success_on))
    scoring._best.cache_clear()
    yield
    scoring._best.cache_clear()


def test_one_edit_makes_a_six_count_twice_everywhere(sixes_count_twice):
    night = crisis("Mara").scene(cards=HARD)
    assert "17% to win all cards" in advice(night.state).lines[0]
    players = Players(night.state, Setting(game="crisis", extras="none"), Random(0))
    players._dice = lambda identity, sides: 6
    play_challenge(players)
    assert players.challenge.cards[0].outcome == "stopped"
    night.roll(6).place(1, 1)
    assert public_board(night.state, Telling()).cards[0].verdict.text == "Stopped by Mara"
    assert Story(night.session, Telling()).lines(secrets=False)[-1].text == "Mara stops “Fire”."
    assert advice(night.state).lines == ("Well placed, these dice win every card",)


def test_the_best_placing_never_splits_a_die(sixes_count_twice):
    rule, needs = Scoring(4, 4), (1, 1, 3)
    for faces in product((1, 4, 5, 6), repeat=4):
        placings = (
            [
                rule.grade(need, [x for x, on in zip(faces, cards, strict=True) if on == at])
                for at, need in enumerate(needs)
            ]
            for cards in product(range(len(needs)), repeat=len(faces))
        )
        won = ([grade for grade in grades if not grade.missing] for grades in placings)
        assert rule.best(needs, faces) == max((len(x), sum(not grade.cost for grade in x)) for x in won)


def test_a_reroll_that_could_give_a_prize_is_not_said_to_have_no_effect():
    night = escape("Mara", "Ife").scene("Mara").roll(gm=3, Mara=1)
    assert advice(night.state).dice[1] == "reroll: 17% changes a Prize"


@pytest.mark.parametrize(
    ("gm", "rerolled_to", "prizes", "needs"),
    [
        (3, 1, 2, "needs a heal"),
        (3, 2, 2, "needs a reroll or a heal"),
        (6, None, 2, "needs two rerolls or a heal"),
        (6, None, 1, "needs a heal"),
    ],
)
def test_only_what_could_save_a_character_is_offered(gm, rerolled_to, prizes, needs):
    night = escape("Mara", "Ife", "Wren").with_stress(Mara=1).with_prizes(Mara=prizes).scene("Mara").roll(gm=gm, Mara=1)
    if rerolled_to:
        night.reroll("Mara", "Mara", rerolled_to)
    assert f"Mara {needs}." in public_board(night.state, Telling()).status[0].text
