"""The cast on the wall: busts along its foot, each with a name, and with Stress and Prizes in a game that has them."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.audience.public import Person, Phrase, SheetView, Usable
from tabletop.ui.board import dice, ornaments
from tabletop.ui.board.layout import SMALLEST, Layout, Type
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.targets import Target
from tabletop.ui.faces import BUST_SHAPE, Mood, Sitter, mood_of, paint_bust
from tabletop.ui.kit.shapes import START, TOP, Look, centred, cut
from tabletop.ui.kit.text import CENTRE, width_of, write
from tabletop.ui.kit.theme import BOLD, SEMIBOLD
from tabletop.words import isolated

NAME, NUMBERS, NOTE = 48, 44, 36  # the heights of a plate's rows
SUNK, RISEN = 0.22, 0.68  # the shares of a bust that are behind its plate, and that need room above it
_PORTRAIT = 512  # pixels
_PIP = 34


def sitter(layout: Layout, who: Person | SheetView, mood: Mood) -> Sitter:
    return Sitter(who.face, who.colour, mood, layout.thumbnail(who.portrait, _PORTRAIT, _PORTRAIT))


def mood(sheet: SheetView, doomed: bool = False, pleased: bool = False) -> Mood:
    if doomed:
        return "dead" if sheet.fallen else "shock"
    if sheet.stress_at_stake:
        return "dread" if (sheet.stress or 0) - sheet.stress_at_stake <= 1 else "strain"
    return "pleased" if pleased and not sheet.fallen else mood_of(sheet)


def place_bust(
    layout: Layout,
    key: Hashable,
    x: float,
    foot: float,
    height: float,
    who: Sitter,
    flip: bool = False,
    layer: Layer = Layer.BUST,
) -> QRectF:
    """One whose foot is above the screen's melts away there."""
    width = height * BUST_SHAPE
    rect = QRectF(x - width / 2, foot - height, width, height)
    fade = foot < layout.screen.bottom() - 1
    layout.put(("bust", key), rect, _paint_bust, who, flip, fade, layer=layer)
    return rect


def _paint_bust(painter: QPainter, rect: QRectF, who: Sitter, flip: bool, fade: bool) -> None:
    paint_bust(painter, rect, who, flip=flip, fade=fade)


def place_floor(layout: Layout, top: float, fade: float = 60) -> None:
    """Shades the wall's foot, busts and all, so that words can stand anywhere below `top`."""
    fade *= layout.unit
    floor = QRectF(layout.screen)
    floor.setTop(top + 8 * layout.unit - fade)
    layout.put("floor", floor, ornaments.paint_floor, layout.look, fade, layer=Layer.FLOOR)


def place_name(layout: Layout, key: Hashable, row: QRectF, name: str, size: float = 38, ghost: bool = False) -> QRectF:
    """A name is the last thing to be cut short."""
    theme = layout.look.theme
    ink = "#cfeaff" if ghost and theme.dark else theme.text
    return layout.words(("name", key), row, name, Type(size, BOLD, CENTRE, least=16, serif=True), ink, scrim=False)


def place_numbers(layout: Layout, row: QRectF, sheet: SheetView) -> QRectF:
    """Stress and Prizes, in the middle of the row. The dead have only Prizes."""
    if sheet.stress is None:
        return QRectF()
    pips = 0 if sheet.fallen else max(sheet.full_stress, sheet.stress)
    heap = ornaments.heap_width(sheet.prizes, NUMBERS)
    prizes = heap + width_of(str(sheet.prizes), 36, BOLD) + 8
    natural = pips * _PIP + 10 * bool(pips) + prizes
    u = min(row.height() / NUMBERS, row.width() * 0.94 / natural)
    rest = centred(row, natural * u, NUMBERS * u)
    whole = QRectF(rest)
    if pips:
        details = (layout.look, sheet.stress, sheet.stress_at_stake, pips)
        layout.put(("stress", sheet.id), cut(rest, START, pips * _PIP * u, 10 * u), ornaments.paint_stress, *details)
    layout.put(Target("prize", sheet.id), rest, _paint_prizes, layout.look, sheet.prizes)
    return whole


def _paint_prizes(painter: QPainter, row: QRectF, look: Look, count: int) -> None:
    height = row.height()
    painter.save()
    painter.setOpacity(painter.opacity() * (1 if count else 0.35))
    ornaments.paint_heap(painter, cut(row, START, ornaments.heap_width(count, height), height * 0.1), count or 1)
    painter.restore()
    row.adjust(0, 0, 2, 0)
    write(painter, row, str(count), height * 36 / NUMBERS, look.theme.prize if count else look.theme.quiet, BOLD)


def note(sheet: SheetView) -> Phrase:
    """The one thing to say under a character: their odds, their fate, why they are out of it, or their latest Prize."""
    pressing = [phrase for phrase in sheet.forecast if phrase.tone in ("bad", "prize")]
    if pressing:
        return pressing[-1]
    if sheet.odds or sheet.fallen or sheet.away:
        return Phrase(sheet.odds or sheet.fallen or "Away", "quiet")
    return next((Phrase(chip.text, "prize") for chip in sheet.chips if chip.kind == "prize"), Phrase(""))


def plate_height(sheets: tuple[SheetView, ...]) -> float:
    """In units."""
    has_numbers = any(sheet.stress is not None for sheet in sheets)
    return NAME + NUMBERS * has_numbers + NOTE * any(note(sheet).text for sheet in sheets)


def place_note(layout: Layout, row: QRectF, sheet: SheetView) -> None:
    phrase = note(sheet)
    how = Type(SMALLEST, SEMIBOLD, CENTRE, least=18)
    layout.words(("note", sheet.id), row, phrase.text, how, layout.look.theme.tone(phrase.tone), scrim=False)


def stand(layout: Layout, sheet: SheetView, plate: QRectF, height: float, look: Mood, flip: bool = False) -> None:
    """A bust of that height in pixels, whose chest is behind the top of its plate."""
    u = layout.unit
    foot = min(layout.screen.bottom(), plate.top() + height * SUNK)
    bust = place_bust(layout, sheet.id, plate.center().x(), foot, height, sitter(layout, sheet, look), flip)
    layout.spots[Target("sheet", sheet.id)] = QRectF(
        plate.left(), bust.top(), plate.width(), plate.bottom() - bust.top()
    )
    rows = plate.adjusted(4 * u, 0, -4 * u, 0)
    size = 38 if height > 230 * u else 32
    place_name(layout, sheet.id, cut(rows, TOP, NAME * u), sheet.name, size, ghost=bool(sheet.fallen))
    if sheet.stress is not None and rows.height() > 4:
        place_numbers(layout, cut(rows, TOP, NUMBERS * u), sheet)
    place_note(layout, rows, sheet)


def place_usable(layout: Layout, room: QRectF, holder: int, colour: str, things: tuple[Usable, ...]) -> None:
    """Tags, one under another, as many as fit. The last trails off if there are more."""
    u = layout.unit
    step = (dice.TAG + 5) * u
    whole_first = sorted(things, key=lambda thing: dice.tag_width(f"{thing.name}, …", dice.TAG * u) > room.width())
    shown = whole_first[: int((room.height() + 6 * u) / step)]
    for at, thing in enumerate(shown):
        more = ", …" if at == len(shown) - 1 and len(shown) < len(things) else ""
        words = isolated(thing.name) + more
        tag = QRectF(room.left(), room.top() + at * step, 0, dice.TAG * u)
        tag.setWidth(min(dice.tag_width(words, tag.height()), room.width()))
        edge = layout.look.theme.colour(colour)
        layout.put(Target(thing.kind, holder, thing.name), tag, dice.paint_tag, layout.look, words, edge)
