"""The story so far: the sentences of every step that is not undone."""

from collections import deque
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.audience.public import View
from tabletop.audience.sentences import Topic, opening, sentence
from tabletop.audience.telling import Telling
from tabletop.rules import events as e
from tabletop.rules.evolve import evolve
from tabletop.session.history import Step
from tabletop.session.session import Session

SHOWN_BY_THE_BOARD: tuple[Topic, ...] = ("stage", "scene", "roll", "outcome", "death", "ending")


class Line(View, frozen=True):
    id: tuple[int, int]  # its step and event. Secret steps leave gaps, so this is never shown to players.
    text: str
    topic: Topic
    colour: str = ""
    secret: bool = False


class _Change(NamedTuple):
    """What one event does to the story."""

    line: Line | None
    placed: e.Placed | None = None
    retold: e.Retold | None = None
    heading: str = ""  # the scene's line, under its new title
    draws: int = 0  # 1 as a table is rolled, and -1 as its result is used or dropped


class Story:
    """Follows a session, and words each step only once."""

    def __init__(self, session: Session, telling: Telling) -> None:
        self.session, self.telling = session, telling
        self._told: list[tuple[Step, list[_Change]]] = []
        self._start_over()

    def _start_over(self) -> None:
        self._lines: dict[tuple[int, int], Line] = {}
        self._placings: dict[int, tuple[e.Placed, Line]] = {}
        self._heading: Line | None = None
        self._draws: deque[tuple[int, int]] = deque()
        self._read = 0

    def lines(self, *, secrets: bool) -> list[Line]:
        self._catch_up()
        return [line for line in self._lines.values() if line.text and (secrets or not line.secret)]

    def caption(self) -> str:
        """The latest public step, where the board does not already show it."""
        self._catch_up()
        latest: list[Line] = []
        for line in reversed(self._lines.values()):
            if line.secret or not line.text:
                continue
            if latest and line.id[0] != latest[0].id[0]:
                break
            latest.insert(0, line)
        if any(line.topic in SHOWN_BY_THE_BOARD for line in latest):
            return ""
        actions = [line for line in latest if line.topic == "action"]
        return " ".join(line.text for line in actions or latest if line.text != self.session.night.news)

    def _catch_up(self) -> None:
        steps, cursor = self.session.steps, self.session.cursor
        while self._told and (len(self._told) > cursor or self._told[-1][0] is not steps[len(self._told) - 1]):
            self._told.pop()
        if self._read > len(self._told):
            self._start_over()
        self._told += [(steps[at], self._changes(at)) for at in range(len(self._told), cursor)]
        for _, changes in self._told[self._read :]:
            for change in changes:
                self._take(change)
        self._read = cursor

    def _changes(self, at: int) -> list[_Change]:
        night, changes = self.session.states[at], []
        for index, event in enumerate(self.session.steps[at].events):
            said, line = sentence(night, event, self.telling), None
            night = evolve(night, event)
            if said:
                colour = night.character(said.who).colour if said.who else ""
                line = Line((at, index), said.text, said.topic, colour, said.secret)
            placed = event if isinstance(event, e.Placed) else None
            retold = event if isinstance(event, e.Retold) else None
            retitled = isinstance(event, e.SceneRetitled) and night.challenge and opening(night, night.challenge)
            draws = isinstance(event, e.Drawn) - isinstance(event, e.DrawTaken)
            if line or placed or retold or retitled or draws:
                changes.append(_Change(line, placed, retold, retitled.text if retitled else "", draws))
        return changes

    def _take(self, change: _Change) -> None:
        line, placed, retold, heading, draws = change
        if line and draws > 0:
            self._draws.append(line.id)
        elif draws and self._draws:
            del self._lines[self._draws.popleft()]
        if placed:
            # Trying a die here and there is not story. What was narrated stays, unless it is told anew.
            earlier, its_line = self._placings.pop(placed.die, (None, None))
            if earlier and its_line and (not earlier.says or earlier.card == placed.card):
                self._lines.pop(its_line.id, None)
            if line:
                self._placings[placed.die] = (placed, line)
        if line:
            self._lines[line.id] = line
            if line.topic == "outcome":
                self._placings.clear()
            if line.topic in ("scene", "stage"):
                self._heading = line if line.topic == "scene" else None
        if heading and self._heading and self._lines.get(self._heading.id) is self._heading:  # unless it was reworded
            self._heading = self._lines[self._heading.id] = replace(self._heading, text=heading)
        if retold and (old := self._lines.get((retold.step, retold.event))):
            self._lines[old.id] = replace(old, text=retold.text)  # a struck line keeps its place, to be restored
