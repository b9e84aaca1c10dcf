"""Opens whatever file the GM points at: a session, a document, or a pack of either."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from tabletop.prep.document import Document
from tabletop.session.session import Session
from tabletop.storage.decoding import holds_document
from tabletop.storage.document_format import parse_document
from tabletop.storage.library import add_once
from tabletop.storage.notes import Note, read_note
from tabletop.storage.pack import has_pack_name, is_pack, read_unpacking
from tabletop.storage.sessions import parse_session
from tabletop.storage.shelf import shelve
from tabletop.storage.text import text_of
from tabletop.words import folded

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


def read_again(document: Document, take_picture: Callable[[Path], str]) -> Note:
    """Reads a scenario's note as it now is, with the GM's ticks kept as far as titles match. Raises FileError."""
    path = Path(document.source)
    note = read_note(path, take_picture)
    ticks = _kept_ticks(document, note)
    if ticks == {item.number for item in note.outline if item.is_scene}:
        return note
    return read_note(path, take_picture, ticks)


def _kept_ticks(document: Document, note: Note) -> set[int]:
    """The sections that are scenes of `document`, and the new ones that `note` takes for scenes."""
    scenes = Counter(_bare(scene.title) for scene in document.scenes)
    # A section that was left unticked has its heading in somebody's notes.
    notes = "\n".join([document.notes, *(each.notes for each in (*document.scenes, *document.world))])
    unticked = Counter(map(_bare, re.findall(r"(?m)^#{1,6} (.*)", notes)))
    unticked.update(_bare(entry.name) for entry in document.world)
    ticks = set()
    for item in sorted(note.outline[1:], key=lambda item: not item.is_scene):  # of namesakes, the likelier first
        title = _bare(item.title)
        if scenes[title]:
            scenes[title] -= 1
            ticks.add(item.number)
        elif unticked[title]:
            unticked[title] -= 1
        elif item.is_scene:
            ticks.add(item.number)
    if scenes[""] or (note.outline[0].is_scene and not ticks):  # what stands before the first section has no title
        ticks.add(0)
    return ticks


def _bare(title: str) -> str:
    """A title without its markup, which a scene's has lost and a heading still has."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\]\([^()]*\)", "", folded(title)))) or title.strip()
