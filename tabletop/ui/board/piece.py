"""One thing on the board. It is painted once, and again only when it changes."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import Any

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

Painter = Callable[..., None]
MOTION_MS, ENTRANCE_MS = 260, 450
_BLEED = 0.1  # room for shadows


class Layer(IntEnum):
    GLOW = auto()
    ROPE = auto()
    BUST = auto()
    FLOOR = auto()
    TRAY = auto()
    FLAT = auto()
    CARD = auto()
    DIE = auto()
    MARK = auto()
    HELD = auto()
    FEATURE = auto()


class Piece(QGraphicsObject):
    """Its position is its centre, so it turns and scales in place."""

    def __init__(self) -> None:
        super().__init__()
        self.size = QSizeF()
        self.turn = 0.0  # painted in, as Qt keeps no cache of an item that it has rotated
        self._drawing: tuple[Painter, tuple[Any, ...]] | None = None
        self._bounds = QRectF()
        self._small: QPixmap | None = None
        self._from = self._to = (QPointF(), 0.0, 1.0)
        self._entering = False
        self._motion: QVariantAnimation | None = None
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def draw(self, size: QSizeF, paint: Painter, *details: Any) -> None:
        """`paint(painter, rect, *details)` gets a rectangle whose corner is at 0, 0."""
        if size != self.size:
            self._reshape(size, self.turn)
        elif self._drawing == (paint, details):
            return
        self._drawing, self._small = (paint, details), None
        self.update()

    def _reshape(self, size: QSizeF, turn: float) -> None:
        self.prepareGeometryChange()
        self.size, self.turn, self._small = size, turn, None
        bleed = min(size.height() * _BLEED, 24) + 2
        upright = QRectF(-size.width() / 2, -size.height() / 2, size.width(), size.height())
        self._bounds = QTransform().rotate(turn).mapRect(upright.adjusted(-bleed, -bleed, bleed, bleed))

    def paint_small(self, painter: QPainter, scale: float) -> None:
        """From a cache of its own. With a second view, Qt refreshes one view's cache and leaves the other stale."""
        size = (self._bounds.size() * scale).toSize().expandedTo(QSize(1, 1))
        if self._small is None or self._small.size() != size:
            self._small = QPixmap(size)
            self._small.fill(Qt.GlobalColor.transparent)
            with QPainter(self._small) as small:
                small.setRenderHint(QPainter.RenderHint.Antialiasing)
                small.setWindow(self._bounds.toRect())
                self.paint(small)
        painter.drawPixmap(self._bounds, self._small, QRectF(self._small.rect()))

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem | None = None, widget: QWidget | None = None
    ) -> None:
        if self._drawing:
            paint, details = self._drawing
            painter.save()
            painter.rotate(self.turn)
            painter.translate(-self.size.width() / 2, -self.size.height() / 2)
            paint(painter, QRectF(QPointF(), self.size), *details)
            painter.restore()

    def go(self, centre: QPointF, turn: float = 0, scale: float = 1, milliseconds: int = 0) -> None:
        """From wherever it is now. With no time given, it is there at once."""
        if (centre, turn, scale) == self._to and (milliseconds or not self.moving):
            return
        self._from, self._to = self._pose, (centre, turn, scale)
        if self._motion:
            self._motion.stop()
        if not milliseconds:
            self._step(1.0)
            return
        if self._motion is None:
            self._motion = QVariantAnimation(self)
            self._motion.setStartValue(0.0)
            self._motion.setEndValue(1.0)
            self._motion.setEasingCurve(QEasingCurve.Type.OutCubic)
            self._motion.valueChanged.connect(self._step)
        self._motion.setDuration(milliseconds)
        self._motion.start()
        if self._entering:
            self.setOpacity(0)

    def enter(self, centre: QPointF, rise: float) -> None:
        """Rises into its place, and fades in on the way."""
        self.go(centre + QPointF(0, rise))
        self._entering = True
        self.go(centre, milliseconds=ENTRANCE_MS)

    @property
    def moving(self) -> bool:
        return self._motion is not None and self._motion.state() == QVariantAnimation.State.Running

    @property
    def _pose(self) -> tuple[QPointF, float, float]:
        return self.pos(), self.turn, self.scale()

    def _step(self, part: float) -> None:
        (here, turn, scale), (there, to_turn, to_scale) = self._from, self._to
        self.setPos(there if part == 1 else here + (there - here) * part)
        if self._entering:
            self.setOpacity(part)
            self._entering = part < 1
        if self.turn != to_turn:
            self._reshape(self.size, to_turn * part + turn * (1 - part))
            self.update()
        if self.scale() != to_scale:  # blending equal scales can change the last bit, and so drop the cache
            self.setScale(to_scale * part + scale * (1 - part))
