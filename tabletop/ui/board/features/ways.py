"""The ways on, as cards to choose from, over the cast and what the party has."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.audience.public import Board, Crossroads, Holding, WayView
from tabletop.ui.board.features.parts import place_title, stage
from tabletop.ui.board.layout import Layout, Type
from tabletop.ui.board.ornaments import GOLD, polygon
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.targets import Target
from tabletop.ui.board.wall import cast
from tabletop.ui.board.wall.heading import place_clocks
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, Look, box, centred, cut, grid, inset
from tabletop.ui.kit.text import CENTRE, width_of, write
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_PICTURE = 1120  # pixels
_BESIDE_THE_HOLDINGS = 6  # characters
_SUBJECT = 0.97  # how far to the right a wide picture is cut, as a backdrop keeps its subject there


def place_crossroads(layout: Layout, board: Board, crossroads: Crossroads) -> None:
    u = layout.unit
    layout.veil = 0.2
    room = stage(layout).adjusted(0, -24 * u, 0, 0)
    place_title(layout, room, "", crossroads.title, 88, CENTRE)
    layout.paragraph("news", room, crossroads.text, Type(40, align=CENTRE, lines=2, serif=True, italic=True), gap=8)
    _place_foot(layout, board, crossroads.holdings, room)
    count = len(crossroads.ways)
    tall = 700 if any(way.picture for way in crossroads.ways) else 440
    cells = grid(centred(inset(room, 0, 8 * u), 620 * u * count, tall * u), count, count, 36 * u)
    for number, (way, cell) in enumerate(zip(crossroads.ways, cells, strict=True), 1):
        picture = layout.thumbnail(way.picture, _PICTURE, _PICTURE, whole=True)
        layout.put(Target("way", number), cell, _paint_way, layout.look, way, number, picture, layer=Layer.CARD)


def _paint_way(painter: QPainter, rect: QRectF, look: Look, way: WayView, number: int, picture: QImage | None) -> None:
    u = look.unit
    theme = look.theme
    for spread in (12, 8, 4):
        box(painter, inset(rect, -spread * u).translated(0, 8 * u), (22 + spread) * u, QColor(5, 4, 15, 34))
    box(painter, rect, 22 * u, theme.paper)
    frame = inset(rect, 8 * u)
    words = cut(frame, BOTTOM, 168 * u if way.picture else frame.height() - 130 * u)
    if picture:
        size = QSizeF(picture.size()).scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        left = frame.left() + (frame.width() - size.width()) * _SUBJECT
        top = frame.top() + (frame.height() - size.height()) / 3
        shapes.picture(painter, frame, 15 * u, picture, QRectF(left, top, size.width(), size.height()))
    size_of_words = (46 if way.picture else 60) * u
    write(
        painter, inset(words, 24 * u, 8 * u), way.text, size_of_words, theme.ink, BOLD, lines=8, shrink=0.5, serif=True
    )
    flag = QRectF(rect.left() + 28 * u, rect.top(), 88 * u, 100 * u)
    corners = [(flag.left(), flag.top()), (flag.right(), flag.top()), (flag.right(), flag.bottom())]
    polygon(painter, GOLD, *corners, (flag.center().x(), flag.bottom() + 24 * u), (flag.left(), flag.bottom()))
    write(painter, flag, str(number), 76 * u, theme.ink, BOLD, align=CENTRE, serif=True)


def _place_foot(layout: Layout, board: Board, holdings: tuple[Holding, ...], room: QRectF) -> None:
    """Cuts it from the room. A crowd has the lowest row to itself."""
    u = layout.unit
    theme = layout.look.theme
    present = [sheet for sheet in board.sheets if not sheet.away]
    names = cut(cut(room, BOTTOM, 216 * u, 20 * u), BOTTOM, 96 * u)
    is_crowd = len(present) > _BESIDE_THE_HOLDINGS
    low = cut(room, BOTTOM, 96 * u, 16 * u) if is_crowd else names
    cast.place_floor(layout, names.top() + 46 * u)
    place_clocks(layout, board.clocks, low)
    width = min(170 * u, names.width() * (0.62 if holdings and not is_crowd else 1) / (len(present) or 1))
    for sheet in present:
        plate = cut(cut(names, START, width), BOTTOM, cast.NAME * u)
        cast.stand(layout, sheet, plate, min(240 * u, width * 1.45), cast.mood(sheet))
    cut(low, END, 20 * u)
    widths = [min(width_of(each.name, 30, SEMIBOLD) + 44, 320) * u for each in holdings]
    while sum(widths) > low.width():
        widths.pop()
    low = centred(low, sum(widths), low.height())
    for at, (holding, its_width) in enumerate(zip(holdings, widths, strict=False)):
        cell = cut(low, START, its_width)
        layout.words(
            ("holding", at), cut(cell, BOTTOM, 44 * u), holding.name, Type(30, SEMIBOLD, CENTRE), scrim=is_crowd
        )
        layout.words(
            ("held", at), cell.adjusted(0, -14 * u, 0, 0), str(holding.count), Type(54, BOLD, CENTRE), theme.prize
        )
