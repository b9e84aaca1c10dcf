"""Stands a PNG or a WebP upright. Qt reads the camera's note of which way is up only in a JPEG or a TIFF."""

from typing import Literal

from PySide6.QtGui import QImage, QTransform

_ORIENTATION = 0x112
_ENTRY = 12  # bytes
# By Exif's number for each: mirrored, upside down, and the four that lie on a side.
_TURNS = {
    2: QTransform(-1, 0, 0, 1, 0, 0),
    3: QTransform(-1, 0, 0, -1, 0, 0),
    4: QTransform(1, 0, 0, -1, 0, 0),
    5: QTransform(0, 1, 1, 0, 0, 0),
    6: QTransform(0, 1, -1, 0, 0, 0),
    7: QTransform(0, -1, -1, 0, 0, 0),
    8: QTransform(0, -1, 1, 0, 0, 0),
}


def upright(image: QImage, file: bytes, kind: str) -> QImage:
    """Turns the image as the file that it came from says."""
    if kind not in ("png", "webp"):
        return image
    exif = _png_exif(file) if kind == "png" else _webp_exif(file)
    turn = _TURNS.get(_orientation(exif.removeprefix(b"Exif\0\0")))
    return image if turn is None else image.transformed(turn)


def _png_exif(file: bytes) -> bytes:
    at = 8
    while at < len(file):
        size = int.from_bytes(file[at : at + 4])
        if file[at + 4 : at + 8] == b"eXIf":
            return file[at + 8 : at + 8 + size]
        at += size + 12  # with its size, its name and its checksum
    return b""


def _webp_exif(file: bytes) -> bytes:
    at = 12
    while at < len(file):
        size = int.from_bytes(file[at + 4 : at + 8], "little")
        if file[at : at + 4] == b"EXIF":
            return file[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    return b""


def _orientation(exif: bytes) -> int:
    order: Literal["little", "big"] = "little" if exif.startswith(b"II") else "big"

    def number(at: int, size: int) -> int:
        return int.from_bytes(exif[at : at + size], order)

    directory = number(4, 4)
    entries = (directory + 2 + _ENTRY * index for index in range(number(directory, 2)))
    return next((number(entry + 8, 2) for entry in entries if number(entry, 2) == _ORIENTATION), 1)
