"""Backups of the shelf's files, and whether a file that came from outside has taken the place of the GM's work."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tabletop.prep.document import Document, without_source
from tabletop.storage.errors import FileError
from tabletop.storage.nights.backups import Backup, backups_of
from tabletop.storage.shelf.documents import read_document


def versions_of(path: Path) -> Iterator[tuple[Backup, Document]]:
    """A file's backups that can be read, newest first."""
    for backup in backups_of(path):
        with suppress(FileError):
            yield backup, read_document(backup.path)


def last_edited(path: Path) -> Document | None:
    """What the editor last saved in a file, unless something else is known to have followed it."""
    for backup in backups_of(path)[:1]:
        if backup.reason == "edited":
            with suppress(FileError):
                return read_document(backup.path)
    return None


def holds_all(later: Document, earlier: Document) -> bool:
    """Whether one document is another with, at most, scenes and tables added."""
    if not (set(earlier.scenes) <= set(later.scenes) and set(earlier.tables) <= set(later.tables)):
        return False
    return without_source(earlier) == replace(without_source(later), scenes=earlier.scenes, tables=earlier.tables)
