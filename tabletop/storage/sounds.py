"""The store of sounds. Each is named by the hash of its bytes. They are large, so none is ever held in memory."""

import hashlib
import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO

from msgspec import Struct, structs

from tabletop.limits import MAX_NAME, MAX_SOUND_BYTES
from tabletop.prep.sounds import SUFFIXES, Sound
from tabletop.storage.disk.atomic import failing_as, refuse_non_file, replacing
from tabletop.storage.disk.folders import data_dir
from tabletop.storage.errors import FileError
from tabletop.storage.sound_headers import sound_suffix

NO_SOUND = "It is damaged, or is no MP3, Ogg Vorbis, FLAC or WAV file."
SOUND_FILES = f"Sounds (*{' *'.join(SUFFIXES)})"  # for a file dialog
_CHUNK = 2**20


def checked_suffix(path: Path) -> str:
    """Gives the suffix that suits a sound file, from its size and its header alone. Raises FileError."""
    with failing_as(path, "read"):
        refuse_non_file(path)
        if path.stat().st_size > MAX_SOUND_BYTES:
            raise FileError(f"{path}: It is larger than {MAX_SOUND_BYTES // 2**20} MB, the most that a sound can be.")
        with path.open("rb") as file:
            suffix = sound_suffix(file)
    if suffix is None:
        raise FileError(f"{path}: {NO_SOUND}")
    return suffix


def take_sound(path: Path) -> Sound:
    """Copies a file into the store, mending a damaged copy. Raises FileError."""
    suffix = checked_suffix(path)
    with failing_as(path, "read"), path.open("rb") as file:
        stored = _hash_of(file)
        file.seek(0)
        keep_sound(path, file, stored, suffix)
    name = "".join(letter if letter.isprintable() else " " for letter in path.stem)
    return Sound(name[:MAX_NAME].strip() or "A sound", stored)


def keep_sound(source: Path, file: IO[bytes], stored: str, suffix: str) -> None:
    """Stores what `file` holds, if that has the hash `stored`. Raises FileError, which names `source`."""
    if whole_sound_file(stored):
        return
    digest = hashlib.sha256()
    with replacing(data_dir() / "sounds" / f"{stored}{suffix}") as copy:
        for chunk in _chunks(file):
            digest.update(chunk)
            copy.write(chunk)
        if digest.hexdigest()[:32] != stored:
            raise FileError(f"{source}: A sound is damaged, or changed while it was read. Copy it again.")


def sound_file(stored: str) -> Path | None:
    """By its hash. None if it is missing."""
    if not re.fullmatch("[0-9a-f]{32}", stored):
        return None
    return next(filter(os.path.isfile, (data_dir() / "sounds" / f"{stored}{suffix}" for suffix in SUFFIXES)), None)


def whole_sound_file(stored: str) -> Path | None:
    """As `sound_file`, but it reads it all, and gives None too if it is unreadable or damaged."""
    if (path := sound_file(stored)) is None:
        return None
    try:
        with path.open("rb") as file:
            return path if _hash_of(file) == stored else None
    except OSError:
        return None


def sounds_named(record: Struct) -> dict[str, str]:
    """The hash and the name of every sound that a history or a document names anywhere."""
    return {sound.hash: sound.name for sound in _sounds_in(record)}


def _sounds_in(value: object) -> Iterator[Sound]:
    if isinstance(value, Sound):
        yield value
    elif isinstance(value, Struct | tuple):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            if isinstance(part, Struct | tuple):
                yield from _sounds_in(part)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, _CHUNK), b"")


def _hash_of(file: IO[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in _chunks(file):
        digest.update(chunk)
    return digest.hexdigest()[:32]
