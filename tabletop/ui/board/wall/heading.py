"""The top of the wall in a challenge: the title, the clocks, the party's things, and the beat of the story."""

from PySide6.QtCore import QRectF

from tabletop.audience.public import Board, ClockView
from tabletop.ui.board import dice, ornaments
from tabletop.ui.board.layout import SMALLEST, Layout, Type
from tabletop.ui.board.targets import Target
from tabletop.ui.kit.shapes import END, TOP, centred, cut, grid
from tabletop.ui.kit.text import RIGHT, width_of
from tabletop.ui.kit.theme import BOLD, SEMIBOLD
from tabletop.words import isolated


def place_heading(layout: Layout, board: Board, rect: QRectF, share: float = 1) -> None:
    """Cuts them from the top of the rectangle. The title and the beat keep to a share of its width."""
    u = layout.unit
    theme = layout.look.theme
    row = cut(rect, TOP, 92 * u, 6 * u)
    place_clocks(layout, board.clocks, row)
    if board.subtitle:
        used = layout.words("subtitle", row, board.subtitle, Type(32, SEMIBOLD, RIGHT), theme.quiet)
        cut(row, END, used.width(), 30 * u)
    row.setWidth(min(row.width(), rect.width() * share))
    has_party = bool(_party_tags(board))
    room = row.adjusted(0, 0, -row.width() * 0.3 * has_party, 0)
    title = layout.words("title", room, board.title, Type(72, BOLD, least=40, serif=True))
    row.setLeft(title.right() + 30 * u)
    _place_party(layout, board, row)
    if board.banner:
        room = QRectF(rect.left(), rect.top(), min(rect.width() * share, 1500 * u), 140 * u)
        beat = Type(44, lines=4, serif=True, italic=True)
        cut(rect, TOP, layout.words("beat", room, board.banner.text, beat, top=True).height(), 12 * u)
    if board.odds:
        room = QRectF(rect.left(), rect.top(), rect.width() * share, 72 * u)
        odds = layout.words("odds", room, ". ".join(board.odds), Type(SMALLEST, lines=2), theme.quiet, top=True)
        cut(rect, TOP, odds.height(), 8 * u)


def place_clocks(layout: Layout, clocks: tuple[ClockView, ...], row: QRectF) -> None:
    """Cuts them from the end of the row."""
    u = layout.unit
    theme = layout.look.theme
    widths = [min(max(width_of(clock.name, 34, BOLD), 110) + 124, 480) * u for clock in clocks]
    squeeze = min(1, row.width() * 0.55 / (sum(widths) or 1))
    for at, (clock, width) in reversed(list(enumerate(zip(clocks, widths, strict=True)))):
        cell = cut(row, END, width * squeeze, 16 * u * squeeze)
        side = min(cell.height(), cell.width() * 0.42)
        dial = centred(cut(cell, END, side, 14 * u * squeeze), side, side)
        layout.put(("dial", at), dial, ornaments.paint_dial, layout.look, clock)
        name, count = grid(centred(cell, cell.width(), 84 * u), 2, 1)
        layout.words(("clock", at), name, clock.name, Type(34, BOLD, RIGHT, least=20))
        ink = theme.bad if clock.filled == clock.size else theme.prize
        layout.words(("count", at), count, f"{clock.filled} of {clock.size}", Type(32, SEMIBOLD, RIGHT, least=20), ink)


def place_carried(layout: Layout, board: Board, row: QRectF) -> None:
    """Sets what the party carries along the row."""
    carried = " · ".join(isolated(chip.text) for chip in board.party if chip.kind in ("asset", "counter"))
    layout.words("carried", row, carried, Type(30, SEMIBOLD, lines=2), layout.look.theme.quiet)


def _party_tags(board: Board) -> list[tuple[Target, str]]:
    """What the party can use; or once the challenge is over, what it is left with."""
    if any(card.stamp for card in board.cards):
        return [(Target(chip.kind, 0, chip.name), chip.text) for chip in board.party if chip.kind == "counter"]
    return [(Target(x.kind, 0, x.name), f"{isolated(x.name)} {x.does}".strip()) for x in board.party_usable]


def _place_party(layout: Layout, board: Board, row: QRectF) -> None:
    u = layout.unit
    height = dice.TAG * u
    rows = grid(centred(row, row.width(), 2 * height + 6 * u), 2, 1, 6 * u)
    tags = _party_tags(board)
    if sum(dice.tag_width(words, height) + 8 * u for _, words in tags) <= row.width():
        rows = [centred(row, row.width(), height)]
    for target, words in reversed(tags):
        width = dice.tag_width(words, height)
        if free := next((each for each in rows if each.width() >= width), None):
            tag = cut(free, END, width, 8 * u)
            layout.put(target, tag, dice.paint_tag, layout.look, words, layout.look.theme.colour(""))
