"""The pool: how many successes it gives, and how many cards they win (C2, C16, C17). Abilities are left out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from tabletop.rules.scoring import FACES, Scoring

DieChances = Sequence[int]  # the faces that a die may show, each as likely as the next
FRESH: DieChances = FACES


class CardChances(NamedTuple):
    """The chance of exactly 0, 1, 2… cards, with the successes placed to win the most."""

    won: list[Fraction]
    clean: list[Fraction]  # won at no cost

    @property
    def mean(self) -> Fraction:
        """How many cards are won, on average."""
        return _mean(self.won)

    @property
    def share(self) -> Fraction:
        """Of the cards, on average. There must be a card."""
        return self.mean / (len(self.won) - 1)

    @property
    def costly_share(self) -> Fraction:
        return self.share - _mean(self.clean) / (len(self.won) - 1)

    @property
    def real_choice(self) -> Fraction:
        """That some are won and some are lost."""
        return sum(self.won[1:-1], Fraction(0))


def _mean(spread: list[Fraction]) -> Fraction:
    return sum((count * chance for count, chance in enumerate(spread)), Fraction(0))


def success(scoring: Scoring) -> Fraction:
    """The chance that a fresh die counts for something."""
    return Fraction(sum(scoring.successes(face) > 0 for face in FACES), len(FACES))


def successes(scoring: Scoring, dice: int) -> list[Fraction]:
    """The chance of exactly 0, 1, 2… successes on so many fresh dice."""
    ways = Counter({0: 1})
    for _ in range(dice):
        after = Counter[int]()
        for held, count in ways.items():
            for face in FACES:
                after[held + scoring.successes(face)] += count
        ways = after
    return [Fraction(ways[held], ways.total()) for held in range(max(ways) + 1)]


def at_least(spread: list[Fraction], needed: int) -> Fraction:
    return sum(spread[needed:], Fraction(0))


def cards_won(scoring: Scoring, needs: Sequence[int], dice: Iterable[DieChances]) -> CardChances:
    """The chances of winning cards that each need so many successes."""
    won = [0] * (len(needs) + 1)
    clean = [0] * (len(needs) + 1)
    rolls = _rolls(scoring, dice, most=sum(needs))
    for faces, count in rolls.items():
        best = scoring.best(needs, faces)
        won[best.won] += count
        clean[best.clean] += count
    return CardChances(*([Fraction(count, rolls.total()) for count in spread] for spread in (won, clean)))


def _rolls(scoring: Scoring, dice: Iterable[DieChances], most: int) -> Counter[tuple[int, ...]]:
    """Counts the ways to each handful of successes. No more than `most` of one worth can matter."""
    rolls = Counter[tuple[int, ...]]({(): 1})
    for die in dice:
        worths = Counter(map(scoring.lowest_like, die))
        after = Counter[tuple[int, ...]]()
        for faces, count in rolls.items():
            for face, sides in worths.items():
                matters = scoring.successes(face) and faces.count(face) < most
                after[tuple(sorted((*faces, face))) if matters else faces] += count * sides
        rolls = after
    return rolls
