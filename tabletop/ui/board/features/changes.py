"""What the stakes changed, now that they have come to pass: a tile for each, from before to after."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.audience.public import Changes, ChangeView
from tabletop.ui.board import ornaments
from tabletop.ui.board.features.parts import place_reading, place_title, stage
from tabletop.ui.board.layout import Layout
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.wall import cast
from tabletop.ui.faces import Sitter, paint_medallion
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import START, TOP, Look, box, centred, cut, grid, inset
from tabletop.ui.kit.text import width_of, write
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_WIDTH, _HEIGHT, _GAP = 600, 216, 20
_BESIDE_THE_PAINTING = 8  # tiles


def place_changes(layout: Layout, changes: Changes) -> None:
    u = layout.unit
    room = stage(layout)
    place_title(layout, room, "", changes.title, 96)
    words = QRectF(room.left(), room.top(), room.width() * 0.66, 170 * u)
    place_reading(layout, words, changes.text, 46)
    room.setTop(words.top() + 16 * u)
    count = len(changes.changes)
    columns, scale = shapes.best_columns(room, count, _WIDTH + _GAP, _HEIGHT + _GAP)
    if count <= _BESIDE_THE_PAINTING:
        columns = 1 if count <= 2 else 2
        scale = room.height() / -(-count // columns) / (_HEIGHT + _GAP)
    scale = min(scale, u * (1.4 if count <= 2 else 1))
    room.setWidth(columns * (_WIDTH + _GAP) * scale)
    room.setHeight(-(-count // columns) * (_HEIGHT + _GAP) * scale)
    for at, (change, cell) in enumerate(zip(changes.changes, grid(room, count, columns, _GAP * scale), strict=True)):
        sitter = change.who and cast.sitter(layout, change.who, "strain" if change.tone == "bad" else "calm")
        layout.put(("change", at), cell, _paint_change, layout.look, change, sitter, layer=Layer.CARD)


def _paint_change(painter: QPainter, rect: QRectF, look: Look, change: ChangeView, sitter: Sitter | None) -> None:
    theme = look.theme
    u = rect.width() / _WIDTH
    ink = theme.tone(change.tone)
    box(painter, rect, 22 * u, ornaments.faint(theme.ground, 0.86), ornaments.faint(ink, 0.7), 3 * u)
    body = inset(rect, 28 * u, 22 * u)
    if sitter or change.clock:
        emblem = centred(cut(body, START, 150 * u, 24 * u), 150 * u, 150 * u)
        if change.clock:
            ornaments.paint_dial(painter, emblem, look, change.clock)
        elif sitter:
            paint_medallion(painter, emblem, sitter)
    write(painter, cut(body, TOP, 58 * u), change.name, 44 * u, theme.text, SEMIBOLD, shrink=0.72)
    if change.before:
        was = cut(body, START, min(width_of(change.before, 72 * u, SEMIBOLD) + 2, body.width() * 0.34), 16 * u)
        write(painter, was, change.before, 72 * u, theme.quiet, SEMIBOLD, lines=2, shrink=0.44)
        arrow = cut(body, START, 54 * u, 20 * u)
        tip = arrow.right(), arrow.center().y() + 3 * u
        ornaments.stroke(painter, ink, 7 * u, (arrow.left(), tip[1]), tip)
        ornaments.stroke(
            painter, ink, 7 * u, (tip[0] - 18 * u, tip[1] - 17 * u), tip, (tip[0] - 18 * u, tip[1] + 17 * u)
        )
    size = 96 if len(change.after) <= 4 else 64
    write(painter, body, change.after, size * u, ink, BOLD, lines=2, shrink=32 / size)
