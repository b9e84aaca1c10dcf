"""The house rules as a form."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from tabletop.prep.document import GameName
from tabletop.prep.house import HouseRules
from tabletop.rules.games import GAMES
from tabletop.rules.house import HOUSE_RULES, HouseRule
from tabletop.ui.house.lengths import LengthButtons
from tabletop.ui.house.sets import RuleSetButton
from tabletop.ui.kit import plain


class HouseRulesForm(QWidget):
    def __init__(self, game: GameName, rules: HouseRules) -> None:
        super().__init__()
        self.rules = rules
        self._boxes: dict[HouseRule, QComboBox] = {}
        self.sets = RuleSetButton("Set of house rules")
        self.sets.setMinimumSize(180, 30)
        self.sets.picked.connect(self.set_rules)
        self._game = game
        self.lengths = LengthButtons(self)
        self.lengths.picked.connect(self.set_rules)
        grid = QGridLayout(self)
        grid.setVerticalSpacing(3)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        hint = plain.label("Pick a set that you keep, or keep these under a name.", "quiet")
        beside = self.lengths if GAMES[game].has_rounds else hint
        for column, heading in enumerate((plain.label("Set", "strong"), self.sets, beside)):
            grid.addWidget(heading, 0, column)
        grid.setRowMinimumHeight(1, 6)
        for row, rule in enumerate((rule for rule in HOUSE_RULES if game in rule.games), 2):
            box = self._boxes[rule] = QComboBox()
            box.addItems([label for _, label in rule.choices])
            box.setAccessibleName(rule.label)
            box.setToolTip(plain.tooltip(rule.explanation))
            box.activated.connect(lambda at, rule=rule: self._choose(rule, at))
            for column, widget in enumerate((plain.label(rule.label), box, plain.label(rule.explanation, "quiet"))):
                grid.addWidget(widget, row, column)
        grid.setColumnStretch(2, 1)
        plain.wheel_needs_focus(self)
        self.set_rules(rules)

    def set_rules(self, rules: HouseRules) -> None:
        self.rules = rules
        self.sets.show_rules(rules)
        self.lengths.show_rules(self._game, rules)
        for rule, box in self._boxes.items():
            values, value = [value for value, _ in rule.choices], getattr(rules, rule.name)
            box.setPlaceholderText(str(value))  # a script may have set a value that is not offered
            box.setCurrentIndex(values.index(value) if value in values else -1)

    def _choose(self, rule: HouseRule, at: int) -> None:
        self.set_rules(replace(self.rules, **{rule.name: rule.choices[at][0]}))


def house_rules_dialog(
    parent: QWidget, game: GameName, rules: HouseRules, use: Callable[[HouseRules], object]
) -> QDialog:
    dialog, form = QDialog(parent), HouseRulesForm(game, rules)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("House rules")
    dialog.accepted.connect(lambda: use(form.rules))
    buttons, confirm = QHBoxLayout(), plain.button("Use these", dialog.accept, "primary")
    confirm.setDefault(True)
    buttons.addStretch()
    buttons.addWidget(plain.button("Cancel", dialog.reject))
    buttons.addWidget(confirm)
    column = QVBoxLayout(dialog)
    column.setContentsMargins(20, 12, 20, 10)
    column.setSpacing(8)
    column.addWidget(form)
    column.addLayout(buttons)
    return dialog
