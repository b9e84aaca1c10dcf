"""A reroll that changes someone's fate: who paid, the die in the air, and whose fate it is."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF, QQuaternion, QTransform, QVector3D

from tabletop.audience.public import Board, DieView, SheetView, Twist
from tabletop.ui.board import dice, ornaments
from tabletop.ui.board.features.finale import paint_radiance
from tabletop.ui.board.features.parts import stage
from tabletop.ui.board.layout import Layout, Type
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.wall import cast
from tabletop.ui.faces import Mood
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, TOP, Look, cut
from tabletop.ui.kit.text import CENTRE
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_WISP = "#e6f6ff"


def place_twist(layout: Layout, board: Board, die: DieView, twist: Twist) -> None:
    u = layout.unit
    theme = layout.look.theme
    layout.veil = 0.3
    sheets = {sheet.id: sheet for sheet in board.sheets}
    room = stage(layout)
    layout.paragraph("twist", cut(room, TOP, 200 * u), twist.words, Type(112, BOLD, CENTRE, least=44, serif=True))
    plates = cut(room, BOTTOM, 120 * u)
    cast.place_floor(layout, plates.top())
    left = cut(plates, START, 540 * u)
    right = cut(plates, END, 540 * u)
    centre = QPointF(room.center().x(), layout.screen.bottom() - 520 * u)
    if twist.payer != twist.subject:
        payer = sheets[twist.payer]
        mood: Mood = "ghost" if payer.fallen else "pleased" if twist.better else "sly"
        _place_player(layout, payer, left, mood, flip=False)
        player = payer.player and f"played by {payer.player}"
        layout.words("player", left, player, Type(36, SEMIBOLD, CENTRE), theme.quiet, scrim=False)
    else:
        centre.setX(centre.x() - 200 * u)
    layout.put("light", shapes.square(centre, 800 * u), paint_radiance, "#cfeaff", layer=Layer.GLOW)
    subject = sheets[twist.subject]
    _place_player(layout, subject, right, "triumph" if twist.better else "shock", flip=True)
    layout.words("fate", right, twist.fate.text, Type(44, BOLD, CENTRE), theme.tone(twist.fate.tone), scrim=False)
    swirl = QRectF(centre.x() - 470 * u, centre.y() - 340 * u, 830 * u, 760 * u)
    layout.put("swirl", swirl, _paint_swirl, layer=Layer.CARD)
    layout.put(
        ("cube", die.id, die.rerolls),
        shapes.square(centre, 440 * u),
        _paint_cube,
        layout.look,
        die,
        twist,
        layer=Layer.FEATURE,
    )


def _place_player(layout: Layout, sheet: SheetView, plate: QRectF, mood: Mood, flip: bool) -> None:
    """Cuts their name from the top of the plate."""
    u = layout.unit
    cast.place_bust(
        layout, sheet.id, plate.center().x(), layout.screen.bottom(), 920 * u, cast.sitter(layout, sheet, mood), flip
    )
    cast.place_name(layout, sheet.id, cut(plate, TOP, 64 * u), sheet.name, 52, bool(sheet.fallen))


def _paint_swirl(painter: QPainter, rect: QRectF) -> None:
    """Wisps from the Prize that pays for it, around the die."""
    painter.scale(rect.width() / 830, rect.height() / 760)
    gem = QPointF(70, 680)
    around = QPainterPath(gem)
    around.cubicTo(230, 680, 160, 380, 230, 230)
    around.cubicTo(310, 60, 600, 30, 700, 220)
    around.cubicTo(790, 400, 650, 610, 450, 600)
    around.cubicTo(350, 595, 270, 550, 240, 480)
    over = QPainterPath(gem)
    over.cubicTo(170, 640, 110, 340, 200, 180)
    over.cubicTo(270, 60, 410, 20, 550, 42)
    under = QPainterPath(gem)
    under.cubicTo(290, 720, 550, 710, 690, 550)
    under.cubicTo(750, 480, 780, 400, 770, 300)
    for course, width, opacity in (
        (around, 80, 0.08),
        (around, 48, 0.12),
        (around, 22, 0.9),
        (over, 9, 0.8),
        (under, 9, 0.7),
    ):
        ornaments.polygon(painter, ornaments.faint(_WISP, opacity), *_wisp(course, width))
    ornaments.paint_glow(painter, shapes.square(gem, 170), ornaments.GOLD, 0.7)
    ornaments.paint_gem(painter, shapes.square(gem, 88))


def _wisp(course: QPainterPath, width: float) -> list[tuple[float, float]]:
    """The outline of a stroke that is thin at both ends."""
    sides: tuple[list[tuple[float, float]], ...] = ([], [])
    for step in range(81):
        part = step / 80
        point = course.pointAtPercent(part)
        turn = math.radians(course.angleAtPercent(part))
        reach = width / 2 * abs(math.sin(math.pi * part)) ** 1.3
        for side, out in zip(sides, (reach, -reach), strict=True):
            side.append((point.x() + out * math.sin(turn), point.y() + out * math.cos(turn)))
    return sides[0] + sides[1][::-1]


def _paint_cube(painter: QPainter, rect: QRectF, look: Look, die: DieView, twist: Twist) -> None:
    """The new face is in front, and the old one turns away."""
    side = rect.width() * 0.63
    turn = QQuaternion.fromAxisAndAngle(0, 0, 1, 11) * QQuaternion.fromAxisAndAngle(1, 0, 0, -13)
    turn *= QQuaternion.fromAxisAndAngle(0, 1, 0, 33)
    x, y, z = (turn.rotatedVector(axis) * side for axis in (QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)))
    now = die.face or 1
    other = next(face for face in range(1, 7) if face not in (now, 7 - now, twist.was, 7 - twist.was))
    faces = ((z, x, y, now, die.success), (-x, z, y, twist.was, twist.was_success), (-y, x, z, other, False))
    planes = []
    for normal, across, down, _, _ in faces:
        middle = rect.center() + normal.toPointF() / 2
        planes.append(QTransform(across.x(), across.y(), down.x(), down.y(), middle.x(), middle.y()).scale(0.01, 0.01))
    rim = look.theme.colour(die.colour)
    painter.setPen(ornaments.round_pen(rim, side * 0.05))
    painter.setBrush(rim)
    for plane in planes:
        painter.drawPolygon(plane.map(QPolygonF(QRectF(-49, -49, 98, 98))))
    for plane, (*_, face, success) in zip(planes, faces, strict=True):
        painter.save()
        painter.setTransform(plane, combine=True)
        dice.paint_face(painter, QRectF(-45.5, -45.5, 91, 91), look, face, success)
        painter.restore()
