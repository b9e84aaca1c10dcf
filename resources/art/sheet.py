"""Shapes and layers.

A colour is "#rrggbb" or "#rrggbbaa". A fill is one colour, or several that run from top to bottom, or from left to
right after a ">". An outline is a list of points, or a string of "x,y" points in which Q and C begin a curve and M
begins a new piece, as in SVG.
"""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen

from .fields import HEIGHT, WIDTH, Field, X, blur, ramp, reflect, shift

Point = tuple[float, float]
Outline = str | Sequence[Point]


def colour(text: str) -> QColor:
    return QColor(*bytes.fromhex(text[1:]))


def rgb(text: str) -> Field:
    return np.array(list(bytes.fromhex(text[1:7])), np.float32) / 255


def mix(first: str, second: str, part: float) -> str:
    part = min(max(part, 0), 1)
    return "#" + bytes(round(float(v) * 255) for v in rgb(first) * (1 - part) + rgb(second) * part).hex()


def trace(outline: Outline) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    words = outline.split() if isinstance(outline, str) else [f"{x},{y}" for x, y in outline]
    moves = {"M": (1, path.moveTo), "L": (1, path.lineTo), "Q": (2, path.quadTo), "C": (3, path.cubicTo)}
    move, points = "M", []
    for word in words:
        if word in moves:
            move = word
            continue
        x, y = word.split(",")
        points.append(QPointF(float(x), float(y)))
        needs, draw = moves[move]
        if len(points) == needs:
            draw(*points)
            move, points = "L", []
    return path


def along(outline: Outline, count: int) -> list[Point]:
    """Points spread along an outline, from one end to the other."""
    path = trace(outline)
    return [(point.x(), point.y()) for point in (path.pointAtPercent(i / (count - 1)) for i in range(count))]


def paint(fill: str, bounds: QRectF) -> QBrush:
    stops = fill.lstrip(">").split()
    if len(stops) == 1:
        return QBrush(colour(stops[0]))
    gradient = QLinearGradient(bounds.topLeft(), bounds.topRight() if fill[0] == ">" else bounds.bottomLeft())
    for i, stop in enumerate(stops):
        gradient.setColorAt(i / (len(stops) - 1), colour(stop))
    return QBrush(gradient)


class Sheet:
    """A floating-point picture that Qt and numpy both draw on."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.rng = np.random.default_rng(seed)
        self.rand = self.random.uniform
        pixels, self._image, self.painter = self._blank()
        pixels[..., 3] = 1
        self.pixels = pixels[..., :3]

    @staticmethod
    def _blank() -> tuple[Field, QImage, QPainter]:
        pixels = np.zeros((HEIGHT, WIDTH, 4), np.float32)
        image = QImage(pixels.data, WIDTH, HEIGHT, QImage.Format.Format_RGBA32FPx4_Premultiplied)
        painter = QPainter(image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        return pixels, image, painter

    def scatter(self, count: int, x: float, y: float, width: float, height: float) -> list[Point]:
        """Random points in a box, the highest first, so that near things are drawn over far ones."""
        points = [(x + self.rand(0, width), y + self.rand(0, height)) for _ in range(count)]
        return sorted(points, key=lambda point: point[1])

    def roughen(self, outline: Outline, amount: float) -> list[Point]:
        """Breaks an outline into the edge of a rock."""

        def split(a: Point, b: Point) -> list[Point]:
            length = math.dist(a, b)
            if length < 12:
                return [b]
            stray = min(length, 160) * amount
            middle = ((a[0] + b[0]) / 2 + self.rand(-stray, stray), (a[1] + b[1]) / 2 + self.rand(-stray, stray))
            return split(a, middle) + split(middle, b)

        corners = [(point.x(), point.y()) for point in trace(outline).toSubpathPolygons()[0]]
        return corners[:1] + [point for a, b in pairwise(corners) for point in split(a, b)]

    def shape(self, outline: Outline, fill: str, rough: float = 0) -> None:
        path = trace(self.roughen(outline, rough) if rough else outline)
        self.painter.fillPath(path, paint(fill, path.boundingRect()))

    def land(self, skyline: str, fill: str, rough: float = 0.08) -> None:
        """Fills from a skyline, given from left to right, down to the foot of the picture."""
        edge = self.roughen(skyline, rough)
        self.shape([*edge, (edge[-1][0], HEIGHT), (edge[0][0], HEIGHT)], fill)

    def line(self, outline: Outline, fill: str, width: float = 2) -> None:
        path = trace(outline)
        pen = QPen(paint(fill, path.boundingRect()), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.painter.strokePath(path, pen)

    def box(self, x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> None:
        path = QPainterPath()
        path.addRoundedRect(QRectF(x, y, width, height), radius, radius)
        self.painter.fillPath(path, paint(fill, path.boundingRect()))

    def oval(self, x: float, y: float, across: float, down: float, fill: str) -> None:
        path = QPainterPath()
        path.addEllipse(QPointF(x, y), across, down)
        self.painter.fillPath(path, paint(fill, path.boundingRect()))

    def dot(self, x: float, y: float, radius: float, fill: str) -> None:
        self.oval(x, y, radius, radius, fill)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(turn)
        self.painter.scale(-scale if flip else scale, scale)
        yield
        self.painter.restore()

    @contextmanager
    def far(self, x: float, y: float, distance: float) -> Iterator[None]:
        """Draws so many times further away, toward a vanishing point."""
        with self.at(x - x / distance, y - y / distance, 1 / distance):
            yield

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        self.painter.save()
        self.painter.setClipPath(trace(outline), Qt.ClipOperation.IntersectClip)
        yield
        self.painter.restore()

    def _carve(self, lit: str, depth: float) -> None:
        """Cuts whatever has been drawn into lit and shaded faces."""
        self.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        for x, y in self.scatter(150, 500, -100, WIDTH - 450, HEIGHT):
            wide, tall, lean = self.rand(30, 100), self.rand(160, 380), self.rand(-50, 30)
            strength = round(255 * depth * min(1, (x - 400) / 900))
            crest = self.roughen([(x, y), (x + lean, y + tall * 0.4), (x + lean * 0.5, y + tall)], 0.07)
            self.shape([*crest, (x - wide, y + tall * 0.6), (x - wide * 0.6, y + 30)], f"{lit}{strength:02x} {lit}00")
            self.shape(
                [*crest, (x + wide, y + tall * 0.7), (x + wide * 0.5, y + 40)], f"#080820{strength:02x} #08082000"
            )

    @contextmanager
    def layer(
        self, rim: str = "", dx: int = 0, dy: int = -3, *, rock: float = 0, soft: int = 0, afloat: int = 0
    ) -> Iterator[None]:
        """Draws a group, then lights its rim from (dx, dy), carves it, softens it, or reflects it in a waterline."""
        below = self.painter
        pixels, _image, self.painter = self._blank()
        self.painter.setTransform(below.transform())
        yield
        if rock:
            self._carve(rim[:7], rock)
        self.painter.end()
        self.painter = below
        cover = pixels[..., 3]
        if rim:
            edge = np.clip(cover - shift(cover, dx, dy), 0, 1) * 0.7
            edge += np.clip(1 - shift(blur(cover, 9), dx * 3, dy * 3), 0, 1) * cover * 0.2
            edge *= ramp(X, 200, 1300) * np.minimum(blur(cover, 4) * 1.7, 1)
            pixels[..., :3] += (rgb(rim) - pixels[..., :3]) * (edge * colour(rim).alphaF())[..., None]
        if soft:
            pixels = blur(pixels, soft)
        if afloat:
            pixels[afloat:] = reflect(self.rng, pixels, afloat, 1) * 0.6
        self.pixels *= 1 - pixels[..., 3:]
        self.pixels += pixels[..., :3]
