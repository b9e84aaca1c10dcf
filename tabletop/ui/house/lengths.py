"""Three buttons that make a night short, usual or brutal."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tabletop.prep.document import GameName
from tabletop.prep.house import HouseRules
from tabletop.rules.games import GAMES
from tabletop.rules.lengths import LENGTHS, TABLES, Length
from tabletop.ui.kit import plain


class LengthButtons(QWidget):
    """They show only for a game with an Endgame."""

    picked = Signal(object)  # a HouseRules

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rules = HouseRules()
        self.buttons = [plain.button(length.name, partial(self._pick, length)) for length in LENGTHS]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for button in self.buttons:
            button.setCheckable(True)
            button.setAutoDefault(False)
            row.addWidget(button)
        row.addStretch()

    def show_rules(self, game: GameName, rules: HouseRules) -> None:
        self._rules = rules
        self.setHidden(not GAMES[game].has_rounds)
        for length, button in zip(LENGTHS if GAMES[game].has_rounds else (), self.buttons, strict=False):
            expected = f"The lab expects an Endgame of {length.rolls_in(game)}, for {TABLES[0]} to {TABLES[1]} players."
            button.setText(f"{length.name}: {length.rolls_in(game)}")
            button.setToolTip(plain.tooltip(f"{length.explanation} {expected}"))
            button.setAccessibleDescription(f"{length.explanation} {expected}")
            button.setChecked(length.applied_to(rules) == rules)

    def _pick(self, length: Length) -> None:
        self.picked.emit(length.applied_to(self._rules))
