"""A file that people may have saved from any editor, as text."""

from collections.abc import Callable
from pathlib import Path

from tabletop.storage.disk.atomic import read_bytes
from tabletop.storage.errors import FileError
from tabletop.words import decoded

Tell = Callable[[str], object]  # hears a warning

_NOT_UNICODE = "The file is not Unicode, and is read as Windows-1252. If letters look wrong, save it as UTF-8."


def unheard(warning: str) -> None:
    """For a reading that has nobody to warn."""


def read_text(path: Path, tell: Tell = unheard) -> str:
    return text_of(path, read_bytes(path), tell)


def text_of(path: Path, data: bytes, tell: Tell = unheard) -> str:
    """Decodes a file's bytes, and warns if they are not Unicode. `path` is only for the message."""
    found = decoded(data)
    if found is None:
        raise FileError(f"{path}: It is another kind of file, or damaged: it is not text. If it is, save it as UTF-8.")
    if not found.is_unicode:
        tell(_NOT_UNICODE)
    return found.text
