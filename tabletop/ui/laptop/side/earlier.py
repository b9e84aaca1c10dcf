"""The campaign's earlier nights, read on a thread once a night has settled in, or is searched before that."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tabletop.audience.find import Finder, earlier_passages
from tabletop.audience.story import Line, Story
from tabletop.audience.telling import Telling
from tabletop.rules.state import EarlierNight
from tabletop.storage.errors import FileError
from tabletop.storage.nights import library
from tabletop.storage.nights.campaigns import CampaignNight, nights_before
from tabletop.storage.nights.sessions import read_session
from tabletop.ui.desk.desk import Desk
from tabletop.ui.kit.jobs import Jobs


class NightRead(NamedTuple):
    number: int
    title: str
    lines: list[Line]
    finder: Finder
    problem: str = ""


def _listed(earlier: tuple[EarlierNight, ...], elsewhere: Mapping[str, str]) -> list[CampaignNight]:
    return nights_before(earlier, library.entries(elsewhere=elsewhere))


def _read(night: CampaignNight, telling: Telling) -> NightRead:
    unread = NightRead(night.number, night.title, [], Finder(()), night.problem)
    if night.saved is None or night.problem:
        return unread
    try:
        session = read_session(night.saved.path)
    except FileError as error:
        return unread._replace(problem=f"Night {night.number} cannot be read. {error}")
    lines = Story(session, telling).lines(secrets=True)
    finder = Finder(earlier_passages(session.night, lines, night.number))
    return NightRead(night.number, night.title, lines, finder)


class EarlierNights(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._jobs = Jobs(self, "earlier nights")
        self._begun = False
        self.nights: list[NightRead] = []  # the latest first

    @property
    def unread(self) -> int:
        return len(self._desk.night.campaign.earlier) - len(self.nights)

    def read(self) -> None:
        if self.unread and not self._begun:
            self._begun = True
            elsewhere = dict(self._desk.settings.elsewhere)
            self._jobs.start(partial(_listed, self._desk.night.campaign.earlier, elsewhere), self._read_the_latest)

    def _read_the_latest(self, waiting: list[CampaignNight]) -> None:
        """One job at a time, so that leaving the night leaves none behind."""

        def done(night: NightRead) -> None:
            self.nights.append(night)
            self._read_the_latest(waiting[:-1])
            self.arrived.emit()

        if waiting:
            self._jobs.start(partial(_read, waiting[-1], self._desk.telling), done)
