"""Every file that is written where the GM chose: a pack, a scenario, a chronicle, a picture, the lab's figures.

What has that name already is written over only if it is ours and older. Anything else is renamed, and the GM is told.
Each writer gives its warnings, and raises FileError.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tabletop.prep.document import Document
from tabletop.session.history import History
from tabletop.storage.disk.atomic import failing_as, move_aside, read_bytes, real, replacing, stamp, write_atomically
from tabletop.storage.disk.folders import SHELF_FOLDERS, data_dir, files_in
from tabletop.storage.errors import FileError
from tabletop.storage.formats.document import parse_document
from tabletop.storage.formats.pack import fill_pack, other_members, packed_json
from tabletop.storage.formats.session import parse
from tabletop.storage.note_paths import note_paths, without_note_paths
from tabletop.storage.pictures import hash_of

_MOST_RECEIPTS = 500


def write_export(path: Path, data: bytes) -> list[str]:
    """Writes what can be made again, such as a chronicle. It replaces an earlier export that nobody has changed."""
    with failing_as(path, "saved"):
        if path.is_fifo() or path.is_char_device():  # such as /dev/stdout
            path.write_bytes(data)
            return []
    told = _write(path, data, is_older=lambda there: _holds(_receipt(path), hash_of(there).encode()))
    with suppress(FileError):  # with no receipt, the next export keeps this one
        write_atomically(_receipt(path), hash_of(data).encode())
        _forget_old_receipts()
    return told


def write_work(path: Path, data: bytes) -> list[str]:
    """Writes what may be the only copy of someone's work, such as a scenario. Nothing tells which of two is newer."""
    return _write(path, data, is_older=lambda there: False)


def write_pack(path: Path, content: History | Document, earlier: Sequence[History] = ()) -> list[str]:
    """Writes a pack, with no path of the GM's in it. It replaces a pack of which it holds everything."""
    content = without_note_paths(content)
    kept: list[str] = []

    def make_way(draft: Path) -> None:
        if not _supersedes(draft, content, path):
            kept.extend(keep_aside(path))

    with replacing(path, make_way) as file:
        missing = fill_pack(file, path, content, [without_note_paths(night) for night in earlier])
    return kept + missing


def keep_aside(path: Path) -> list[str]:
    """Renames the file that stands there, if one does, and says so."""
    is_there = os.path.isfile(path)  # noqa: PTH113 - it never raises
    return [f"The file that had this name is kept as {move_aside(path)}."] if is_there else []


def spare_notes(path: Path, *records: Struct) -> None:
    """Refuses the note that one of these nights or scenarios was read from. Even renaming it would cut the tie."""
    if any(str(real(path)) in note_paths(record) for record in records):
        raise FileError(f"{path}: That is your own note, which Tabletop never writes to. Choose another name.")


def _own_scenarios() -> Iterator[Document]:
    """Reads the scenarios in the data directory, which are those that can come from a note."""
    for path in files_in(data_dir() / SHELF_FOLDERS["scenario"]):
        with suppress(FileError):
            yield parse_document(path, read_bytes(path))


def _write(path: Path, data: bytes, is_older: Callable[[bytes], bool]) -> list[str]:
    kept: list[str] = []

    def make_way(draft: Path) -> None:
        with suppress(FileError):
            there = read_bytes(path)
            if there in (b"", data) or is_older(there):
                return
        if stamp(path):
            spare_notes(path, *_own_scenarios())
            kept.extend(keep_aside(path))

    with replacing(path, make_way) as file:
        file.write(data)
    return kept


def _supersedes(draft: Path, content: History | Document, path: Path) -> bool:
    """Whether the new pack has every picture, earlier night and step of the pack at `path`."""
    try:
        if not other_members(path) <= other_members(draft):
            return False
        there = packed_json(path)
        if isinstance(content, Document):
            return there == packed_json(draft)
        packed = without_note_paths(parse(path, there)[0])
    except FileError:
        return False
    return packed == replace(content, steps=content.steps[: len(packed.steps)], cursor=packed.cursor)


def _receipt(path: Path) -> Path:
    """The file that holds the hash of what was last exported to `path`."""
    return data_dir() / "exported" / hash_of(os.fsencode(real(path)))


def _holds(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path) == data
    except FileError:
        return False


def _forget_old_receipts() -> None:
    with suppress(OSError):
        receipts = sorted((data_dir() / "exported").iterdir(), key=lambda receipt: stamp(receipt) or (0, 0))
        for receipt in receipts[:-_MOST_RECEIPTS]:
            receipt.unlink()
