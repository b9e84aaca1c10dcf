"""Many nights on every core, in small batches, so that figures come early and a run can stop at once."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from random import Random

from tabletop.lab.nights import first_state, play_nights
from tabletop.lab.setting import Setting
from tabletop.lab.study import Studied, Study, each_once, study_file
from tabletop.lab.tally import Tally
from tabletop.words import Refusal

_SEATS_A_BATCH = 100
_BATCHES_AHEAD = 256


def _serve() -> None:
    """A worker gives way to the board, leaves Ctrl+C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def workers(count: int | None = None) -> ProcessPoolExecutor:
    """Spawned, as a fork of a process with Qt's threads in it is unsafe."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve)


class Run:
    """One or two settings, played on the same seeds. A setting that the rules refuse raises ValueError."""

    def __init__(self, pool: ProcessPoolExecutor, settings: tuple[Setting, ...], nights: int, seed: int) -> None:
        self.pool, self.settings, self.nights, self.seed = pool, settings, nights, seed
        self.tallies = tuple(Tally() for _ in settings)
        try:
            for setting in settings:
                first_state(setting, Random(seed))
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None
        size = _SEATS_A_BATCH // max(setting.players for setting in settings)
        self._unsent = deque(range(start, min(start + size, nights)) for start in range(0, nights, size))
        self._sent: deque[list[Future[Tally]]] = deque()
        self._send()

    def _send(self) -> None:
        while self._unsent and len(self._sent) < _BATCHES_AHEAD:
            batch = self._unsent.popleft()
            self._sent.append([self.pool.submit(play_nights, setting, self.seed, batch) for setting in self.settings])

    @property
    def played(self) -> int:
        return self.tallies[0].nights

    @property
    def running(self) -> bool:
        return bool(self._sent)

    def collect(self, wait: bool = False) -> None:
        """Takes in finished batches in order, so that a stopped run equals a shorter one."""
        while self._sent and (wait or all(future.done() for future in self._sent[0])):
            try:
                batches = [future.result() for future in self._sent.popleft()]
            except Refusal as refusal:
                self.cancel()
                raise ValueError(f"The rules refuse a scene of this scenario: {refusal}") from None
            for tally, batch in zip(self.tallies, batches, strict=True):
                tally.merge(batch)
            self._send()

    def cancel(self) -> None:
        self._unsent.clear()
        while self._sent:
            for future in self._sent.pop():
                future.cancel()


class Playtest:
    """Played nights, a file to a worker. It is followed as a `Run` is."""

    def __init__(self, pool: ProcessPoolExecutor, paths: list[Path], habits: Setting) -> None:
        self.nights = len(paths)
        self._sent = deque(pool.submit(study_file, path, habits) for path in paths)
        self._read: list[Studied] = []

    @property
    def played(self) -> int:
        return len(self._read)

    @property
    def running(self) -> bool:
        return bool(self._sent)

    def collect(self) -> None:
        while self._sent and self._sent[0].done():
            self._read.append(self._sent.popleft().result())

    def cancel(self) -> None:
        while self._sent:
            self._sent.pop().cancel()

    def result(self) -> tuple[list[Study], list[str]]:
        """With a sentence for each file that is left out."""
        studies, copies = each_once(study for each in self._read for study in each.studies)
        return studies, [problem for each in self._read for problem in each.problems] + copies
