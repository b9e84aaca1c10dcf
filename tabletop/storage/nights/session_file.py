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
from tabletop.storage.disk.atomic import move_aside, read_bytes, stamp, write_atomically
from tabletop.storage.disk.lock import Lock
from tabletop.storage.errors import FileError
from tabletop.storage.formats.pack import PACK_SUFFIX, has_pack_name
from tabletop.storage.formats.session import Encoder, parse, shared
from tabletop.storage.nights.backups import Occasion, back_up, sweep

FAR_BACK = 3  # undone steps that are worth a backup when play goes another way
_LATER = (
    "Another program, such as a sync tool, has put a later version of this night in its file. Open it again from "
    "the list of sessions to go on from there. If you play on here, both are kept."
)
_log = logging.getLogger(__name__)


class FileReplaced(Exception):
    """Another program has put something else in the session's file, and it was left alone."""


class SessionWriter:
    """Saves a session to one path. `notice` may be called on one thread while `save` runs on another.

    Something else may stand at the path. With `take_over` it is kept elsewhere, and without, `save` raises
    FileReplaced. `tell` gets a sentence for the GM about what was found.
    """

    def __init__(self, path: Path, tell: Callable[[str], object] = _log.info, *, take_over: bool = True) -> None:
        if has_pack_name(path):
            raise FileError(
                f"{path}: A name that ends in {PACK_SUFFIX} is for a pack, which is never saved into. Save the night "
                "as .json, and make a pack of it with “Export a copy” or `tabletop pack`."
            )
        self.path, self.lock, self.take_over = path, Lock(path), take_over
        self.backup_problem = ""
        self._tell = tell
        self._encoder = Encoder()
        self._seen: History | None = None
        self._before_saving: deque[tuple[Occasion, History]] = deque(maxlen=10)
        self._after_saving: deque[tuple[Occasion, History]] = deque(maxlen=10)
        self._saved: History | None = None  # as it was opened, or last saved
        self._saved_in: tuple[int, int] | None = None  # the stamp of the file that holds `_saved`
        self._written: tuple[int, int] | None = None  # the stamp of a file that holds nothing but our own work
        self._swept = False

    def notice(self, history: History) -> None:
        """Notes which backups are due. Call it after every change, saved or not."""
        before, self._seen = self._seen, history
        if before is None:
            self._saved = history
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
        """Makes sure that the history is on disk, and writes nothing if it is already. Call `back_up` next."""
        self.backup_problem = ""
        self._back_up(self._before_saving)
        found = stamp(self.path)
        if found and found == self._saved_in and history == self._saved:
            return
        data = self._encoder.encode(self.path, history)
        try:
            self.lock.take()
            found = stamp(self.path)
            if found in (None, self._written) or self._make_room(history, data, found):
                self._write(data)
                found = self._written = stamp(self.path)
            self._saved, self._saved_in = history, found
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
        """Makes the backups that are due. One that fails is named in `backup_problem`, and tried again next time."""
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

    def _make_room(self, history: History, data: bytes, found: tuple[int, int] | None) -> bool:
        """Sees that a file which we did not write is not lost. False if it holds the history, and can stay."""
        there, theirs, problem = None, None, ""
        try:
            there = read_bytes(self.path)
            theirs = history if there == data else parse(self.path, there)[0]
        except FileError as error:
            if there is None and not self.take_over:  # it may be ours, and only held for a moment
                raise
            problem = str(error)
        if theirs == history:
            self._written = found
            return False
        if theirs and (theirs == self._saved or _continues(history, theirs)):
            return True
        if not self.take_over:
            if theirs and _continues(theirs, history) and history == self._saved:
                self._tell(_LATER)
                return False
            raise FileReplaced
        if theirs and there:
            self._tell(f"{self.path}: The night that it held is kept as {back_up(self.path, there, 'replaced')}.")
        elif there != b"":
            self._tell(f"{problem} It is kept as {move_aside(self.path)}.")
        return True


def _continues(later: History, earlier: History) -> bool:
    """Whether one history has all the steps of another, and more."""
    count = len(earlier.steps)
    return len(later.steps) > count and earlier == replace(later, steps=later.steps[:count], cursor=earlier.cursor)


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
