"""One roll against the GM's die (E5, E7, E11). Faces are listed with the GM's first."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from tabletop.rules.scoring import FACES

STRESS = Fraction(sum(mine <= gm for mine in FACES for gm in FACES), 36)  # however many roll


def highest(characters: int) -> Fraction:
    """One character's chance to match the highest die: a Prize in a scene, safety in the Endgame."""
    return Fraction(sum(face**characters for face in FACES), 6 ** (characters + 1))


class RerollOdds(NamedTuple):
    """The chances after one die is rolled again. The first is its owner's."""

    safe: Fraction
    saves_someone: Fraction
    hurts_someone: Fraction


def who_is_safe(faces: Sequence[int], endgame: bool) -> set[int]:
    needed = max(faces) if endgame else faces[0] + 1
    return {at for at, face in enumerate(faces) if at and face >= needed}


def reroll(faces: Sequence[int], at: int, endgame: bool = False) -> RerollOdds:
    before = who_is_safe(faces, endgame)
    outcomes = []
    for face in FACES:
        after = who_is_safe([*faces[:at], face, *faces[at + 1 :]], endgame)
        outcomes.append((at in after, bool(after - before), bool(before - after)))
    return RerollOdds(*(Fraction(sum(column), 6) for column in zip(*outcomes, strict=True)))


def changes_a_prize(faces: Sequence[int], at: int) -> Fraction:
    """The chance that rolling one die again changes which characters match the highest (E5)."""

    def winners(shown: Sequence[int]) -> set[int]:
        return {seat for seat, face in enumerate(shown) if seat and face == max(shown)}

    return Fraction(sum(winners([*faces[:at], face, *faces[at + 1 :]]) != winners(faces) for face in FACES), len(FACES))
