"""What the windows do differently on macOS. It follows Qt's source and documents, and is untried on a Mac."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QKeyEvent, QScreen
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

HERE = sys.platform == "darwin"


class Application(QApplication):
    file_opened = Signal(Path)  # the Finder sends no argument, but an event

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # or it skips lists and buttons
        self.focusWindowChanged.connect(lambda window: window and window.installEventFilter(self))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The key that a Mac calls delete is Backspace to Qt. In a list it deletes."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        if event.key() != Qt.Key.Key_Backspace or not isinstance(focus := self.focusWidget(), QAbstractItemView):
            return False
        self.sendEvent(focus, QKeyEvent(event.type(), Qt.Key.Key_Delete, event.modifiers()))
        return True

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def is_filling(window: QWidget) -> bool:
    return Qt.WindowType.FramelessWindowHint in window.windowFlags()


def set_filling(window: QWidget, fills: bool, screen: QScreen, size: QSize) -> None:
    """With no frame, in place of full screen: hiding a full-screen window leaves a black Space behind."""
    shown = window.isVisible()
    window.setWindowFlag(Qt.WindowType.FramelessWindowHint, fills)  # which hides it
    place = screen.availableGeometry()  # the menu bar and the Dock would cover the rest
    if not fills:
        place.setSize(size)
        place.moveCenter(screen.availableGeometry().center())
    window.setGeometry(place)
    window.setVisible(shown)
