"""The menu bar, built from the table of actions."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from tabletop.ui import plain
from tabletop.ui.laptop.actions import ACTIONS, MENUS, Action, applies, works_while_typing
from tabletop.ui.laptop.desk import Desk


def label_of(action: Action, desk: Desk | None) -> str:
    """Undo and Redo name their step, unless the players can read the screen."""
    if desk and desk.secrets and action.name in ("undo", "redo"):
        step = desk.session.undo_name if action.name == "undo" else desk.session.redo_name
        return f"{action.label} {(step or '')[:60]}".strip()
    return action.label


def why_not(action: Action, desk: Desk | None) -> str | None:
    if desk and action.name in ("undo", "redo"):
        step = desk.session.undo_name if action.name == "undo" else desk.session.redo_name
        return None if step else f"There is nothing to {action.name}."
    if desk and action.name == "new night" and desk.night.stage != "over":
        return "End this night first."
    return desk.why_not(action.command) if desk and action.command else None


class Menus:
    def __init__(self, window: QMainWindow, run: Callable[[str], None], refresh: Callable[[], None]) -> None:
        self.items: dict[str, QAction] = {}
        self._menus = {name: window.menuBar().addMenu(name) for name in MENUS}
        for menu in self._menus.values():
            menu.aboutToShow.connect(refresh)
            menu.aboutToHide.connect(self._arm)
        for action in ACTIONS.values():
            menu = self._menus[action.menu]
            if action.starts_group:
                menu.addSeparator()
            item = self.items[action.name] = menu.addAction(_text(action, action.label))
            item.setShortcuts([QKeySequence(key) for key in (action.key, *action.also) if works_while_typing(key)])
            if action.menu == "Projector":
                item.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
            item.triggered.connect(lambda _=False, name=action.name: run(name))

    def show_game(self, game: str | None) -> None:
        for name, item in self.items.items():
            item.setVisible(applies(ACTIONS[name], game))
        for menu in self._menus.values():
            menu.menuAction().setVisible(any(item.isVisible() and item.text() for item in menu.actions()))

    def refresh(self, desk: Desk | None, ticks: dict[str, bool]) -> None:
        """Only as a menu opens, so that a step costs the menus nothing."""
        for name, item in self.items.items():
            item.setText(_text(ACTIONS[name], label_of(ACTIONS[name], desk)))
            item.setEnabled(not why_not(ACTIONS[name], desk))
            item.setCheckable(name in ticks)
            item.setChecked(ticks.get(name, False))

    def _arm(self) -> None:
        """A disabled item's shortcut is dead, and what was refused a moment ago may be allowed now."""
        for item in self.items.values():
            item.setEnabled(True)


def _text(action: Action, label: str) -> str:
    return plain.no_mnemonic(label) + (f"\t{action.key}" if action.key and not works_while_typing(action.key) else "")
