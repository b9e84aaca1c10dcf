"""Saving one session's file again and again, with its lock and its backups."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from tabletop.rules.events import CalledOff, Resolved
from tabletop.session.history import History
from tabletop.session.session import Session
from tabletop.storage.atomic import failing_as, free_name, read_bytes, real, stamp, write_atomically
from tabletop.storage.backups import Occasion, back_up, sweep
from tabletop.storage.errors import FileError
from tabletop.storage.format import Encoder, parse, shared
from tabletop.storage.lock import Lock

FAR_BACK = 3  # undone steps that are worth a backup when play goes another way
_log = logging.getLogger(__name__)


class SessionWriter:
    """`notice` may be called on one thread while `save` runs on another.

    `on_kept` is told, in a sentence, where something else that stood at the path has gone.
    """

    def __init__(self, path: Path, on_kept: Callable[[str], object] = _log.info) -> None:
        self.path, self.lock = path, Lock(path)
        self.backup_problem = ""
        self._on_kept = on_kept
        self._encoder = Encoder()
        self._seen: History | None = None
        self._before_saving: deque[tuple[Occasion, History]] = deque(maxlen=10)
        self._after_saving: deque[tuple[Occasion, History]] = deque(maxlen=10)
        self._written: tuple[int, int] | None = None
        self._swept = False

    def notice(self, history: History) -> None:
        """Call it after every change, saved or not. It only notes which backups are due."""
        before, self._seen = self._seen, history
        if before is None:
            self._after_saving.append(("opened", history))
        elif before.start is not history.start:
            self._before_saving.append(("replaced", before))
        else:
            kept = shared(before.steps, history.steps)
            if len(before.steps) - kept >= FAR_BACK:
                self._before_saving.append(("abandoned", replace(before, cursor=len(before.steps))))
            if any(isinstance(event, Resolved | CalledOff) for step in history.steps[kept:] for event in step.events):
                self._after_saving.append(("scene", history))

    def notice_closing(self, history: History) -> None:
        self._after_saving.append(("closed", history))

    def save(self, history: History) -> None:
        """Once this returns, the history is on disk. Call `back_up` next."""
        self.backup_problem = ""
        self._back_up(self._before_saving)
        data = self._encoder.encode(self.path, history)
        try:
            self.lock.take()
            if stamp(self.path) in (None, self._written) or self._make_room(history, data):
                self._write(data)
            self._written = stamp(self.path)
        except FileError:
            with suppress(FileError):  # the data directory may be on a disk that still works
                back_up(self.path, data, "unsaved")
            raise

    def _write(self, data: bytes) -> None:
        try:
            write_atomically(self.path, data)
        except FileError:
            with suppress(FileError):  # if only the last sync failed, the file is ours and no stranger's
                if read_bytes(self.path) == data:
                    self._written = stamp(self.path)
            raise

    def back_up(self) -> None:
        """A backup that fails is tried again after the next save, and is named in `backup_problem` till then."""
        self._back_up(self._after_saving)
        if not self._swept:
            self._swept = True
            sweep()

    def _back_up(self, due: deque[tuple[Occasion, History]]) -> None:
        while due:
            reason, history = due.popleft()
            with suppress(FileError):  # a state that cannot be encoded never will be, and `save` reports it
                data = self._encoder.encode(self.path, history)
                try:
                    back_up(self.path, data, reason)
                except FileError as error:
                    due.appendleft((reason, history))
                    self.backup_problem = f"No backup could be made. {error}"
                    return

    def _make_room(self, history: History, data: bytes) -> bool:
        """Keeps safe a file that we did not write. False if it already holds the data."""
        if self.path.is_file() and not self.path.stat().st_size:
            return True
        try:
            there = read_bytes(self.path)
            if there == data:
                return False
            theirs, _ = parse(self.path, there)
        except FileError as error:
            target = real(self.path)
            with failing_as(self.path, "moved aside"):
                aside = target.rename(free_name(target.with_stem(f"{target.stem}-kept")))
            self._on_kept(f"{error} It is kept as {aside}.")
            return True
        if theirs != replace(history, steps=history.steps[: len(theirs.steps)], cursor=theirs.cursor):
            self._on_kept(f"{self.path}: The night that it held is kept as {back_up(self.path, there, 'replaced')}.")
        return True


@contextmanager
def saving_to(path: Path, on_kept: Callable[[str], object] = lambda _: None) -> Iterator[Callable[[Session], None]]:
    """Holds the lock, and gives a function that returns once the session is on disk.

    Whatever else stood at the path is kept, and `on_kept` gets a sentence that says where.
    """
    saver = SessionWriter(path, on_kept)

    def save(session: Session) -> None:
        history = session.history
        saver.notice(history)
        saver.save(history)
        saver.back_up()

    with saver.lock:
        yield save
