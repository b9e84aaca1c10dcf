"""Puts medallions into a page of rich text, which names each by an address."""

import re

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QTextDocument

from tabletop.storage.pictures import picture_file
from tabletop.ui.faces import Sitter, medallion_image
from tabletop.ui.kit.pictures import read_picture

_ADDRESS = re.compile(r'<img src="(face:(\w*)/(\w*)/([\w+-]*))" width="(\d+)"')


def add_faces(document: QTextDocument, html: str, sharpness: float) -> None:
    for address, colour, portrait, code, width in _ADDRESS.findall(html):
        side = round(int(width) * sharpness)
        picture = read_picture(picture_file, portrait, QSize(side, side), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        image = medallion_image(Sitter(code.replace("+", " "), colour, picture=picture), side)
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), image)
