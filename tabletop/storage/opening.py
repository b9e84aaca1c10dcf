"""Opens whatever file the GM points at: a session, a document, or a pack of either."""

from pathlib import Path

from tabletop.prep.document import Document
from tabletop.session.session import Session
from tabletop.storage.decoding import holds_document
from tabletop.storage.document_format import parse_document
from tabletop.storage.library import add_once
from tabletop.storage.pack import has_pack_name, is_pack, read_unpacking
from tabletop.storage.sessions import parse_session
from tabletop.storage.shelf import shelve
from tabletop.storage.text import text_of

Opened = tuple[Path, Session] | Document  # a session comes with the file to save it in


def read_any(path: Path) -> Session | Document:
    """Raises FileError."""
    return read_unpacking(path, _parse)


def _parse(path: Path, data: bytes) -> Session | Document:
    data = text_of(path, data).encode()
    return parse_document(path, data) if holds_document(data) else parse_session(path, data)


def bring_in(path: Path) -> Opened:
    """Reads a file for the window. A document goes on the shelf, and a pack's session into the library."""
    content = read_any(path)
    if isinstance(content, Document):
        shelve(content)
        return content
    if is_pack(path) or has_pack_name(path):
        return add_once(content.history), content
    return path, content
