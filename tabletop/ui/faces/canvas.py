"""Cut paper: shapes written as in SVG, laid back to front, each with a small hard shadow.

The origin is between the eyes. A head is 100 wide, the chest ends at y = 200, and faces look a little to the right.
"""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

Ink = QColor | str
NIGHT, PAPER, GOLD = "#0b0b1c", "#f6f0e0", "#f0bb4c"
Mode = QPainter.CompositionMode
_ROUND = 0.5523  # how far the handles of a quarter circle reach


def alpha(ink: Ink, opacity: float) -> QColor:
    colour = QColor(ink)
    colour.setAlphaF(opacity)
    return colour


def mix(first: Ink, second: Ink, share: float) -> QColor:
    start, end = QColor(first), QColor(second)
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
    )


@lru_cache(maxsize=1024)
def path(shape: str) -> QPainterPath:
    """Reads M, L, Q, C and Z."""
    made = QPainterPath()
    made.setFillRule(Qt.FillRule.WindingFill)
    for step, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", shape):
        at = [float(number) for number in numbers.replace(",", " ").split()]
        match step:
            case "M":
                made.moveTo(*at)
            case "L":
                made.lineTo(*at)
            case "Q":
                made.quadTo(*at)
            case "C":
                made.cubicTo(*at)
            case _:
                made.closeSubpath()
    return made


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    down = down or across
    left, right, top, bottom = x - across, x + across, y - down, y + down
    dx, dy = across * _ROUND, down * _ROUND
    return (
        f"M {right},{y} C {right},{y + dy} {x + dx},{bottom} {x},{bottom} "
        f"C {x - dx},{bottom} {left},{y + dy} {left},{y} C {left},{y - dy} {x - dx},{top} {x},{top} "
        f"C {x + dx},{top} {right},{y - dy} {right},{y} Z "
    )


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    right, bottom = x + width, y + height
    return (
        f"M {x + radius},{y} L {right - radius},{y} Q {right},{y} {right},{y + radius} L {right},{bottom - radius} "
        f"Q {right},{bottom} {right - radius},{bottom} L {x + radius},{bottom} Q {x},{bottom} {x},{bottom - radius} "
        f"L {x},{y + radius} Q {x},{y} {x + radius},{y} Z "
    )


def puffs(centre: tuple[float, float], reach: tuple[float, float], size: float, degrees: range) -> str:
    """Curls along an ellipse, anticlockwise from the right."""
    return "".join(
        oval(
            centre[0] + reach[0] * math.cos(math.radians(angle)),
            centre[1] - reach[1] * math.sin(math.radians(angle)),
            size * (1 + 0.14 * math.sin(at * 2.4)),
        )
        for at, angle in enumerate(degrees)
    )


class Canvas:
    def __init__(self, painter: QPainter) -> None:
        self._painter = painter

    def fill(self, shape: str, ink: Ink) -> None:
        self._painter.fillPath(path(shape), QColor(ink))

    def tint(self, shape: str, ink: Ink) -> None:
        """Colours only what is already there."""
        self._painter.setCompositionMode(Mode.CompositionMode_SourceAtop)
        self.fill(shape, ink)
        self._painter.setCompositionMode(Mode.CompositionMode_SourceOver)

    def piece(self, shape: str, ink: Ink, drop: float = 2.6) -> None:
        with self.moved(-drop * 0.4, drop):
            self.tint(shape, alpha("#220a22", 0.3))
        self.fill(shape, ink)

    def line(self, shape: str, ink: Ink, width: float) -> None:
        pen = QPen(QColor(ink), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        self._painter.strokePath(path(shape), pen)

    @contextmanager
    def within(self, shape: str) -> Iterator[None]:
        self._painter.save()
        self._painter.setClipPath(path(shape), Qt.ClipOperation.IntersectClip)
        yield
        self._painter.restore()

    @contextmanager
    def moved(self, x: float, y: float, across: float = 1, down: float = 1) -> Iterator[None]:
        before = self._painter.transform()
        self._painter.setTransform(QTransform(across, 0, 0, down, x, y), combine=True)
        yield
        self._painter.setTransform(before)
