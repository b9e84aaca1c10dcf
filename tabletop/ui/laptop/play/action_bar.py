"""The foot of the board: a hint, the actions that the moment invites, and the one obvious next thing.

No button moves from one step to the next: each keeps its slot for as long as it is offered.
"""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.ui.kit import plain
from tabletop.ui.kit.buttons import KeyButton
from tabletop.ui.laptop.actions import ACTIONS
from tabletop.ui.laptop.play.next_step import NextStep
from tabletop.ui.laptop.prompts.kinds import ENTER
from tabletop.words import isolated

BAR_HEIGHT, _GAP, _MARGIN = 74, 5, 16
_SLOT, _WIDEST_SLOT, _SMALL, _ROOMY = 104, 132, 76, 760
_ALWAYS = ("undo", "palette")  # the palette leads to whatever has no room


class ActionBar(QWidget):
    def __init__(self, run: Callable[[str], None]) -> None:
        super().__init__()
        self._run = run
        self._offers: tuple[str, ...] = ()
        self._slots: list[str | None] = []
        self.buttons: dict[str, KeyButton] = {}
        self.setFixedHeight(BAR_HEIGHT)
        self.hint = plain.Elided("quiet")
        self.primary = KeyButton("", ENTER, lambda: run("next"), primary=True)
        for widget in (self.hint, self.primary):
            widget.setParent(self)

    def show_step(self, step: NextStep) -> None:
        self.hint.setText(isolated(step.hint))
        self.hint.setToolTip(plain.tooltip(step.hint))
        self.primary.relabel(step.label)
        if step.offers != self._offers:
            self._offers = step.offers
            self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill()

    def _button(self, name: str) -> KeyButton:
        if name not in self.buttons:
            action = ACTIONS[name]
            key = "" if action.key.startswith("Ctrl") else action.key
            self.buttons[name] = KeyButton(action.short or action.label, key, lambda: self._run(name))
            self.buttons[name].setParent(self)
            self.buttons[name].setToolTip(plain.tooltip(f"{action.label} {action.key and f'({action.key})'}"))
        return self.buttons[name]

    def _fill(self) -> None:
        roomy = self.width() >= _ROOMY
        primary, top = (216, 14) if roomy else (172, 28)  # in a narrow window the hint runs on above it
        end = self.width() - _MARGIN - primary - _GAP
        self.primary.setGeometry(end + _GAP, top, primary, 62 - top)
        self.hint.setGeometry(_MARGIN, 4, (end if roomy else self.width() - 4) - _MARGIN, 24)
        for at, name in enumerate(_ALWAYS):
            self._button(name).setGeometry(_MARGIN + at * (_SMALL + _GAP), 32, _SMALL, 30)
        start = _MARGIN + len(_ALWAYS) * (_SMALL + _GAP)
        count = max(1, (end - start) // _SLOT)
        shown, width = self._offers[:count], min((end - start) // count, _WIDEST_SLOT)
        self._slots = [name if name in shown else None for name in (*self._slots, *[None] * count)[:count]]
        for name in shown:
            if name not in self._slots:
                self._slots[self._slots.index(None)] = name
            self._button(name).setGeometry(start + self._slots.index(name) * width, 32, width - _GAP, 30)
        for name, button in self.buttons.items():
            button.setVisible(name in (*shown, *_ALWAYS))
