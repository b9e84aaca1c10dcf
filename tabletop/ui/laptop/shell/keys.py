"""Where a key goes when no text field wants it: to the waiting prompt, to the dice, or to an action."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tabletop.rules.challenges import rules_of
from tabletop.rules.commands import Show
from tabletop.ui.laptop.actions import ACTIONS
from tabletop.ui.laptop.flows import pool, rolling
from tabletop.ui.laptop.play.screen import PlayScreen
from tabletop.ui.laptop.prompts.key_names import key_of

_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_BY_KEY = {key: action for action in ACTIONS.values() for key in (action.key, *action.also) if key}


def route(event: QKeyEvent, play: PlayScreen | None, run: Callable[[str], None]) -> None:
    key = key_of(event)
    if play and (step := _ARROWS.get(Qt.Key(event.key()))):
        play.runner.move(step)
    elif play and key and _in_play(key, play):
        return
    elif key in _BY_KEY and _BY_KEY[key].applies(play.desk.night.game if play else None):
        run(_BY_KEY[key].name)


def _in_play(key: str, play: PlayScreen) -> bool:
    runner, desk = play.runner, play.desk
    if key == "Esc":
        if not runner.prompt and not play.pointer.dragging:
            if desk.night.spotlight.handout and not desk.typed:
                desk.try_to(Show())
            else:
                desk.read(None)
            desk.set_typed(())
        runner.cancel()
        play.pointer.let_go()
        play.board.setFocus()
    elif runner.prompt:
        # Stray typing must not start something else. U still undoes the step that led to this question.
        return runner.press(key) or not (key in ("B", "?", "/") or (key == "U" and runner.stepped))
    elif key in "0123456789":
        challenge = desk.night.open_challenge
        placing = challenge and rules_of(challenge).has_pool and challenge.rolled
        runner.start(pool.pick_up_nth(desk, key) if placing else rolling.type_digit(desk, int(key)))
    else:
        return False
    return True
