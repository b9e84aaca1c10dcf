"""The end of a night: the winner, large; and the fallen, each with their honour."""

import random

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tabletop.audience.public import Fallen, Opening
from tabletop.ui.board import ornaments
from tabletop.ui.board.features.parts import place_people, place_reading, place_title, stage
from tabletop.ui.board.layout import Layout
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.wall import cast
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import END, cut

_BESIDE_THE_WINNER = 5  # more of the fallen than this have only their names there


def place_winner(layout: Layout, ending: Opening) -> None:
    u = layout.unit
    room = stage(layout)
    x = cut(room, END, 620 * u, 20 * u).center().x() + 50 * u
    fallen = list(ending.cast)
    if len(fallen) > _BESIDE_THE_WINNER:
        fallen = [replace(person, honour="") for person in fallen]
    place_people(layout, room, [fallen], 300)
    if ending.hero:
        height = 1000 * u
        light = shapes.square(QPointF(x, layout.screen.bottom() - height * 0.58), 1000 * u)
        layout.put("light", light, paint_radiance, "#ffd9a0", layer=Layer.GLOW)
        hero = cast.sitter(layout, ending.hero, "triumph")
        cast.place_bust(layout, "hero", x, layout.screen.bottom(), height, hero, flip=True, layer=Layer.FLAT)
    place_title(layout, room, "", ending.title, 168)
    place_reading(layout, room, ending.text, 50 if len(ending.text) < 150 else 44)


def paint_radiance(painter: QPainter, rect: QRectF, colour: str) -> None:
    """A glow, with motes in it."""
    ornaments.paint_glow(painter, rect, colour, 0.5)
    scatter = random.Random(5)
    for _ in range(46):
        offset = QPointF(scatter.triangular(-0.46, 0.46), scatter.triangular(-0.46, 0.46))
        centre = rect.center() + offset * rect.width()
        radius = rect.width() * scatter.uniform(0.0012, 0.0036)
        ornaments.paint_glow(painter, shapes.square(centre, 8 * radius), colour, 0.4)
        shapes.dot(painter, centre, radius, ornaments.faint("#fff6dc", scatter.uniform(0.4, 0.95)))


def place_fallen(layout: Layout, fallen: Fallen) -> None:
    room = stage(layout)
    place_people(layout, room, [fallen.cast], 560, middle=True)
    place_title(layout, room, fallen.kicker, fallen.title, 124)
