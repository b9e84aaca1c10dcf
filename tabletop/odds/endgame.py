"""Each character's chance to be the last standing in the Endgame, if no Prize is spent (E11, E12).

A position counts the characters at each Stress, as the hexadecimal digits of one number. Its value holds everyone's
chance, as whole parts of `unit`, side by side in one long integer with the most Stress first. Let the first of any
equals be the ones who are safe, and a roll never changes that order: so one multiplication weighs a whole outcome.
"""

import time
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb, prod

from tabletop.rules.scoring import FACES

MAX_POSITIONS = 30_000  # twelve characters at Stress 6 have 18,564


@cache
def _ways(rolling: int) -> tuple[int, ...]:
    """In how many rolls of 6 ** (rolling + 1) just some given 0, 1, 2… characters match the highest die."""
    return tuple(
        sum((top if safe else 1) * (top - 1) ** (rolling - safe) for top in FACES) for safe in range(rolling + 1)
    )


def _moving(rolling: int, hanging_on: bool) -> int:
    """The rolls that change something. Dividing by these alone solves the loop."""
    ways = _ways(rolling)
    return int(6 ** (rolling + 1)) - ways[rolling] - (ways[0] if hanging_on else 0)


def _position(stress: Sequence[int]) -> int:
    return sum(1 << 4 * (each - 1) for each in stress)


class _Solved(dict[int, int]):
    def __init__(self, unit: int, hang_on: bool) -> None:
        super().__init__({0: 0})
        self.unit, self.hang_on = unit, hang_on
        self.width = unit.bit_length() + 40  # room for a sum over 6 ** 13 rolls

    def __missing__(self, position: int) -> int:
        counts = [int(digit, 16) for digit in f"{position:x}"]
        rolling = sum(counts)
        if rolling == 1:
            return self.unit
        outcomes = [(0, 0, 1)]  # the next position, how many are safe, and in how many ways they can be picked
        for below, count in enumerate(reversed(counts)):
            if count:
                stay = 1 << 4 * below
                splits = [(n * stay + (count - n) * (stay >> 4), n, comb(count, n)) for n in range(count + 1)]
                outcomes = [(a + x, b + y, c * z) for a, b, c in outcomes for x, y, z in splits]
        by_safe = [0] * rolling
        for after, safe, picks in outcomes[:-1]:  # the last is everyone safe
            by_safe[safe] += picks * self[after]
        total = sum(value * ways for value, ways in zip(by_safe, _ways(rolling), strict=False))
        moving = _moving(rolling, self.hang_on and len(counts) == 1)
        lanes: list[int] = []
        for count in filter(None, counts):  # equals share alike
            shared = sum(self.lane(total, len(lanes) + at) for at in range(count))
            lanes += [shared // (moving * count)] * count
        self[position] = sum(lane << at * self.width for at, lane in enumerate(lanes))
        if len(outcomes) > 40:
            time.sleep(0)  # a long solve on a worker thread must not keep the interpreter from the board
        return self[position]

    def lane(self, value: int, at: int) -> int:
        return value >> at * self.width & (1 << self.width) - 1

    def chances(self, stress: Sequence[int]) -> list[Fraction]:
        value, order = self[_position(stress)], sorted(stress, reverse=True)
        return [Fraction(self.lane(value, order.index(each)), self.unit) for each in stress]


def positions(stress: Sequence[int]) -> int:
    """How many positions can follow this one: a measure of the work."""
    ending_at = [1]
    for each in sorted(stress):
        ending_at = list(accumulate(ending_at + [0] * (each + 1 - len(ending_at))))
    return sum(ending_at)


def _check(stress: Sequence[int]) -> None:
    if positions(stress) > MAX_POSITIONS:
        raise ValueError(
            "That Endgame has too many positions to count. Twelve characters at Stress 6 are within reach."
        )


def last_standing(stress: Sequence[int], hang_on: bool = True) -> list[Fraction]:
    """Exact, for up to twelve characters with 1 Stress or more. Raises ValueError past MAX_POSITIONS."""
    if hang_on and len(set(stress)) == 1:
        return [Fraction(1, len(stress))] * len(stress)
    _check(stress)
    # Every path's chance is a whole part of this: n characters can lose only so much Stress before one dies.
    spare = list(accumulate(each - 1 for each in sorted(stress, reverse=True)))
    unit = prod(_moving(n, False) ** (spare[n - 1] + 1) * _moving(n, True) for n in range(2, len(stress) + 1))
    return _Solved(unit, hang_on).chances(stress)


_KEPT = {hang_on: _Solved(2**64, hang_on) for hang_on in (True, False)}


def last_standing_rounded(stress: Sequence[int], hang_on: bool = True) -> list[Fraction]:
    """The same sum to 15 decimal places, without the thousand-digit fractions. Every position is remembered."""
    _check(stress)
    return _KEPT[hang_on].chances(stress)


def is_quick(stress: Sequence[int], hang_on: bool = True) -> bool:
    """Whether `last_standing_rounded` answers within a few milliseconds."""
    return _position(stress) in _KEPT[hang_on] or positions(stress) <= 100
