"""The wall as a picture, with no window."""

from PySide6.QtCore import QBuffer, QSizeF
from PySide6.QtGui import QImage, QPainter

from tabletop.audience.public import PublicBoard
from tabletop.ui.board.scene import BoardScene, Staging


def picture(board: PublicBoard, width: int, height: int, staging: Staging | None = None) -> QImage:
    scene = BoardScene(laptop=False)
    scene.setSceneRect(0, 0, width, height)
    scene.models.show(board)
    scene.stage(staging or Staging())
    scene.resize(QSizeF(width, height))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        scene.paint_copy(painter)
    return image


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, which PySide refuses
    return bytes(buffer.data().data())
