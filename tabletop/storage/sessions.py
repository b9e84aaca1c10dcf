"""Reading and writing a session's file."""

import threading
from pathlib import Path

from tabletop.session.history import History
from tabletop.session.session import Session
from tabletop.storage.atomic import read_bytes, write_atomically
from tabletop.storage.format import Encoder, replay

_ENCODER, _ENCODING = Encoder(), threading.Lock()


def read_session(path: Path) -> Session:
    return Session(*replay(path, read_bytes(path)))


def write_session(path: Path, history: History) -> None:
    """Writes the file, with no lock and no backup: `saving_to` and `Autosave` see to those."""
    with _ENCODING:
        data = _ENCODER.encode(path, history)
    write_atomically(path, data)
