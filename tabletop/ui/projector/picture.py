"""The wall as a picture, with no window."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QPainter

from tabletop.audience.public import PublicBoard
from tabletop.ui.board.scene import BoardScene, Staging
from tabletop.ui.kit.pictures import Finder, PictureLoader


def picture(
    board: PublicBoard, width: int, height: int, staging: Staging | None = None, find: Finder = lambda name: None
) -> QImage:
    scene = BoardScene(laptop=False, pictures=PictureLoader(find, waits=True))
    scene.setSceneRect(0, 0, width, height)
    scene.present(board, (staging or Staging())._replace(motion=False))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        scene.paint_copy(painter)
    return image


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, which PySide refuses
    return bytes(buffer.data().data())
