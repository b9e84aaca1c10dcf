"""Reading and writing a session's file."""

import threading
from pathlib import Path

from tabletop.session.history import History
from tabletop.session.session import Session
from tabletop.storage.disk.atomic import write_atomically
from tabletop.storage.disk.text import Tell, unheard
from tabletop.storage.formats.pack import read_unpacking
from tabletop.storage.formats.session import Encoder, replay

_ENCODER, _ENCODING = Encoder(), threading.Lock()


def read_session(path: Path, tell: Tell = unheard) -> Session:
    """Reads a session's file, or a pack that holds one."""
    return read_unpacking(path, parse_session, tell)


def parse_session(path: Path, data: bytes) -> Session:
    return Session(*replay(path, data))


def write_session(path: Path, history: History) -> None:
    """Writes the file, with no lock and no backup: `saving_to` and `Autosave` see to those."""
    with _ENCODING:
        data = _ENCODER.encode(path, history)
    write_atomically(path, data)
