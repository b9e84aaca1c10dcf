"""A file that people may have saved from any editor, as text."""

from pathlib import Path

from tabletop.storage.atomic import read_bytes
from tabletop.storage.errors import FileError


def read_text(path: Path) -> str:
    import charset_normalizer  # slow to import

    match = charset_normalizer.from_bytes(read_bytes(path), cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise FileError(f"{path}: It is another kind of file, or damaged: it is not text.")
    return str(match)
