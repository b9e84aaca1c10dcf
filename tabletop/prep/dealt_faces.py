"""Deals a face from a number, with parts that go together.

A face that nobody chose is dealt anew whenever its night is opened, so these tables are part of the file format.
"""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from random import Random, getrandbits
from typing import Annotated

from msgspec import Meta

from tabletop.faces import read_face

Looks = Annotated[int, Meta(ge=0, lt=2**32)]
Pick = Callable[[str], str]
_DARK_SKINS, _LIGHT_SKINS = ("brown", "umber", "ebony"), ("pale", "fair")
_TALL_HAIR = ("afro", "bun")


def looks_from(seed: str) -> Looks:
    """Gives the number that a night's faces are dealt from. It is public, and the seed cannot be read from it."""
    return int.from_bytes(hashlib.sha256(f"looks|{seed}".encode(errors="replace")).digest()[:4])


def face_for_seat(looks: Looks, seat: int) -> str:
    return dealt_face(looks + 2**32 * 2 * seat)


def face_for_person(looks: Looks, nth: int) -> str:
    return dealt_face(looks + 2**32 * (2 * nth + 1))


def another_face() -> str:
    """For someone who asks for one. Whoever takes it stores it."""
    return dealt_face(getrandbits(64))


def unlike_faces(first: str, count: int) -> tuple[str, ...]:
    """That face and others, of which no two have the same hat, or the same hair with none."""
    faces: dict[str, str] = {}
    face = first
    while len(faces) < count:
        likeness = read_face(face)
        faces.setdefault(likeness.hair if likeness.hat == "bareheaded" else likeness.hat, face)
        face = another_face()
    return tuple(faces.values())


@lru_cache(maxsize=1024)
def dealt_face(number: int) -> str:
    dice = Random(number)

    def pick(words: str) -> str:
        """A word that is written twice is twice as likely."""
        choices = words.split()
        return choices[int(dice.random() * len(choices))]  # `random` alone is the same in every Python

    age = pick("young young young middle-aged middle-aged old")
    skin = pick("pale fair olive tan bronze brown umber ebony")
    parts = _soft if pick("soft rugged") == "soft" else _rugged
    nose = pick("wide wide straight button" if skin in _DARK_SKINS else "straight straight button aquiline wide")
    mark = pick("unmarked " * 6 + "mole scar stud " + ("freckles freckles" if skin in _LIGHT_SKINS else "stud"))
    glasses = pick("no-glasses " * (3 if age == "old" else 9) + "spectacles frames")
    clothes = pick("jumper shirt shirt tie coat coat scarf scarf robe jacket overalls cloak")
    words = [age, skin, nose, _dye(pick, age, skin), *parts(pick, age, skin)]
    words.append("cloak" if "hood" in words else clothes)
    if "hoop" not in words:
        words.append(mark)
    if "goggles" not in words:
        words.append(glasses)
    return read_face(" ".join(words)).code


def _dye(pick: Pick, age: str, skin: str) -> str:
    if age == "old":
        return pick("grey white white")
    natural = "black " * 5 if skin in _DARK_SKINS else "black black black walnut "
    if skin in _LIGHT_SKINS:
        natural = "black black walnut chestnut auburn ginger blond blond "
    elif skin in ("olive", "tan"):
        natural = "black black black walnut chestnut auburn "
    return pick(natural + "grey" if age == "middle-aged" else natural)


def _soft(pick: Pick, age: str, skin: str) -> list[str]:
    coiled = "afro afro locs cornrows curls braid bun long coils"
    hair = pick(coiled if skin in _DARK_SKINS else "pixie bob bob long long ponytail braid bun curls waves")
    scarves = "hijab headwrap headwrap" if skin in _DARK_SKINS else "hijab"
    hats = "band band" if hair in _TALL_HAIR else "band beanie beret brim cap peak hood goggles"
    words = [
        hair,
        pick("oval heart heart round"),
        pick("lashes lashes bright" if skin in _DARK_SKINS else "lashes lashes bright fine fine"),
        pick("full full painted" if skin in _DARK_SKINS else "even full painted"),
        pick(f"{'bareheaded ' * 17} {hats} {scarves}"),
    ]
    return [*words, "hoop"] if pick("hoop no no no no") == "hoop" else words


def _rugged(pick: Pick, age: str, skin: str) -> list[str]:
    hair = "coils coils shaved locs cornrows afro " if skin in _DARK_SKINS else "crop crop parted parted waves shaved "
    hair = pick(hair if age == "young" else hair + "bald receding")
    hats = "" if hair in _TALL_HAIR else "beanie cap beret brim peak hood goggles"
    hat = pick(f"{'bareheaded ' * 17} {hats} {'' if skin in _LIGHT_SKINS or not hats else 'turban kufi'}")
    return [
        hair,
        hat,
        pick("oval square square narrow broad"),
        pick("level stern" if skin in _DARK_SKINS else "level stern keen"),
        pick("even full" if skin in _DARK_SKINS else "even thin"),
        pick("beard long-beard" if hat == "turban" else "beardless " * 4 + "stubble moustache goatee beard beard"),
    ]
