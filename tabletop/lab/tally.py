"""Sums over nights. They are whole numbers, so the order in which nights are added changes nothing."""

from math import sqrt
from operator import add
from typing import NamedTuple

Key = tuple[str, int]  # what is counted, and at which stage or in which challenge
Counts = dict[Key, tuple[int, int]]  # one night's: so many, out of so many

Z = 1.96  # standard deviations either side, for 95%


class Estimate(NamedTuple):
    value: float
    error: float  # either side, for 95% confidence

    def differs_from(self, other: "Estimate") -> bool:
        return abs(self.value - other.value) > sqrt(self.error**2 + other.error**2)


class Tally:
    def __init__(self) -> None:
        self.nights = 0
        self.sums: dict[Key, tuple[int, ...]] = {}

    def _add(self, key: Key, sums: tuple[int, ...]) -> None:
        self.sums[key] = tuple(map(add, self.sums[key], sums)) if key in self.sums else sums

    def add_night(self, counts: Counts) -> None:
        self.nights += 1
        for key, (x, y) in counts.items():
            self._add(key, (x, y, x * x, x * y, y * y))

    def merge(self, other: "Tally") -> None:
        self.nights += other.nights
        for key, sums in other.sums.items():
            self._add(key, sums)

    def ratio(self, what: str, at: int = 0) -> Estimate | None:
        """The error treats a night as one sample, as its challenges are not independent. None if it never came up."""
        x, y, xx, xy, yy = self.sums.get((what, at), (0,) * 5)
        return Estimate(x / y, Z * sqrt(xx * y * y - 2 * x * y * xy + x * x * yy) / y**2) if y else None

    def seen(self, what: str) -> dict[int, int]:
        return {at: sums[0] for (name, at), sums in self.sums.items() if name == what}

    def share(self, what: str, among: range) -> Estimate:
        """Of all nights, for something that has one value a night."""
        share = sum(count for at, count in self.seen(what).items() if at in among) / self.nights
        return Estimate(share, Z * sqrt(share * (1 - share) / self.nights))
