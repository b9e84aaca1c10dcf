"""What to play, and two settings side by side, with their differences marked."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from tabletop.lab.findings import SIDES
from tabletop.lab.setting import ABILITY, HABITS, OPTIONS, TABLE, Setting
from tabletop.prep.document import Document, GameName
from tabletop.prep.house import HouseRules
from tabletop.prep.shorthand import written_trait
from tabletop.rules.games import GAMES, paced_alike
from tabletop.rules.house import HOUSE_RULES, HouseRule, RuleValue
from tabletop.rules.state import Night
from tabletop.ui.house.sets import RuleSetButton
from tabletop.ui.kit import plain, theme
from tabletop.ui.lab.charts import MARKS
from tabletop.ui.lab.findings_view import tint

_BARE: tuple[tuple[GameName, str], ...] = (
    ("escape", "Escape"),
    ("crisis", "Crisis"),
    ("mixed", "Mixed (our house game)"),
)
COMPACT = "QComboBox { padding: 2px 0 2px 8px; } QComboBox, QPushButton[role=menu] { font-size: 14px; }"
_SHORTER: dict[tuple[str, RuleValue], str] = {("starting_prizes", None): "One per player", ("game", "mixed"): "Mixed"}
_HINT = "B follows A wherever they agree, so change B to compare."


class SettingBox(QComboBox):
    def __init__(self, name: str, words: Iterable[str] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(16)
        self.addItems(list(words))


def how_to_give(setting: Setting) -> str:
    """An ability that is tried here is no house rule."""
    if setting.trial is None or not GAMES[setting.game].has_pool:
        return ""
    return f"The ability is no house rule: to play it, type “{written_trait(setting.trial)}” on a sheet."


def _to_compare_with(a: Setting) -> Setting:
    """The game as written, or if that is `a`, one dial away from it."""
    if a.rules != HouseRules():
        return replace(a, rules=HouseRules())
    return a.changed({"starting_prizes": 1} if GAMES[a.game].has_rounds else {"success_on": 5})


class SettingsForm(QWidget):
    changed = Signal()

    def __init__(self, scenarios: list[Document]) -> None:
        super().__init__()
        self.setStyleSheet(COMPACT)
        self._subjects = [Setting(game) for game, _ in _BARE] + [Setting(s.game).playing(s) for s in scenarios]
        titles = [f"{scenario.title} ({scenario.game.title()})" for scenario in scenarios]
        self.subject = SettingBox("Game or scenario", [title for _, title in _BARE] + titles)
        self.subject.currentIndexChanged.connect(self._choose_subject)
        self.settings = (Setting(), Setting().changed({"starting_prizes": 1}))
        self.boxes: dict[tuple[str, int], SettingBox] = {}
        self._names: dict[str, QLabel] = {}
        self._sides = [plain.label(f"{mark} {side}", "lead") for mark, side in zip(MARKS, SIDES, strict=True)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(2)
        grid.setColumnMinimumWidth(0, 132)
        hint = plain.label(_HINT, "quiet")
        hint.setFont(theme.font(13))
        grid.addWidget(hint, 0, 0, 1, 3)
        for side, label in enumerate(self._sides):
            grid.addWidget(label, 1, side + 1)
            grid.setColumnStretch(side + 1, 1)
        self.sets: list[RuleSetButton] = []
        sections = {TABLE: "THE TABLE", HOUSE_RULES: "HOUSE RULES", ABILITY: "ABILITIES", HABITS: "HABITS"}
        self._headings = {options: plain.label(words, "heading") for options, words in sections.items()}
        for options, label in self._headings.items():
            row = 1 if options is TABLE else grid.rowCount()
            label.setContentsMargins(0, 10 if options is HOUSE_RULES else 4, 0, 3 if options is HOUSE_RULES else 0)
            grid.addWidget(label, row, 0)
            if options is HOUSE_RULES:
                self._add_sets(grid, row)
            for option in options:
                self._add_row(grid, option)
        grid.setRowStretch(grid.rowCount(), 1)
        self.refresh()

    def choose_game(self, game: GameName) -> None:
        self.subject.setCurrentIndex([bare for bare, _ in _BARE].index(game))

    def start_from(self, night: Night) -> None:
        """A is tonight's adventure, table and house rules."""
        titles = [each.scenario and each.scenario.title for each in self._subjects]
        if night.scenario and night.scenario.title in titles:
            self.subject.setCurrentIndex(titles.index(night.scenario.title))
        players = max(len(night.seated), GAMES[night.game].fewest_characters)
        a = replace(self.settings[0], game=night.game, players=players, rules=night.rules)
        self._set(a, _to_compare_with(a))

    def _add_sets(self, grid: QGridLayout, row: int) -> None:
        for side, letter in enumerate(SIDES):
            self.sets.append(button := RuleSetButton(f"Set of house rules, setting {letter}"))
            button.picked.connect(partial(self._choose_rules, side))
            grid.addWidget(button, row, side + 1, Qt.AlignmentFlag.AlignBottom)
        for button, other in zip(self.sets, self.sets[::-1], strict=True):
            button.sets_changed.connect(other.look_again)

    def _add_row(self, grid: QGridLayout, option: HouseRule) -> None:
        row, name = grid.rowCount(), plain.label(option.label)
        name.setToolTip(plain.tooltip(option.explanation))
        self._names[option.name] = name
        grid.addWidget(name, row, 0)
        for side, letter in enumerate(SIDES):
            box = self.boxes[option.name, side] = SettingBox(f"{option.label}, setting {letter}")
            box.setToolTip(name.toolTip())
            box.activated.connect(lambda at, side=side: self._choose(option, side, at))
            grid.addWidget(box, row, side + 1)

    def _choices(self, option: HouseRule) -> list[tuple[RuleValue, str]]:
        """The values on offer. A game with rounds is not compared with Crisis, and cannot be played by one."""
        barred = () if not GAMES[self.settings[0].game].has_rounds else (("game", "crisis"), ("players", 1))
        return [
            (v, _SHORTER.get((option.name, v), words)) for v, words in option.choices if (option.name, v) not in barred
        ]

    def _choose(self, option: HouseRule, side: int, at: int) -> None:
        """Sets an option on one side. While the two agree on it, B follows A, so they differ only on purpose."""
        (a, b), change = self.settings, {option.name: self._choices(option)[at][0]}
        follows = side == 1 or a.value(option.name) == b.value(option.name)
        self._set(a if side else a.changed(change), b.changed(change) if follows else b)

    def _choose_rules(self, side: int, rules: HouseRules) -> None:
        a, b = self.settings
        self._set(a if side else replace(a, rules=rules), replace(b, rules=rules) if side or a.rules == b.rules else b)

    def _choose_subject(self, at: int) -> None:
        subject, (a, b) = self._subjects[at], self.settings
        if paced_alike(subject.game, a.game):
            a, b = (replace(each, game=subject.game).playing(subject.scenario) for each in (a, b))
        else:
            a = subject.changed({"players": max(2, a.players)})
            b = _to_compare_with(a)
        self._set(a, b)

    def _set(self, a: Setting, b: Setting) -> None:
        if (a, b) != self.settings:
            self.settings = a, b
            self.refresh()
            self.changed.emit()

    def refresh(self) -> None:
        a, b = self.settings
        for side, label in enumerate(self._sides):
            tint(label, side)
            self.sets[side].show_rules(self.settings[side].rules)
            self.sets[side].left_out = how_to_give(self.settings[side])
        self._headings[ABILITY].setVisible(a.uses(ABILITY[0]) or b.uses(ABILITY[0]))
        for option in OPTIONS:
            shown = (a.uses(option) or b.uses(option)) and (option.name, a.game) != ("game", "crisis")
            differs, name = a.value(option.name) != b.value(option.name), self._names[option.name]
            name.setVisible(shown)
            name.setFont(theme.font(14, theme.BOLD if differs else theme.REGULAR))
            plain.set_role(name, "good" if differs else "")
            values, words = zip(*self._choices(option), strict=True)
            for side, setting in enumerate(self.settings):
                box = self.boxes[option.name, side]
                if box.count() != len(words):
                    box.clear()
                    box.addItems(words)
                value = setting.value(option.name)
                box.setPlaceholderText(str(value))  # a set's file may hold a value that is not offered
                box.setCurrentIndex(values.index(value) if value in values else -1)
                box.setEnabled(setting.uses(option))
                box.setVisible(shown)
