"""Reading and writing a session's file."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tabletop.session.history import History
from tabletop.session.session import Session
from tabletop.storage.atomic import read_bytes, write_atomically
from tabletop.storage.format import Encoder, parse
from tabletop.storage.saver import Saver

_ENCODER, _ENCODING = Encoder(), threading.Lock()


def read_session(path: Path) -> Session:
    return Session(parse(path, read_bytes(path))[0])


def write_session(path: Path, history: History) -> None:
    """Takes no lock and makes no backup: `saving_to` and `Keeper` do."""
    with _ENCODING:
        data = _ENCODER.encode(path, history)
    write_atomically(path, data)


@contextmanager
def saving_to(path: Path, on_kept: Callable[[str], object] = lambda _: None) -> Iterator[Callable[[Session], None]]:
    """Holds the lock, and gives a function that returns once the session is on disk.

    Whatever else stood at the path is kept, and `on_kept` gets a sentence that says where.
    """
    saver = Saver(path, on_kept)

    def save(session: Session) -> None:
        history = session.history
        saver.notice(history)
        saver.save(history)
        saver.back_up()

    with saver.lock:
        yield save
