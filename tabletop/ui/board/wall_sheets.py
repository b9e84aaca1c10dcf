"""How a character's sheet looks on the wall. The name is the last thing to give way."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tabletop.audience.public import Board, Phrase, SheetView
from tabletop.ui.board.sheets import CHIP, GAP, flow_chips, number_spots, paint_chip, paint_spot
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import END, START, TOP, Look, box, cut
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.ui.kit.theme import REGULAR, SEMIBOLD

_HEAD, _NUMBERS, _PADDING = 80, 46, 10


def sheet_height(board: Board, two_rows: bool) -> float:
    numbers = any(sheet.stress is not None for sheet in board.sheets)
    chips = max((len(sheet.chips) + bool(sheet.last_words) for sheet in board.sheets), default=0)
    crowded = len(board.cards) > 6
    most_rows = 1 if numbers or crowded or two_rows else 2
    if numbers and two_rows:
        most_rows = 0
    return 2 * _PADDING + _HEAD + (_NUMBERS if numbers else 4) + min(chips, most_rows) * (CHIP + GAP)


def paint_wall_sheet(painter: QPainter, rect: QRectF, look: Look, sheet: SheetView, portrait: QImage | None) -> None:
    theme, u, absent = look.theme, look.unit, bool(sheet.fallen or sheet.away)
    lit = theme.colour(sheet.colour) if sheet.status.tone in ("prize", "good") else None
    box(painter, rect, 16 * u, theme.ground if absent else theme.panel, theme.line if absent else lit, 2 * u, absent)
    body, ink = rect.adjusted(16 * u, _PADDING * u, -14 * u, -_PADDING * u), theme.quiet if absent else theme.text
    head = cut(body, TOP, _HEAD * u)
    side = min(72 * u, head.width() * 0.24)
    face = shapes.centred(cut(head, START, side, 12 * u), side, side)
    shapes.medallion(painter, face, theme, sheet.name, theme.colour("" if absent else sheet.colour), portrait)
    shapes.write_name(painter, cut(head, TOP, 46 * u), look, sheet.name, sheet.player, ink)
    news = sheet.forecast[-1:] or ((Phrase(sheet.odds, "quiet"),) if sheet.odds else ())
    about = Phrase(sheet.concept, "quiet")
    under = news[0] if news else about if about.text else sheet.status
    write(
        painter,
        head,
        under.text,
        28 * u,
        theme.tone(under.tone),
        REGULAR if under is about else SEMIBOLD,
        shrink=0.95 if under is about else 0.75,
    )
    if sheet.stress is not None:
        row = cut(body, TOP, _NUMBERS * u)
        for target, at in number_spots(row, look, sheet):
            paint_spot(painter, at, look, sheet, target, ink)
        beside = sheet.forecast[0] if len(sheet.forecast) > 1 else Phrase("") if under is sheet.status else sheet.status
        text = beside.text if width_of(beside.text, 23 * u, SEMIBOLD) <= row.width() else beside.brief
        write(
            painter,
            cut(row, END, row.width()),
            text,
            28 * u,
            theme.tone(beside.tone),
            SEMIBOLD,
            align=RIGHT,
            shrink=0.8,
        )
    if sheet.last_words:
        write(painter, cut(body, TOP, CHIP * u), f"“{sheet.last_words}”", 28 * u, theme.quiet, italic=True, shrink=0.85)
    for chip, at in flow_chips(body.adjusted(0, 4 * u, 0, 0), list(sheet.chips), CHIP * u, GAP * u):
        paint_chip(painter, at, look, chip, theme.chip)
