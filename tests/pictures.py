"""Small pictures for tests."""

import random
import struct
import zlib

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QPainter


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


def chart(secret="red", width=800, height=600):
    """A map whose right half is the secret, and is painted in that colour."""
    image = flat("#e9dcb8", width, height)
    with QPainter(image) as painter:
        for at in range(12):
            painter.fillRect(
                width * at // 26, height * at // 13, width // 30, height // 9, QColor.fromHsv(at * 9 + 90, 160, 170)
            )
        painter.fillRect(width // 2, 0, width, height, QColor(secret))
    return image


def pdf(trailer=b""):
    """A red page and a blue one."""
    objects = [b"<< /Type /Catalog /Pages 2 0 R >>", b"<< /Type /Pages /Kids [3 0 R 5 0 R] /Count 2 >>"]
    for ink in (b"1 0 0", b"0 0 1"):
        page = b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 100 200] /Contents %d 0 R >>" % (len(objects) + 2)
        drawing = ink + b" rg 0 0 100 200 re f"
        objects += [page, b"<< /Length %d >>\nstream\n%s\nendstream" % (len(drawing), drawing)]
    data, table = b"%PDF-1.4\n", b"xref\n0 7\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    return data + table + b"trailer\n<< /Size 7 /Root 1 0 R %s >>\nstartxref\n%d\n%%%%EOF\n" % (trailer, len(data))


def with_exif(jpeg, orientation, more=b""):
    exif = b"Exif\0\0MM\0*\0\0\0\x08" + struct.pack(">HHHIHHI", 1, 0x112, 3, 1, orientation, 0, 0) + more
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
