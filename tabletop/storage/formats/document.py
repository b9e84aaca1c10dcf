"""A scenario, templates or tables as the bytes of their file, and back. `path` is only for the messages."""

from pathlib import Path

import msgspec

from tabletop.prep.document import VERSION, Document
from tabletop.storage.disk.atomic import refuse_too_large
from tabletop.storage.disk.text import text_of
from tabletop.storage.errors import FileError
from tabletop.storage.formats.decoding import PREP, check_label, decode


def parse_document(path: Path, data: bytes) -> Document:
    data = text_of(path, data).encode()
    check_label(path, data, PREP, VERSION)
    return decode(path, data, Document)


def encode_document(path: Path, document: Document) -> bytes:
    """Refuses whatever `parse_document` would."""
    try:
        data = msgspec.json.format(msgspec.json.encode(document)) + b"\n"
    except UnicodeError:
        raise FileError(f"{path}: It cannot be saved: it holds half of a character.") from None
    refuse_too_large(path, len(data))
    decode(path, data, Document)  # constructors check nothing
    return data
