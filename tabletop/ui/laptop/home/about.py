"""The panel that says more of the chosen adventure, and asks which game it is played as."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QWidget

from tabletop.prep.document import Document, GameName
from tabletop.rules.games import GAMES, paced_alike
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import height_of, write
from tabletop.ui.laptop.home.adventures import NOTE, Adventure

_OFFERED = sorted(GAMES)


class About(QWidget):
    """Its picture gives way to its words, and the content warnings give way to nothing."""

    def __init__(self, pictures: PictureLoader) -> None:
        super().__init__()
        self.adventure, self._pictures = NOTE, pictures
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        pictures.arrived.connect(self.update)

    def show_adventure(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.setAccessibleName(adventure.spoken())
        self.setToolTip(plain.tooltip(adventure.spoken() if len(adventure.spoken()) > 500 else ""))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        t, rect, shown = theme.current(), QRectF(self.rect()), self.adventure
        warnings = shown.warnings and f"Content warnings: {shown.warnings}"
        title = height_of(shown.title, rect, 25, theme.BOLD, 2 if len(shown.title) > 28 else 1, 0.8, True)
        warned = height_of(warnings, rect, 14, theme.REGULAR, 5, 0.85, False)
        premise = height_of(shown.premise, rect, 17, theme.REGULAR, 40, 1, True)
        spare = rect.height() - title - warned - premise - 58
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if shown.picture and spare > 56:
                frame = shapes.cut(rect, shapes.TOP, min(spare, rect.width() * 0.6), 12)
                shapes.box(painter, frame, 8, t.chip)
                shapes.cropped_picture(painter, frame, 8, self._pictures.thumbnail(shown.picture, 640, 360))
            box = shapes.cut(rect, shapes.TOP, title, 2)
            write(painter, box, shown.title, 25, t.text, theme.BOLD, lines=2, shrink=0.8, serif=True)
            write(painter, shapes.cut(rect, shapes.TOP, 20, 10), shown.facts, 14, t.prize, theme.SEMIBOLD)
            box = shapes.cut(rect, shapes.TOP, min(premise, rect.height() - warned - 12), 12)
            write(painter, box, shown.premise, 17, t.text, lines=40, top=True, shrink=0.8, serif=True)
            write(painter, rect, warnings, 14, t.quiet, lines=5, top=True, shrink=0.85)


class GameChoice(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.game: GameName = "crisis"
        self._with_no_scenario: GameName = self.game
        self._scenario: Document | None = None
        self.offered = _OFFERED
        self.buttons = {game: plain.button(GAMES[game].title, lambda: None) for game in _OFFERED}
        group, row = QButtonGroup(self), QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        for game, button in self.buttons.items():
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setToolTip(plain.tooltip(GAMES[game].blurb))
            button.toggled.connect(lambda on, game=game: self._choose(game) if on else None)
            group.addButton(button)
            row.addWidget(button)

    def offer_for(self, scenario: Document | None) -> None:
        """The games that it can be played as."""
        if scenario is self._scenario and self.buttons[self.game].isChecked():
            return
        self._scenario = scenario
        self.offered = offered = [game for game in _OFFERED if not scenario or paced_alike(game, scenario.game)]
        self.buttons[scenario.game if scenario else self._with_no_scenario].setChecked(True)
        for game, button in self.buttons.items():
            button.setVisible(game in offered and len(offered) > 1)

    def _choose(self, game: GameName) -> None:
        self.game = game
        if self._scenario is None:
            self._with_no_scenario = game
        self.changed.emit()
