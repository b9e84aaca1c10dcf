"""The GM's desk: the open session, with what is in hand but not yet a step."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tabletop.audience.board import public_board
from tabletop.audience.gm import gm_board
from tabletop.audience.public import Board
from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.prep.document import Document
from tabletop.prep.tables import Table
from tabletop.rules import rolling
from tabletop.rules.commands import Command
from tabletop.rules.events import Event
from tabletop.rules.state import Night
from tabletop.session.history import Step
from tabletop.session.session import Session
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import shelf
from tabletop.words import Refusal, folded

if TYPE_CHECKING:
    from tabletop.ui.laptop.prompts.kinds import Flow


class Shelf:
    """Read on first use, so that it costs the launch nothing."""

    @cached_property
    def templates(self) -> list[Document]:
        return [found.document for found in shelf("templates") if found.document]

    @cached_property
    def tables(self) -> list[Table]:
        documents = [*(found.document for found in shelf("tables") if found.document), *self.templates]
        return [table for document in documents for table in document.tables]


class Desk(QObject):
    changed = Signal()
    told = Signal(str, bool)  # a sentence for the GM, and whether it is a refusal

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__()
        self.session, self.settings, self.shelf = session, settings, Shelf()
        self.typed: tuple[int, ...] = ()  # the digits of a roll that is not yet complete
        self.retake: tuple[Step, Callable[[], Flow]] | None = None  # how Backspace mends the last step
        self._story = Story(session, self.telling)

    @property
    def night(self) -> Night:
        return self.session.night

    @property
    def telling(self) -> Telling:
        return Telling(self.settings.gentle)

    @property
    def secrets(self) -> bool:
        """Whether the laptop may show them."""
        return not self.settings.shared_screen

    @property
    def story(self) -> Story:
        if self._story.telling != self.telling:
            self._story = Story(self.session, self.telling)
        return self._story

    @property
    def last_step(self) -> Step | None:
        return self.session.steps[self.session.cursor - 1] if self.session.cursor else None

    @property
    def last_events(self) -> tuple[Event, ...]:
        return self.last_step.events if self.last_step else ()

    @property
    def tables(self) -> list[Table]:
        """The night's own first, and no name twice."""
        found: dict[str, Table] = {}
        own = self.night.scenario.tables if self.night.scenario else ()
        for table in (*own, *self.shelf.tables, *self.night.tables):
            found.setdefault(folded(table.name), table)
        return list(found.values())

    def laptop_board(self) -> Board:
        return gm_board(self.night, self.telling, self.typed, secrets=self.secrets)

    def wall_board(self) -> Board:
        return public_board(self.night, self.telling, self.typed, self.story.caption())

    def why_not(self, command: Command) -> str | None:
        return self.session.why_not(command)

    def do(self, command: Command) -> None:
        """Raises Refusal. Digits already typed survive a step that leaves the same dice to roll."""
        before = self._due
        self.session.do(command)
        self.set_typed(self.typed if self._due == before else ())

    def try_to(self, command: Command) -> bool:
        try:
            self.do(command)
        except Refusal as refusal:
            self.told.emit(str(refusal), True)
            return False
        return True

    def undo(self) -> None:
        self.session.undo()
        self.set_typed(())

    def redo(self) -> None:
        self.session.redo()
        self.set_typed(())

    def set_typed(self, typed: tuple[int, ...]) -> None:
        self.typed = typed
        self.changed.emit()

    def tell(self, sentence: str) -> None:
        self.told.emit(sentence, False)

    @property
    def _due(self) -> object:
        return rolling.rollers(self.night), rolling.bankers(self.night), self.night.rolls
