"""Small copies of the store's pictures, decoded on another thread as they come into sight."""

from collections import OrderedDict
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QImageReader, QPainter, QPainterPath

from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.jobs import Jobs
from tabletop.ui.kit.text import CENTRE, write

MOST_KEPT = 256  # more than a 4K screen shows at once, and under 60 MB
_SIDE = 240
_MOST_ASKED = 8  # so that scrolling through a long list leaves no backlog


def _decoded(path: Path) -> QImage:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setScaledSize(reader.size().scaled(_SIDE, _SIDE, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


class Thumbnails(QObject):
    ready = Signal()  # whatever paints one should paint again

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.kept: OrderedDict[str, QImage] = OrderedDict()
        self._asked: set[str] = set()
        self._jobs = Jobs(self, "thumbnails")

    def get(self, picture: str) -> QImage | None:
        """None until it is decoded. A null image for a picture that is missing or damaged."""
        if picture in self.kept:
            self.kept.move_to_end(picture)
            return self.kept[picture]
        path = picture_file(picture)
        if path is None:
            return QImage()
        if picture not in self._asked and len(self._asked) < _MOST_ASKED:
            self._asked.add(picture)
            self._jobs.start(partial(_decoded, path), partial(self._keep, picture))
        return None

    def _keep(self, picture: str, image: QImage) -> None:
        self._asked.remove(picture)
        self.kept[picture] = image
        if len(self.kept) > MOST_KEPT:
            self.kept.popitem(last=False)
        self.ready.emit()

    def paint(self, painter: QPainter, rect: QRectF, picture: str, radius: float) -> None:
        """Fills the rectangle with the middle of the picture, over a plain ground."""
        image, t = self.get(picture), theme.current()
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        shapes.box(painter, rect, radius, t.panel)
        if image is not None and image.isNull():
            shapes.box(painter, rect, radius, None, t.line)
            write(painter, rect, "Missing", 13, t.bad, theme.SEMIBOLD, align=CENTRE)
        elif image is not None:
            part = rect.size().scaled(QSizeF(image.size()), Qt.AspectRatioMode.KeepAspectRatio)
            corners = QPainterPath()
            corners.addRoundedRect(rect, radius, radius)
            painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
            painter.drawImage(rect, image, shapes.centred(QRectF(image.rect()), part.width(), part.height()))
        painter.restore()
