"""The last turn with the survivor's rerolls well used, and the dead spending nothing or doing their worst (E13)."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tabletop.rules.scoring import FACES


class RerollChances(NamedTuple):
    """The chance of escape if one die is rolled again."""

    own: Fraction
    gm: Fraction


def escapes(own: int, gm: int, tie_escapes: bool) -> bool:
    return own + tie_escapes > gm


@lru_cache(maxsize=4096)
def _ways(rerolls: int, against: int, tie_escapes: bool) -> tuple[dict[int, int], dict[int, int]]:
    """Escapes in 6 ** (rerolls + against + 1): after a new own die, by the GM's face; after a new GM's, by the own.

    Whoever is losing pays for a reroll while they can, of the die that suits them. The dead have `against` to pay with.
    """
    hinder = _ways(rerolls, against - 1, tie_escapes) if against else None
    retry = _ways(rerolls - 1, against, tie_escapes) if rerolls else None

    def ways(own: int, gm: int) -> int:
        if escapes(own, gm, tie_escapes):
            return min(hinder[0][gm], hinder[1][own]) if hinder else int(6**rerolls)
        return max(retry[0][gm], retry[1][own]) if retry else 0

    best = {(own, gm): ways(own, gm) for own in FACES for gm in FACES}
    return (
        {gm: sum(best[own, gm] for own in FACES) for gm in FACES},
        {own: sum(best[own, gm] for gm in FACES) for own in FACES},
    )


def _ways_in_order(rerolls: int, against: int, tie_escapes: bool) -> tuple[dict[int, int], dict[int, int]]:
    """From few rerolls to many, so that the recursion stays shallow."""
    for fewer in range(0, rerolls, 100):
        _ways(fewer, against, tie_escapes)
    return _ways(rerolls, against, tie_escapes)


def before_the_roll(rerolls: int, tie_escapes: bool = True, against: int = 0) -> Fraction:
    return Fraction(sum(_ways_in_order(rerolls, against, tie_escapes)[0].values()), 6 ** (rerolls + against + 2))


@lru_cache(maxsize=4096)
def choice(own: int, gm: int, rerolls_after: int, tie_escapes: bool = True, against: int = 0) -> RerollChances:
    new_own, new_gm = _ways_in_order(rerolls_after, against, tie_escapes)
    total = 6 ** (rerolls_after + against + 1)
    return RerollChances(Fraction(new_own[gm], total), Fraction(new_gm[own], total))
