"""How a character's sheet looks, in the laptop's list, and the parts that the wall's sheets share."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tabletop.audience.public import Chip, Phrase, SheetView
from tabletop.ui.board.targets import Target
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import END, START, TOP, Look, box, cut
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.ui.kit.theme import BOLD, SEMIBOLD


class Detail(NamedTuple):
    """How much of a sheet there is room for."""

    concept: bool = True
    chip_rows: int = 99


CHIP, GAP = 45, 7


class SheetParts(NamedTuple):
    spots: list[tuple[Target, QRectF]]
    words: list[tuple[Phrase, QRectF]]  # the status and the forecast
    chips: list[tuple[Chip, QRectF]]
    last_words: QRectF
    bottom: float


def sheet_parts(rect: QRectF, look: Look, sheet: SheetView, detail: Detail) -> SheetParts:
    """A sheet is as tall as it needs, which `bottom` tells."""
    u, who = look.unit, sheet.id
    pad = (10 if detail.chip_rows else 4) * u
    body = rect.adjusted(20 * u, pad, -14 * u, -pad)
    row, spots, words = cut(body, TOP, 48 * u), [], []
    if who:
        spots.append((Target("colour", who), cut(row, START, 32 * u, 12 * u)))
    spots.append((Target("sheet menu", who), cut(row, END, 44 * u)))
    # The name outranks the status and the forecast, which move down a row or go.
    unsaid = [phrase for phrase in sheet.forecast or (sheet.status, Phrase(sheet.odds, "quiet")) if phrase.text]
    if unsaid and width_of(sheet.name, 33 * u, BOLD) + (width := _width(unsaid[0], u)) + 10 * u <= row.width():
        words.append((unsaid.pop(0), cut(row, END, width, 10 * u)))
    spots.append((Target("name", who), row))
    if who and detail.concept:
        row = cut(body, TOP, 36 * u)
        width = min(width_of(sheet.player or "player", 26 * u) + 8 * u, row.width() * 0.4)
        spots += [(Target("player", who), cut(row, END, width, 8 * u)), (Target("concept", who), row)]
    if sheet.stress is not None:
        row = cut(body, TOP, 46 * u)
        spots += number_spots(row, look, sheet)
        words += [(unsaid[-1], row)] if unsaid else []
    last_words = cut(body, TOP, 38 * u) if sheet.last_words and detail.chip_rows else QRectF()
    room = body.adjusted(0, 4 * u, 0, 0)
    room.setHeight(min(room.height(), detail.chip_rows * (CHIP + GAP) * u))
    placed = flow_chips(room, list(sheet.chips), CHIP * u, GAP * u)
    spots += [(Target(chip.kind, who, chip.name), at) for chip, at in placed]
    bottom = placed[-1][1].bottom() + 4 * u if placed else body.top()
    return SheetParts(spots, words, placed, last_words, bottom + pad)


def _width(phrase: Phrase, unit: float) -> float:
    return width_of(phrase.text, 28 * unit, SEMIBOLD)


def number_spots(row: QRectF, look: Look, sheet: SheetView) -> list[tuple[Target, QRectF]]:
    """Cuts the places for Stress and Prizes from the start of the row."""
    u, prize_width = look.unit, 40 * look.unit + width_of(str(sheet.prizes), 38 * look.unit, BOLD)
    pips = max(sheet.full_stress, sheet.stress or 0)
    side = min(40 * u, (row.width() - prize_width - 16 * u) / pips)
    widths = [max(side * pips, 70 * u)] if sheet.fallen else [side] * pips
    spots = [(Target("stress", sheet.id, str(n)), cut(row, START, width)) for n, width in enumerate(widths, 1)]
    cut(row, START, 14 * u)
    return [*spots, (Target("prize", sheet.id), cut(row, START, prize_width, 6 * u))]


def flow_chips(rect: QRectF, chips: list[Chip], height: float, gap: float) -> list[tuple[Chip, QRectF]]:
    """Row by row. Those that do not fit are counted in a last chip."""
    for shown in range(len(chips), -1, -1):
        more = [Chip("bank", "", f"+{len(chips) - shown}")] if shown < len(chips) else []
        placed, x, y = [], rect.left(), rect.top()
        for at, chip in enumerate(chips[:shown] + more):
            room = rect.width() - (height * 1.7 if more and at == 0 else 0)
            width = min(shapes.pill_width(chip.text, height) + (height * 0.45 if chip.kind == "prize" else 0), room)
            if x + width > rect.right() + 1:
                x, y = rect.left(), y + height + gap
            placed.append((chip, QRectF(x, y, width, height)))
            x += width + gap
        if y + height <= rect.bottom() + 2:
            return placed
    return []


def paint_chip(painter: QPainter, rect: QRectF, look: Look, chip: Chip, fill: str) -> None:
    theme = look.theme
    if chip.lit:
        shapes.pill(painter, rect, chip.text, theme.ink, theme.accent)
    elif chip.kind == "ability":
        shapes.pill(painter, rect, chip.text, theme.text, edge=theme.prize)
    elif chip.kind == "condition":
        box(painter, rect, rect.height() * 0.2, theme.risk)
        shapes.pill(painter, rect, chip.text, "#ffffff")
    elif chip.kind in ("skill", "bank"):
        shapes.pill(painter, rect, chip.text, theme.quiet, edge=theme.line)
    elif chip.kind == "prize":
        height = rect.height()
        box(painter, rect, height / 2, fill)
        shapes.symbol(
            painter, shapes.square(rect.topLeft() + QPointF(0.5, 0.5) * height, height / 2), "prize", theme.prize
        )
        shapes.pill(painter, rect.adjusted(height * 0.45, 0, 0, 0), chip.text, theme.text)
    else:
        shapes.pill(painter, rect, chip.text, theme.text, fill)


def paint_sheet(painter: QPainter, rect: QRectF, look: Look, sheet: SheetView, detail: Detail, hovered: bool) -> None:
    """The empty field for a player shows only under the pointer."""
    theme, u = look.theme, look.unit
    parts, absent = sheet_parts(rect, look, sheet, detail), bool(sheet.fallen or sheet.away)
    if absent:
        box(painter, rect, 16 * u, None, theme.line, 2 * u, dashed=True)
    elif sheet.id:
        box(painter, rect, 16 * u, theme.raised)
    for target, at in parts.spots:
        if hovered or sheet.player or target.kind != "player":
            paint_spot(painter, at, look, sheet, target, theme.quiet if absent else theme.text)
    for phrase, at in parts.words:
        write(painter, at, phrase.text, 28 * u, theme.tone(phrase.tone), SEMIBOLD, align=RIGHT, shrink=0.75)
    write(painter, parts.last_words, f"“{sheet.last_words}”", 28 * u, theme.quiet, italic=True, shrink=0.85)
    on_raised = sheet.id and not absent
    for chip, at in parts.chips:
        paint_chip(painter, at, look, chip, (theme.panel if theme.dark else theme.ground) if on_raised else theme.chip)


def paint_spot(painter: QPainter, at: QRectF, look: Look, sheet: SheetView, target: Target, ink: str) -> None:
    theme, u = look.theme, look.unit
    match target.kind:
        case "colour":
            shapes.dot(painter, at.center(), 16 * u, theme.colour(sheet.colour))
        case "sheet menu":
            shapes.three_dots(painter, at, theme.quiet)
        case "name" if not sheet.id:
            write(painter, at, sheet.name.upper(), 25 * u, theme.quiet, BOLD)
        case "name":
            write(painter, at, sheet.name, 36 * u, ink, BOLD, shrink=0.6)
        case "concept":
            write(painter, at, sheet.concept or "concept", 28 * u, theme.quiet, italic=not sheet.concept, shrink=0.85)
        case "player":
            write(painter, at, sheet.player or "player", 26 * u, theme.quiet, italic=not sheet.player, align=RIGHT)
        case "stress" if sheet.fallen:
            write(painter, at, sheet.fallen, 32 * u, theme.quiet, BOLD)
        case "stress":
            left = int(target.name) <= (sheet.stress or 0)
            shapes.dot(
                painter,
                at.center() - QPointF(at.width() * 0.08, 0),
                at.width() * 0.42,
                theme.bad if left else None,
                theme.bad,
            )
        case "prize":
            row, colour = QRectF(at), theme.prize if sheet.prizes else theme.quiet
            shapes.symbol(painter, shapes.centred(cut(row, START, 32 * u, 6 * u), 32 * u, 38 * u), "prize", colour)
            write(painter, row, str(sheet.prizes), 38 * u, colour, BOLD)
