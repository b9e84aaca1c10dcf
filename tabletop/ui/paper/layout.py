"""Sets pieces of rich text on pages. Qt's own paging would split cards, and strand headings at the foot of a page."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QLocale, QRectF, QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import QAbstractTextDocumentLayout, QColor, QFont, QImage, QPageSize, QPainter, QPen, QTextDocument

from tabletop.export.pages import Section
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import theme
from tabletop.ui.kit.pictures import read_picture
from tabletop.ui.paper.faces import add_faces

DPI = 96  # all lengths here are pixels at this resolution
PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_PADDING, _GUTTER = 14, 14


def usual_paper() -> str:
    country = QLocale.Country
    letter = (country.UnitedStates, country.Canada, country.Mexico, country.Philippines, country.Chile)
    return "Letter" if QLocale.system().territory() in letter else "A4"


@cache
def _style() -> str:
    return (resources_dir() / "pages" / "paper.css").read_text(encoding="utf-8")


def dress(document: QTextDocument) -> QTextDocument:
    face = QFont(theme.font(15))
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setFeature(QFont.Tag("liga"), 0)  # a PDF's reader could not search for or copy a word with "ft" in it
    document.setDefaultFont(face)
    document.setDefaultStyleSheet(_style())
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setIndentWidth(18)
    return document


def addresses_in(html: str) -> list[str]:
    """Of the stored pictures."""
    return re.findall(r'<img src="(stored:[^"]+)"', html)


def stored_picture(address: str, sharpness: float) -> QImage:
    """On white, as a drawing with no ground of its own is meant for paper. One that is damaged is only that."""
    name, width, height, cut = address.removeprefix("stored:").split("/")
    page = QImage(QSize(int(width), int(height)) * sharpness, QImage.Format.Format_RGB32)
    page.fill(Qt.GlobalColor.white)
    size = QSize(int(width), int(cut)) * sharpness
    if picture := read_picture(picture_file, name, size, Qt.AspectRatioMode.KeepAspectRatioByExpanding):
        with QPainter(page) as painter:
            painter.drawImage(0, (page.height() - size.height()) * 3 // 5, picture)  # a landscape has sky to spare
    return page


def _text(html: str, width: float) -> QTextDocument:
    document = dress(QTextDocument())
    for address in addresses_in(html):
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), stored_picture(address, 2))
    add_faces(document, html, 3)
    document.setHtml(html)
    document.setTextWidth(width)
    return document


class _Cell(NamedTuple):
    piece: Section
    body: QTextDocument
    foot: QTextDocument | None
    left: float
    width: float

    @property
    def padding(self) -> int:
        return _PADDING if self.piece.frame else 0

    @property
    def height(self) -> float:
        return sum(text.size().height() for text in (self.body, self.foot) if text) + 2 * self.padding


class _Placed(NamedTuple):
    cell: _Cell
    top: float
    height: float
    skip: float = 0  # how much of it stands on earlier pages


class Pages:
    def __init__(self, title: str, pieces: list[Section], paper: str, margin: int = 56) -> None:
        self.title, self.paper = title, QPageSize(PAPERS[paper])
        self.size = self.paper.size(QPageSize.Unit.Inch) * DPI
        self._area = QRectF(margin, 52, self.size.width() - 2 * margin, self.size.height() - 52 - 64)
        self._pages: list[list[_Placed]] = [[]]
        rows, room, top = list(self._rows(pieces)), self._area.height(), 0.0
        for at, (cells, height) in enumerate(rows):
            needed = 0.0
            for following, its_height in rows[at:]:
                needed += following[0].piece.gap + its_height
                if not following[0].piece.leads:
                    break
            after_heading = at > 0 and rows[at - 1][0][0].piece.leads
            full = top + (cells[0].piece.gap + height if after_heading else needed) > room
            if top and (full or cells[0].piece.new_page):
                self._pages.append([])
                top = 0
            top += cells[0].piece.gap if top else 0
            if height > room:
                self._spill(cells)
                top = room
            else:
                self._pages[-1] += [_Placed(cell, top, height) for cell in cells]
                top += height

    def __len__(self) -> int:
        return len(self._pages)

    def _rows(self, pieces: list[Section]) -> Iterator[tuple[list[_Cell], float]]:
        for across, run in groupby(pieces, lambda piece: piece.across):
            width = (self._area.width() - _GUTTER * (across - 1)) / across
            cells = []
            for at, piece in enumerate(run):
                inner = width - (2 * _PADDING if piece.frame else 0)
                foot = _text(piece.foot, inner) if piece.foot else None
                cells.append(_Cell(piece, _text(piece.html, inner), foot, at % across * (width + _GUTTER), width))
            for start in range(0, len(cells), across):
                row = cells[start : start + across]
                least = row[0].piece.share * self._area.height() - row[0].piece.gap
                yield row, max(least, *(cell.height for cell in row))

    def _spill(self, cells: list[_Cell]) -> None:
        """What is taller than a page runs on over several."""
        first, room = len(self._pages) - 1, self._area.height()
        for cell in cells:
            inner = room - 2 * cell.padding
            cell.body.setPageSize(QSizeF(cell.body.textWidth(), inner))
            for at in range(cell.body.pageCount()):
                self._pages += [[]] if first + at == len(self._pages) else []
                self._pages[first + at].append(_Placed(cell._replace(foot=None), 0, room, at * inner))

    def paint(self, painter: QPainter, page: int) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for cell, top, height, skip in self._pages[page]:
            box = QRectF(self._area.left() + cell.left, self._area.top() + top, cell.width, height)
            if cell.piece.frame:
                style = Qt.PenStyle.DashLine if cell.piece.frame == "dashed" else Qt.PenStyle.SolidLine
                painter.setPen(QPen(QColor(theme.LIGHT.faint_ink), 1, style))
                painter.drawRoundedRect(box, 9, 9)
            box.adjust(cell.padding, cell.padding, -cell.padding, -cell.padding)
            _draw(painter, cell.body, box, skip)
            if cell.foot:
                _draw(painter, cell.foot, box.adjusted(0, box.height() - cell.foot.size().height(), 0, 0))
        if len(self) > 1:
            words = self.title if len(self.title) <= 70 else self.title[:69] + "…"
            footer = _text("", self._area.width())
            footer.setDefaultFont(theme.font(11))
            footer.setPlainText(f"{words}  ·  {page + 1}")
            left = (self.size.width() - footer.idealWidth()) / 2
            _draw(painter, footer, QRectF(left, self._area.bottom() + 14, self._area.width(), 20))


def _draw(painter: QPainter, text: QTextDocument, box: QRectF, skip: float = 0) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(context.palette.ColorRole.Text, QColor(theme.LIGHT.ink))  # not the dark theme's
    context.clip = QRectF(0, skip, box.width(), box.height())
    painter.save()
    painter.translate(box.left(), box.top() - skip)
    painter.setClipRect(context.clip.adjusted(-2, 0, 2, 0), Qt.ClipOperation.IntersectClip)
    text.documentLayout().draw(painter, context)
    painter.restore()
