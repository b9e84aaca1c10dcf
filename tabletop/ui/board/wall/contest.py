"""A roll against the GM, on the wall: each die hangs over its roller, above the bar or below it."""

import math

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from tabletop.audience.public import Board, DieView, Phrase
from tabletop.ui.board import cards, ornaments
from tabletop.ui.board.layout import SMALLEST, Fixture, Layout, Type
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.table import place_home
from tabletop.ui.board.targets import Target
from tabletop.ui.board.wall import cast
from tabletop.ui.board.wall.heading import place_heading
from tabletop.ui.faces import GM
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, TOP, cut, grid
from tabletop.ui.kit.text import CENTRE
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_COLUMN, _ONLOOKER = 272, 190  # the widths of one who rolls, and of one who does not
_LEAST_ONLOOKER = 110
_WORDY = 180  # a narrower column has no room for small words
_DIE, _GM_DIE, _STEP = 116, 160, 14


def place_contest(layout: Layout, board: Board, rect: QRectF) -> None:
    u = layout.unit
    place_heading(layout, board, rect)
    _place_threats(layout, board, rect)
    layout.caption = cut(rect, TOP, 56 * u)
    layout.prompt = " ".join(phrase.text for phrase in board.status)
    sheets = {sheet.id: sheet for sheet in board.sheets}
    rollers = sorted(board.dice, key=lambda die: die.sheet)
    onlookers = [sheet for sheet in board.sheets if all(die.sheet != sheet.id for die in rollers)]
    squeeze = min(1, rect.width() / ((len(rollers) * _COLUMN + len(onlookers) * _ONLOOKER) * u))
    spared = (rect.width() - len(onlookers) * _LEAST_ONLOOKER * u) / len(rollers)
    width = max(_COLUMN * squeeze * u, min(_COLUMN * u, spared))
    height = min(340 * u, width * 1.4, rect.height() * 0.42)
    plates = cut(rect, BOTTOM, cast.plate_height(board.sheets) * u)
    cut(rect, BOTTOM, height * cast.RISEN)
    cast.place_floor(layout, plates.top())
    rect.setWidth(width * len(rollers))
    for die, column in zip(rollers, grid(rect, len(rollers), len(rollers) or 1), strict=True):
        plate = cut(plates, START, width)
        if die.sheet in sheets:
            pleased = any(phrase.tone == "prize" for phrase in die.headline)
            cast.stand(layout, sheets[die.sheet], plate, height, cast.mood(sheets[die.sheet], die.doomed, pleased))
        elif not die.sheet:
            foot = min(layout.screen.bottom(), plate.top() + height * cast.SUNK)
            cast.place_bust(layout, "gm", plate.center().x(), foot, height * 0.94, GM)
            cast.place_name(layout, "gm", cut(plate, TOP, cast.NAME * u), die.owner)
        _hang(layout, die, column)
    _place_bar(layout, rollers, rect)
    narrow = min(_ONLOOKER * u, plates.width() / (len(onlookers) or 1))
    for sheet in reversed(onlookers):
        cast.stand(
            layout, sheet, cut(plates, END, narrow), min(height * 0.66, narrow * 1.4), cast.mood(sheet), flip=True
        )


def _place_threats(layout: Layout, board: Board, rect: QRectF) -> None:
    """Cuts the cards from the top of the rectangle, as lines of words."""
    u = layout.unit
    count = len(board.cards)
    if not count:
        return
    columns = 1 if count <= 3 else 2 if count <= 12 else 3
    rows = math.ceil(count / columns)
    most = min(rect.height() * 0.36 / rows, 190 * u)
    size = min(
        cards.TEXT_SIZE * u * layout.look.card_text, most / 1.25, cards.TEXT_SIZE * u * (1.6, 0.88, 0.7)[columns - 1]
    )
    notes = [card.note for card in board.cards]
    said_once = [
        card if notes.index(card.note) == at else replace(card, note="") for at, card in enumerate(board.cards)
    ]
    bottom = rect.top()
    for at, column in enumerate(grid(rect, columns, columns, 24 * u)):
        for card in said_once[at * rows : (at + 1) * rows]:
            tallest = most + size * bool(card.note or card.taken_by)  # a note takes none of the card's own room
            used = cards.line_parts(QRectF(column.left(), column.top(), column.width(), tallest), size, card).used
            line = cut(column, TOP, used.height(), min(6 * u, max(0, most - used.height())))
            layout.cards[card.id] = Fixture(card.id, line, cards.paint_line, (layout.look, card, size), Layer.CARD)
            layout.spots[Target("card", card.id)] = used
            layout.scrims.append(used)
        bottom = max(bottom, column.top())
    rect.setTop(bottom)


def _bar(room: QRectF) -> float:
    return room.top() + room.height() * 0.5


def _scale(layout: Layout, column: QRectF) -> float:
    """Of a die and its words, in pixels a unit."""
    return min(layout.unit, column.width() / 165, column.height() / 390)


def _hang(layout: Layout, die: DieView, column: QRectF) -> None:
    """A die hangs higher for a higher number. Its words stand on the side away from the bar."""
    theme = layout.look.theme
    scale = _scale(layout, column)
    is_the_bar = not die.sheet and not die.lift
    side = min((_GM_DIE if is_the_bar else _DIE) * scale, column.width() * 0.82)
    lines = [line for line in _lines(die, is_the_bar) if line.tone != "quiet" or column.width() > _WORDY * layout.unit]
    while (
        len(lines) > 1
        and lines[-1].tone == "quiet"
        and _words_height(lines) * scale > column.height() / 2 - side - 20 * scale
    ):
        lines.pop()  # small words give way, rather than grow smaller
    words = _words_height(lines) * scale
    above = die.lift >= 0
    free = (_bar(column) - column.top() if above else column.bottom() - _bar(column)) - side - words - 22 * scale
    offset = side / 2 + 14 * scale + max(0, min((abs(die.lift) - 1) * _STEP * scale, free))
    y = _bar(column) - math.copysign(offset, die.lift) if die.lift else _bar(column)
    home = shapes.square(QPointF(column.center().x(), y), side)
    place_home(layout, die, home)
    if die.face and (is_the_bar or die.doomed):
        glow = shapes.square(home.center(), side * (2.2 if is_the_bar else 1.6))
        layout.put(("glow", die.id), glow, ornaments.paint_glow, "#ff5a3c", 0.55, layer=Layer.GLOW)
    if above:
        string = QRectF(home.center().x() - 4 * scale, home.bottom() + 22 * scale, 8 * scale, 0)
        string.setBottom(column.bottom() - 10 * scale)
        layout.put(("string", die.id), string, _paint_string, theme.colour(die.colour), layer=Layer.GLOW)
    room = QRectF(column.left() + 2, column.top(), column.width() - 4, home.top() - 6 * scale - column.top())
    if not above:
        room.setTop(home.bottom() + 8 * scale)
        room.setBottom(column.bottom())
    shrink = min(1, room.height() / (words or 1))
    for at, phrase in enumerate(lines):
        row = cut(room, BOTTOM if above else TOP, _height(phrase) * scale * shrink)
        size = (SMALLEST if phrase.tone == "quiet" else 46) * scale / layout.unit
        how = Type(size, SEMIBOLD if phrase.tone == "quiet" else BOLD, CENTRE, least=size * 0.55)
        layout.words(("result", die.id, at), row, phrase.text, how, theme.tone(phrase.tone))


def _lines(die: DieView, is_the_bar: bool) -> list[Phrase]:
    """The consequence, nearest the die first. The bar itself gives the reason."""
    results = [Phrase("To beat")] if is_the_bar and die.face else [x for x in die.headline if x.tone != "quiet"]
    return [*results, *(Phrase(line, "quiet") for line in die.details)]


def _words_height(lines: list[Phrase]) -> float:
    return sum(map(_height, lines))


def _height(phrase: Phrase) -> float:
    return 35 if phrase.tone == "quiet" else 56


def _place_bar(layout: Layout, rollers: list[DieView], room: QRectF) -> None:
    if any(die.face for die in rollers):
        u = layout.unit
        start = room.left() + room.width() / len(rollers) * (0.1 if rollers[0].lift else 0.5)
        rect = QRectF(start, _bar(room) - 4 * u, room.right() - start, 130 * u)
        layout.put("bar", rect, _paint_bar, layout.look.theme.colour("gm"), 7 * u, layer=Layer.GLOW)


def _paint_bar(painter: QPainter, rect: QRectF, colour: QColor, thickness: float) -> None:
    """A line, with a red light below it."""
    painter.save()
    painter.setClipRect(rect)
    ornaments.paint_glow(painter, rect.adjusted(0, -rect.height(), 0, 0), "#ff5a3c", 0.3)
    painter.restore()
    fading = QLinearGradient(rect.topLeft(), rect.topRight())
    fading.setStops([(0.0, colour), (0.9, colour), (1.0, ornaments.faint(colour, 0))])
    painter.setPen(QPen(fading, thickness))
    painter.drawLine(rect.topLeft() + QPointF(0, thickness / 2), rect.topRight() + QPointF(0, thickness / 2))


def _paint_string(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    step = rect.width() * 2.2
    for at in range(int(rect.height() / step) + 1):
        shapes.dot(painter, QPointF(rect.center().x(), rect.bottom() - at * step), rect.width() * 0.38, colour)
