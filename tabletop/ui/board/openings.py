"""How an opening looks: words at the left of the picture, and the cast along its foot."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tabletop.audience.public import Opening, Person, Phrase
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, START, TOP, Look, cut, inset
from tabletop.ui.kit.text import height_of, write, write_kicker
from tabletop.ui.kit.theme import BOLD, REGULAR, SEMIBOLD

Portraits = Mapping[str, QImage | None]
_TITLE, _TEXT, _LONG = 116, 52, 420
_HEADING, _COLUMN_GAP, _LINE_GAP, _BULLET = 46, 60, 10, 40


class OpeningParts(NamedTuple):
    kicker: QRectF
    title: QRectF
    text: QRectF
    foot: QRectF


def opening_parts(rect: QRectF, look: Look, opening: Opening) -> OpeningParts:
    u, body = look.unit, inset(rect, 100 * look.unit, 0).adjusted(0, 70 * look.unit, 0, 0)
    rows = math.ceil(len(opening.cast) / _most_in_a_row(opening))
    wordy = any(len(person.detail) > 16 for person in opening.cast)
    tall = (
        172 if any(person.words or person.holds for person in opening.cast) else 120 if wordy else 92
    ) * rows + 16 * (rows - 1)
    width = (body.width() - _COLUMN_GAP * u) / 2
    columns = [_HEADING * u + sum(_line_heights(opening, lines, width, u)) for lines in opening.columns]
    foot = cut(body, BOTTOM, max(columns, default=max(tall, 0) * u), 50 * u)
    body.setWidth(body.width() * (0.9 if len(opening.text) > _LONG else 0.58))
    size = look.card_text * u
    title = height_of(
        opening.title,
        QRectF(0, 0, body.width(), body.height() * 0.42),
        _TITLE * u,
        BOLD,
        _title_lines(opening),
        0.45,
        True,
    )
    room = QRectF(0, 0, body.width(), body.height() - title - 72 * u)
    text = height_of(opening.text, room, _TEXT * size, REGULAR, 40, 0.4, True)
    cut(body, TOP, (room.height() - text) * 0.3)
    return OpeningParts(cut(body, TOP, 44 * u, 4 * u), cut(body, TOP, title, 24 * u), cut(body, TOP, text), foot)


def _title_lines(opening: Opening) -> int:
    """A title shrinks a little before it wraps."""
    return 1 if len(opening.title) <= 25 else 2


def _most_in_a_row(opening: Opening) -> int:
    return 5 if len(opening.cast) <= 10 else 6


def paint_opening(painter: QPainter, rect: QRectF, look: Look, opening: Opening, portraits: Portraits) -> None:
    theme, u, parts = look.theme, look.unit, opening_parts(rect, look, opening)
    write_kicker(painter, parts.kicker, opening.kicker, 30 * u, theme.prize)
    write(
        painter,
        parts.title,
        opening.title,
        _TITLE * u,
        theme.text,
        BOLD,
        lines=_title_lines(opening),
        shrink=0.45,
        serif=True,
    )
    write(painter, parts.text, opening.text, _TEXT * u * look.card_text, theme.text, lines=40, shrink=0.4, serif=True)
    if opening.cast:
        rows = math.ceil(len(opening.cast) / _most_in_a_row(opening))
        columns = max(math.ceil(len(opening.cast) / rows), 4 if rows == 1 else 3)
        for person, cell in zip(opening.cast, shapes.grid(parts.foot, len(opening.cast), columns, 16 * u), strict=True):
            _paint_person(painter, cell, look, person, portraits)
    for lines, cell in zip(opening.columns, shapes.grid(parts.foot, 2, 2, _COLUMN_GAP * u), strict=False):
        _paint_column(painter, cell, look, opening, lines)


def _paint_person(painter: QPainter, cell: QRectF, look: Look, person: Person, portraits: Portraits) -> None:
    theme, u = look.theme, look.unit
    row = cut(cell, TOP, 88 * u, 8 * u)
    side = min(88 * u, row.width() * 0.27)
    colour = theme.colour("" if person.fallen else person.colour)
    face = shapes.centred(cut(row, START, side, 16 * u), side, side)
    shapes.medallion(painter, face, theme, person.name, colour, portraits.get(person.portrait))
    shapes.write_name(
        painter, cut(row, TOP, 50 * u) if person.detail else row, look, person.name, person.player, theme.text
    )
    if person.detail:
        row.setBottom(row.bottom() if person.words or person.holds else cell.bottom())
        write(painter, row, person.detail, 28 * u, theme.quiet, lines=2, top=True, shrink=0.85)
    if person.words:
        write(painter, cell, f"“{person.words}”", 31 * u, theme.text, lines=3, top=True, serif=True)
    write(painter, cell, person.holds, 30 * u, theme.prize, SEMIBOLD, lines=2, top=True, shrink=0.85)


def _column_type(opening: Opening) -> tuple[int, int]:
    """A line's size, and how many rows it may take: the columns have the room that the words above them leave."""
    return (44, 2) if len(opening.text) <= _LONG // 4 else (34, 1)


def _line_heights(opening: Opening, lines: tuple[Phrase, ...], width: float, u: float) -> list[float]:
    (size, rows), room = _column_type(opening), QRectF(0, 0, width - _BULLET * u, 1080 * u)
    return [height_of(line.text, room, size * u, SEMIBOLD, rows, 0.8, False) + _LINE_GAP * u for line in lines[1:]]


def _paint_column(painter: QPainter, cell: QRectF, look: Look, opening: Opening, lines: tuple[Phrase, ...]) -> None:
    (heading, *rest), (size, rows), u = lines, _column_type(opening), look.unit
    write_kicker(painter, cut(cell, TOP, _HEADING * u), heading.text, 30 * u, look.theme.tone(heading.tone))
    for line, height in zip(rest, _line_heights(opening, lines, cell.width(), u), strict=True):
        row = cut(cell, TOP, height)
        bullet = QRectF(cut(row, START, _BULLET * u).left(), row.top() + (size * 0.62 - 6) * u, 22 * u, 22 * u)
        if line.tone != "quiet":
            shapes.symbol(
                painter, bullet, "reward" if heading.tone == "good" else "risk", look.theme.tone(heading.tone)
            )
        write(painter, row, line.text, size * u, look.theme.tone(line.tone), SEMIBOLD, lines=rows, shrink=0.8)
