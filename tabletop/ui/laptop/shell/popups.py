"""What the GM looks at for a moment and then waves away: the keys, and the wall at a readable size."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QVBoxLayout, QWidget

from tabletop.prep.document import GameName
from tabletop.rules.games import GAMES
from tabletop.ui.board.scene import BoardScene
from tabletop.ui.kit import plain, theme
from tabletop.ui.kit.buttons import cap_width, paint_key
from tabletop.ui.laptop.actions import ACTIONS
from tabletop.ui.projector.preview import WallPreview

_MENUS, _COLUMNS = ("Dice", "Scene", "Edit", "Projector", "Help"), 3


class Popup(QWidget):
    """A click, or any key, closes it."""

    def __init__(self, parent: QWidget, title: str, contents: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._laptop = parent
        self.setWindowTitle(title)
        contents.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        column = QVBoxLayout(self)
        column.addWidget(contents, 1)
        column.addWidget(plain.label("Any key closes this.", "quiet"), alignment=Qt.AlignmentFlag.AlignHCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        field = self._laptop.focusWidget()
        is_typing = field and field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        if field and is_typing and event.text() and event.text().isprintable():  # it opened in mid-sentence
            QApplication.sendEvent(field, event)
        self.close()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.close()


class _Cap(QWidget):
    def __init__(self, key: str) -> None:
        super().__init__()
        self._key = key
        self.setAccessibleName(key)
        self.setFixedSize(round(cap_width(key)) + 1, 21)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_key(painter, QRectF(self.rect()), self._key, theme.current().prize)


def key_sheet(game: GameName) -> QWidget:
    """The keys of play in this game, on one screen."""
    rows: list[tuple[str, str]] = []
    for menu in _MENUS:
        rows.append(("", menu.upper()))
        if menu == "Dice":
            rows.append(("1–6", f"Type the dice{'; then pick one up' if GAMES[game].has_pool else ', GM first'}"))
        rows += [(x.key, x.label.rstrip("…")) for x in ACTIONS.values() if x.menu == menu and x.key and x.applies(game)]
    sheet, tall = QWidget(), math.ceil(len(rows) / _COLUMNS)
    grid = QGridLayout(sheet)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(0)
    for at, (key, words) in enumerate(rows):
        column, row = divmod(at, tall)
        if key:
            grid.addWidget(_Cap(key), row, 2 * column, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(plain.label(words, "" if key else "heading"), row, 2 * column + 1)
    return sheet


def large_preview(wall: BoardScene) -> QWidget:
    preview = WallPreview(wall)
    preview.setMinimumSize(944, 531)
    return preview
