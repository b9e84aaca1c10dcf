"""What faces are worth on a card (C2, C4, C16, C17). The board, the odds and the lab all ask here."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

FACES = range(1, 7)


class Grade(NamedTuple):
    missing: int  # the successes that a card still lacks
    cost: bool  # it is won, at one


class Best(NamedTuple):
    """How many cards some dice can win, and how many of those at no cost."""

    won: int = 0
    clean: int = 0


class Scoring(NamedTuple):
    success_on: int
    cost_up_to: int | None = None

    def successes(self, face: int) -> int:
        """Says how many successes one face counts for."""
        return 1 if face >= self.success_on else 0

    def is_costly(self, face: int) -> bool:
        """Says whether a card that is won with only such faces is won at a cost."""
        return face <= (self.cost_up_to or 0)

    def total(self, faces: Iterable[int]) -> int:
        return sum(map(self.successes, faces))

    def grade(self, needs: int, faces: Sequence[int]) -> Grade:
        """Grades the faces on one card. One that needs nothing is the GM's gift, and has no cost."""
        missing = max(0, needs - self.total(faces))
        return Grade(missing, needs > 0 and not missing and all(map(self.is_costly, faces)))

    def lowest_like(self, face: int) -> int:
        """Gives the lowest face that is worth just as much, so that alike rolls can be counted together."""
        worth = self.successes(face), self.is_costly(face)
        return next(low for low in FACES if (self.successes(low), self.is_costly(low)) == worth)

    def best(self, needs: Iterable[int], faces: Iterable[int]) -> Best:
        """Says what the faces win, placed so as to win the most cards and then to spare the most costs."""
        useful = [self.lowest_like(face) for face in faces if self.successes(face)]
        return _best(self, tuple(sorted(needs)), tuple(sorted(useful)))


@lru_cache(maxsize=2**16)
def _best(scoring: Scoring, needs: tuple[int, ...], faces: tuple[int, ...]) -> Best:
    """Tries each way of winning the easiest card: whatever wins a harder one would win that."""
    best = Best()
    for count in range(needs[0] + 1) if needs else ():
        for spent in combinations_with_replacement(sorted(set(faces)), count):
            grade = scoring.grade(needs[0], spent)
            if not grade.missing and (left := _without(faces, spent)) is not None:
                rest = _best(scoring, needs[1:], left)
                best = max(best, Best(rest.won + 1, rest.clean + (not grade.cost)))
    return best


def _without(faces: tuple[int, ...], spent: tuple[int, ...]) -> tuple[int, ...] | None:
    """Takes some faces away, or gives None if they are not all there."""
    left = list(faces)
    for face in spent:
        if face not in left:
            return None
        left.remove(face)
    return tuple(left)
