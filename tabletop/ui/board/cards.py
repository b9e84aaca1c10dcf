"""How a card looks."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tabletop.audience.public import CardView
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, TOP, Look, box, cut, inset
from tabletop.ui.kit.text import CENTRE, RIGHT, fit_in, width_of, write
from tabletop.ui.kit.theme import BOLD, REGULAR, SEMIBOLD

TEXT_SIZE = 40
_SHRINK = 0.5


class CardParts(NamedTuple):
    unit: float
    header: QRectF
    menu: QRectF
    text: QRectF
    footer: QRectF
    dice: list[QRectF]  # a place for each die and each empty slot, and at least one


def card_parts(rect: QRectF, unit: float, has_footer: bool, dice: int = 0) -> CardParts:
    """They are shared: copy one before cutting it."""
    return _card_parts(rect.x(), rect.y(), rect.width(), rect.height(), unit, has_footer, dice)


@lru_cache(maxsize=256)
def _card_parts(x: float, y: float, width: float, height: float, unit: float, has_footer: bool, dice: int) -> CardParts:
    rect = QRectF(x, y, width, height)
    unit = min(unit, rect.width() / 260, rect.height() / (230 if has_footer else 150))
    body = QRectF(rect)
    header = cut(body, TOP, min(56 * unit, max(42 * unit, rect.height() * 0.17)))
    body = body.adjusted(20 * unit, 10 * unit, -16 * unit, -14 * unit)
    footer = cut(body, BOTTOM, min(104 * unit, body.height() * 0.38) if has_footer else 0, 4 * unit)
    places = []
    if has_footer:
        room = QRectF(footer)
        room.setWidth(footer.width() * (0.33 if dice <= 1 else 0.55))
        columns, side = shapes.best_columns(room, dice, 1, 1)
        used = cut(footer, START, side * columns, 14 * unit)
        rows = -(-max(dice, 1) // columns)
        cells = shapes.grid(shapes.centred(used, used.width(), side * rows), max(dice, 1), columns)
        places = [inset(cell, side * 0.03) for cell in cells]
    return CardParts(unit, header, cut(QRectF(header), END, 56 * unit), body, footer, places)


def _small_size(parts: CardParts, look: Look) -> float:
    return (24 if look.laptop else 31) * parts.unit


def _text_parts(parts: CardParts, look: Look, card: CardView) -> tuple[QRectF, QRectF, QRectF, QRectF]:
    """The rooms of its words, of who took it, of its effects and of its note."""
    text, unit, size = QRectF(parts.text), parts.unit, _small_size(parts, look)
    taken = cut(text, BOTTOM, min(84 * unit, text.height() * 0.45) if card.taken_by else 0)

    def strip(small: str) -> QRectF:
        rows = 2 if width_of(small, size, SEMIBOLD) > text.width() * 1.1 and text.height() > 170 * unit else 1
        return cut(text, BOTTOM, min(rows * size * 1.22, text.height() * 0.4) if small else 0)

    return text, taken, strip(card.aside), strip(card.note)


def in_one_size(look: Look, cards: Iterable[tuple[CardView, QRectF]]) -> Look:
    """On the laptop, short words grow no larger than those of the usual card beside them."""
    full, sizes = TEXT_SIZE * look.unit, []
    for card, rect in cards:
        room = _text_parts(card_parts(rect, look.unit, card.takes_dice or card.hidden), look, card)[0]
        sizes.append(fit_in(card.text, room, full, REGULAR, 20, _SHRINK)[0])
    return look._replace(card_text=sorted(sizes)[len(sizes) // 2] / full) if sizes else look


def paint_card(
    painter: QPainter, rect: QRectF, look: Look, card: CardView, dice: int, place: str, open_to_change: bool
) -> None:
    theme, parts = look.theme, card_parts(rect, look.unit, card.takes_dice or card.hidden, dice + card.empty_slots)
    unit, radius = parts.unit, 18 * parts.unit
    averted = card.stamp in ("stopped", "lost")  # what never came to pass fades, and what did keeps its colour
    band = theme.faint_ink if averted else theme.risk if card.kind == "risk" else theme.reward
    if card.hidden:
        box(painter, rect, radius, theme.raised, theme.secret, 3 * unit, dashed=True)
    else:
        box(painter, rect.translated(0, 5 * unit), radius, QColor(0, 0, 0, 70 if theme.dark else 36))
        box(painter, rect, radius, theme.faded_paper if averted else theme.paper)
        painter.save()
        painter.setClipRect(parts.header, Qt.ClipOperation.IntersectClip)
        box(painter, rect, radius, band)
        painter.restore()
    _paint_header(painter, parts, look, card, place, open_to_change)
    text, taken, aside, note = _text_parts(parts, look, card)
    if card.taken_by:
        _paint_taken(painter, taken, theme.reward, card.taken_by)
    aside_ink, note_ink = (theme.secret, theme.quiet) if card.hidden else (theme.secret_ink, band)
    for strip, small, ink in ((aside, card.aside, aside_ink), (note, card.note, note_ink)):
        write(painter, strip, small, _small_size(parts, look), ink, SEMIBOLD, lines=2, shrink=0.85)
    ink, weight = theme.text if card.hidden else theme.ink, REGULAR if look.laptop or averted else SEMIBOLD
    size = TEXT_SIZE * look.unit * look.card_text
    write(painter, text, card.text, size, ink, weight, lines=20, top=True, shrink=_SHRINK / look.card_text)

    if card.hidden and open_to_change:
        shapes.pill(painter, reveal_button(parts), "Reveal", theme.secret, edge=theme.secret)
    elif card.takes_dice:
        for slot in parts.dice[dice : dice + card.empty_slots]:
            box(painter, slot, slot.width() * 0.2, None, theme.slot, 2 * unit, dashed=True)
        words = parts.footer if dice or card.empty_slots else parts.footer.united(parts.dice[0])
        write(painter, words, card.verdict.text, 29 * unit, theme.tone_on_paper(card.verdict.tone), BOLD, lines=3)


def _paint_taken(painter: QPainter, room: QRectF, ink: str, names: str) -> None:
    """As a rubber stamp, a little askew."""
    words, height = f"Taken by {names}".upper(), room.height() * 0.74
    width = min(width_of(words, height * 0.56, BOLD) + height, room.width() * 0.96)
    stamp = QRectF(-width / 2, -height / 2, width, height)
    painter.save()
    painter.translate(room.right() - width / 2 - room.width() * 0.02, room.center().y())
    painter.rotate(-math.degrees(room.height() * 0.22 / max(width, 1)))
    box(painter, stamp, height * 0.16, None, ink, height * 0.07)
    write(painter, inset(stamp, height * 0.25, 0), words, height * 0.56, ink, BOLD, align=CENTRE, shrink=0.55)
    painter.restore()


def reveal_button(parts: CardParts) -> QRectF:
    row = parts.footer.united(parts.dice[0])
    height = min(48 * parts.unit, row.height())
    return QRectF(row.left(), row.bottom() - height, shapes.pill_width("Reveal", height), height)


def _paint_header(painter: QPainter, parts: CardParts, look: Look, card: CardView, place: str, has_menu: bool) -> None:
    unit, ink = parts.unit, look.theme.secret if card.hidden else "#ffffff"
    row = inset(parts.header, 18 * unit, 0)
    shapes.symbol(painter, shapes.centred(cut(row, START, 30 * unit, 10 * unit), 30 * unit, 28 * unit), card.kind, ink)
    if has_menu:
        shapes.three_dots(painter, parts.menu, ink)
        row.setRight(parts.menu.left())
    if not card.stamp or look.laptop:
        write(painter, cut(row, END, 32 * unit, 6 * unit), card.letter, 34 * unit, ink, BOLD, align=RIGHT)
    if card.stamp:
        stamp, height = card.stamp.upper(), parts.header.height() * 0.72
        width = min(shapes.pill_width(stamp, height), row.width())
        won = card.verdict.tone == "good"
        badge = shapes.centred(cut(row, END, width, 6 * unit), width, height)
        shapes.pill(painter, badge, stamp, look.theme.ink if won else "#ffffff", "#ffffff" if won else look.theme.ink)
        if row.width() < width_of(card.heading, 22 * unit, BOLD):
            return
    heading = " · ".join(filter(None, (card.heading, "hidden" if card.hidden else "", place)))
    write(painter, row, heading, 28 * unit, ink, BOLD)


def paint_new_card(painter: QPainter, rect: QRectF, look: Look, kind: str) -> None:
    theme, unit = look.theme, look.unit
    key, ink = {"risk": ("−", theme.bad), "reward": ("+", theme.colour("sky").name()), "hidden": ("V", theme.secret)}[
        kind
    ]
    box(painter, rect, 18 * unit, None, theme.line, 2 * unit, dashed=True)
    sign, word = shapes.grid(shapes.centred(inset(rect, 6 * unit), rect.width(), 76 * unit), 2, 1)
    write(painter, sign, key, 34 * unit, ink, BOLD, align=CENTRE)
    write(painter, word, kind.title(), 27 * unit, theme.quiet, SEMIBOLD, align=CENTRE)


def paint_place(painter: QPainter, rect: QRectF, look: Look, place: str) -> None:
    """The heading over the cards of one front."""
    row = QRectF(rect)
    box(painter, cut(row, BOTTOM, max(1, 3 * look.unit)), 0, look.theme.line)
    write(painter, row, place or "Anywhere", 32 * look.unit, look.theme.text, BOLD)
