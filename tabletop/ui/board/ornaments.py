"""Light and small emblems: glows, the floor's shade, gems, Stress, ticks and clocks."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from tabletop.audience.public import ClockView
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import Look

GOLD = "#f5b93a"
_HEAPS = ((), (1,), (2,), (2, 1), (3, 1), (3, 2), (3, 2, 1), (4, 2, 1), (4, 3, 1), (4, 3, 2), (4, 3, 2, 1))


def faint(colour: str | QColor, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def round_pen(colour: str | QColor, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def eased(part: float) -> float:
    """From 0 to 1, with no corner at either end."""
    return part * part * (3 - 2 * part)


def polygon(painter: QPainter, fill: str | QColor, *corners: tuple[float, float]) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawPolygon([QPointF(x, y) for x, y in corners])


def stroke(painter: QPainter, ink: str | QColor, width: float, *corners: tuple[float, float]) -> None:
    painter.setPen(round_pen(ink, width))
    painter.drawPolyline([QPointF(x, y) for x, y in corners])


def paint_glow(painter: QPainter, rect: QRectF, colour: str | QColor, strength: float) -> None:
    """An oval of light that fades to nothing at the rectangle's sides."""
    light = QRadialGradient(0, 0, 1)
    for step in range(11):
        light.setColorAt(0.2 + 0.08 * step, faint(colour, strength * (1 - eased(step / 10))))
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.width() / 2, rect.height() / 2)
    painter.fillRect(QRectF(-1, -1, 2, 2), light)
    painter.restore()


def paint_floor(painter: QPainter, rect: QRectF, look: Look, fade: float) -> None:
    """The shade along the wall's foot. Words can stand on all but its top `fade` pixels."""
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for step in range(9):
        shade.setColorAt(fade / rect.height() * step / 8, faint(look.theme.ground, 0.8 * eased(step / 8)))
    shade.setColorAt(1, faint(look.theme.ground, 0.95))
    painter.fillRect(rect.adjusted(-1, 0, 1, 1), shade)


def paint_gem(painter: QPainter, rect: QRectF) -> None:
    """A Prize."""
    x = rect.center().x()
    y = rect.center().y()
    tall = rect.height() / 2
    wide = tall * 0.78
    painter.setPen(round_pen("#3a2408", tall * 0.16))
    painter.setBrush(QColor(GOLD))
    painter.drawPolygon([QPointF(x, y - tall), QPointF(x + wide, y), QPointF(x, y + tall), QPointF(x - wide, y)])
    polygon(painter, "#ffe9a8", (x, y - tall * 0.9), (x + wide * 0.9, y), (x, y))
    polygon(painter, "#c47f16", (x, y + tall * 0.9), (x - wide * 0.9, y), (x, y))


def heap_width(count: int, height: float) -> float:
    return height * (0.4 * max(_HEAPS[min(count, 10)], default=1) + 0.15)


def paint_heap(painter: QPainter, rect: QRectF, count: int) -> None:
    """A gem for each Prize, up to ten."""
    rows = _HEAPS[min(count, 10)]
    radius = rect.height() * (0.27 if count > 1 else 0.36)
    rise = radius * (0.9 if len(rows) < 4 else 0.58)
    foot = rect.center().y() + rise * (len(rows) - 1) / 2
    for row, gems in reversed(list(enumerate(rows))):
        for at in range(gems):
            centre = QPointF(rect.center().x() + (at - (gems - 1) / 2) * radius * 1.45, foot - row * rise)
            paint_gem(painter, shapes.square(centre, 2 * radius))


def paint_stress(painter: QPainter, rect: QRectF, look: Look, left: int, at_stake: int, full: int) -> None:
    """A disc for each that is left, a ring for each that is gone, and a struck ring for each that is going."""
    theme = look.theme
    for at, cell in enumerate(shapes.grid(rect, full, full)):
        radius = min(cell.width() * 0.39, cell.height() * 0.34)
        centre = cell.center()
        if at < left - at_stake:
            shapes.dot(painter, centre, radius, theme.colour("gm"))
            continue
        ring = theme.colour("gm") if at < left else theme.quiet
        shapes.box(painter, shapes.square(centre, 2 * radius), radius, None, ring, radius / 4.5)
        if at < left:
            ends = (centre.x() - radius, centre.y() + radius), (centre.x() + radius, centre.y() - radius)
            stroke(painter, theme.text, radius / 3.2, *ends)


def paint_tick(painter: QPainter, rect: QRectF, ink: str | QColor) -> None:
    corners = ((0.08, 0.55), (0.38, 0.85), (0.94, 0.15))
    side = rect.width()
    stroke(painter, ink, side * 0.17, *((rect.left() + x * side, rect.top() + y * side) for x, y in corners))


def paint_lock(painter: QPainter, rect: QRectF, ink: str) -> None:
    side = rect.width()
    shapes.box(painter, rect.adjusted(side * 0.24, 0, -side * 0.24, -side * 0.25), side, None, ink, side * 0.12)
    shapes.box(painter, rect.adjusted(side * 0.08, side * 0.42, -side * 0.08, 0), side * 0.12, ink)


def paint_dial(painter: QPainter, dial: QRectF, look: Look, clock: ClockView) -> None:
    """Segments that are filled are solid, and the others outlines."""
    theme = look.theme
    side = dial.width()
    lit = theme.colour("gm") if clock.filled == clock.size else QColor(GOLD if theme.dark else theme.prize)
    shapes.box(painter, dial, side, faint(theme.ground, 0.88))
    for segment in range(clock.size):
        angle = math.tau * (segment + 0.5) / clock.size
        apart = side * 0.035 * (clock.size > 1)
        centre = dial.center() + QPointF(math.sin(angle), -math.cos(angle)) * apart
        wedge = QPainterPath(centre)
        wedge.arcTo(shapes.square(centre, side * 0.8), 90 - 360 * segment / clock.size, -360 / clock.size)
        wedge.closeSubpath()
        if segment < clock.filled:
            painter.fillPath(wedge, lit)
        else:
            painter.strokePath(wedge, round_pen(faint(theme.quiet, 0.75), max(1, side * 0.018)))
