"""Keeps one scenario on the shelf for each of the GM's notes, and never loses a change made in the editor.

Such a scenario's file is named after its contents as they were read, so a file that no longer fits its name is edited.
"""

from pathlib import Path

import msgspec

from tabletop.prep.document import EDITED, Document, without_source
from tabletop.storage.disk.atomic import failing_as, patiently, read_bytes
from tabletop.storage.errors import FileError
from tabletop.storage.pictures import hash_of
from tabletop.storage.shelf.documents import marked, new_document_path, shelf, write_document


def shelved_from(source: str) -> dict[Path, Document]:
    """The scenarios that were read from the note at this absolute path."""
    own = {found.path: found.document for found in shelf("scenario") if found.document and not found.bundled}
    return {path: document for path, document in own.items() if source and document.source == source}


def edited_version(path: Path, document: Document) -> Document | None:
    """What reading its note again would leave of a shelved scenario. None if it was never edited."""
    # By the file's own bytes, as one of an earlier format holds more once it is read.
    try:
        is_as_read = path.stem == _stem(msgspec.json.format(read_bytes(path), indent=-1))
    except (FileError, msgspec.DecodeError):  # it has been saved by another program, or is gone
        is_as_read = False
    return None if is_as_read else marked(without_source(document), EDITED)


def shelve_note(document: Document) -> Path:
    """Puts a scenario in place of those read from the same note before, and gives its file. Raises FileError."""
    earlier, new_path = shelved_from(document.source), _path_as_read(document)
    for path, old in earlier.items():
        if old != document and (edited := edited_version(path, old)):
            write_document(new_document_path("scenario"), edited)
    write_document(new_path, document)
    for path in earlier.keys() - {new_path}:
        with failing_as(path, "removed"):
            patiently(path.unlink)
    return new_path


def _path_as_read(document: Document) -> Path:
    if not document.source:  # nothing would tell later that the file holds edits
        return new_document_path("scenario")
    return new_document_path("scenario").with_stem(_stem(msgspec.json.encode(document)))


def _stem(contents: bytes) -> str:
    return f"note-{hash_of(contents)}"
