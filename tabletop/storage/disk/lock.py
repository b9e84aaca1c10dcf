"""One writer a session. The system frees the lock when its process dies, so none is ever stale."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.storage.disk.atomic import clear_drafts, failing_as, prepare_folder, real
from tabletop.storage.errors import FileError

if TYPE_CHECKING:
    from filelock import BaseFileLock


class InUse(FileError):
    """Someone else holds the lock."""


class Lock:
    """A lock file beside the session, so that copies of the app with different data directories see it too."""

    def __init__(self, path: Path) -> None:
        self._path, self._target = path, real(path)
        self._file = self._target.parent / f".{self._target.name}.lock"
        self._held: BaseFileLock | None = None
        self._inode = 0

    def take(self) -> None:
        """Takes the lock if it is not held, or if its folder has gone and come back."""
        import filelock  # slow to import, and reading needs no lock

        with failing_as(self._path, "saved"):
            if self._is_ours():
                return
            self.free()
            prepare_folder(self._target)
            lock = filelock.FileLock(self._file, timeout=0, thread_local=False)
            try:
                lock.acquire()
            except filelock.Timeout:
                raise InUse(f"{self._path}: It is open in another copy of Tabletop. Close it there first.") from None
            self._held, self._inode = lock, self._file.stat().st_ino
            clear_drafts(self._target)

    def _is_ours(self) -> bool:
        with suppress(OSError):
            return self._held is not None and self._file.stat().st_ino == self._inode
        return False

    def free(self) -> None:
        if self._is_ours():
            with suppress(OSError):  # while it is held: filelock then turns away anyone who had just opened it
                self._file.unlink()
        if self._held:
            self._held.release()
            self._held = None

    def __enter__(self) -> None:
        self.take()

    def __exit__(self, *_: object) -> None:
        self.free()
