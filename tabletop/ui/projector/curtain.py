"""Hides the GM's window while it may be on a screen that the players see."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.ui.kit import plain


class Curtain(QWidget):
    waved_aside = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAutoFillBackground(True)
        words = plain.label("The players may see this screen. Move this window to your own.", "lead")
        self.button = plain.button("This is my screen", self.waved_aside.emit)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # or a space, typed blind, would lift it
        column = QVBoxLayout(self)
        column.setSpacing(16)
        column.addStretch()
        for part in (words, self.button):
            column.addWidget(part, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        self.hide()

    def draw(self) -> None:
        window = self.window()
        window.installEventFilter(self)
        self.setGeometry(window.rect())
        self.raise_()
        self.show()

    def lift(self) -> None:
        self.window().removeEventFilter(self)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keeps over the whole window, and over whatever is added to it."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.ChildPolished, QEvent.Type.UpdateRequest):
            self.setGeometry(self.window().rect())
            self.raise_()
        return False
