"""Sets a GM's own picture where a drawn face would be. Its mood is in its light, and in cracks or sparks around it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QRadialGradient

from tabletop.ui.faces.canvas import Canvas, alpha
from tabletop.ui.faces.moods import Mood
from tabletop.ui.kit.shapes import cropped_picture

# In a square from -50 to 50. They keep to its edge, clear of the face.
_CRACKS = (
    "M 50,-34 L 39,-24 L 38,-17 L 31,-11 L 30,-3 L 25,6 L 31,-2 L 32.5,-10 L 40,-16 L 41.5,-23 L 50,-30 Z "
    "M 39,-18 L 42,-8 L 40,2 L 43,-8 L 40,-19 Z",
    "M -50,8 L -40,13 L -37,21 L -28,25 L -25,33 L -14,41 L -26,34 L -29,27 L -39,23 L -42,15 L -50,12 Z "
    "M -41,14 L -36,5 L -35,-6 L -35,5 L -40,15 Z",
)
_GLOWS = {
    "strain": ("#2a0c1c", 0.7),
    "dread": ("#5a0a10", 0.92),
    "shock": ("#ffffff", 0.45),
    "pleased": ("#ffd98a", 0.3),
    "triumph": ("#ffd166", 0.7),
}


def draw_picture(painter: QPainter, frame: QRectF, picture: QImage, mood: Mood) -> None:
    cropped_picture(painter, frame, 0, picture, high=0.3)
    canvas = Canvas(painter)
    with canvas.moved(frame.center().x(), frame.center().y(), frame.width() / 100, frame.height() / 100):
        if mood in _GLOWS:
            ink, strength = _GLOWS[mood]
            edge = QRadialGradient(0, -4, 58)
            edge.setColorAt(0.58, alpha(ink, 0))
            edge.setColorAt(1, alpha(ink, strength))
            painter.fillRect(QRectF(-50, -50, 100, 100), QBrush(edge))
        cracks = " ".join(_CRACKS[: {"strain": 1, "dread": 2}.get(mood, 0)])
        canvas.line(cracks, alpha("#f6f0e0", 0.75), 0.9)
        canvas.fill(cracks, "#14081a")
