"""Makes a window's menus and keys from its table of actions."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu


class Item(NamedTuple):
    """An action, as the menus and the keys know it."""

    name: str
    menu: str
    label: str
    do: Callable[[], object]
    keys: tuple[str, ...] = ()
    starts_group: bool = False
    in_menu: bool = True  # otherwise it has only its keys
    can_be_ticked: bool = False
    from_any_window: bool = False


def add_menus(
    window: QMainWindow, titles: Iterable[str], items: Iterable[Item]
) -> tuple[list[QMenu], dict[str, QAction]]:
    """Fills the menu bar, and gives its menus and each item's action by its name."""
    menus = {title: window.menuBar().addMenu(title) for title in titles}
    actions = {}
    for item in items:
        menu = menus[item.menu]
        if item.starts_group:
            menu.addSeparator()
        action = actions[item.name] = QAction(item.label, menu)
        (menu if item.in_menu else window).addAction(action)
        action.setShortcuts([QKeySequence(key) for key in item.keys])
        action.setAutoRepeat(item.name in ("undo", "redo"))
        action.setMenuRole(QAction.MenuRole.QuitRole if item.name == "quit" else QAction.MenuRole.NoRole)
        action.setCheckable(item.can_be_ticked)
        if item.from_any_window:
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        action.triggered.connect(lambda _=False, do=item.do: do())
    return list(menus.values()), actions
