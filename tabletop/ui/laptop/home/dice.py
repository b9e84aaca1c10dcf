"""Asks whether this table rolls real dice."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from tabletop.ui.kit import plain
from tabletop.ui.kit.pages import kicker


class DiceChoice(QWidget):
    chosen = Signal(bool)  # whether they are real

    def __init__(self) -> None:
        super().__init__()
        self.real = plain.button("We roll real dice", lambda: self.chosen.emit(True))
        self.app = plain.button("The app rolls", lambda: self.chosen.emit(False))
        group, row = QButtonGroup(self), QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        row.addWidget(kicker("Whose dice?"))
        for button in (self.real, self.app):
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys in the grid
            group.addButton(button)
            row.addWidget(button)

    def show_choice(self, real: bool) -> None:
        (self.real if real else self.app).setChecked(True)
