"""Sets a GM's own picture where a drawn face would be. Its mood is in its light, and in cracks or sparks around it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QRadialGradient

from tabletop.ui.faces.canvas import Canvas, alpha
from tabletop.ui.faces.moods import Mood
from tabletop.ui.kit.shapes import cropped_picture

# In a square from -50 to 50. They keep to its edge, clear of the face.
_CRACKS = (
    "M 44,-40 L 31,-27 L 34,-18 L 26,-9 M 31,-27 L 22,-28 M 34,-18 L 41,-13",
    "M -50,12 L -36,17 L -33,28 L -21,33 L -18,44 M -36,17 L -30,9 M -33,28 L -39,35",
)
_GLOWS = {
    "strain": ("#2a0c1c", 0.7),
    "dread": ("#5a0a10", 0.92),
    "shock": ("#ffffff", 0.6),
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
            edge.setColorAt(0.45, alpha(ink, 0))
            edge.setColorAt(1, alpha(ink, strength))
            painter.fillRect(QRectF(-50, -50, 100, 100), QBrush(edge))
        cracks = " ".join(_CRACKS[: {"strain": 1, "dread": 2}.get(mood, 0)])
        canvas.line(cracks, alpha("#14081a", 0.6), 2.2)
        canvas.line(cracks, "#f6f0e0", 0.9)
