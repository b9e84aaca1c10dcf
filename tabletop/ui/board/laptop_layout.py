"""The laptop's board: the title, the groups, the banner, the cards and the dice."""

import math

from PySide6.QtCore import QRectF

from tabletop.audience.public import Board, DieView, GroupView, Phrase
from tabletop.limits import MAX_CARDS
from tabletop.ui.board import cards, header
from tabletop.ui.board.layout import Fixture, Layout, Type
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.table import POOL_HEIGHT, place_cards, place_home, place_pool, place_tray, pool_width
from tabletop.ui.board.targets import Target
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, TOP, Look, centred, cut, grid, inset
from tabletop.ui.kit.text import CENTRE, LEFT
from tabletop.ui.kit.theme import BOLD, DARK, REGULAR, SEMIBOLD, Theme

_GAP = 20
_STRIP = 132  # a hidden card's height


def laptop_layout(board: Board, area: QRectF, can_add: bool, spare: bool = False, theme: Theme = DARK) -> Layout:
    """With `spare`, the board takes no more than it needs, and leaves the rest."""
    u = min(area.width() / 1560, area.height() / 1040)
    layout = Layout(Look(theme, u, laptop=True), area)
    layout.veil = 0.88
    rect = inset(area, 34 * u, 24 * u)
    title = cut(rect, TOP, 84 * u, 16 * u)
    layout.words("title", title, board.title, Type(54, BOLD, serif=True), scrim=False)
    layout.spots[Target("title")] = title
    if board.groups:
        _groups(layout, (*board.groups, GroupView((), "later")), cut(rect, TOP, 46 * u, 16 * u))
    layout.body = QRectF(rect)
    if spare:
        layout.spare = rect
        needed = _needed(board, rect, u)
        rect = cut(layout.spare, TOP, needed, _GAP * u if needed else 0)
    _middle(layout, board, rect, can_add and not spare)
    return layout


def _needed(board: Board, rect: QRectF, u: float) -> float:
    banner = min(_banner_height(board) * u, rect.height() * 0.42)
    if board.layout == "empty":
        return banner
    if board.layout == "pool" and not _has_tray(board) and len(board.cards) <= 6:
        return rect.height() * 0.3 + banner
    return rect.height() * 0.5 + banner * 0.6


def _groups(layout: Layout, groups: tuple[GroupView, ...], row: QRectF) -> None:
    height = row.height()
    gap = 12 * layout.unit
    widths = [[header.member_width(each.name, height) for each in group.members] or [height * 1.3] for group in groups]
    squeeze = min(1.0, (row.width() - gap * len(groups)) / (sum(map(sum, widths)) or 1))
    for at, (group, its_widths) in enumerate(zip(groups, widths, strict=True)):
        rect = cut(row, START, sum(its_widths) * squeeze, gap)
        inside = QRectF(rect)
        members = [cut(inside, START, width * squeeze) for width in its_widths][: len(group.members)]
        within = [member.translated(-rect.topLeft()) for member in members]
        layout.put(Target("group", at), rect, header.paint_group, layout.look, group, within)
        layout.spots |= {Target("member", each.id): spot for each, spot in zip(group.members, members, strict=True)}


def _middle(layout: Layout, board: Board, rect: QRectF, can_add: bool) -> None:
    u = layout.unit
    if board.banner:
        alone = rect.height() - (_STRIP * u if can_add else 0)
        height = alone if board.layout == "empty" else min(_banner_height(board) * u, rect.height() * 0.3)
        room = cut(rect, TOP, height, 14 * u)
        layout.put(Target("banner"), room, header.paint_banner, layout.look, board.banner, layer=Layer.CARD)
    if board.layout == "empty":
        _cards(layout, board, rect, can_add)
        return
    if board.odds:
        odds = Type(25, align=CENTRE, lines=2, least=21)
        room = cut(rect, BOTTOM, 64 * u, 6 * u)
        layout.words("odds", room, ". ".join(board.odds), odds, layout.look.theme.quiet, scrim=False)
    if board.layout != "pool":
        share = 0.1 if not board.cards else 0.3 if len(board.cards) <= 4 else 0.45
        if board.cards or can_add:
            _cards(layout, board, cut(rect, TOP, rect.height() * share, _GAP * u), can_add)
        _contest(layout, board, rect)
        return
    tall = POOL_HEIGHT * (1 if pool_width(board) < 1700 else 1.5) + 16
    tray = cut(rect, BOTTOM, min(tall * u, rect.height() * 0.4), _GAP * u) if _has_tray(board) else None
    _cards(layout, board, rect, can_add)
    if tray:
        place_tray(layout, tray)
        inside = tray.adjusted(36 * u, 12 * u, 0, 0)
        _status(layout, "status", cut(inside, START, 330 * u).translated(0, -6 * u), board.status, 42)
        if board.dice:
            place_pool(layout, board, inside)


def _has_tray(board: Board) -> bool:
    return bool(board.status) or any(die.card is None for die in board.dice)


def _banner_height(board: Board) -> float:
    if board.banner is None:
        return 0
    return max(110, 50 + 43 * math.ceil(len(board.banner.text) / 75))


def _cards(layout: Layout, board: Board, rect: QRectF, can_add: bool) -> None:
    """The hidden ones lie under the others, and the plus comes last."""
    u = layout.unit
    hidden = [card for card in board.cards if card.hidden]
    has_plus = can_add and len(board.cards) < MAX_CARDS
    if hidden:
        columns = 2 if len(hidden) <= 2 else 3
        rows = math.ceil(len(hidden) / columns)
        share = len(hidden) / len(board.cards)
        strips = cut(
            rect,
            BOTTOM,
            min(rows * (_STRIP + 10) * u, rect.height() * max(0.26 if len(board.cards) <= 8 else 0.16, share)),
            14 * u,
        )
        plus = cut(strips, END, 80 * u)
        for card, strip in zip(hidden, grid(strips, len(hidden), columns, 10 * u), strict=True):
            layout.cards[card.id] = Fixture(
                card.id, strip, cards.paint_hidden, (layout.look, card, can_add), Layer.CARD
            )
            layout.spots[Target("card", card.id)] = strip
            if can_add:
                parts = cards.hidden_parts(strip, u)
                layout.spots[Target("card text", card.id)] = parts.text
                layout.spots[Target("card menu", card.id)] = parts.badge
                layout.spots[Target("reveal", card.id)] = parts.reveal
    else:
        plus = cut(rect, END, 64 * u) if board.cards and has_plus else rect
    upright = board.layout == "pool" and len(board.cards) - len(hidden) <= 5 and rect.height() > 400 * u
    place_cards(layout, board, rect, (400, 520) if upright else (740, 290), 0.72 if upright else 2.4, can_add)
    if has_plus:
        layout.put(Target("new card", name="risk"), centred(plus, 80 * u, 80 * u), cards.paint_new_card, layout.look)


def _status(
    layout: Layout, key: str, room: QRectF, phrases: tuple[Phrase, ...], size: float, centre: bool = False
) -> None:
    """The first phrase is large, and the others are small under it."""
    u = layout.unit
    sizes = [size, *[30] * (len(phrases) - 1)]
    rows = centred(room, room.width(), sum(sizes) * 1.3 * u)
    step = rows.height() / sum(sizes)
    for at, (phrase, each) in enumerate(zip(phrases, sizes, strict=False)):
        how = Type(each, REGULAR if at else BOLD, CENTRE if centre else LEFT, least=20)
        ink = layout.look.theme.tone(phrase.tone)
        layout.words((key, at), cut(rows, TOP, each * step), phrase.text, how, ink, scrim=False)


def _under(die: DieView) -> list[Phrase]:
    return [*die.headline, *(Phrase(line, "quiet") for line in filter(None, (die.origin, *die.details)))]


def _line_height(phrase: Phrase) -> float:
    """For a die that is 150 wide."""
    return 38 if phrase.tone == "quiet" else 48


def _contest(layout: Layout, board: Board, rect: QRectF) -> None:
    u = layout.unit
    theme = layout.look.theme
    place_tray(layout, rect)
    inside = inset(rect, 16 * u, 14 * u)
    if board.status:
        _status(layout, "status", cut(inside, BOTTOM, 46 * u, 4 * u), board.status, 31, centre=True)
    for edge, wing in zip((START, END), board.wings, strict=False):
        _status(layout, f"wing {edge}", inset(cut(inside, edge, rect.width() * 0.25), 18 * u, 0), wing, 34, centre=True)
    tall = max(2.1, 1.55 + max((sum(map(_line_height, _under(die))) for die in board.dice), default=0) / 150)
    columns, side = shapes.best_columns(inside, len(board.dice), 1.5, tall)
    side = min(side, 170 * u)
    rows = math.ceil(len(board.dice) / columns)
    seats = grid(centred(inside, columns * side * 2.1, rows * side * tall), len(board.dice), columns, 0, True)
    scale = side / 150 / u
    for die, seat in zip(board.dice, seats, strict=True):
        if die.doomed:
            layout.put(("doom", die.id), inset(seat, 2, 0), shapes.box, side * 0.16, None, theme.bad, side * 0.02)
        place_home(layout, die, centred(cut(seat, TOP, side * 1.2), side, side))
        seat = inset(seat, side * 0.05, 0)
        name = Type(38 * scale, BOLD, CENTRE, least=26 * scale)
        layout.words(("owner", die.id), cut(seat, TOP, side * 0.32), die.owner, name, scrim=False)
        for at, phrase in enumerate(_under(die)):
            height = _line_height(phrase) * scale
            how = Type(height / 1.25, REGULAR if phrase.tone == "quiet" else SEMIBOLD, CENTRE, least=height / 2)
            row = cut(seat, TOP, height * u)
            layout.words(("under", die.id, at), row, phrase.text, how, theme.tone(phrase.tone), scrim=False)
