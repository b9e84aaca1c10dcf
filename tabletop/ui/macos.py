"""What the windows do differently on macOS. It follows Qt's source and documents, and is untried on a Mac."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QKeyEvent, QScreen, QWindow
from PySide6.QtWidgets import QApplication, QWidget

HERE = sys.platform == "darwin"


class Application(QApplication):
    file_opened = Signal(Path)  # the Finder sends no argument, but an event

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # or it skips lists and buttons
        self._delete_key = _DeleteKey(self)
        self.focusWindowChanged.connect(self._delete_key.watch)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


class _DeleteKey(QObject):
    """The key that is labelled "delete" is Backspace. Outside text, it does what Delete does."""

    def watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress or event.isAutoRepeat():
            return False
        focus = QApplication.focusWidget()
        if event.key() != Qt.Key.Key_Backspace or event.modifiers() or not focus or _takes_text(focus):
            return False
        QApplication.sendEvent(focus, QKeyEvent(event.type(), Qt.Key.Key_Delete, event.modifiers()))
        return True


def _takes_text(widget: QWidget) -> bool:
    return any(map(widget.inherits, ("QLineEdit", "QTextEdit", "QPlainTextEdit", "QAbstractSpinBox", "QComboBox")))


def is_filling(window: QWidget) -> bool:
    return Qt.WindowType.FramelessWindowHint in window.windowFlags()


def set_filling(window: QWidget, fills: bool, screen: QScreen, size: QSize) -> None:
    """With no frame, in place of full screen: hiding a full-screen window leaves a black Space behind."""
    shown = window.isVisible()
    window.setWindowFlag(Qt.WindowType.FramelessWindowHint, fills)  # which hides it
    place = screen.geometry()
    if not fills:
        place.setSize(size)
        place.moveCenter(screen.geometry().center())
    window.setGeometry(place)
    window.setVisible(shown)
