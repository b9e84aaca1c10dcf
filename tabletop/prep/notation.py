"""Dice notation for look-up tables: d6, 2d6, d20, d100, d66 and the like."""

import re
from collections.abc import Callable
from typing import NamedTuple

_NOTATION = re.compile(r"([0-9]{1,2})?d([0-9]{1,4}|%)([+-][0-9]{1,4})?")
_READ_AS_DIGITS = {44: (2, 4), 66: (2, 6), 88: (2, 8), 666: (3, 6)}


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int = 0
    digits: bool = False  # d66: the faces stand side by side and are not added

    def __str__(self) -> str:
        if self.digits:
            return "d" + str(self.sides) * self.number
        number = self.number if self.number > 1 else ""
        looks_like_digits = self.number == 1 and self.sides in _READ_AS_DIGITS
        return f"{number}d{self.sides}" + (f"{self.bonus:+}" if self.bonus or looks_like_digits else "")

    def results(self) -> list[int]:
        """Every result that can come up, lowest first."""
        if not self.digits:
            return list(range(self.number + self.bonus, self.number * self.sides + self.bonus + 1))
        results = [0]
        for _ in range(self.number):
            results = [10 * result + face for result in results for face in range(1, self.sides + 1)]
        return results

    def roll(self, face: Callable[[int, int], int]) -> int:
        """`face(which, sides)` gives each die's face."""
        faces = [face(which, self.sides) for which in range(self.number)]
        return int("".join(map(str, faces))) if self.digits else sum(faces) + self.bonus


def read_dice(notation: str) -> Dice:
    """Raises ValueError, with a sentence for a person, if this is not dice notation."""
    match = _NOTATION.fullmatch("".join(notation.lower().split()))
    if match:
        number, bonus = int(match[1] or 1), int(match[3] or 0)
        sides = 100 if match[2] == "%" else int(match[2])
        # A table of 66 equal rows needs a true 66-sided die, which "d66+0" writes.
        if number == 1 and not match[3] and sides in _READ_AS_DIGITS:
            return Dice(*_READ_AS_DIGITS[sides], digits=True)
        if number and sides:
            return Dice(number, sides, bonus)
    raise ValueError(f"“{notation}” is not dice notation. Write it like d6, 2d6, d66 or d100.")
