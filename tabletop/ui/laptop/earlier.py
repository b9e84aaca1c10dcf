"""The campaign's earlier nights, read on a thread once a night has settled in, or is searched before that."""

from bisect import insort
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tabletop.audience.find import Finder, earlier_passages
from tabletop.audience.redaction import redacted
from tabletop.audience.story import Line, Story
from tabletop.audience.telling import Telling
from tabletop.rules.state import EarlierNight
from tabletop.storage.disk.atomic import read_bytes
from tabletop.storage.errors import FileError
from tabletop.storage.nights import library
from tabletop.storage.nights.campaigns import CampaignNight, nights_before
from tabletop.storage.nights.sessions import read_session
from tabletop.ui.kit.jobs import Jobs
from tabletop.ui.laptop.desk import Desk


class NightRead(NamedTuple):
    number: int
    title: str
    lines: list[Line]
    finder: Finder
    problem: str = ""


def _listed(earlier: tuple[EarlierNight, ...], elsewhere: Mapping[str, str]) -> list[CampaignNight]:
    return nights_before(earlier, library.entries(elsewhere=elsewhere))


def _likeliest_last(nights: list[CampaignNight], typed: str) -> list[CampaignNight]:
    """A glance at their bytes is far quicker than reading them. It can be wrong, so it only sets the order."""
    words = typed.encode().lower().split()

    def mentions(night: CampaignNight) -> bool:
        with suppress(FileError):
            data = read_bytes(night.saved.path).lower() if night.saved else b""
            return all(word in data for word in words)
        return False

    return sorted(nights, key=lambda night: (mentions(night), night.number))


def _read(night: CampaignNight, telling: Telling, secrets: bool) -> NightRead:
    unread = NightRead(night.number, night.title, [], Finder(()), night.problem)
    if night.saved is None or night.problem:
        return unread
    try:
        session = read_session(night.saved.path)
    except FileError as error:
        return unread._replace(problem=f"Night {night.number} cannot be read. {error}")
    lines = Story(session, telling).lines(secrets=secrets)
    finder = Finder(earlier_passages(session.night if secrets else redacted(session.night), lines, night.number))
    return NightRead(night.number, night.title, lines, finder)


class EarlierNights(QObject):
    arrived = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._jobs, self._begun = desk, Jobs(self, "earlier nights"), False
        self._typed = self._ordered_for = ""
        self.nights: list[NightRead] = []  # the latest first

    @property
    def unread(self) -> int:
        return len(self._desk.night.campaign.earlier) - len(self.nights)

    def read(self, typed: str = "") -> None:
        self._typed = typed
        if self.unread and not self._begun:
            self._begun, settings = True, self._desk.settings
            self._jobs.start(partial(_listed, self._desk.night.campaign.earlier, dict(settings.elsewhere)), self._next)

    def _next(self, waiting: list[CampaignNight]) -> None:
        """One job at a time, so that leaving the night leaves none behind."""

        if waiting and self._typed != self._ordered_for:
            self._ordered_for = self._typed
            self._jobs.start(partial(_likeliest_last, waiting, self._typed), self._read_last)
        elif waiting:
            self._read_last(waiting)

    def _read_last(self, waiting: list[CampaignNight]) -> None:
        def done(night: NightRead) -> None:
            insort(self.nights, night, key=lambda each: -each.number)
            self._next(waiting[:-1])
            self.arrived.emit()

        self._jobs.start(partial(_read, waiting[-1], self._desk.telling, not self._desk.shared), done)
