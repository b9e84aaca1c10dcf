"""What each action does to a night in play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from tabletop.ui.laptop.actions import ACTIONS, applies
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking, cards
from tabletop.ui.laptop.play.next_step import next_step
from tabletop.ui.laptop.play.screen import PlayScreen
from tabletop.ui.laptop.prompts.kinds import Choice, Flow, Pick
from tabletop.ui.laptop.shell import menus


def play_handlers(play: PlayScreen, run: Callable[[str], None]) -> dict[str, Callable[[], Flow | None]]:
    desk = play.desk
    handlers: dict[str, Callable[[], Flow | None]] = {
        "next": lambda: flow(desk) if (flow := next_step(desk).flow) else run("chronicle"),
        "undo": lambda: _step(desk, desk.undo, "Undid", desk.session.undo_name),
        "redo": lambda: _step(desk, desk.redo, "Redid", desk.session.redo_name),
        "narrate": play.side.narration.setFocus,
        "memo": play.side.memo.setFocus,
        "paste": lambda: cards.paste(desk, QGuiApplication.clipboard().text()),
        "palette": lambda: _palette(play, run),
        "outline": play.toggle_outline,
    }
    for action in ACTIONS.values():
        if action.flow:
            handlers[action.name] = partial(action.flow, desk)
        elif action.command:
            handlers[action.name] = partial(asking.perform, desk, action.command)
    return handlers


def _step(desk: Desk, step: Callable[[], None], verb: str, name: str | None) -> None:
    step()
    desk.tell(f"{verb} {name if desk.secrets else 'a step'}.")


def _palette(play: PlayScreen, run: Callable[[str], None]) -> Flow:
    desk = play.desk
    offered = next_step(desk).offers
    choices = [
        Choice(
            menus.label_of(action, desk),
            action.name,
            action.key,
            why_not=menus.why_not(action, desk),
            detail=action.menu,
            words=action.words,
        )
        for action in sorted(ACTIONS.values(), key=lambda action: action.name not in offered)
        if applies(action, desk.night.game) and action.name not in ("palette", "next")
    ]
    play.runner.afterwards(partial(run, (yield Pick("Find an action", choices, row=False, search=True))))
