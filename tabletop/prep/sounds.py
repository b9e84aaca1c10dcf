"""Sounds, as documents and sessions know them: a bed that comes with Tabletop, or a file in the store."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tabletop.limits import MAX_SOUNDS
from tabletop.prep.fields import Name, Record, Secret

SUFFIXES = (".mp3", ".ogg", ".flac", ".wav")

SoundHash = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}$", max_length=32)]
Bed = Literal["rain", "wind", "sea", "fire", "drone"]
BEDS: tuple[Bed, ...] = get_args(Bed)


class Sound(Record, frozen=True):
    name: Secret[Name]
    hash: Secret[SoundHash]


Sounds = Annotated[tuple[Sound, ...], Meta(max_length=MAX_SOUNDS)]
Loop = Sound | Literal["rain", "wind", "sea", "fire", "drone", "silence"]


def loop_name(loop: Loop) -> str:
    return loop.name if isinstance(loop, Sound) else loop.capitalize()


def has_sound_name(file: str) -> bool:
    return file.lower().endswith(SUFFIXES)
