"""The panel beside the list of nights: the selected row's picture, and what can be done with it."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import write
from tabletop.ui.library.rows import NightRow


class Tool(Enum):
    """What can be done with a row, in the order of the buttons."""

    OPEN = auto()
    RECOVER = auto()
    NEXT_NIGHT = auto()
    JOIN = auto()
    RENAME = auto()
    DUPLICATE = auto()
    DELETE = auto()
    BACKUPS = auto()
    EXPORT = auto()
    EXPORT_CAMPAIGN = auto()
    SHOW_IN_FOLDER = auto()


_LABELS = {
    Tool.OPEN: "Open",
    Tool.RECOVER: "Recover",
    Tool.NEXT_NIGHT: "Start the next night",
    Tool.JOIN: "Join a campaign…",
    Tool.RENAME: "Rename…",
    Tool.DUPLICATE: "Duplicate",
    Tool.DELETE: "Delete",
    Tool.BACKUPS: "Backups…",
    Tool.EXPORT: "Export a copy…",
    Tool.EXPORT_CAMPAIGN: "Export the campaign…",
    Tool.SHOW_IN_FOLDER: "Show in folder",
}
_KEYS = {Tool.RENAME: "F2", Tool.DUPLICATE: "Ctrl+D", Tool.DELETE: "Del; Backspace"}  # a Mac's delete key is Backspace


class _Cover(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.row: NightRow | None = None
        self._pictures = PictureLoader(picture_file)
        self._pictures.setParent(self)
        self._pictures.arrived.connect(self.update)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.row is None:
            return
        t, rect, summary = theme.current(), QRectF(self.rect()), self.row.entry and self.row.entry.summary
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if summary and rect.height() > 120:
                frame = shapes.cut(rect, shapes.TOP, min(rect.height() - 66, rect.width() * 0.56), 10)
                image = self._pictures.thumbnail(summary.picture or f"general-{summary.game}", 640, 360)
                shapes.box(painter, frame, 8, t.chip)
                shapes.cropped_picture(painter, frame, 8, image)
            write(painter, rect, self.row.title, 23, t.text, theme.BOLD, lines=2, top=True, serif=True)


class Tools(QFrame):
    """Each button has a twin in the list's menu, with its keys."""

    def __init__(self, rows: QWidget, use: Callable[[Tool], object]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setMinimumWidth(300)
        self._cover, column = _Cover(), QVBoxLayout(self)
        self.buttons: dict[Tool, QPushButton] = {}
        self._actions: dict[Tool, QAction] = {}
        self._main: Tool | None = None
        column.setContentsMargins(16, 16, 16, 16)
        column.setSpacing(6)
        column.addWidget(self._cover, 1)
        for tool, text in _LABELS.items():
            button = self.buttons[tool] = plain.button(text, partial(use, tool))
            button.setAccessibleName(text.rstrip("…"))
            action = self._actions[tool] = QAction(text, rows)
            action.setShortcuts(QKeySequence.listFromString(_KEYS.get(tool, "")))
            button.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.setAutoRepeat(False)
            action.triggered.connect(button.click)
            rows.addAction(action)
            column.addWidget(button)

    def offer(self, row: NightRow | None, shown: Sequence[Tool], barred: Collection[Tool] = ()) -> None:
        """Shows the tools for a row. The first is the main one."""
        self._main = shown[0] if shown else None
        self._cover.row = row
        self._cover.update()
        for tool, button in self.buttons.items():
            plain.set_role(button, "primary" if tool is self._main else "")
            for control in (button, self._actions[tool]):
                control.setEnabled(tool in shown and tool not in barred)
                control.setVisible(tool in shown)

    def press_the_main_one(self) -> None:
        if self._main:
            self.buttons[self._main].click()
