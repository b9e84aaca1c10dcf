"""Text that always stays inside its box: it shrinks, then elides."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from tabletop.ui.kit.theme import BOLD, REGULAR, font

LEADING = 1.2
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_ROW = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
_SMALLEST, _ENDLESS = 9, 99_999


@lru_cache(maxsize=2048)
def width_of(text: str, size: float, weight: QFont.Weight = REGULAR) -> float:
    return QFontMetricsF(font(size, weight)).horizontalAdvance(text) + 1


def _wrap(text: str, face: QFont, width: float, most: int) -> list[str]:
    """At most `most` lines, and one more that holds whatever is left."""
    layout, option = QTextLayout(text.replace("\n", "\u2028"), face), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    starts: list[int] = []
    while len(starts) <= most and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(2 * line.textStart())
    layout.endLayout()
    units = text.encode("utf-16-le")  # Qt counts in these
    return [units[start:end].decode("utf-16-le") for start, end in zip(starts, [*starts[1:], None], strict=False)]


@lru_cache(maxsize=2048)
def fit(
    text: str,
    width: int,
    height: int,
    size: int,
    least: int,
    weight: QFont.Weight,
    italic: bool,
    most_lines: int,
    serif: bool = False,
) -> tuple[int, tuple[str, ...]]:
    """The largest size at which the text fits with no word broken, and its lines."""
    size = max(1, min(size, int(height / 1.1)))
    while True:
        face = font(size, weight, italic, serif)
        room = max(1, min(most_lines, int(height / (size * LEADING) + 0.05)))
        lines = _wrap(text, face, width, room)
        broken = any(line[-1:].isascii() and line[-1:].isalnum() for line in lines[:-1])
        if (len(lines) <= room and not broken) or size <= least:
            break
        size = max(least, min(size - 1, round(size * 0.94)))
    if len(lines) > room:
        rest = "".join(lines[room - 1 :])[:400]
        lines[room - 1 :] = [QFontMetricsF(face).elidedText(rest, Qt.TextElideMode.ElideRight, width)]
    return size, tuple(_self_contained(lines))


def fit_in(
    text: str,
    box: QRectF,
    size: float,
    weight: QFont.Weight,
    lines: int,
    shrink: float,
    italic: bool = False,
    serif: bool = False,
) -> tuple[int, tuple[str, ...]]:
    """The size and the lines that `write` uses."""
    least = max(_SMALLEST, round(size * shrink))
    return fit(text, int(box.width()), int(box.height()), round(size), least, weight, italic, lines, serif)


def _self_contained(lines: list[str]) -> Iterator[str]:
    """Rows are drawn one by one, so right-to-left words that wrap are isolated again in each."""
    inside = False
    for line in lines:
        line = f"\u2067{line.strip()}" if inside else line.strip()
        inside = line.rfind("\u2067") > line.rfind("\u2069")
        yield f"{line}\u2069" if inside else line


def _direction(text: str) -> Qt.TextFlag:
    """Of the whole text, by its first letter outside any isolated words."""
    classes = () if text.isascii() else map(unicodedata.bidirectional, re.sub("\u2067[^\u2069]*", "", text[:400]))
    first = next((each for each in classes if each in ("L", "R", "AL")), "L")
    return Qt.TextFlag.TextForceLeftToRight if first == "L" else Qt.TextFlag.TextForceRightToLeft


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str | QColor,
    weight: QFont.Weight = REGULAR,
    *,
    align: Qt.AlignmentFlag = LEFT,
    lines: int = 1,
    top: bool = False,
    shrink: float = 0.7,
    italic: bool = False,
    serif: bool = False,
) -> None:
    """Centred in the box's height, unless `top`. It shrinks to `shrink` of its size before it elides."""
    if not text or box.width() < 4 or box.height() < 4:
        return
    size, rows = fit_in(text, box, size, weight, lines, shrink, italic, serif)
    painter.setFont(font(size, weight, italic, serif))
    painter.setPen(QColor(colour))
    step = size * LEADING
    y = box.top() if top else box.center().y() - step * len(rows) / 2
    if lines == 1:  # a name stays beside its medallion, whichever way it reads
        align |= Qt.AlignmentFlag.AlignAbsolute
    flags = int(align) | int(_ROW) | int(_direction(text))  # as Python's flags they are slow to join
    for at, row in enumerate(rows):
        painter.drawText(QRectF(box.left(), y + at * step, box.width(), step), flags, row)


def height_of(
    text: str, box: QRectF, size: float, weight: QFont.Weight, lines: int, shrink: float, serif: bool
) -> float:
    """How much of the box `write` would fill."""
    if not text:
        return 0
    size, rows = fit_in(text, box, size, weight, lines, shrink, serif=serif)
    return size * LEADING * len(rows) + 1


def write_kicker(
    painter: QPainter, box: QRectF, text: str, size: float, colour: str, align: Qt.AlignmentFlag = LEFT
) -> None:
    """A line of spaced capitals, above a title."""
    face = QFont(font(size, BOLD))
    face.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 112)
    painter.setFont(face)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(face).elidedText(text.upper(), Qt.TextElideMode.ElideMiddle, box.width())
    painter.drawText(box, int(align) | int(_ROW) | int(_direction(text)), shown)


class Paragraph(NamedTuple):
    text: str
    size: int
    colour: str
    weight: QFont.Weight = REGULAR
    most_lines: int = _ENDLESS


def _height(each: Paragraph, width: int) -> float:
    rows = fit(each.text, width, _ENDLESS, each.size, each.size, each.weight, False, each.most_lines)[1]
    return len(rows) * each.size * LEADING if each.text else 0


def paragraphs_height(paragraphs: list[Paragraph], width: int) -> int:
    return round(sum(_height(each, width) for each in paragraphs))


def write_paragraphs(painter: QPainter, x: float, y: float, width: int, paragraphs: list[Paragraph]) -> None:
    """One under another, in a list's row, which grows to hold them."""
    for each in paragraphs:
        box = QRectF(x, y, width, _ENDLESS)
        write(painter, box, each.text, each.size, each.colour, each.weight, lines=each.most_lines, top=True, shrink=1)
        y += _height(each, width)
