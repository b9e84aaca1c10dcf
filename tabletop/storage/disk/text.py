"""A file that people may have saved from any editor, as text."""

from pathlib import Path

from tabletop.storage.disk.atomic import read_bytes
from tabletop.storage.errors import FileError
from tabletop.words import decoded


def read_text(path: Path) -> str:
    return text_of(path, read_bytes(path))


def text_of(path: Path, data: bytes) -> str:
    """Decodes a file's bytes. `path` is only for the message."""
    found = decoded(data)
    if found is None:
        raise FileError(f"{path}: It is another kind of file, or damaged: it is not text.")
    return found.text
