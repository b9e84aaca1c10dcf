"""Words that were typed and not yet given, on disk beside the rest of the GM's data."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import msgspec

from tabletop.storage.disk.atomic import failing_as, move_aside, read_bytes, write_atomically
from tabletop.storage.disk.folders import data_dir
from tabletop.storage.errors import FileError


class TypedWords(msgspec.Struct, frozen=True):
    text: str
    question: str = ""  # what they answer, if their field is not always in sight


def drafts_file(owner: str) -> Path:
    """`owner` is a session's path, or the name of a window."""
    return data_dir() / "drafts" / f"{hashlib.sha256(os.fsencode(owner)).hexdigest()[:20]}.json"


def read_drafts(path: Path) -> dict[str, TypedWords]:
    with suppress(FileError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(read_bytes(path), type=dict[str, TypedWords])
    return {}


def write_drafts(path: Path, drafts: dict[str, TypedWords]) -> None:
    """Writes or removes the file. One that cannot be read may still hold words, and is renamed. Raises FileError."""
    if os.path.isfile(path) and not read_drafts(path):  # noqa: PTH113 - it never raises
        move_aside(path)
    if drafts:
        write_atomically(path, msgspec.json.encode(drafts))
    else:
        with failing_as(path, "removed"):
            path.unlink(missing_ok=True)
