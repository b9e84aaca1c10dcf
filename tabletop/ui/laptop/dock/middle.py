"""The middle of the dock: the four slots or, in their place, a question and its answers, or the six faces."""

import math

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.buttons import cap_width
from tabletop.ui.kit.shapes import END, cut
from tabletop.ui.kit.text import width_of, write
from tabletop.ui.laptop.dock.tile import Caption, Tile
from tabletop.ui.laptop.prompts.kinds import Choice, Pick
from tabletop.words import isolated

MOST_BUTTONS = 20  # a longer row of answers becomes a list
_GAP, _QUESTION, _NARROWEST = 8, 170, 76


class Middle(QWidget):
    slot_pressed = Signal(int)
    chosen = Signal(object)  # a Choice

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.question = ""
        self.slots = [Tile(self) for _ in range(4)]
        self.faces = [Tile(self, "face") for _ in range(6)]
        self.answers: list[Tile] = []  # they are used again, as one may be under a click that is not yet over
        self._choices: dict[Tile, Choice] = {}
        self._buttons: list[Choice] = []
        self._with_faces = False
        self._words = QRectF()
        for at, slot in enumerate(self.slots):
            slot.clicked.connect(lambda _=False, at=at: self.slot_pressed.emit(at))
        for face in self.faces:
            self._wire(face)

    def _wire(self, tile: Tile) -> None:
        tile.clicked.connect(lambda: self.chosen.emit(self._choices[tile]))

    def show_slots(self, captions: list[Caption]) -> None:
        for slot, caption in zip(self.slots, captions, strict=True):
            slot.show_caption(caption)
        self.show_question("")

    def show_question(self, question: str, pick: Pick | None = None, hot: Choice | None = None) -> None:
        """Shows a question, with a button for each of the pick's choices. With no question, the slots are back."""
        listed = pick.listed if pick else []
        self.question = question
        self.setAccessibleName(question or "Actions")
        self._with_faces = pick is not None and pick.shape == "faces"
        self._buttons = listed[6:] if self._with_faces else listed
        while len(self.answers) < len(self._buttons):
            self.answers.append(Tile(self))
            self._wire(self.answers[-1])
        tiles = [*self.faces, *self.answers] if self._with_faces else self.answers
        self._choices = dict(zip(tiles, listed, strict=False))
        for tile, choice in self._choices.items():
            icon = "tick" if choice.chosen else ""
            caption = Caption(choice.label, "", icon, choice.key, dim=bool(choice.why_not), lit=choice is hot)
            is_card = choice.target is not None and choice.target.kind == "card"
            tile.show_caption(caption._replace(lettered=is_card and pick is not None and pick.die is not None))
        self._arrange()
        for tile in (*self.faces, *self.answers):
            tile.setVisible(tile in self._choices)
        for slot in self.slots:
            slot.setVisible(not question)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for slot, cell in zip(self.slots, shapes.grid(QRectF(self.rect()), 4, 4, _GAP), strict=True):
            slot.setGeometry(cell.toRect())
        self._words = QRectF(self.rect()).adjusted(6, 0, 0, 0)
        cells = self._beside_the_faces() if self._with_faces else self._in_rows()
        for tile, cell in zip(self.answers, cells, strict=False):
            tile.setGeometry(cell.toRect())

    def _beside_the_faces(self) -> list[QRectF]:
        """The faces have their places whatever is asked, and so have the two buttons after them."""
        side = min(self.height(), round(self.width() * 0.075))
        buttons = cut(self._words, END, min(self.width() * 0.3, 280), _GAP)
        pad = cut(self._words, END, 6 * (side + _GAP), 4)
        for at, face in enumerate(self.faces):
            face.setGeometry(QRect(round(pad.left()) + at * (side + _GAP), (self.height() - side) // 2, side, side))
        return shapes.grid(buttons, 2, 2, _GAP)

    def _in_rows(self) -> list[QRectF]:
        count = len(self._buttons)
        if not count:
            return []
        room = self.width() - _QUESTION
        widest = max(width_of(x.label, 15, theme.SEMIBOLD) + cap_width(x.key) + 30 for x in self._buttons)
        rows = 1 if count * (_NARROWEST + _GAP) <= room else 2
        columns = math.ceil(count / rows)
        wanted = columns * (min(max(widest, 96), 190) + _GAP)
        return shapes.grid(cut(self._words, END, min(wanted, room), 10), count, columns, _GAP if rows == 1 else 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            words = isolated(self.question[:600])
            is_short = width_of(words, 20, theme.BOLD) <= self._words.width()
            size, weight = (20, theme.BOLD) if is_short else (17, theme.SEMIBOLD)
            write(painter, self._words, words, size, theme.current().text, weight, lines=3, shrink=0.76)
