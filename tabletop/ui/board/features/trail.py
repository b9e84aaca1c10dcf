"""The choices that led to the ending, as stops on one road along the wall's foot."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tabletop.audience.public import TrailStop
from tabletop.ui.board import ornaments
from tabletop.ui.board.layout import Layout, Type
from tabletop.ui.board.wall.cast import place_floor
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, TOP, Look, cut, grid
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_ROAD, _GAP = 52, 44
_OUTCOME = Type(30, BOLD, least=22)
_TEXT = Type(38, SEMIBOLD, lines=4, least=24)
_SAID = Type(30, lines=4, least=22, serif=True, italic=True)


def place_trail(layout: Layout, room: QRectF, stops: tuple[TrailStop, ...]) -> None:
    """Cuts it from the room's foot."""
    u = layout.unit
    theme = layout.look.theme
    columns = max(len(stops), 2)
    cell = QRectF(0, 0, (room.width() - _GAP * u * (columns - 1)) / columns, 150 * u)
    lines = [
        ((x.outcome.text, _OUTCOME, x.outcome.tone), (x.text, _TEXT, "plain"), (x.said, _SAID, "quiet")) for x in stops
    ]
    tallest = max(sum(layout.measure(cell, text, how)[1].height() for text, how, _ in its) for its in lines)
    foot = cut(room, BOTTOM, tallest + (_ROAD + 28) * u, 30 * u)
    place_floor(layout, foot.top() + _ROAD * u * 0.8, fade=190)
    road = cut(foot, TOP, _ROAD * u)
    cells = grid(foot, len(stops), columns, _GAP * u)
    marks = tuple((each.left() - road.left(), stop.outcome.tone) for each, stop in zip(cells, stops, strict=True))
    layout.put("road", road, _paint_road, layout.look, marks)
    for at, (its, column) in enumerate(zip(lines, cells, strict=True)):
        for nth, (text, how, tone) in enumerate(its):
            place = QRectF(column.topLeft(), cell.size())
            used = layout.words(("stop", at, nth), place, text, how, theme.tone(tone), top=True, scrim=False)
            column.setTop(used.bottom())


def _paint_road(painter: QPainter, rect: QRectF, look: Look, marks: tuple[tuple[float, str], ...]) -> None:
    u = look.unit
    y = rect.center().y()
    ink = ornaments.faint(look.theme.text, 0.7)
    ornaments.stroke(painter, ink, 4 * u, (16 * u, y), (rect.right(), y))
    ornaments.stroke(
        painter, ink, 4 * u, (rect.right() - 16 * u, y - 14 * u), (rect.right(), y), (rect.right() - 16 * u, y + 14 * u)
    )
    for x, tone in marks:
        shapes.dot(painter, QPointF(x + 18 * u, y), 18 * u, look.theme.tone(tone), look.theme.ground)
