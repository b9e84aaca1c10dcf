"""The GM's desk: the open session, with what is in hand but not yet a step.

The laptop and its side windows reach the session only through here. While the screen is shared, all that they are
handed is redacted, so none of them keeps a secret of its own.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.audience.board import public_board
from tabletop.audience.gm import gm_board
from tabletop.audience.invitations import invitation
from tabletop.audience.public import Board, PublicBoard
from tabletop.audience.redaction import redacted, redacted_table
from tabletop.audience.replay import NightSoFar
from tabletop.audience.story import Line, Story
from tabletop.audience.telling import Telling
from tabletop.prep.document import Document
from tabletop.prep.pictures import Picture
from tabletop.prep.tables import Table
from tabletop.rules import commands as c
from tabletop.rules.decide import why_not
from tabletop.rules.events import Event, Placed
from tabletop.rules.play import rolling
from tabletop.rules.play.effects import due
from tabletop.rules.play.scenes import next_prepared
from tabletop.rules.state import Night
from tabletop.session.campaign import id_of
from tabletop.session.reopening import reopen, reopening
from tabletop.session.session import Session
from tabletop.storage.personal.settings import Settings
from tabletop.storage.shelf.documents import documents_on_shelf
from tabletop.ui.app.drafts import Drafts
from tabletop.ui.laptop.undone import keep_undone_words
from tabletop.words import Refusal, folded, listed, unused

if TYPE_CHECKING:
    from tabletop.export.blocks import Chronicle
    from tabletop.export.recap import Recap
    from tabletop.ui.laptop.prompts.kinds import Flow

Typed = tuple[int | None, ...]  # a face for each die that is due, as far as they are typed
_RESULT_STAYS_MS = 150_000
_FOR_A_SECRET_REASON = "That cannot be done now, and the reason is for you alone. F7 ends the shared screen."


class Shelf:
    """Read on first use, so that it costs the launch nothing."""

    @cached_property
    def scenarios(self) -> list[Document]:
        return documents_on_shelf("scenario")

    @cached_property
    def templates(self) -> list[Document]:
        return documents_on_shelf("templates")

    @cached_property
    def tables(self) -> list[Table]:
        documents = [*documents_on_shelf("tables"), *self.templates]
        return [table for document in documents for table in document.tables]


class Place(NamedTuple):
    """Where play stands in the history, with the dice that are typed."""

    moves: int
    typed: Typed


class Desk(QObject):
    changed = Signal()
    stepped = Signal()  # the night has changed, and not only what is in hand
    aged = Signal()  # the wall should change, though nobody has done anything
    action_asked = Signal(str)  # by a flow, whose choice is one of the window's actions
    told = Signal(str, bool)  # a sentence for the GM, and whether it is a refusal

    def __init__(self, session: Session, settings: Settings, drafts: Drafts) -> None:
        super().__init__()
        self._session, self.settings, self.drafts, self.shelf = session, settings, drafts, Shelf()
        self.shared = settings.shared_screen  # a change of that makes a new desk
        self.typed: Typed = ()
        self._typed_last: list[int] = []  # the places in `typed`, in the order in which they were filled
        self.reading: int | None = None  # the prepared scene that the GM has turned to
        self.retake: Callable[[], Flow] | None = None  # how Backspace mends the last step
        self._result_is_stale = False
        self._staleness = QTimer(self, singleShot=True, interval=_RESULT_STAYS_MS)
        self._staleness.timeout.connect(self._result_goes_stale)
        self._watch_the_result()
        self.night = self._seen(session.night)
        self._story = Story(session, self.telling)

    def _seen(self, night: Night) -> Night:
        night = replace(night, swept=True) if self._result_is_stale else night
        return redacted(night) if self.shared else night

    def _result_goes_stale(self) -> None:
        """The table has moved on to talk, so the wall gives the last cards up for the backdrop. It is no step."""
        self._result_is_stale = True
        self.night = self._seen(self._session.night)
        self.aged.emit()

    def _watch_the_result(self) -> None:
        challenge = self._session.night.challenge
        if challenge is None or not challenge.resolved:
            self._result_is_stale = False
            self._staleness.stop()
        elif not self._result_is_stale and not self._staleness.isActive():
            self._staleness.start()

    @property
    def night_before(self) -> Night:
        """Before the last step."""
        return self._seen(self._session.states[max(0, self._session.cursor - 1)])

    @property
    def night_id(self) -> str:
        return id_of(self._session.history)

    @property
    def telling(self) -> Telling:
        return Telling(self.settings.gentle)

    @property
    def _current_story(self) -> Story:
        if self._story.telling != self.telling:
            self._story = Story(self._session, self.telling)
        return self._story

    def lines(self) -> list[Line]:
        return self._current_story.lines(secrets=not self.shared)

    def last_lines(self) -> list[Line]:
        """Those of the last step."""
        return [line for line in self.lines()[-16:] if line.id[0] == self._session.cursor - 1]

    @property
    def _last_events(self) -> tuple[Event, ...]:
        return self._session.steps[self._session.cursor - 1].events if self._session.cursor else ()

    @property
    def invitation(self) -> str:
        """What the last step asks the table to narrate."""
        return invitation(self.night, self._last_events, self.telling)

    @property
    def just_placed(self) -> Placed | None:
        """The last step, if it put a die on a card and nobody has yet said how."""
        match self._last_events:
            case (Placed(card=int(), says="") as placed,):
                return placed
        return None

    @property
    def undo_name(self) -> str | None:
        return self._step_name(self._session.undo_name)

    @property
    def redo_name(self) -> str | None:
        return self._step_name(self._session.redo_name)

    def _step_name(self, name: str | None) -> str | None:
        return "a step" if name and self.shared else name

    def laptop_board(self) -> Board:
        return gm_board(self.night, self.telling, self.typed)

    def wall_board(self, lesson: int | None = None) -> PublicBoard:
        story = self._current_story
        return public_board(self.night, self.telling, self.typed, story.caption(), lesson, story.paying())

    def night_so_far(self) -> NightSoFar:
        return NightSoFar(self._current_story)

    def chronicle(self, with_secrets: bool) -> "Chronicle":
        from tabletop.export.chronicle import chronicle_of  # slow to import

        return chronicle_of(self._session, self.telling, with_secrets and not self.shared)

    def recap(self) -> "Recap":
        from tabletop.export.recap import recap_of  # slow to import

        return recap_of(self._session, self.telling)

    def draft_key(self, field: str) -> str:
        """What was typed in private never returns to a field that the players can read."""
        return f"shared: {field}" if self.shared else field

    # Reading ahead

    @property
    def looking_back(self) -> bool:
        """Whether the laptop shows the loose ends of the nights before."""
        return self.night.spotlight.previously and not (self.shared or self.reading or self.night.challenge)

    @property
    def scene_in_sight(self) -> int | None:
        """The one turned to, or else the coming one, once the last has no consequences waiting."""
        if self.shared or self.typed or self.looking_back:
            return None
        between = not self.night.open_challenge and self.night.stage != "over" and not due(self.night)
        return self.reading or (next_prepared(self.night) if between else None)

    def read(self, number: int | None) -> None:
        if number != self.reading and not self.shared:
            self.reading = number
            self.changed.emit()

    # Tables

    @property
    def _tables(self) -> list[Table]:
        """The scenario's first, and no name twice."""
        night, found = self._session.night, dict[str, Table]()
        own = [night.table(table.name) or table for table in night.scenario.tables] if night.scenario else []
        for table in (*own, *self.shelf.tables, *night.tables):
            found.setdefault(folded(table.name), table)
        return list(found.values())

    @property
    def tables(self) -> list[Table]:
        tables = self._tables
        return [redacted_table(table, n) for n, table in enumerate(tables, 1)] if self.shared else tables

    def table_roll(self, at: int, roll: int | None = None) -> c.RollTable:
        """The command that rolls one of `tables`."""
        return c.RollTable(self._tables[at], roll)

    def table_called(self, name: str) -> int | None:
        return next((at for at, table in enumerate(self._tables) if folded(table.name) == folded(name)), None)

    def card_move(self, card: int, onto: int) -> c.MoveCard:
        """The command that gives a card another's place, which counts the hidden ones too."""
        cards = self._session.night.challenge.cards if self._session.night.challenge else ()
        return c.MoveCard(card, [each.number for each in cards].index(onto) + 1)

    def keep_picture(self, picture: Picture) -> str:
        """Takes it into the night, unless it is there, and gives the name that it has there. Raises Refusal."""
        known = self._session.night.pictures
        if same := next((each for each in known if each.hash == picture.hash), None):
            return same.name
        self.do(c.TakePicture(name=unused(picture.name, (each.name for each in known)), hash=picture.hash))
        return self._session.night.pictures[-1].name

    # Steps

    def why_not(self, command: c.Command) -> str | None:
        reason = self._session.why_not(command)
        if reason and self.shared:
            return why_not(self.night, command) or _FOR_A_SECRET_REASON
        return reason

    def do(self, command: c.Command) -> None:
        """Raises Refusal."""
        if self.shared and (reason := self.why_not(command)):
            raise Refusal(reason)
        self._step(lambda: self._session.do(command))

    def try_to(self, command: c.Command) -> bool:
        try:
            self.do(command)
        except Refusal as refusal:
            self.told.emit(str(refusal), True)
            return False
        return True

    def undo(self) -> None:
        self._step(self._session.undo)

    def redo(self) -> None:
        self._step(self._session.redo)

    @property
    def place(self) -> Place:
        return Place(self._session.moves, self.typed)

    def go_to(self, place: Place) -> None:
        while self._session.moves > place.moves:
            self.undo()
        while self._session.moves < place.moves and self._session.redo_name:
            self.redo()
        self.set_typed(place.typed)

    def if_reopened(self) -> Night:
        """The night just before the last challenge was resolved. Raises Refusal if it is too late to go back."""
        night = reopening(self._session).night
        return redacted(night) if self.shared else night

    def reopen(self) -> None:
        """Raises Refusal."""
        dropped = reopening(self._session).dropped
        self._step(lambda: reopen(self._session))
        lost = f" That takes back {listed(dropped, most=3)}." if dropped and not self.shared else ""
        self.tell(f"The challenge is open again.{lost}")

    def _step(self, step: Callable[[], object]) -> None:
        """Faces that are typed stay with their dice, for as long as those are due."""
        faces = dict(zip(rolling.dice_due(self.night), self.typed, strict=False))
        before, undone = self._session.night, self._session.steps[self._session.cursor :]
        step()
        keep_undone_words(self.drafts, undone, self._session)
        self._watch_the_result()
        self.night, self.retake = self._seen(self._session.night), None
        if _moved_on(before, self._session.night):
            self.reading = None
        self.stepped.emit()
        self.set_typed(tuple(map(faces.get, rolling.dice_due(self.night))))

    def set_typed(self, typed: Typed) -> None:
        while typed and typed[-1] is None:
            typed = typed[:-1]
        filled = [at for at, face in enumerate(typed) if face]
        kept = [at for at in self._typed_last if at in filled and typed[at] == self.typed[at]]
        self.typed, self._typed_last = typed, kept + [at for at in filled if at not in kept]
        self.changed.emit()

    def take_back_a_face(self) -> None:
        """The one that was typed last, wherever its die lies."""
        last = self._typed_last[-1] if self._typed_last else len(self.typed) - 1
        self.set_typed(tuple(None if at == last else face for at, face in enumerate(self.typed)))

    def tell(self, sentence: str) -> None:
        self.told.emit(sentence, False)


def _moved_on(before: Night, after: Night) -> bool:
    """Whether play has, or the prepared scenes have other numbers."""
    counts = {len(night.scenario.scenes) if night.scenario else 0 for night in (before, after)}
    return before.challenge != after.challenge or before.played != after.played or len(counts) > 1
