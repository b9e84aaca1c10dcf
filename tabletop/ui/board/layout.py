"""Where everything on a board goes. A layout is filled in by a pure function of the board and the size."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter

from tabletop.ui.board.piece import Layer, Painter
from tabletop.ui.board.targets import Target
from tabletop.ui.kit.shapes import Look
from tabletop.ui.kit.text import CENTRE, LEADING, LEFT, RIGHT, fit_in, write
from tabletop.ui.kit.theme import BOLD, REGULAR, font

SMALLEST = 28  # units: no type on the wall is smaller at a usual table
Thumbnail = Callable[..., QImage | None]


class Fixture(NamedTuple):
    """Anything on the board that is no card or die."""

    id: Hashable  # a Target, if it can be pointed at
    rect: QRectF
    paint: Painter
    details: tuple[Any, ...]
    layer: Layer = Layer.FLAT


class Type(NamedTuple):
    """How words are set. Sizes are in units."""

    size: float
    weight: QFont.Weight = REGULAR
    align: Qt.AlignmentFlag = LEFT
    lines: int = 1
    least: float = SMALLEST  # they shrink to this before they are cut short
    serif: bool = False
    italic: bool = False


def no_pictures(*name_and_size: object, **how: object) -> None:
    return None


class Layout:
    def __init__(self, look: Look, screen: QRectF, thumbnail: Thumbnail = no_pictures) -> None:
        self.look = look
        self.unit = look.unit
        self.screen = screen
        self.thumbnail = thumbnail
        self.fixtures: list[Fixture] = []
        self.spots: dict[Target, QRectF] = {}  # later ones lie on top
        self.scrims: list[QRectF] = []  # where words lie on the picture
        self.veil = 0.0  # how much of the whole picture is hidden
        self.cards: dict[int, Fixture] = {}
        self.dice: dict[int, QRectF] = {}
        self.places: list[str] = []  # the headings over the cards
        self.caption: QRectF | None = None
        self.prompt = ""  # in the caption's place, while there is none
        self.body = QRectF()  # the wall, within its margin

    def put(self, key: Hashable, rect: QRectF, paint: Painter, *details: Any, layer: Layer = Layer.FLAT) -> None:
        self.fixtures.append(Fixture(key, QRectF(rect), paint, details, layer))
        if isinstance(key, Target):
            self.spots[key] = QRectF(rect)

    def measure(self, room: QRectF, text: str, how: Type) -> tuple[int, QRectF]:
        """The size in pixels that the words take, and the part of the room that they fill, from its top."""
        if not text or room.width() < 4 or room.height() < 4:
            return 0, QRectF(room.left(), room.top(), 0, 0)
        shrink = min(1, how.least / how.size)
        size, rows = fit_in(text, room, how.size * self.unit, how.weight, how.lines, shrink, how.italic, how.serif)
        metrics = QFontMetricsF(font(size, how.weight, how.italic, how.serif))
        width = min(room.width(), max(map(metrics.horizontalAdvance, rows)) + size * 0.2 + 3)
        slack = (room.width() - width) * {CENTRE: 0.5, RIGHT: 1}.get(how.align, 0)
        return size, QRectF(room.left() + slack, room.top(), width, size * LEADING * len(rows) + 2)

    def words(
        self,
        key: Hashable,
        room: QRectF,
        text: str,
        how: Type,
        ink: str = "",
        *,
        top: bool = False,
        scrim: bool = True,
        layer: Layer = Layer.FLAT,
    ) -> QRectF:
        """Sets words in the middle of the room's height, unless `top`, and gives the part that they fill."""
        size, rect = self.measure(room, text, how)
        if size:
            rect.translate(0, 0 if top else (room.height() - rect.height()) / 2)
            self.put(key, rect, _paint_words, text, size, how, ink or self.look.theme.text, layer=layer)
            if scrim:
                self.scrims.append(QRectF(rect))
        return rect

    def paragraph(self, key: Hashable, room: QRectF, text: str, how: Type, ink: str = "", gap: float = 0) -> None:
        """Sets a feature's words at the top of the room, which is left as the remainder. Bold ones make an entrance."""
        if text:
            layer = Layer.FEATURE if how.weight == BOLD else Layer.FLAT
            rect = self.words((key, text), room, text, how, ink, top=True, layer=layer)
            room.setTop(min(room.bottom(), rect.bottom() + gap * self.unit))


def _paint_words(painter: QPainter, rect: QRectF, text: str, size: int, how: Type, ink: str) -> None:
    style = {"italic": how.italic, "serif": how.serif}
    write(painter, rect, text, size, ink, how.weight, align=how.align, lines=how.lines, shrink=1, **style)
