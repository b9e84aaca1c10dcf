"""The card, the caption, the odds and the chronicle all tell what the rules would do."""

import contextlib
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tabletop.audience.advice import advice
from tabletop.audience.board import public_board
from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.export.chronicle import chronicle_of
from tabletop.odds.words import percent
from tabletop.prep.cards import PreparedCard
from tabletop.rules import commands as c
from tabletop.rules.decide import decide
from tabletop.session.session import Session
from tabletop.words import Refusal

CAST = ("Mara", "Ife", "Tomás")
CLAIMS_A_WIN = r"(?<!fails to )(?<!works to )\b(stops|claims|helps to \w+) “{}”|“{}”: (stopped|claimed)"
CLAIMS_A_LOSS = r"works to \w+ “{}”|“{}”: (it happens|lost)"


def after(night, *commands):
    for command in commands:
        night = decide(night, command, lambda identity, sides: 1).night
    return night


def won_by_the_rules(night):
    return {card.text: card.outcome in ("stopped", "claimed") for card in after(night, c.Resolve()).challenge.in_play}


def every_placing(night):
    cards = [card.number for card in night.challenge.in_play]
    for places in product(cards, repeat=len(night.challenge.dice)):
        yield won_by_the_rules(after(night, *(c.Place(die, card) for die, card in enumerate(places, 1))))


def random_scene(rng):
    session = Session.begin(c.New(rng.choice(["crisis", "mixed"]), CAST, seed=rng.random().hex()))
    kinds = [rng.choice(["risk", "reward"]) for _ in range(rng.randint(1, 3))]
    cards = tuple(PreparedCard(kind, f"Card {n}", needs=rng.choice([1, 1, 2, 3])) for n, kind in enumerate(kinds))
    session.do(c.Scene(CAST, cards=cards))
    return session


def random_move(rng):
    die, card = rng.randint(1, 3), rng.randint(1, 3)
    moves = [c.Overrule(card, rng.choice([True, False, None])), c.EditCard(card, needs=rng.randint(1, 3)), c.Lift(die)]
    moves += [c.CorrectDie(die, rng.randint(1, 6)), c.Reroll("Mara", die)]
    return rng.choice([*moves, *[c.Place(die, card)] * 6])


def test_the_card_the_caption_the_odds_and_the_chronicle_hold_to_one_outcome():
    seen = Counter()
    for seed in range(60):
        rng = random.Random(seed)
        session = random_scene(rng)
        session.do(c.Roll())
        story = Story(session, Telling())
        for _ in range(10):
            with contextlib.suppress(Refusal):
                session.do(random_move(rng))
            won, told = won_by_the_rules(session.night), " ".join(x.text for x in story.lines(secrets=False))
            assert {x.text: x.verdict.tone == "good" for x in public_board(session.night, Telling()).cards} == won
            for card, is_won in won.items():
                says = [
                    bool(re.search(x.format(card, card), told + story.caption())) for x in (CLAIMS_A_LOSS, CLAIMS_A_WIN)
                ]
                assert not says[not is_won], (seed, card, told)
                seen[is_won, says[is_won]] += 1

        placings, risks = (
            list(every_placing(session.night)),
            [x.text for x in session.night.challenge.cards if x.kind == "risk"],
        )
        most, stopped = max(sum(x.values()) for x in placings), max(sum(x[risk] for risk in risks) for x in placings)
        best = (
            "win every card" if most == len(won) else f"stop {stopped} of" if stopped < len(risks) else f"win {most} of"
        )
        assert best in advice(session.night).lines[0], seed

        ruled = {card.text for card in session.night.challenge.cards if card.ruled_won is not None}
        session.do(c.Resolve())
        blocks = chronicle_of(session, Telling()).blocks
        stakes = next(block for block in blocks if block.kind == "stakes").passages
        assert {x.text: x.aside.startswith(("stopped", "claimed")) for x in stakes} == won
        assert {x.text for x in stakes if "ruling" in x.aside} == ruled
        prose = [passage.text for block in blocks if block.kind == "prose" for passage in block.passages]
        triumphs = [x for x in prose if re.search("heads off|Not against|keeps this|seizes|good use|takes it", x)]
        assert all(is_won or not any(card in text for text in triumphs) for card, is_won in won.items()), seed
    assert min(seen[True, True], seen[False, True]) > 20


@pytest.mark.parametrize("seed", range(12))
def test_the_odds_before_the_roll_are_those_of_every_roll_through_the_rules(seed):
    rng = random.Random(seed)
    night = random_scene(rng).night
    night = after(night, c.Overrule(1, rng.random() < 0.7)) if seed % 2 else night
    rolls = [after(night, c.Roll(faces)) for faces in product((1, 6), repeat=3)]  # as likely as any failure and success
    wins = sum(any(all(won.values()) for won in every_placing(rolled)) for rolled in rolls)
    assert f" {percent(Fraction(wins, 8))} to win all cards" in advice(night).lines[0]
