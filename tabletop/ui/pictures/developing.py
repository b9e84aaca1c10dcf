"""A sight, or a very large picture, as a file to hand out. It needs no display."""

from PySide6.QtCore import QSize, Qt

from tabletop.storage.pictures import picture_file
from tabletop.ui.kit.pictures import read_picture
from tabletop.ui.pictures.intake import encoded

_LARGEST = QSize(2560, 2560)


def developed(name: str) -> bytes | None:
    """None if the picture is missing or damaged."""
    image = read_picture(picture_file, name, _LARGEST, Qt.AspectRatioMode.KeepAspectRatio, enlarge=False)
    if image is None:
        return None
    return encoded(image, b"png", quality=70) if image.hasAlphaChannel() else encoded(image, b"jpeg", quality=92)
