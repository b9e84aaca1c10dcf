"""Pictures that are dropped, pasted or chosen in play: a thread takes them in, while the GM says what they are for."""

from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QImage

from tabletop.prep.pictures import Picture
from tabletop.storage.errors import FileError
from tabletop.ui.laptop.flows import showing
from tabletop.ui.laptop.prompts.kinds import Choice, Flow
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.pictures.intake import Intake, picture_name
from tabletop.words import Refusal


@dataclass
class _Arrival:
    name: str
    stored: Picture | FileError | None = None
    use: showing.Use | None = None


class Arrivals(QObject):
    def __init__(self, runner: FlowRunner) -> None:
        super().__init__(runner)
        self._runner, self._desk = runner, runner.desk
        self.waiting: deque[_Arrival] = deque()
        self._asking_about: _Arrival | None = None
        self._jobs = Intake(self)
        runner.changed.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def receive(self, sources: list[Path | QImage]) -> None:
        for source in sources:
            self.waiting.append(_Arrival(picture_name(source)))
            self._jobs.take(source, partial(self._taken, self.waiting[-1]))
        if len(sources) == 1:
            self._runner.start(self._ask(self.waiting[-1]))

    def _ask(self, arrival: _Arrival) -> Flow:
        self._asking_about = arrival
        try:
            question = f"{'The picture' if self._desk.shared else arrival.name} is secret until you show it"
            arrival.use = yield from showing.pick_use(self._desk, question, [Choice("Keep for later", None)])
        finally:
            self._asking_about = None

    def _taken(self, arrival: _Arrival, stored: Picture | FileError) -> None:
        arrival.stored = stored
        self._deliver()

    def _deliver(self) -> None:
        """A step would drop the question that is open, so a picture waits for its answer."""
        while self.waiting and (stored := (arrival := self.waiting[0]).stored):
            if isinstance(stored, FileError) and arrival is self._asking_about:
                self._runner.cancel()
            if self._runner.prompt:
                return
            self.waiting.popleft()
            try:
                if isinstance(stored, FileError):
                    raise stored
                name = self._desk.keep_picture(stored)
                if arrival.use is None:
                    self._desk.tell("It is kept with this night. F3 shows it.")
                elif command := arrival.use(name):
                    self._desk.do(command)
            except (FileError, Refusal) as problem:
                self._desk.told.emit(str(problem), True)
