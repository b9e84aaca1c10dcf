"""Choose a handout, see its pages, and print them."""

from typing import NamedTuple, get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from tabletop.export import handouts
from tabletop.export.pages import Section
from tabletop.prep.document import Document, GameName
from tabletop.prep.house import HouseRules
from tabletop.rules.games import GAMES
from tabletop.rules.state import Night
from tabletop.secrecy.pictures import under_covers
from tabletop.ui.kit import plain
from tabletop.ui.paper.layout import Pages
from tabletop.ui.paper.preview import PagePreview
from tabletop.ui.paper.save_and_print import SaveAndPrint
from tabletop.words import counted

NIGHT, SAMPLES, BLANK = "This night’s sheets", "A scenario’s sample characters", "Blank sheets"
CARDS, BRIEF, RULES = "A scenario’s cards", "The GM’s brief", "The rules on one page"
_GAMES: tuple[GameName, ...] = get_args(GameName)


class _Handout(NamedTuple):
    title: str
    pieces: list[Section]
    remark: str = ""


class PrintWindow(QWidget):
    def __init__(
        self, parent: QWidget | None, night: Night | None, scenarios: list[Document], secrets: bool = True
    ) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Print")
        self.resize(1080, 580)
        own = [night.scenario] if night and night.scenario else []
        self._night, self._scenarios = night, own + [each for each in scenarios if each not in own]
        self.what, self.scenario, self.game = plain.word_list("What to print"), QComboBox(), QComboBox()
        self._nothing = "This scenario has none to print." if secrets else "It has none that a shared screen may show."
        prepared = [SAMPLES, CARDS, BRIEF] if secrets else [SAMPLES, CARDS]
        self.what.addItems([*([NIGHT] if night else []), *(prepared if self._scenarios else []), BLANK, RULES])
        self.what.setCurrentRow(0)
        self.what.setFixedHeight(self.what.sizeHintForRow(0) * self.what.count() + 4)
        self.scenario.addItems([each.title for each in self._scenarios])
        self.game.addItems([GAMES[game].title for game in _GAMES])
        self.game.setCurrentIndex(_GAMES.index(night.game) if night else 0)
        self.mixed = QCheckBox("To be played as Mixed")
        self.mixed.setChecked(night is not None and night.game == "mixed")
        self.secrets = QCheckBox("With the hidden cards")
        self.house = QCheckBox("With this night’s house rules")
        self.house.setChecked(True)
        for widget, name in ((self.scenario, "Scenario"), (self.game, "Game")):
            widget.setAccessibleName(name)
        self.remark = plain.label(role="quiet", wrap=True)
        self.preview, self.output = PagePreview(), SaveAndPrint(lambda: self.pages)
        self._arrange()
        plain.wheel_needs_focus(self)
        self.what.currentRowChanged.connect(self._show)
        for combo in (self.scenario, self.game, self.output.paper):
            combo.currentIndexChanged.connect(self._show)
        for box in (self.mixed, self.secrets, self.house):
            box.setAccessibleName(box.text())
            box.toggled.connect(self._show)
        self._show()
        self.what.setFocus()

    def _arrange(self) -> None:
        side = QWidget()
        side.setFixedWidth(320)
        row, column = QHBoxLayout(self), QVBoxLayout(side)
        row.addWidget(side)
        row.addWidget(self.preview, 1)
        column.setContentsMargins(0, 4, 8, 0)
        column.setSpacing(10)
        column.addWidget(plain.label("WHAT TO PRINT", "heading"))
        for widget in (self.what, self.scenario, self.game, self.mixed, self.secrets, self.house, self.remark):
            column.addWidget(widget)
        column.addStretch(1)
        column.addWidget(self.output)

    def _show(self) -> None:
        what, game, night = self.what.currentItem().text(), _GAMES[self.game.currentIndex()], self._night
        scenario = self._scenarios[self.scenario.currentIndex()] if what in (SAMPLES, CARDS, BRIEF) else None
        rules = night.rules if night and night.game == game else HouseRules()
        self.scenario.setVisible(scenario is not None)
        self.mixed.setVisible(what == SAMPLES and scenario is not None and scenario.game == "escape")
        self.secrets.setVisible(what == CARDS)
        self.game.setVisible(what in (BLANK, RULES))
        self.house.setVisible(what in (BLANK, RULES) and rules != HouseRules())
        rules = rules if self.house.isChecked() else HouseRules()
        if scenario and what == BRIEF:
            handout = _Handout(f"{scenario.title}, the GM’s brief", handouts.brief(scenario), "It holds every secret.")
        elif scenario:
            handout = self._cards(scenario) if what == CARDS else self._samples(scenario)
        elif night and what == NIGHT:
            handout = _Handout(f"{night.title or night.plays.title}, sheets", handouts.night_sheets(night))
        elif what == BLANK:
            handout = _Handout(f"{GAMES[game].title}, blank sheets", handouts.blank_sheets(game, rules))
        else:
            handout = _Handout(f"{GAMES[game].title}, the rules", handouts.rules_summary(game, rules))
        self.printed = handout
        self.pages = Pages(handout.title, handout.pieces, self.output.paper.currentText())
        count = f"{counted(len(self.pages), 'page')}." if handout.pieces else self._nothing
        self.remark.setText(f"{count} {handout.remark}".strip())
        self.preview.show_pages(self.pages if handout.pieces else None)
        self.output.setEnabled(bool(handout.pieces))
        self.output.say("")

    def _samples(self, scenario: Document) -> _Handout:
        game = "mixed" if scenario.game == "escape" and self.mixed.isChecked() else scenario.game
        scenario = under_covers(self._night, scenario) if self._night else scenario
        return _Handout(f"{scenario.title}, sheets", handouts.sample_sheets(scenario, game))

    def _cards(self, scenario: Document) -> _Handout:
        gm, hidden = self.secrets.isChecked(), sum(card.hidden for scene in scenario.scenes for card in scene.cards)
        fate = f"{'is' if hidden == 1 else 'are'} {'marked' if gm else 'left out'}"
        remark = f"{counted(hidden, 'hidden card')} {fate}." if hidden else ""
        return _Handout(f"{scenario.title}, cards", handouts.cards(scenario, gm), remark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
