"""Where a key goes when no text field wants it: to the waiting prompt, to the dice, to an action, or into narration."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tabletop.prep.document import GameName
from tabletop.rules.challenges import rules_of
from tabletop.rules.commands import Show
from tabletop.ui.laptop.actions import ACTIONS
from tabletop.ui.laptop.flows import pool, rolling
from tabletop.ui.laptop.play.screen import PlayScreen
from tabletop.ui.laptop.prompts.key_names import key_of, typed_by
from tabletop.ui.laptop.prompts.kinds import BACK, BACKSPACE, DOWN, ENTER, LEFT, NEXT, RIGHT, UP, Pick
from tabletop.ui.laptop.shell.cut_short import CutShort
from tabletop.ui.laptop.shell.prose import ProseGuard

if TYPE_CHECKING:
    from tabletop.ui.laptop.shell.laptop import Laptop

_ARROWS = {LEFT: -1, UP: -1, RIGHT: 1, DOWN: 1}
_WHATEVER_IS_ASKED = ("B", ".", "?", "/")
_BEGIN_A_SECRET = ("M", "V", "@")
_BEGIN_WORDS = (*_BEGIN_A_SECRET, "N", "-", "+")  # were one ignored, the words after it would be taken for narration


@cache
def _actions_by_key(game: GameName | None) -> dict[str, str]:
    return {key: x.name for x in ACTIONS.values() if x.applies(game) for key in (x.key, *x.also) if key}


class Keys:
    def __init__(self, app: "Laptop") -> None:
        self._app, self._prose = app, ProseGuard(app)
        self._cut_short = CutShort(app)

    def route(self, event: QKeyEvent) -> None:
        self._route(event)
        if (focus := self._app.window.focusWidget()) and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            self._prose.forget()
        if self._app.play and not self._prose.in_doubt:
            self._app.play.release_wall()

    def _route(self, event: QKeyEvent) -> None:
        play = self._app.play
        key = key_of(event, play is not None and (bool(play.runner.prompt) or rolling.wants_a_digit(play.desk)))
        if play and key:
            shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            typed = key if key.isdigit() else typed_by(event)  # a Czech 2 writes a letter
            at, cut_short = event.timestamp(), self._cut_short
            if cut_short.in_mid_sentence(at) and (typed.isalpha() or typed == " ") and not play.runner.prompt:
                play.go_on_in_secret(typed)
                return
            if sentence := self._prose.sentence(typed, shifted, at):
                if cut_short.may_be_secret(at):
                    play.go_on_in_secret(sentence)
                else:
                    play.start_narrating(sentence)
                return
            if key in _BEGIN_A_SECRET and play.runner.prompt:
                cut_short.meant_a_secret(at)
            if self._in_play(key, play):
                return
        if name := _actions_by_key(play.desk.night.game if play else None).get(key):
            self._app.run(name)

    def _in_play(self, key: str, play: PlayScreen) -> bool:
        runner, desk = play.runner, play.desk
        if key == "Esc":
            _escape(play)
        elif runner.prompt and self._answers(key, play):
            pass
        elif key in (LEFT, RIGHT) and rolling.empty_dice(desk) and not desk.reading:
            runner.start(rolling.enter_beside(desk, _ARROWS[key]))
        elif key in "0123456789":
            challenge = desk.night.open_challenge
            placing = challenge and rules_of(challenge).has_pool and challenge.rolled
            runner.start(pool.pick_up_nth(desk, key) if placing else rolling.type_digit(desk, int(key)))
        else:
            return False
        return True

    def _answers(self, key: str, play: PlayScreen) -> bool:
        """Whether the waiting prompt takes the key, or keeps it from starting something else."""
        runner, prompt = play.runner, play.runner.prompt
        if runner.press(ENTER if key == NEXT else key):
            return True
        if key in _ARROWS:
            runner.move(_ARROWS[key])
        elif key == BACK:  # a clicker's: back a lesson, or out of the question
            if not (isinstance(prompt, Pick) and prompt.lesson and runner.press(BACKSPACE)):
                runner.cancel()
        elif key in _WHATEVER_IS_ASKED or (key == "U" and runner.stepped):  # U undoes the step that led here
            return False
        elif key in _BEGIN_WORDS or (isinstance(prompt, Pick) and prompt.passing and key not in (ENTER, NEXT)):
            runner.cancel()
            return False
        else:
            self._prose.went_astray()
        return True


def _escape(play: PlayScreen) -> None:
    runner, desk = play.runner, play.desk
    if not runner.prompt and not play.pointer.dragging:
        if desk.night.spotlight.handout and not desk.typed:
            desk.try_to(Show())
        else:
            desk.read(None)
        desk.set_typed(())
    runner.cancel()
    play.pointer.let_go()
    play.board.setFocus()
