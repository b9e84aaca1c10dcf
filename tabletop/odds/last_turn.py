"""The last turn with the survivor's rerolls well used, and nobody else spending (E13)."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tabletop.odds.contest import FACES


class RerollChances(NamedTuple):
    """The chance of escape if one die is rolled again."""

    own: Fraction
    gm: Fraction


def escapes(own: int, gm: int, tie_escapes: bool) -> bool:
    return own + tie_escapes > gm


@lru_cache(maxsize=256)
def _ways(rerolls: int, tie_escapes: bool) -> tuple[dict[int, int], dict[int, int]]:
    """Escapes in 6 ** (rerolls + 1) after a new own die, by the GM's face; and after a new GM's die, by the own."""
    new_own = new_gm = dict.fromkeys(FACES, 0)
    for left in range(rerolls + 1):
        best = {
            (own, gm): 6**left if escapes(own, gm, tie_escapes) else max(new_own[gm], new_gm[own])
            for own in FACES
            for gm in FACES
        }
        new_own = {gm: sum(best[own, gm] for own in FACES) for gm in FACES}
        new_gm = {own: sum(best[own, gm] for gm in FACES) for own in FACES}
    return new_own, new_gm


def before_the_roll(rerolls: int, tie_escapes: bool = True) -> Fraction:
    return Fraction(sum(_ways(rerolls, tie_escapes)[0].values()), 6 ** (rerolls + 2))


@lru_cache(maxsize=4096)
def choice(own: int, gm: int, rerolls_after: int, tie_escapes: bool = True) -> RerollChances:
    new_own, new_gm = _ways(rerolls_after, tie_escapes)
    total = 6 ** (rerolls_after + 1)
    return RerollChances(Fraction(new_own[gm], total), Fraction(new_gm[own], total))
