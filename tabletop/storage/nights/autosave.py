"""Saving an open session in the background, and saying truthfully how that stands."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from tabletop.session.history import History
from tabletop.session.session import Session
from tabletop.storage.disk.atomic import real
from tabletop.storage.disk.lock import InUse
from tabletop.storage.errors import FileError
from tabletop.storage.nights.library import conflict_path
from tabletop.storage.nights.session_file import FileReplaced, SessionWriter

RETRY_SECONDS = 1.0
CHECK_SECONDS = 2.0  # between looks at a saved file, which may have gone or been replaced
_REPLACED = (
    "Another program, such as a sync tool, has replaced this night's file. That file is left as it is, and the night "
    "that you see goes on in a new one. Both are in the list of sessions."
)
_log = logging.getLogger(__name__)


class SaveStatus(NamedTuple):
    """How saving stands. A saved session has a problem too, if its backups are failing."""

    state: Literal["saved", "saving", "failed"]
    problem: str = ""


class Autosave:
    """Keeps a session on disk. If another program replaces its file, it goes on in a new one, and `path` changes.

    `on_status` is called on the writer thread alone, so that queued signals arrive in order. It must not block.
    """

    def __init__(self, path: Path, session: Session, on_status: Callable[[SaveStatus], None]) -> None:
        self._session, self._on_status, self._played = session, on_status, False
        self.notices: list[str] = []  # for the GM, about other files that were found; whoever shows one removes it
        saver = SessionWriter(path, self.notices.append, take_over=False)
        try:
            saver.lock.take()
        except InUse:
            raise
        except FileError:
            pass  # a read-only folder: the night opens, and the first save says what is wrong
        saver.notice(session.history)
        self._writer = _Writer(saver, session.history, on_status, self.notices)
        session.watchers.append(self._changed)

    @property
    def path(self) -> Path:
        return self._writer.saver.path

    @property
    def status(self) -> SaveStatus:
        return self._writer.status

    def _changed(self) -> None:
        self._played = True
        self._writer.want(self._session.history)

    def flush(self, timeout: float = 5.0) -> bool:
        """Looks at the file now, saves if need be, and says whether everything is on disk."""
        return self._writer.flush(timeout)

    def move_to(self, path: Path) -> None:
        """Saves there now, and from now on. Raises FileError, and then the old path is still in use."""
        if real(path) == real(self.path):
            self.flush()
            return
        saver, history = SessionWriter(path, self.notices.append), self._session.history
        saver.notice(history)
        try:
            saver.lock.take()
            saver.save(history)
        except FileError:
            saver.lock.free()
            raise
        saver.take_over = False
        # A thread of its own, as the old one may be stuck on a disk that does not answer.
        self._writer.stop(timeout=0.5)
        self._writer = _Writer(saver, history, self._on_status, self.notices)

    def close(self, timeout: float = 5.0) -> bool:
        """Stops saving, and says whether everything is on disk."""
        if self._changed in self._session.watchers:
            self._session.watchers.remove(self._changed)
            if self._played:
                self._writer.saver.notice_closing(self._session.history)
                self._changed()
            self._writer.stop(timeout if self.flush(timeout) else min(timeout, 0.5))
        return self.status.state == "saved"


class _Writer:
    """One thread, which saves the newest history to one path."""

    def __init__(
        self, saver: SessionWriter, history: History, on_status: Callable[[SaveStatus], None], notices: list[str]
    ) -> None:
        self.saver, self.status, self._notices = saver, SaveStatus("saving"), notices
        self._wanted, self._on_status = history, on_status
        self._told: SaveStatus | None = None
        self._asked, self._answered = 1, 0
        self._stopped = False
        self._turn = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="saving", daemon=True)
        self._thread.start()

    def want(self, history: History) -> None:
        with self._turn:
            self.saver.notice(history)
            self._wanted = history
            if self.status.state == "saved":
                self.status = self.status._replace(state="saving")
            self._ask()

    def _ask(self) -> None:
        self._asked += 1
        self._turn.notify_all()

    def flush(self, timeout: float) -> bool:
        with self._turn:
            self._ask()
            self._turn.wait_for(lambda: self._answered == self._asked or self._stopped, timeout)
            return self.status.state == "saved"

    def stop(self, timeout: float) -> None:
        """Ends the thread. One that is still writing keeps the lock until it has finished."""
        with self._turn:
            self._stopped = True
            self._turn.notify_all()
        self._thread.join(timeout)

    def _run(self) -> None:
        try:
            while self._save_once():
                pass
        finally:
            self.saver.lock.free()

    def _save_once(self) -> bool:
        with self._turn:
            patience = RETRY_SECONDS if self.status.state == "failed" else CHECK_SECONDS
            self._turn.wait_for(lambda: self._asked > self._answered or self._stopped, patience)
            if self._stopped:
                return False
            asked, history = self._asked, self._wanted
            self._tell()
        try:
            self._save(history)
            outcome = SaveStatus("saved", self.saver.backup_problem)
        except FileError as error:
            outcome = SaveStatus("failed", str(error))
        except Exception as error:  # saving must never stop in silence
            outcome = SaveStatus("failed", f"{self.saver.path}: It cannot be saved: {error!r}.")
            if outcome != self.status:
                _log.exception("Saving failed")
        with self._turn:
            behind = outcome.state == "saved" and history is not self._wanted
            self.status, self._answered = outcome._replace(state="saving") if behind else outcome, asked
            self._tell()
            self._turn.notify_all()
        return True

    def _save(self, history: History) -> None:
        try:
            self.saver.save(history)
        except FileReplaced:
            self.saver.lock.free()
            saver = SessionWriter(conflict_path(), self._notices.append, take_over=False)
            saver.notice(history)
            self.saver = saver
            self._notices.append(_REPLACED)
            saver.save(history)
        self.saver.back_up()

    def _tell(self) -> None:
        if (self.status != self._told or self._notices) and not self._stopped:
            self._told = self.status
            try:
                self._on_status(self.status)
            except Exception:
                _log.exception("The save status could not be shown")
