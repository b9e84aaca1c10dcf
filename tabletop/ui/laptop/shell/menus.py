"""The menu bar and the palette, built from the table of actions."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from tabletop.prep.document import GameName
from tabletop.ui.kit import plain
from tabletop.ui.laptop.actions import ACTIONS, MENUS, Action, works_while_typing
from tabletop.ui.laptop.play.next_step import next_step
from tabletop.ui.laptop.prompts.kinds import Choice, Flow, Pick
from tabletop.words import isolated

if TYPE_CHECKING:
    from tabletop.ui.laptop.shell.laptop import Laptop


class Menus:
    def __init__(self, app: "Laptop") -> None:
        self._app = app
        self.items: dict[str, QAction] = {}
        self._menus = {name: app.window.menuBar().addMenu(name) for name in MENUS}
        for menu in self._menus.values():
            menu.aboutToShow.connect(self.refresh)
            menu.aboutToHide.connect(self._arm)
        for action in ACTIONS.values():
            menu = self._menus[action.menu]
            if action.starts_group:
                menu.addSeparator()
            item = self.items[action.name] = QAction(_text(action, action.label), menu)
            (app.window if action.tucked_away else menu).addAction(item)
            item.setShortcuts([QKeySequence(key) for key in (action.key, *action.also) if works_while_typing(key)])
            item.setCheckable(action.ticked is not None)
            if action.from_any_window:
                item.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
            item.triggered.connect(lambda _=False, name=action.name: app.run(name))

    def show_game(self, game: GameName | None) -> None:
        for name, item in self.items.items():
            item.setVisible(ACTIONS[name].applies(game))
            item.setText(_text(ACTIONS[name], ACTIONS[name].label))
        for menu in self._menus.values():
            menu.menuAction().setVisible(any(item.isVisible() and item.text() for item in menu.actions()))

    def refresh(self) -> None:
        """Only as a menu opens, so that a step costs the menus nothing."""
        for name, item in self.items.items():
            action = ACTIONS[name]
            item.setText(_text(action, action.label_at(self._app.desk)))
            item.setEnabled(not action.why_not(self._app))
            item.setChecked(bool(action.ticked and action.ticked(self._app)))

    def _arm(self) -> None:
        """A disabled item's shortcut is dead, and what was refused a moment ago may be allowed now."""
        for item in self.items.values():
            item.setEnabled(True)


def _text(action: Action, label: str) -> str:
    key = f"\t{action.key}" if action.key and not works_while_typing(action.key) else ""
    return plain.no_mnemonic(isolated(label)) + key


def palette(app: "Laptop") -> Flow:
    desk = app.playing.desk
    offered = next_step(desk).offers
    choices = [
        Choice(x.label_at(desk), x.name, x.key, why_not=x.why_not(app), detail=x.menu, words=x.words)
        for x in sorted(ACTIONS.values(), key=lambda action: action.name not in offered)
        if x.applies(desk.night.game) and x.name not in ("palette", "next")
    ]
    app.playing.runner.afterwards(partial(app.run, (yield Pick("Find an action", choices, row=False, search=True))))
