"""The app's icon in each system's form, and the installer's picture. They need a Qt application."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QIcon, QImage, QPainter

from tabletop.ui.kit import theme
from tabletop.ui.projector.picture import as_png

_ICO_SIDES = (16, 24, 32, 48, 64, 256)


def _icon(side: int) -> QImage:
    return QIcon("icons:tabletop.svg").pixmap(QSize(side, side), 1).toImage()


def _save(image: QImage, path: Path) -> Path:
    if not image.save(str(path)):
        raise SystemExit(f"{path} could not be written")
    return path


def write_icon(folder: Path) -> Path:
    if sys.platform != "win32":
        return _save(_icon(256), folder / ("tabletop.icns" if sys.platform == "darwin" else "tabletop.png"))
    # Qt writes an icon of only one size, which Windows would blur to the others.
    pictures = [as_png(_icon(side)) for side in _ICO_SIDES]
    index, at = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), at)
        at += len(picture)
    (folder / "tabletop.ico").write_bytes(index + b"".join(pictures))
    return folder / "tabletop.ico"


def write_installer_picture(folder: Path) -> None:
    image = QImage(2 * 164, 2 * 314, QImage.Format.Format_RGB32)  # twice NSIS's size, for sharp screens
    image.fill(QColor(theme.DARK.ground))
    with QPainter(image) as painter:
        painter.drawImage(QRect(54, 110, 220, 220), _icon(220))
    _save(image, folder / "installer.bmp")
