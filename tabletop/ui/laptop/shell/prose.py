"""Tells a sentence from shortcuts, so that a GM who starts typing with no field in focus does not play the game."""

from typing import TYPE_CHECKING, NamedTuple

from tabletop.ui.laptop.desk import Desk, Place
from tabletop.ui.laptop.prompts.kinds import Pick

if TYPE_CHECKING:
    from tabletop.ui.laptop.shell.laptop import Laptop

_GAP_MS = 400  # between the letters of a word. A GM who plays by keys looks up between two actions
_ANSWER_MS = 1500  # a letter this soon after the digit that opened a question is its answer
_UNDO_AND_REDO = set("uy")


class _Before(NamedTuple):
    desk: Desk
    place: Place
    covered: bool


class ProseGuard:
    """A capital begins a sentence. So do quick letters that make no sense as one action and its answers."""

    def __init__(self, app: "Laptop") -> None:
        self._app = app
        self._run, self._at, self._astray = "", 0, False
        self._answer = ""  # the last letter, if it was left to a question
        self._before: _Before | None = None
        self._number = ""  # the "3 " of "3 guards arrive", which has been taken for a die

    def sentence(self, typed: str, shifted: bool, at: int) -> str:
        """The beginning of a sentence, if this key shows that one is being typed. What its letters did is undone."""
        play, gap = self._app.playing, at - self._at
        soon = 0 < gap < _GAP_MS
        quick = bool(self._run) and soon
        pick = play.runner.prompt if isinstance(play.runner.prompt, Pick) else None
        answering = self._number and not self._run and 0 < gap < _ANSWER_MS
        astray, self._astray, self._answer, self._at = self._astray, False, "", at
        if not (typed.isalpha() or (quick and typed in (" ", "'", "’"))):
            self._follow_number(typed, soon)
            self._run = ""
            return "" if typed not in ('"', "“", "«") else typed
        if answering and not shifted and pick and not pick.passing:
            if not self._number.endswith(" "):
                self._number, self._before = "", self._now()
            self._answer = typed
            return ""
        if not quick:
            self._run = ""
            if not (soon and self._number.endswith(" ")):
                self._number, self._before = "", self._now()
        self._run += typed
        if shifted and not quick:
            self.forget()
            return typed
        is_keys = len(set(self._run)) == 1 or set(self._run) <= _UNDO_AND_REDO
        if not is_keys and (astray or play.runner.prompt is None):
            begun = self._number + self._run
            self.forget()
            self._take_back()
            return begun
        # Keys that have lost their time are never taken for a sentence, and placing a die tells no secret.
        if at and not (pick and pick.die is not None):
            play.hold_wall(_GAP_MS)
        return ""

    @property
    def in_doubt(self) -> bool:
        """Whether the next letter may show that the last ones began a sentence."""
        return bool(self._run)

    def _now(self) -> _Before:
        desk = self._app.playing.desk
        return _Before(desk, desk.place, self._app.walls.covered)

    def _follow_number(self, typed: str, soon: bool) -> None:
        if soon and not self._run and self._number.isdigit() and (typed == " " or typed.isdigit()):
            self._number += typed
        else:
            self._number, self._before = typed if typed.isdigit() else "", self._now()

    def forget(self) -> None:
        """The next letter begins afresh, as it does once a field has had the keys."""
        self._run = self._number = ""

    def went_astray(self) -> None:
        """The waiting question had no use for the last key, which may then be a sentence's first."""
        self._run, self._astray = self._run or self._answer, True

    def _take_back(self) -> None:
        if self._before and self._before.desk is self._app.desk:
            self._before.desk.go_to(self._before.place)
            if self._app.walls.covered != self._before.covered:
                self._app.walls.toggle_cover()
