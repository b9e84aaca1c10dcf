"""Asks who can see the screen, when there is no projector. It takes a click, and blocks no key."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout

from tabletop.ui.kit import plain


class WhoSees(QFrame):
    answered = Signal(bool)  # whether the players can

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "drawer")
        self.only_me = plain.button("Only me", lambda: self.answered.emit(False), "secondary")
        self.players = plain.button("The players too (F7)", lambda: self.answered.emit(True), "secondary")
        row = QHBoxLayout(self)
        row.setContentsMargins(18, 7, 8, 7)
        row.setSpacing(10)
        row.addWidget(plain.label("Who can see this screen?", "lead"))
        for button in (self.only_me, self.players):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        self.hide()
