"""What the windows do differently on macOS. It follows Qt's source and documents, and is untried on a Mac."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

HERE = sys.platform == "darwin"


class Application(QApplication):
    file_opened = Signal(Path)  # the Finder sends no argument, but an event

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # or it skips lists and buttons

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
    place = screen.geometry()
    if not fills:
        place.setSize(size)
        place.moveCenter(screen.geometry().center())
    window.setGeometry(place)
    window.setVisible(shown)
