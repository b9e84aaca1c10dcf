"""How a die looks, with the words under it and the tray around it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from tabletop.audience.public import DieView, Phrase
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import TOP, Look, box, cut, inset
from tabletop.ui.kit.text import CENTRE, LEFT, width_of, write
from tabletop.ui.kit.theme import BOLD, REGULAR, SEMIBOLD

ODDS_SIZE = 13  # pixels
_CORNERS = ((1, -1), (-1, 1), (-1, -1), (1, 1), (-1, 0), (1, 0))


def paint_die(
    painter: QPainter, rect: QRectF, look: Look, colour: str, face: int, success: bool, lit: bool = False
) -> None:
    """A success is white and a failure dark, so that the meaning never rests on hue. An ability's die has a halo."""
    theme, side = look.theme, rect.width()
    if lit:
        box(painter, inset(rect, -side * 0.08), side * 0.26, None, theme.prize, side * 0.045)
    box(painter, rect.translated(0, side * 0.04), side * 0.22, QColor(0, 0, 0, 70))
    fill = theme.success_fill if success else theme.failure_fill
    box(painter, rect, side * 0.19, fill, theme.colour(colour), side * 0.07)
    for x, y in _CORNERS[: face - face % 2] + ((0, 0),) * (face % 2):
        centre = rect.center() + QPointF(x, y) * side * 0.22
        shapes.dot(painter, centre, side * 0.08, theme.ink if success else theme.failure_pips)


def words_height(die: DieView) -> float:
    """Of what stands under a contest's die and its owner's name, for a die 150 wide."""
    return 1.2 * (sum(29 if phrase.tone == "quiet" else 40 for phrase in die.headline) + 29 * len(die.details))


def paint_seat(
    painter: QPainter, rect: QRectF, look: Look, die: DieView, home: QRectF, key: str, contest: bool
) -> None:
    """Where a die rests when it is on no card: its outline, its owner, and what it brings."""
    theme, side = look.theme, home.width()
    words = QRectF(rect.left() + side * 0.06, home.bottom() + side * 0.06, rect.width() - side * 0.12, 0)
    words.setBottom(rect.bottom())
    if die.doomed:
        wash = QColor(theme.risk).darker(330) if theme.dark else QColor(theme.risk)
        wash.setAlpha(220 if theme.dark else 8)
        box(painter, inset(rect, 2, 0), side * 0.16, wash, theme.bad, side * 0.02)
    edge = theme.colour(die.colour) if die.face is None and not die.absent else QColor(theme.line)
    box(
        painter,
        inset(home, side * 0.04),
        side * 0.18,
        None,
        edge,
        side * (0.06 if die.awaited else 0.025),
        not die.awaited,
    )
    if die.awaited or die.absent:
        write(painter, home, "—" if die.absent else "?", side * 0.5, edge, BOLD, align=CENTRE)

    unit = min(side / (150 if contest else 104), look.unit * (1.4 if contest else 1))
    size = (42 if contest else 30) * unit
    ink = theme.text if die.card is None else theme.quiet
    row = cut(words, TOP, size * 1.25)
    if key:
        row = shapes.centred(row, width_of(die.owner, size, BOLD) + size * 1.4, row.height())
        cap = cut(row, shapes.START, size * 1.1, size * 0.2)
        box(painter, cap, size * 0.3, None, theme.quiet)
        write(painter, cap, key, size * 0.85, theme.quiet, BOLD, align=CENTRE)
    write(painter, row, die.owner, size, ink, BOLD, align=CENTRE)
    small = [*filter(None, [die.origin]), *die.details]
    if die.ability:
        row = cut(words, TOP, 38 * unit)
        width = min(shapes.pill_width(die.ability, row.height()), row.width())
        shapes.pill(painter, shapes.centred(row, width, row.height()), die.ability, theme.ink, theme.accent)
    if contest:
        phrases = [*die.headline, *(Phrase(line, "quiet") for line in small)]
        unit = min(unit, words.height() / (words_height(die) + 8))
        for phrase in phrases:
            size, weight = (29, REGULAR) if phrase.tone == "quiet" else (40, BOLD)
            row = cut(words, TOP, size * 1.2 * unit)
            write(painter, row, phrase.text, size * unit, theme.tone(phrase.tone), weight, align=CENTRE)
    else:
        write(painter, words, ", ".join(small), 28 * unit, theme.quiet, align=CENTRE, top=True, lines=2, shrink=0.75)


def paint_tray(painter: QPainter, rect: QRectF, look: Look, radius: float, climax: bool) -> None:
    theme = look.theme
    if climax and not look.laptop:  # the dice stand alone in the red glow
        return
    felt = QColor(theme.panel)
    felt.setAlphaF(1 if look.laptop else 0.6)  # the wall's picture shows through
    box(painter, rect, radius, felt, theme.bad if climax else theme.line, (4 if climax else 2) * look.unit)


def paint_status(
    painter: QPainter, rect: QRectF, look: Look, status: tuple[Phrase, ...], odds: tuple[str, ...], pool: bool
) -> None:
    """The state of the challenge: beside the pool's dice, or under a contest's."""
    sizes = [(36 if pool else 31) * look.unit] * len(status) + [(26 if look.laptop else 28) * look.unit] * len(odds)
    rows = shapes.centred(rect, rect.width(), sum(sizes) * 1.28)
    height = rows.height() / (sum(sizes) or 1)
    for at, phrase in enumerate((*status, *(Phrase(line, "quiet") for line in odds))):
        weight = REGULAR if at >= len(status) else BOLD if pool else SEMIBOLD
        row, ink = cut(rows, TOP, sizes[at] * height), look.theme.tone(phrase.tone)
        write(painter, row, phrase.text, sizes[at], ink, weight, align=LEFT if pool else CENTRE)


def paint_odds(painter: QPainter, rect: QRectF, look: Look, odds: tuple[str, ...]) -> None:
    write(painter, rect, ". ".join(odds), ODDS_SIZE, look.theme.quiet, align=CENTRE, lines=2, shrink=0.85)


def paint_wing(painter: QPainter, rect: QRectF, look: Look, phrases: tuple[Phrase, ...]) -> None:
    rows = shapes.grid(shapes.centred(rect, rect.width(), 70 * look.unit * len(phrases)), len(phrases), 1)
    for at, (phrase, row) in enumerate(zip(phrases, rows, strict=True)):
        size, ink = (50 if at else 36) * look.unit, look.theme.tone(phrase.tone)
        write(painter, row, phrase.text, size, ink, BOLD if at else SEMIBOLD, align=CENTRE)
