"""Making way for a copy of a night or a scenario, so that writing one destroys nothing."""

import os
from pathlib import Path

from msgspec.structs import replace

from tabletop.prep.document import Document
from tabletop.session.history import History
from tabletop.storage.disk.atomic import move_aside, read_bytes
from tabletop.storage.errors import FileError
from tabletop.storage.formats.document import parse_document
from tabletop.storage.formats.pack import is_pack, packed_json
from tabletop.storage.formats.session import parse


def make_way(path: Path, content: History | Document) -> list[str]:
    """Renames the file that stands there, and says so, unless it is an earlier copy of this. Raises FileError."""
    return [] if _is_earlier_copy(path, content) else keep_aside(path)


def keep_aside(path: Path) -> list[str]:
    """Renames the file that stands there, if one does, and says so. Raises FileError."""
    is_there = os.path.isfile(path)  # noqa: PTH113 - it never raises
    return [f"The file that had this name is kept as {move_aside(path)}."] if is_there else []


def _is_earlier_copy(path: Path, content: History | Document) -> bool:
    """A document of the same title, or a pack of this night with no step that the night lacks."""
    try:
        if isinstance(content, Document):
            there = parse_document(path, packed_json(path) if is_pack(path) else read_bytes(path))
            return (there.kind, there.title) == (content.kind, content.title)
        packed = parse(path, packed_json(path))[0]
    except FileError:
        return False
    return packed == replace(content, steps=content.steps[: len(packed.steps)], cursor=packed.cursor)
