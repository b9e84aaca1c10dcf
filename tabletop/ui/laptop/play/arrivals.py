"""Pictures that are dropped, pasted or chosen in play: a thread takes them in, while the GM says what they are for."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt

from tabletop.prep.pictures import Picture
from tabletop.storage.errors import FileError
from tabletop.ui.laptop.flows import showing
from tabletop.ui.laptop.prompts.kinds import Ask, Choice, Flow
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.pictures.intake import Intake, Source, picture_name
from tabletop.ui.pictures.pdf import PdfPage, is_pdf
from tabletop.words import Refusal


@dataclass
class _Arrival:
    name: str
    is_page: bool = False
    stored: Picture | FileError | None = None
    use: showing.Use | None = None


class Arrivals(QObject):
    def __init__(self, runner: FlowRunner) -> None:
        super().__init__(runner)
        self._runner, self._desk = runner, runner.desk
        self.waiting: deque[_Arrival] = deque()
        self._asking_about: _Arrival | None = None
        self.last_pdf: PdfPage | None = None
        self._jobs = Intake(self)
        runner.changed.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def receive(self, sources: Sequence[Source]) -> None:
        for source in sources:
            page = PdfPage(source) if isinstance(source, Path) and is_pdf(source) else source
            self.waiting.append(_Arrival(picture_name(source), isinstance(page, PdfPage)))
            if isinstance(page, PdfPage):
                self.last_pdf = page
            self._jobs.take(source, partial(self._taken, self.waiting[-1]))
        if len(sources) == 1:
            self._runner.start(self._ask(self.waiting[-1]))

    def _ask(self, arrival: _Arrival) -> Flow:
        self._asking_about = arrival
        try:
            question = f"{'The picture' if self._desk.shared else arrival.name} is secret until you show it"
            more = [Choice("Keep for later", None)]
            if arrival.is_page:
                more.append(Choice("Another page…", self.another_page(instead_of=arrival)))
            arrival.use = yield from showing.pick_use(self._desk, question, more)
        finally:
            self._asking_about = None

    def another_page(self, instead_of: _Arrival | None = None) -> Flow:
        """Takes a page of the last PDF."""
        if self.last_pdf is None:
            return
        typed = (yield Ask(f"Which page? The last was {self.last_pdf.number}")).strip()
        if not (typed.isdecimal() and len(typed) < 6):
            raise Refusal("A page goes by its number, counted from the file's first.")
        self.waiting = deque(arrival for arrival in self.waiting if arrival is not instead_of)
        self._runner.afterwards(partial(self.receive, [self.last_pdf._replace(number=int(typed))]))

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
