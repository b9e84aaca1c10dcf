"""The foot of the board: a hint, the actions that the moment invites, and the one obvious next thing."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from tabletop.ui import plain
from tabletop.ui.kit.buttons import KeyButton
from tabletop.ui.laptop.actions import ACTIONS
from tabletop.ui.laptop.play.next_step import NextStep
from tabletop.ui.laptop.prompts.kinds import ENTER
from tabletop.words import isolated

BAR_HEIGHT, _GAP = 74, 5
_ALWAYS = ("undo", "palette")


class ActionBar(QWidget):
    def __init__(self, run: Callable[[str], None]) -> None:
        super().__init__()
        self._run = run
        self._offers: tuple[str, ...] = ()
        self.buttons: dict[str, KeyButton] = {}
        self.setFixedHeight(BAR_HEIGHT)
        self.hint = plain.Elided("quiet")
        self.primary = KeyButton("", ENTER, lambda: run("next"), primary=True)
        self._strip = QWidget()
        for widget in (self.hint, self._strip):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = QHBoxLayout(self._strip)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(_GAP)
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 4, 16, 12)
        grid.setVerticalSpacing(4)
        grid.addWidget(self.hint, 0, 0)
        grid.addWidget(self._strip, 1, 0)
        grid.addWidget(self.primary, 0, 1, 2, 1)
        grid.setColumnStretch(0, 1)

    def show_step(self, step: NextStep) -> None:
        self.hint.setText(isolated(step.hint))
        width = self.primary.sizeHint().width()
        self.primary.relabel(step.label)
        if step.offers != self._offers or width != self.primary.sizeHint().width():
            self._offers = step.offers
            self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill()

    def _button(self, name: str) -> KeyButton:
        if name not in self.buttons:
            action = ACTIONS[name]
            self.buttons[name] = KeyButton(action.short or action.label, action.key, lambda: self._run(name))
            self.buttons[name].setParent(self._strip)
            self.buttons[name].setToolTip(plain.tooltip(action.label))
        return self.buttons[name]

    def _fill(self) -> None:
        """As many as fit. Undo is always there, and the palette leads to the rest."""
        while self._row.takeAt(0):
            pass
        room = self.width() - 44 - self.primary.sizeHint().width()
        room -= sum(self._button(name).sizeHint().width() + _GAP for name in _ALWAYS)
        shown = []
        for name in self._offers:
            room -= self._button(name).sizeHint().width() + _GAP
            if room >= 0:
                shown.append(name)
        for name in (*shown, *_ALWAYS):
            self._row.addWidget(self.buttons[name])
        self._row.addStretch()
        for name, button in self.buttons.items():
            button.setVisible(name in (*shown, *_ALWAYS))
