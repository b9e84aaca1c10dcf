"""Paints the store's pictures small, for choosing among them."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import CENTRE, write

_SIDE = 240
_MOST_BYTES = 60 * 2**20  # more than a 4K screen shows at once


class Thumbnails(PictureLoader):
    def __init__(self) -> None:
        super().__init__(picture_file, most_bytes=_MOST_BYTES)

    def paint(self, painter: QPainter, rect: QRectF, picture: str, radius: float) -> None:
        """Fills the rectangle with the middle of the picture, over a plain ground."""
        t = theme.current()
        is_stored = picture_file(picture) is not None  # asked each time, as a pack may bring it back
        image = self.thumbnail(picture, _SIDE, _SIDE, whole=True) if is_stored else None
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        shapes.box(painter, rect, radius, t.panel)
        if image:
            part = rect.size().scaled(QSizeF(image.size()), Qt.AspectRatioMode.KeepAspectRatio)
            corners = QPainterPath()
            corners.addRoundedRect(rect, radius, radius)
            painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
            painter.drawImage(rect, image, shapes.centred(QRectF(image.rect()), part.width(), part.height()))
        elif not is_stored or picture in self.unreadable:
            shapes.box(painter, rect, radius, None, t.line)
            write(painter, rect, "Missing", 13, t.bad, theme.SEMIBOLD, align=CENTRE)
        painter.restore()
