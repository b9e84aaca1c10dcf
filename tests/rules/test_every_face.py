"""Every roll for one to three characters, against the rules as the book words them."""

from itertools import product

import pytest

from tabletop.rules import commands as c
from tabletop.rules.decide import decide
from tests.rules.book import escape, mixed

NAMES = ("Mara", "Ife", "Wren")


def after(night, *commands):
    for command in commands:
        night = decide(night, command, None).night  # with no roller: every face is typed
    return night


def sheets(night):
    return [(sheet.stress, len(sheet.prizes), sheet.alive) for sheet in night.characters]


def by_the_book(stress, hurt, won):
    """The sheets, from no Prizes, once deaths (E10) and hanging on (E12) are counted."""
    left = [now - loss for now, loss in zip(stress, hurt, strict=True)]
    if not any(left):
        left = [1] * len(left)
    alive = len(left) - left.count(0)
    return [(now, prizes + (0 if now else alive), now > 0) for now, prizes in zip(left, won, strict=True)]


def seated(game, stress):
    night = game(*NAMES[: len(stress)], starting_prizes=0)
    return night.with_stress(**{name: now for name, now in zip(NAMES, stress, strict=False) if now != 3})


@pytest.mark.parametrize(
    ("stress", "rolling"),
    [((3, 3), 1), ((1, 1), 1), ((3, 3), 2), ((1, 1), 2), ((1, 1, 1), 2), ((1, 2, 3), 3), ((1, 1, 1), 3)],
)
def test_every_roll_in_a_round(stress, rolling):
    start = seated(escape, stress).in_round(2).scene(*NAMES[:rolling]).state
    outside = [0] * (len(stress) - rolling)
    for gm, *faces in product(range(1, 7), repeat=rolling + 1):
        hurt = [0 if face > gm else 1 for face in faces]
        won = [all(face >= other for other in (gm, *faces)) + (face == 6) for face in faces]
        night = after(start, c.Roll((gm, *faces)), c.Resolve())
        assert sheets(night) == by_the_book(stress, hurt + outside, won + outside), (gm, faces)


@pytest.mark.parametrize("stress", [(3, 3), (1, 2), (1, 1), (1, 2, 3), (1, 1, 1)])
def test_every_roll_in_the_endgame(stress):
    start = seated(escape, stress).in_endgame().state
    for gm, *faces in product(range(1, 7), repeat=len(stress) + 1):
        hurt = [any(other > face for other in (gm, *faces)) for face in faces]
        expected = by_the_book(stress, hurt, [0] * len(stress))
        night = after(start, c.Roll((gm, *faces)), c.Resolve())
        assert sheets(night) == expected, (gm, faces)
        assert night.stage == ("last turn" if sum(alive for *_, alive in expected) == 1 else "endgame")


@pytest.mark.parametrize("tie", ["escapes", "dies"])
def test_every_roll_in_the_last_turn(tie):
    start = escape("Mara", "Ife", starting_prizes=0, last_turn_tie=tie).in_endgame().with_dead("Ife").state
    for gm, face in product(range(1, 7), repeat=2):
        escapes = face >= gm if tie == "escapes" else face > gm
        night = after(start, c.Roll((gm, face)), c.Resolve())
        assert (night.winner, sheets(night)[0]) == ((1, (3, 0, True)) if escapes else (None, (0, 0, False)))
        assert night.stage == "over"


@pytest.mark.parametrize("stress", [(3, 3), (1, 2), (1, 1)])
def test_every_roll_and_placing_for_two_in_mixed(stress):
    start = seated(mixed, stress).in_round(2).scene(risks=("Fire",), rewards=("Key",)).state
    for faces, cards in product(product(range(1, 7), repeat=2), product((None, 1, 2), repeat=2)):
        on_risk, on_reward = ([f for f, card in zip(faces, cards, strict=True) if card == n] for n in (1, 2))
        hurt = all(face < 4 for face in on_risk)
        won = [card == 2 and face >= max(4, *on_reward) for face, card in zip(faces, cards, strict=True)]
        placings = [c.Place(die, card) for die, card in enumerate(cards, 1) if card]
        night = after(start, c.Roll(faces), *placings, c.Resolve())
        assert sheets(night) == by_the_book(stress, [hurt, hurt], won), (faces, cards)
