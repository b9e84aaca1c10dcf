"""How a character's sheet looks, on the wall and in the laptop's list."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tabletop.audience.public import Chip, Phrase, SheetView
from tabletop.ui.board.targets import Target
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import END, START, TOP, Look, box, cut
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.ui.theme import BOLD, SEMIBOLD

Detail = Literal["full", "short", "numbers"]
CHIP, GAP = 45, 7


class SheetParts(NamedTuple):
    spots: list[tuple[Target, QRectF]]
    words: list[tuple[Phrase, QRectF]]  # the status and the forecast
    chips: list[tuple[Chip, QRectF]]
    last_words: QRectF
    bottom: float


def sheet_parts(rect: QRectF, look: Look, sheet: SheetView, detail: Detail) -> SheetParts:
    """On the laptop a sheet is as tall as it needs, which `bottom` tells. On the wall it keeps to `rect`."""
    u, who = look.unit, sheet.id
    pad = (4 if detail == "numbers" else 10) * u
    body = rect.adjusted(20 * u, pad, -14 * u, -pad)
    spots: list[tuple[Target, QRectF]] = []
    words: list[tuple[Phrase, QRectF]] = []

    def say(row: QRectF, phrase: Phrase, share: float) -> None:
        if phrase.text:
            width = min(width_of(phrase.text, 28 * u, SEMIBOLD), row.width() * share)
            if phrase.brief and width < width_of(phrase.text, 21 * u, SEMIBOLD):
                phrase = Phrase(phrase.brief, phrase.tone)
            words.append((phrase, cut(row, END, width, 10 * u)))

    row = cut(body, TOP, 48 * u)
    if who:
        spots.append((Target("colour", who), cut(row, START, 32 * u, 12 * u)))
    if look.laptop:
        spots.append((Target("sheet menu", who), cut(row, END, 44 * u)))
    # The name outranks the status, which moves down a row or goes.
    status_width = width_of(sheet.status.text, 28 * u, SEMIBOLD) + 10 * u
    crowded = width_of(sheet.name, 33 * u, BOLD) + status_width > row.width()
    for phrase in sheet.forecast[-1:] or (sheet.status,) * (not crowded):
        say(row, phrase, 0.6 if sheet.forecast else 0.5)
    spots.append((Target("name", who), row))

    if who and detail == "full" and (look.laptop or sheet.concept):
        row = cut(body, TOP, 36 * u)
        if look.laptop:
            width = min(width_of(sheet.player or "player", 26 * u) + 8 * u, row.width() * 0.4)
            spots.append((Target("player", who), cut(row, END, width, 8 * u)))
        spots.append((Target("concept", who), row))
    if sheet.stress is not None:
        row = cut(body, TOP, 46 * u)
        prize_width = 40 * u + width_of(str(sheet.prizes), 38 * u, BOLD)
        pips = max(sheet.full_stress, sheet.stress)
        side = min(40 * u, (row.width() - prize_width - 16 * u) / pips)
        if sheet.fallen:
            spots.append((Target("stress", who, "1"), cut(row, START, max(side * pips, 70 * u))))
        else:
            spots += [(Target("stress", who, str(n)), cut(row, START, side)) for n in range(1, pips + 1)]
        cut(row, START, 14 * u)
        spots.append((Target("prize", who), cut(row, START, prize_width, 6 * u)))
        moved = crowded and not sheet.odds and status_width * 0.75 < row.width()
        for phrase in sheet.forecast[:-1] or (sheet.status if moved else Phrase(sheet.odds, "quiet"),):
            say(row, phrase, 1)
    last_words = cut(body, TOP, 38 * u) if sheet.last_words and detail != "numbers" else QRectF()

    chips = [*sheet.chips] if detail != "numbers" else []
    placed = flow_chips(body.adjusted(0, 4 * u, 0, 0), chips, CHIP * u, GAP * u)
    spots += [(Target(chip.kind, who, chip.name), at) for chip, at in placed]
    bottom = placed[-1][1].bottom() + 4 * u if placed else body.top()
    return SheetParts(spots, words, placed, last_words, bottom + pad)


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
    if chip.kind == "condition":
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


def paint_sheet(painter: QPainter, rect: QRectF, look: Look, sheet: SheetView, detail: Detail) -> None:
    theme, u = look.theme, look.unit
    parts, absent = sheet_parts(rect, look, sheet, detail), bool(sheet.fallen or sheet.away)
    if absent:
        box(painter, rect, 16 * u, None, theme.line, 2 * u, dashed=True)
    elif sheet.id:
        edge = theme.colour(sheet.colour) if sheet.status.tone in ("prize", "good") and not look.laptop else None
        box(painter, rect, 16 * u, theme.raised if look.laptop else theme.panel, edge, 2 * u)
    for target, at in parts.spots:
        _paint_spot(painter, at, look, sheet, target, theme.quiet if absent else theme.text)
    for phrase, at in parts.words:
        write(painter, at, phrase.text, 28 * u, theme.tone(phrase.tone), SEMIBOLD, align=RIGHT, shrink=0.75)
    write(painter, parts.last_words, f"“{sheet.last_words}”", 28 * u, theme.quiet, italic=True, shrink=0.85)
    on_raised = look.laptop and sheet.id and not absent
    for chip, at in parts.chips:
        paint_chip(painter, at, look, chip, (theme.panel if theme.dark else theme.ground) if on_raised else theme.chip)


def _paint_spot(painter: QPainter, at: QRectF, look: Look, sheet: SheetView, target: Target, ink: str) -> None:
    theme, u = look.theme, look.unit
    match target.kind:
        case "colour":
            shapes.dot(painter, at.center(), 16 * u, theme.colour(sheet.colour))
        case "sheet menu":
            shapes.three_dots(painter, at, theme.quiet)
        case "name" if not sheet.id:
            write(painter, at, sheet.name.upper(), 25 * u, theme.quiet, BOLD)
        case "name":
            write(painter, at, sheet.name, (36 if look.laptop else 40) * u, ink, BOLD)
        case "concept":
            write(painter, at, sheet.concept or "concept", 28 * u, theme.quiet, italic=not sheet.concept, shrink=0.85)
        case "player":
            write(painter, at, sheet.player or "player", 26 * u, theme.quiet, italic=not sheet.player, align=RIGHT)
        case "stress" if sheet.fallen:
            write(painter, at, sheet.fallen, 32 * u, theme.quiet, BOLD)
        case "stress":
            left = int(target.name) <= (sheet.stress or 0)
            shapes.dot(
                painter, at.center() - QPointF(at.width() * 0.08, 0), at.width() * 0.42, theme.bad * left, theme.bad
            )
        case "prize":
            row, colour = QRectF(at), theme.prize if sheet.prizes else theme.quiet
            shapes.symbol(painter, shapes.centred(cut(row, START, 32 * u, 6 * u), 32 * u, 38 * u), "prize", colour)
            write(painter, row, str(sheet.prizes), 38 * u, colour, BOLD)
