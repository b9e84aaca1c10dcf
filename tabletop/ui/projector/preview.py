"""The laptop's small copy of the wall."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.ui.board.scene import BoardScene

_LAG_MS = 120
_SMALL = 400  # pixels; a wider one is painted exactly


class WallPreview(QWidget):
    """It paints the wall's own pieces, so it cannot show anything else. It lags, so that it never slows the wall."""

    clicked = Signal()

    def __init__(self, scene: BoardScene) -> None:
        super().__init__()
        self._scene = scene
        self.setAccessibleName("What the wall shows")
        self._lag = QTimer(self, singleShot=True, interval=_LAG_MS)
        self._lag.timeout.connect(self._catch_up)
        scene.redrawn.connect(self._fall_behind)

    def _fall_behind(self) -> None:
        if self.isVisible() and not self._lag.isActive():
            self._lag.start()

    def _catch_up(self) -> None:
        self.update()
        if self._scene.moving:
            self._lag.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        wall = self._scene.sceneRect()
        scale = min(self.width() / wall.width(), self.height() / wall.height())
        with QPainter(self) as painter:
            painter.translate((self.width() - wall.width() * scale) / 2, (self.height() - wall.height() * scale) / 2)
            painter.scale(scale, scale)
            self._scene.paint_copy(painter, scale * self.devicePixelRatioF() * 1.5 if self.width() < _SMALL else 0)
