"""What the GM's hand does on the wall: a ring that points, and a map that follows a drag."""

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from tabletop.areas import Area, as_fractions
from tabletop.audience.public import Pointing
from tabletop.ui.board.layout import Layout
from tabletop.ui.board.targets import Target
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.shapes import centred, inset, square

_OVERVIEW = QSize(3072, 3072)
_RING = 0.075  # its radius, as a share of the wall's height


def part_of(rect: QRectF, area: Area) -> QRectF:
    x, y, width, height = as_fractions(area)
    return QRectF(
        rect.x() + x * rect.width(), rect.y() + y * rect.height(), width * rect.width(), height * rect.height()
    )


def whole_picture(room: QRectF, view: Area, aspect: float) -> QRectF:
    """Gives where all of a picture would lie, if that part of it is fitted into the room."""
    x, y, width, height = as_fractions(view)
    size = QSizeF(width * aspect, height).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    seen = centred(room, size.width(), size.height())
    whole = QSizeF(seen.width() / width, seen.height() / height)
    return QRectF(seen.topLeft() - QPointF(x * whole.width(), y * whole.height()), whole)


def paint_ring(painter: QPainter, rect: QRectF, radius: float, line: float) -> None:
    """It is red on white, with a dark edge, so that it shows on any ground."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((QColor(0, 0, 0, 90), 2.8), (QColor("white"), 2), (QColor("#e8452a"), 1)):
        painter.setPen(QPen(colour, line * width))
        painter.drawRoundedRect(rect, radius, radius)
    painter.restore()


class Pointer(QObject):
    """While a map is panned, a smaller copy stands in for it, until the sharp one is ready."""

    changed = Signal(QRectF)

    def __init__(self, parent: QObject, loader: PictureLoader) -> None:
        super().__init__(parent)
        self.loader = loader.twin()
        self.loader.setParent(self)
        self._pointing = Pointing()
        self._layout: Layout | None = None
        self._picture = ""
        self._panned: Pointing | None = None
        self._ring = QRectF()

    def point(self, pointing: Pointing) -> None:
        self._pointing = pointing
        if pointing.panning and self._layout and self._picture:
            self._panned = pointing
            self.changed.emit(self._layout.screen)
        self._place_ring()

    def follow(self, layout: Layout, picture: str, is_zoomed: bool, is_sharp: bool) -> None:
        """`picture` is the one that fills the wall, if one does."""
        if self._panned and (picture != self._picture or (is_sharp and not self._pointing.panning)):
            self._panned = None
            self.changed.emit(layout.screen)
        self._layout = layout
        self._picture = picture
        if is_zoomed:
            self._overview()
        self._place_ring()

    def _overview(self) -> QImage | None:
        name = self._picture
        return self.loader.large(name, lambda read: read(name, _OVERVIEW, Qt.AspectRatioMode.KeepAspectRatio))

    def _place_ring(self) -> None:
        pointing, layout = self._pointing, self._layout
        ring = QRectF()
        if layout and pointing.card and (card := layout.spots.get(Target("card", pointing.card))):
            ring = inset(card, -8 * layout.unit)
        elif layout and pointing.spot and self._picture:
            whole = whole_picture(layout.screen, pointing.view, pointing.aspect)
            x, y = pointing.spot
            centre = whole.topLeft() + QPointF(x * whole.width(), y * whole.height())
            ring = square(centre, 2 * _RING * layout.screen.height())
        if layout and ring != self._ring:
            for rect in (self._ring, ring):
                self.changed.emit(inset(rect, -24 * layout.unit))
            self._ring = ring

    def paint_map(self, painter: QPainter) -> bool:
        """Whether it stands in for the backdrop just now."""
        if not (self._panned and self._layout and (image := self._overview())):
            return False
        view, screen = self._panned.view, self._layout.screen
        place = part_of(whole_picture(screen, view, self._panned.aspect), view)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, False)
        if not inset(place, -1).contains(screen):
            painter.fillRect(screen, QColor(self._layout.look.theme.ground))
        painter.drawImage(place, image, part_of(QRectF(image.rect()), view))
        painter.restore()
        return True

    def paint_ring(self, painter: QPainter) -> None:
        if self._layout and not self._ring.isEmpty():
            u = self._layout.unit
            paint_ring(painter, self._ring, 26 * u if self._pointing.card else self._ring.width() / 2, 9 * u)
