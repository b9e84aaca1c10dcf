"""Setting up a game. Names are all it needs."""

import re
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QFrame, QHBoxLayout, QPlainTextEdit, QVBoxLayout

from tabletop.prep.document import Document, GameName
from tabletop.prep.sheets import PreparedCharacter
from tabletop.rules.campaign import cast_of
from tabletop.rules.commands import New
from tabletop.rules.games import GAMES
from tabletop.rules.house import HouseRules
from tabletop.rules.night import begin
from tabletop.session.campaign import played
from tabletop.storage.errors import FileError
from tabletop.storage.library import SavedNight
from tabletop.storage.sessions import read_session
from tabletop.storage.shelf import title_for_players
from tabletop.ui import plain
from tabletop.ui.drafts import Drafts
from tabletop.ui.house_rules import house_rules_dialog
from tabletop.ui.note_changed import NoteChangedLine
from tabletop.words import Refusal, folded

_BLURBS: dict[GameName, str] = {
    "crisis": "Roll a pool of dice, then choose together which risks to stop and which rewards to claim.",
    "escape": "Four rounds against the GM's die, then an Endgame. Only one character gets out.",
    "mixed": "Our own house game: Escape's rounds and Prizes, with each scene played as a Crisis.",
}
_SAMPLES = 4
_HARDCORE_PRIZES = 1


class Names(QPlainTextEdit):
    finished = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entering = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entering and not self.textCursor().block().text().strip():
            self.finished.emit()
        else:
            super().keyPressEvent(event)
        event.accept()


class NewGame(QFrame):
    requested = Signal(object)  # a New that the rules accept
    note_requested = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.game: GameName = "crisis"
        self.rules = rules
        self._shelf: list[Document] = []
        self._offered: list[Document | None] = [None]
        self._last_night: SavedNight | None = None
        self.games = {game: plain.button(game.title(), lambda game=game: self.set_game(game)) for game in _BLURBS}  # type: ignore[misc]
        self.standard = plain.button("Standard", lambda: self.set_rules(replace(self.rules, starting_prizes=None)))
        self.hardcore = plain.button(
            "Hardcore", lambda: self.set_rules(replace(self.rules, starting_prizes=_HARDCORE_PRIZES))
        )
        self.hardcore.setToolTip(plain.tooltip("Each starts with one Prize, not one for every character."))
        for buttons in (self.games.values(), (self.standard, self.hardcore)):
            group = QButtonGroup(self)
            for button in buttons:
                button.setCheckable(True)
                group.addButton(button)
        self.about, self.problem = plain.label(role="quiet", wrap=True), plain.label(role="bad", wrap=True)
        self.scenario, self.names = QComboBox(), Names()
        self.scenario.setAccessibleName("Scenario")
        self.scenario.activated.connect(self._scenario_chosen)
        self.scenario.view().pressed.connect(lambda: QTimer.singleShot(0, self.names, self.names.setFocus))
        self.open_note = plain.button("Open your notes…", self.note_requested.emit)
        self.open_note.setToolTip(plain.tooltip("Any Markdown note is a scenario. You can also drop it here. (Ctrl+O)"))
        self.note_changed = NoteChangedLine(self)
        self.last_cast = plain.button("Last cast", self._cast_chosen)
        self.last_cast.setCheckable(True)
        self.last_cast.setToolTip(plain.tooltip("Play with the last night's characters, not the scenario's own."))
        self.names.setAccessibleName("The characters' names")
        self.names.setTabChangesFocus(True)
        self.names.finished.connect(self.start)
        self.names.textChanged.connect(self.problem.hide)
        self._drafts = Drafts("home", self)
        self._drafts.watch(self.names, "names")
        self.house_rules = plain.button("House rules…", self._open_house_rules)
        self.start_button = plain.button("Start", self.start, "primary")

        top, choice, foot, column = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(plain.label("New game", "lead"), 1)
        for button in self.games.values():
            top.addWidget(button)
        choice.addWidget(self.scenario, 1)
        choice.addWidget(self.open_note)
        for button in (self.standard, self.hardcore, self.house_rules, self.last_cast):
            foot.addWidget(button)
        foot.addStretch()
        foot.addWidget(self.start_button)
        column.setContentsMargins(20, 16, 20, 16)
        column.setSpacing(9)
        column.addLayout(top)
        column.addWidget(self.about)
        column.addLayout(choice)
        for widget in (self.note_changed, self.names, self.problem):
            column.addWidget(widget, widget is self.names)
        column.addLayout(foot)
        # The scenario stays one Shift+Tab from the names.
        for first, second in pairwise((self.scenario, self.names, self.open_note, self.note_changed.button)):
            self.setTabOrder(first, second)
        self.setFocusProxy(self.names)
        plain.wheel_needs_focus(self)
        self.problem.hide()
        self.set_rules(rules)
        self.set_game("crisis")

    def set_shelf(self, scenarios: list[Document]) -> None:
        self._shelf = scenarios
        self._offer(self._offered[self.scenario.currentIndex()])

    def set_last_night(self, night: SavedNight | None) -> None:
        self._last_night = night
        self._scenario_chosen()

    def set_game(self, game: GameName) -> None:
        self.game = game
        self.games[game].setChecked(True)
        self.standard.setVisible(GAMES[game].has_rounds)
        self.hardcore.setVisible(GAMES[game].has_rounds)
        self.names.setFocus()
        self._offer(self._offered[self.scenario.currentIndex()])

    def set_scenario(self, scenario: Document) -> None:
        if scenario not in self._shelf:
            self._shelf.append(scenario)
        self.set_game(scenario.game)
        self._offer(scenario)

    def set_rules(self, rules: HouseRules) -> None:
        self.rules = rules
        (self.hardcore if rules.starting_prizes in (0, 1) else self.standard).setChecked(True)
        usual = HouseRules(starting_prizes=_HARDCORE_PRIZES if rules.starting_prizes == _HARDCORE_PRIZES else None)
        self.house_rules.setText("House rules…" if rules == usual else "House rules (changed)…")

    def _offer(self, chosen: Document | None) -> None:
        self._offered = [None, *(each for each in self._shelf if GAMES[each.game].pacing == GAMES[self.game].pacing)]
        self.scenario.clear()
        self.scenario.addItems(
            [each.title[:80] if each else "No scenario: make it up as you go" for each in self._offered]
        )
        self.scenario.setCurrentIndex(self._offered.index(chosen) if chosen in self._offered else 0)
        self._scenario_chosen()

    def _scenario_chosen(self) -> None:
        scenario = self._offered[self.scenario.currentIndex()]
        self.about.setText(scenario.premise[:340] if scenario and scenario.premise else _BLURBS[self.game])
        self.note_changed.follow(scenario)
        self.last_cast.setVisible(bool(self._last_names() and scenario and scenario.characters))
        advice = "Type each character's name, and Enter. Enter on an empty line starts."
        if self._uses_last_cast(scenario):
            advice += (
                f"\n\nWith none, you get the last night's cast, with their sheets: {', '.join(self._last_names())}."
            )
        elif scenario and scenario.characters:
            names = [character.name for character in scenario.characters]
            advice += f"\n\nWith none, you get {', '.join(names[:_SAMPLES])}."
            if len(names) > _SAMPLES:
                advice += f" Sheets are also ready for {', '.join(names[_SAMPLES:])}."
        self.names.setPlaceholderText(advice)

    def _cast_chosen(self) -> None:
        self._scenario_chosen()
        self.names.setFocus()

    def _last_names(self) -> tuple[str, ...]:
        return self._last_night.summary.cast if self._last_night and self._last_night.summary else ()

    def _uses_last_cast(self, scenario: Document | None) -> bool:
        """Whether that is who plays if no name is typed."""
        return bool(self._last_names()) and (self.last_cast.isChecked() or not (scenario and scenario.characters))

    def _last_cast(self) -> tuple[PreparedCharacter | str, ...]:
        """With their sheets, unless the night's file cannot be read."""
        if self._last_night:
            with suppress(FileError):
                return cast_of(played(read_session(self._last_night.path)))
        return self._last_names()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self.note_changed.check()
        return super().event(event)

    def start(self) -> None:
        scenario = self._offered[self.scenario.currentIndex()]
        samples = scenario.characters if scenario else ()
        ready = {folded(sample.name): sample for sample in samples}
        typed = [name.strip() for name in self.names.toPlainText().splitlines() if name.strip()]
        if len(typed) == 1:  # all on one line
            typed = [name.strip() for name in re.split(r"[,;]", typed[0]) if name.strip()]
        characters = tuple(ready.get(folded(name), name) for name in typed)
        if not characters:
            characters = self._last_cast() if self._uses_last_cast(scenario) else samples[:_SAMPLES]
        new = New(
            self.game, characters, self.rules, title_for_players(scenario) if scenario else None, scenario=scenario
        )
        try:
            begin(new)
        except Refusal as refusal:
            self.problem.setText(
                str(refusal) if characters else "Type the characters' names first, or pick a scenario."
            )
            self.problem.show()
            self.names.setFocus()
        else:
            self.names.clear()  # from now on they are the last cast
            self._drafts.put("names", "")
            self.requested.emit(new)

    def _open_house_rules(self) -> None:
        house_rules_dialog(self, self.game, self.rules, self.set_rules).open()
