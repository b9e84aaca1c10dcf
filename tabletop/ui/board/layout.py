"""Where everything on the board goes: a pure function of the board and the size."""

import math
from functools import lru_cache
from itertools import groupby

from msgspec import Struct, field
from PySide6.QtCore import QRectF

from tabletop.audience.public import Board, Chip, GroupView
from tabletop.ui.board.cards import TEXT_SIZE, card_parts
from tabletop.ui.board.dice import ODDS_SIZE, words_height
from tabletop.ui.board.header import member_width
from tabletop.ui.board.sheets import CHIP, GAP, flow_chips
from tabletop.ui.board.wall_sheets import sheet_height
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, TOP, centred, cut, grid, inset
from tabletop.ui.kit.text import LEADING

_MOST_PLACES = 5  # with more, each card names its own place and there are no headings
_SMALL_UNIT = 0.45
_TYPICAL_CARD = 56  # characters


class Layout(Struct):
    unit: float
    card_text: float = 1  # what is left of a larger text size when the whole board cannot grow
    track: list[QRectF] = []
    subtitle: QRectF | None = None
    party: list[tuple[Chip, QRectF]] = []
    title: QRectF = field(default_factory=QRectF)
    clocks: list[QRectF] = []
    groups: list[tuple[GroupView, QRectF, list[QRectF]]] = []
    banner: QRectF | None = None
    places: list[tuple[str, QRectF]] = []
    cards: list[QRectF] = []
    new_card: QRectF | None = None
    tray: QRectF | None = None
    status: QRectF | None = None
    odds: QRectF | None = None  # under the pool, where they would be too small beside it
    wings: list[QRectF] = []
    seats: list[QRectF] = []
    homes: list[QRectF] = []  # each die's square in its seat
    dice: list[QRectF] = []  # where each die lies: at home, or on its card
    tip: QRectF | None = None
    caption: QRectF | None = None
    sheets: list[QRectF] = []
    sheet_unit: float = 1
    body: QRectF = field(default_factory=QRectF)  # on the laptop, all below the header
    spare: QRectF | None = None


def wall_layout(board: Board, screen: QRectF, text_size: float = 1, margin: float = 0) -> Layout:
    rect = inset(screen, screen.width() * margin, screen.height() * margin)
    rows = 1 if len(board.sheets) <= 6 else 2
    tall = sheet_height(board, two_rows=rows > 1) * (1 if rows == 1 else 0.8)
    # Larger text may not squeeze the cards and dice out.
    middle = 560 + 45 * max(0, len(board.cards) - 8)
    needed = 280 + rows * (tall + 14) + middle
    wanted = min(rect.width() / 1720, rect.height() / 1080) * text_size
    unit = min(wanted, rect.height() / needed, rect.width() / 1560)
    layout = Layout(unit, card_text=max(1, wanted / unit) if text_size > 1 else 1)
    rect = inset(rect, 56 * unit, 24 * unit)
    _header(layout, board, rect)
    if board.sheets:
        strip = cut(rect, BOTTOM, (rows * (tall + 14) - 14) * unit)
        columns = math.ceil(len(board.sheets) / rows)
        layout.sheets = grid(
            centred(strip, columns * 560 * unit, strip.height()), len(board.sheets), columns, 14 * unit, True
        )
        layout.sheet_unit = min(unit * (1 if rows == 1 else 0.8), layout.sheets[0].width() / 290)
    layout.caption = cut(rect, BOTTOM, 64 * unit)
    layout.tip = cut(rect, BOTTOM, 40 * unit).translated(0, 6 * unit) if board.layout == "pool" else None
    _middle(layout, board, rect, laptop=False, can_add=False)
    return layout


def laptop_layout(board: Board, area: QRectF, can_add: bool, spare: bool = False) -> Layout:
    """With `spare`, the board takes no more than it needs, and leaves the rest."""
    layout = Layout(min(area.width() / 1560, area.height() / 1040))
    rect = area.adjusted(16, 12, -16, -8)
    layout.title = cut(rect, TOP, 84 * layout.unit, 20 * layout.unit)
    if board.groups:
        _groups(layout, (*board.groups, GroupView((), "later")), cut(rect, TOP, 46 * layout.unit, 16 * layout.unit))
    layout.body = QRectF(rect)
    if spare:
        banner = min(_banner_height(board) * layout.unit, rect.height() * 0.42)
        if board.layout == "empty":
            needed = banner
        elif board.layout == "pool" and not _has_tray(board) and len(board.cards) <= 6:
            needed = rect.height() * 0.27 + banner
        else:
            needed = rect.height() * 0.5 + banner * 0.6
        layout.spare = rect
        rect = cut(layout.spare, TOP, needed, 20 * layout.unit if needed else 0)
    _middle(layout, board, rect, laptop=True, can_add=can_add and not spare)
    return layout


def _header(layout: Layout, board: Board, rect: QRectF) -> None:
    u = layout.unit
    row = cut(rect, TOP, 48 * u, 10 * u)
    if board.party:
        room = centred(QRectF(row), row.width(), CHIP * u)
        room.setLeft(room.right() - room.width() * (0.38 if board.track else 0.62))
        chips = flow_chips(room, list(board.party), CHIP * u, GAP * u)
        slack = room.right() - chips[-1][1].right()
        layout.party = [(chip, at.translated(slack, 0)) for chip, at in chips]
        row.setRight(layout.party[0][1].left() - 20 * u)
    if board.track:
        widths = [min(shapes.pill_width(stop.label, row.height()), 400 * u) + 12 * u for stop in board.track]
        # Every round shows, however tight. A long list of scenes is cut short.
        squeeze = min(1.0, row.width() / sum(widths)) if board.track[-1].prepared is None else 1.0
        for width in widths:
            if width * squeeze > row.width() + 1:
                break
            layout.track.append(cut(row, START, (width - 12 * u) * squeeze, 12 * u * squeeze))
    else:
        layout.subtitle = row

    layout.title = cut(rect, TOP, 84 * u, 20 * u)
    if board.clocks:
        width = min(370 * u * len(board.clocks), layout.title.width() * 0.6)
        strip = cut(layout.title, END, width, 20 * u).translated(0, 4 * u)
        layout.clocks = grid(strip, len(board.clocks), len(board.clocks), 10 * u)
    names = sum(member_width(member.name, 46 * u) + 12 * u for group in board.groups for member in group.members)
    if len(board.groups) > 1 and not board.clocks and names < layout.title.width() * 0.5:
        strip = cut(layout.title, END, names - 12 * u * sum(len(group.members) - 1 for group in board.groups), 20 * u)
        _groups(layout, board.groups, centred(strip, strip.width(), 46 * u))
    elif len(board.groups) > 1:
        _groups(layout, board.groups, cut(rect, TOP, 46 * u, 16 * u))


def _groups(layout: Layout, groups: tuple[GroupView, ...], row: QRectF) -> None:
    height, gap = row.height(), 12 * layout.unit
    widths = [[member_width(member.name, height) for member in group.members] or [height * 1.3] for group in groups]
    squeeze = min(1.0, (row.width() - gap * len(groups)) / (sum(map(sum, widths)) or 1))
    for group, its_widths in zip(groups, widths, strict=True):
        rect = cut(row, START, sum(its_widths) * squeeze, gap)
        inside = QRectF(rect)
        members = [cut(inside, START, width * squeeze) for width in its_widths]
        layout.groups.append((group, rect, members[: len(group.members)]))


def _middle(layout: Layout, board: Board, rect: QRectF, laptop: bool, can_add: bool) -> None:
    u, gap = layout.unit, 22 * layout.unit
    if board.layout == "empty":
        layout.banner = rect if board.banner else None
        if can_add:
            layout.new_card = _invitation(cut(rect, BOTTOM, 150 * u, gap) if board.banner else rect, u)
        return
    slots = len(board.cards) + int(can_add)
    if board.banner:
        tall = _banner_height(board) if laptop else min(_banner_height(board), 190)
        layout.banner = cut(rect, TOP, min(tall * u, rect.height() * 0.42), gap * 0.7)
    if board.layout == "pool":
        tall = (214 if _labelled(board) else 184) + (60 if len(board.dice) > 12 else 0)
        if laptop and board.odds and u < _SMALL_UNIT:
            layout.odds = cut(rect, BOTTOM, 2 * ODDS_SIZE * LEADING + 1, 3)
        if _has_tray(board):
            _pool(layout, board, cut(rect, BOTTOM, min(tall * u, rect.height() * 0.42), gap), laptop)
        _cards(layout, board, rect, can_add)
    else:
        if slots and laptop:
            _cards(
                layout,
                board,
                cut(rect, TOP, rect.height() * (0.18 if not board.cards else 0.3 if slots <= 5 else 0.42), gap),
                can_add,
            )
        elif slots:
            share = 0.42 if slots > 3 else 0.27
            if len(board.dice) >= 6 and slots <= 4:  # the words under the dice need the width
                share *= 0.8
            _cards(layout, board, cut(rect, START, rect.width() * share, gap), can_add)
        _contest(layout, board, rect)
    layout.dice = list(layout.homes) or [QRectF()] * len(board.dice)
    for card, at in zip(board.cards, layout.cards, strict=True):
        on_it = [index for index, die in enumerate(board.dice) if die.card == card.id]
        for index, place in zip(
            on_it, card_parts(at, u, True, len(on_it) + card.empty_slots).dice if on_it else (), strict=False
        ):
            layout.dice[index] = place


def _has_tray(board: Board) -> bool:
    return bool(board.status) or any(die.card is None for die in board.dice)


def _banner_height(board: Board) -> float:
    if board.banner is None:
        return 0
    return max(124, 60 + 43 * math.ceil(len(board.banner.text) / 85))


def _labelled(board: Board) -> bool:
    return any(die.origin or die.details or die.ability for die in board.dice)


def _cards(layout: Layout, board: Board, rect: QRectF, can_add: bool) -> None:
    u, gap = layout.unit, (22 if len(board.cards) <= 8 else 12) * layout.unit
    fronts = [(place, len(list(cards))) for place, cards in groupby(card.place for card in board.cards)]
    by_place = board.layout == "pool" and any(place for place, _ in fronts) and len(fronts) <= _MOST_PLACES
    counts = [count for _, count in fronts] if by_place else [len(board.cards)]
    if can_add:
        layout.new_card = cut(rect, END, 120 * u, gap * 0.7) if board.cards else _invitation(rect, u)
    if not board.cards:
        return
    headings = cut(rect, TOP, 46 * u, 10 * u) if by_place else None
    rows = _best_rows(rect.width(), rect.height(), tuple(counts), gap, u, layout.card_text, board.layout == "pool")
    spans = [math.ceil(count / rows) for count in counts]
    rows = max(math.ceil(count / span) for count, span in zip(counts, spans, strict=True))
    if board.layout == "pool":
        rect = centred(rect, sum(spans) * 620 * u, rect.height() if by_place else rows * 400 * u)
    column = (rect.width() + gap) / sum(spans)
    for at, (count, span) in enumerate(zip(counts, spans, strict=True)):
        block = cut(rect, START, span * column - gap, gap)
        layout.cards += grid(block, rows * span, span, gap)[:count]
        if headings:
            layout.places.append((fronts[at][0], QRectF(block.x(), headings.y(), block.width(), headings.height())))


def _invitation(rect: QRectF, unit: float) -> QRectF:
    """Where cards are added while there are none."""
    return centred(rect, 900 * unit, 190 * unit)


@lru_cache(maxsize=64)
def _best_rows(
    width: float, height: float, counts: tuple[int, ...], gap: float, unit: float, text_size: float, pool: bool
) -> int:
    """The number of rows that lets a typical card's words be largest; among equals, the best shape."""

    def legibility(rows: int) -> tuple[float, float]:
        columns = sum(math.ceil(count / rows) for count in counts)
        cell = grid(QRectF(0, 0, width, height), rows * columns, columns, gap)[0]
        text = card_parts(cell, unit, pool).text
        size = min(math.sqrt(max(0, text.width() * text.height()) / (_TYPICAL_CARD * 0.66)), text.width() / 5.6)
        shape = abs(math.log(max(cell.width(), 1) / max(cell.height(), 1) / 1.5))
        return min(size, TEXT_SIZE * unit * text_size * 0.95), -shape

    return max(range(1, min(max(counts), 6) + 1), key=legibility)


def _pool(layout: Layout, board: Board, rect: QRectF, laptop: bool) -> None:
    u, count = layout.unit, len(board.dice)
    words = (310 if layout.odds or not board.odds else 680 if count <= 5 else 480) * u
    layout.tray = rect if laptop else centred(rect, words + (count * 190 + 160) * u, rect.height())
    inside = layout.tray.adjusted(56 * u, 20 * u, -40 * u, -6 * u)
    layout.status = cut(inside, START, min(words, inside.width() * 0.45), 10 * u).translated(0, -4 * u)
    tall = 1.76 if _labelled(board) else 1.42
    columns, side = shapes.best_columns(inside, count, 1.25, tall)
    side = min(side, 112 * u)
    inside = centred(
        inside,
        columns * side * (2.6 if any(die.details or die.ability for die in board.dice) else 1.8),
        math.ceil(count / columns) * side * tall,
    )
    layout.seats = grid(inside, count, columns)
    layout.homes = [QRectF(seat.center().x() - side / 2, seat.top(), side, side) for seat in layout.seats]


def _contest(layout: Layout, board: Board, rect: QRectF) -> None:
    u, count = layout.unit, len(board.dice)
    layout.tray = QRectF(rect)
    inside = inset(rect, 16 * u, 14 * u)
    lines = sum(bool(phrase.text) for phrase in board.status) + len(board.odds)
    layout.status = cut(inside, BOTTOM, min(40 * u * lines, inside.height() * 0.25), 4 * u)
    layout.wings = [
        inset(cut(inside, side, rect.width() * 0.26), 18 * u, 0) for side in (START, END)[: len(board.wings)]
    ]
    tall = max(2.15, 1.58 + max(map(words_height, board.dice), default=0) / 150)
    columns, side = shapes.best_columns(inside, count, 1.36, tall)
    side = min(side, (250 if board.climax else 180) * u)
    rows = math.ceil(count / columns)
    layout.seats = grid(centred(inside, columns * side * 2.1, rows * side * tall), count, columns, 0, True)
    layout.homes = [QRectF(s.center().x() - side / 2, s.top() + side * 0.1, side, side) for s in layout.seats]
