"""A player chooses a face: theirs stands large at the right, and those on offer are numbered to be called out."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.audience.public import Choosing
from tabletop.ui.board.features.parts import place_title, stage
from tabletop.ui.board.layout import Layout, Type
from tabletop.ui.board.wall import cast
from tabletop.ui.faces import Sitter, paint_medallion
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, TOP, centred, cut
from tabletop.ui.kit.text import CENTRE
from tabletop.ui.kit.theme import BOLD

_NUMBER = 0.24  # its height, as a share of a face's
_LARGEST = 290


def place_choosing(layout: Layout, choosing: Choosing) -> None:
    u = layout.unit
    theme = layout.look.theme
    room = stage(layout)
    side = cut(room, END, room.width() * 0.34, 20 * u)
    sitter = Sitter(choosing.face, choosing.colour)
    cast.place_bust(
        layout, "chosen", side.center().x() + 30 * u, layout.screen.bottom(), side.width() * 1.5, sitter, True
    )
    place_title(layout, room, choosing.part, choosing.title, 84)
    cut(room, BOTTOM, 30 * u)
    count = len(choosing.offered)
    columns, width = shapes.best_columns(room, count, 1, 1 + _NUMBER)
    width = min(width, _LARGEST * u)
    rows = -(-count // columns)
    cells = shapes.grid(centred(room, columns * width, rows * width * (1 + _NUMBER)), count, columns)
    for number, (face, cell) in enumerate(zip(choosing.offered, cells, strict=True), 1):
        worn = face == choosing.face
        disc = cut(cell, TOP, width)
        layout.put(("offer", number), disc, _paint_offer, sitter._replace(face=face), theme.text if worn else "")
        layout.words(("number", number), cell, str(number), Type(44, BOLD, CENTRE), theme.prize if worn else "")


def _paint_offer(painter: QPainter, rect: QRectF, sitter: Sitter, ring: str) -> None:
    width = rect.width()
    if ring:
        shapes.box(painter, rect, width, None, ring, width * 0.035)
    paint_medallion(painter, shapes.inset(rect, width * 0.06), sitter)
