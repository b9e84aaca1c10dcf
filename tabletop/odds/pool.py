"""The pool: how many successes it gives, and how many cards they win (C2, C16, C17). Abilities are left out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from tabletop.rules.challenges.pool import is_costly, is_success
from tabletop.rules.house import HouseRules
from tabletop.rules.state import Challenge

FACES = range(1, 7)


class DieChances(NamedTuple):
    success: Fraction
    clean: Fraction  # a success that spares its card the cost


class CardChances(NamedTuple):
    """The chance of exactly 0, 1, 2… cards, with the successes placed to win the most."""

    won: list[Fraction]
    clean: list[Fraction]  # won at no cost

    @property
    def share(self) -> Fraction:
        """Of the cards, on average. There must be a card."""
        return _mean(self.won) / (len(self.won) - 1)

    @property
    def costly_share(self) -> Fraction:
        return self.share - _mean(self.clean) / (len(self.won) - 1)

    @property
    def real_choice(self) -> Fraction:
        """That some are won and some are lost."""
        return sum(self.won[1:-1], Fraction(0))


def _mean(spread: list[Fraction]) -> Fraction:
    return sum((count * chance for count, chance in enumerate(spread)), Fraction(0))


def success(success_on: int) -> Fraction:
    return Fraction(7 - success_on, 6)


def successes(chances: Iterable[Fraction]) -> list[Fraction]:
    """The chance of exactly 0, 1, 2… successes, from each die's own chance."""
    ways, total = [1], 1
    for chance in chances:
        hit, miss = chance.numerator, chance.denominator - chance.numerator
        ways = [same * miss + fewer * hit for same, fewer in zip([*ways, 0], [0, *ways], strict=True)]
        total *= chance.denominator
    return [Fraction(count, total) for count in ways]


def at_least(spread: list[Fraction], needed: int) -> Fraction:
    return sum(spread[needed:], Fraction(0))


def most_won(needs: Iterable[int], successes: int) -> int:
    """How many cards those successes can win, when each needs so many (C16)."""
    return sum(total <= successes for total in accumulate(sorted(needs)))


def die_chances(challenge: Challenge, faces: Sequence[int] = FACES) -> DieChances:
    """For a die that is as likely to show any of these faces."""
    good = [face for face in faces if is_success(challenge, face)]
    clean = [face for face in good if not is_costly(challenge, face)]
    return DieChances(Fraction(len(good), len(faces)), Fraction(len(clean), len(faces)))


def fresh_die(rules: HouseRules) -> DieChances:
    return die_chances(Challenge("pool", "open", (), success_on=rules.success_on, cost_up_to=rules.cost_up_to))


def cards_won(needs: Sequence[int], dice: Iterable[DieChances]) -> CardChances:
    """A card that needs no success is the GM's gift, and has no cost."""
    ways, total = {(0, 0): 1}, 1  # by the successes, and the clean ones among them, as far as they can matter
    most, given = sum(needs), needs.count(0)
    for die in dice:
        sides = die.success.denominator * die.clean.denominator
        good, clean = int(die.success * sides), int(die.clean * sides)
        after: dict[tuple[int, int], int] = defaultdict(int)
        for (held, cleans), count in ways.items():
            after[held, cleans] += count * (sides - good)
            after[min(held + 1, most), cleans] += count * (good - clean)
            after[min(held + 1, most), min(cleans + 1, len(needs))] += count * clean
        ways, total = {key: count for key, count in after.items() if count}, total * sides
    won, spared = [0] * (len(needs) + 1), [0] * (len(needs) + 1)
    for (held, cleans), count in ways.items():
        cards = most_won(needs, held)
        won[cards] += count
        spared[min(cards, given + cleans)] += count
    return CardChances([Fraction(count, total) for count in won], [Fraction(count, total) for count in spared])
