"""The pool: how many successes it gives (C2)."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate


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
