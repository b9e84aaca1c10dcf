"""Tells a sentence from shortcuts, so that a GM who starts typing with no field in focus does not play the game."""

from typing import TYPE_CHECKING, NamedTuple

from tabletop.ui.laptop.desk import Desk, Place
from tabletop.ui.laptop.prompts.kinds import Pick

if TYPE_CHECKING:
    from tabletop.ui.laptop.shell.laptop import Laptop

_GAP_MS = 400  # between the letters of a word. A GM who plays by keys looks up between two actions
_ANSWER_MS = 1500  # a letter this soon after the digit that opened a question is its answer


class _Before(NamedTuple):
    desk: Desk
    place: Place
    covered: bool


class ProseGuard:
    """A capital begins a sentence. So do quick letters that make no sense as one action and its answers."""

    def __init__(self, app: "Laptop") -> None:
        self._app = app
        self._run, self._at, self._astray = "", 0, False
        self._before: _Before | None = None

    def sentence(self, typed: str, shifted: bool, at: int) -> str:
        """The beginning of a sentence, if this key shows that one is being typed. What its letters did is undone."""
        play = self._app.playing
        quick = bool(self._run) and 0 < at - self._at < _GAP_MS
        answering = play.runner.prompt and not self._run and 0 < at - self._at < _ANSWER_MS
        astray, self._astray, self._at = self._astray, False, at
        if not (typed.isalpha() or (quick and typed in (" ", "'", "’"))):
            self._run = ""
            return "" if typed not in ('"', "“", "«") else typed
        if answering and not shifted and isinstance(play.runner.prompt, Pick) and not play.runner.prompt.passing:
            return ""
        if not quick:
            self._run, self._before = "", _Before(play.desk, play.desk.place, self._app.walls.covered)
        repeated, self._run = self._run == typed * len(self._run), self._run + typed
        if shifted and not quick:
            self._run = ""
            return typed
        if quick and not repeated and (astray or play.runner.prompt is None):
            begun, self._run = self._run, ""
            self._take_back()
            return begun
        return ""

    def went_astray(self) -> None:
        """The waiting question had no use for the last key."""
        self._astray = True

    def _take_back(self) -> None:
        if self._before and self._before.desk is self._app.desk:
            self._before.desk.go_to(self._before.place)
            if self._app.walls.covered != self._before.covered:
                self._app.walls.toggle_cover()
