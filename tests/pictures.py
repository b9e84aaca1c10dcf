"""Small pictures for tests."""

import random
import struct
import zlib

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage


def flat(colour="teal", width=64, height=48):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def grain(width=200, height=150):
    noise = random.Random(1).randbytes(width * height * 4)
    return QImage(noise, width, height, QImage.Format.Format_RGBX8888).convertToFormat(QImage.Format.Format_RGB888)


def encoded(image, kind="png"):
    buffer = QBuffer()
    assert image.save(buffer, kind)
    return bytes(buffer.data().data())


def claiming(kind, width, height):
    """A small JPEG or PNG whose header claims that size."""
    data = encoded(flat(), kind)
    if kind == "jpeg":
        at = data.index(b"\xff\xc0") + 5
        return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
