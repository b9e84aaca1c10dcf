"""Slow work on another thread, with its results handed back on the interface's."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

Result = TypeVar("Result")


@cache
def _worker(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, name)


class Jobs(QObject):
    """Runs jobs in order, on the thread of that name.

    It polls for results. Work must hold no Qt object: a signal from a thread crashes if its sender is being deleted.
    """

    def __init__(self, parent: QObject, name: str) -> None:
        super().__init__(parent)
        self._worker = _worker(name)
        self._waiting: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()
        self._poll = QTimer(self, interval=8)
        self._poll.timeout.connect(self._hand_back)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        self._waiting.append((self._worker.submit(work), done))
        if not self._poll.isActive():
            self._poll.start()

    def cancel(self) -> None:
        """Drops every job. One that has begun runs to its end, unheard."""
        while self._waiting:
            self._waiting.pop()[0].cancel()

    def finish(self) -> None:
        """Waits for every job, and hands back its result."""
        self._hand_back(wait=True)

    def _hand_back(self, *, wait: bool = False) -> None:
        while self._waiting and (wait or self._waiting[0][0].done()):
            future, done = self._waiting.popleft()
            done(future.result())
        if not self._waiting:
            self._poll.stop()
