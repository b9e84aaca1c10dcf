"""The panel beside the list of nights: the selected row's picture, and what can be done with it."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import write
from tabletop.ui.library.rows import NightRow

Deed = tuple[str, str, Callable[[], object]]  # its words, its keys, and what it does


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

    def __init__(self, rows: QWidget, deeds: Sequence[Deed]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setMinimumWidth(300)
        self._cover, column = _Cover(), QVBoxLayout(self)
        self.buttons: dict[str, QPushButton] = {}
        self._actions: dict[str, QAction] = {}
        column.setContentsMargins(16, 16, 16, 16)
        column.setSpacing(6)
        column.addWidget(self._cover, 1)
        for text, keys, deed in deeds:
            name = text.rstrip("…")
            button = self.buttons[name] = plain.button(text, deed)
            button.setAccessibleName(name)
            action = self._actions[name] = QAction(text, rows)
            action.setShortcuts(QKeySequence.listFromString(keys))
            button.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.setAutoRepeat(False)
            action.triggered.connect(button.click)
            rows.addAction(action)
            column.addWidget(button)

    def offer(self, row: NightRow | None, shown: Sequence[str], barred: Collection[str] = ()) -> None:
        """The first that is shown is the main one."""
        self._cover.row = row
        self._cover.update()
        for name, button in self.buttons.items():
            plain.set_role(button, "primary" if name in shown[:1] else "")
            for control in (button, self._actions[name]):
                control.setEnabled(name in shown and name not in barred)
                control.setVisible(name in shown)

    def press_the_main_one(self) -> None:
        for button in self.buttons.values():
            if button.property("role") == "primary":
                button.click()
                return
