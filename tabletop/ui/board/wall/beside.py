"""A map that stays beside a challenge."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.audience.public import Board
from tabletop.ui.board.layout import Layout
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import END, box, centred, cut

_PIXELS = 1280


def place_beside(layout: Layout, board: Board, rect: QRectF, share: float) -> None:
    """Cuts at most that share from the end of the rectangle."""
    if picture := board.beside and layout.thumbnail(board.beside, _PIXELS, _PIXELS, whole=True):
        size = QSizeF(picture.size()).scaled(rect.width() * share, rect.height(), Qt.AspectRatioMode.KeepAspectRatio)
        place = centred(cut(rect, END, size.width(), 24 * layout.unit), size.width(), size.height())
        layout.put("beside", place, _paint, picture, layout.unit)


def _paint(painter: QPainter, rect: QRectF, picture: QImage, u: float) -> None:
    shapes.picture(painter, rect, 16 * u, picture)
    box(painter, rect, 16 * u, None, QColor(255, 255, 255, 150), 3 * u)
