"""The wall's layout for a board: its unit, its inks, and which kind of challenge it shows."""

from functools import cache

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tabletop.audience.public import Board, Paying
from tabletop.ui.board import ornaments
from tabletop.ui.board.layout import Layout, Thumbnail, Type, no_pictures
from tabletop.ui.board.wall.beside import place_beside
from tabletop.ui.board.wall.contest import place_contest
from tabletop.ui.board.wall.pool import place_challenge
from tabletop.ui.board.wall.tug import place_tug
from tabletop.ui.kit.shapes import START, Look, centred, cut, inset
from tabletop.ui.kit.theme import BOLD, DARK, Theme

_MOST_GROWTH = 1.1  # past this, a larger text size goes to the cards and the words to read alone


@cache
def _on_a_picture(theme: Theme) -> Theme:
    """Stronger inks than the laptop's, so that the picture under them can stay brighter."""
    if theme.dark:
        return replace(theme, ground="#0b0b1c", quiet="#d3d8e4", good="#7fe8bf", bad="#ffb095", prize="#ffd877")
    return replace(theme, quiet="#434854", good="#07563d", bad="#8f2a0e", prize="#664200")


def blank_wall(
    screen: QRectF, theme: Theme = DARK, text_size: float = 1, margin: float = 0, thumbnail: Thumbnail = no_pictures
) -> Layout:
    """Its body is the screen within the margin."""
    body = inset(screen, screen.width() * margin, screen.height() * margin)
    growth = min(text_size, _MOST_GROWTH)
    unit = min(body.width() / 1720, body.height() / 1080) * growth
    layout = Layout(Look(_on_a_picture(theme), unit, card_text=text_size / growth), screen, thumbnail)
    layout.body = body
    return layout


def place_board(layout: Layout, board: Board) -> None:
    u = layout.unit
    rect = layout.body.adjusted(56 * u, 16 * u, -56 * u, -10 * u)
    if board.beside and board.layout in ("contest", "tug"):  # these fill their width, so they are drawn smaller
        place_beside(layout, board, rect, 0.27)
        layout.unit = min(u, rect.width() / 1608)
        layout.look = layout.look._replace(unit=layout.unit)
    seated = {sheet.id for sheet in board.sheets}
    if board.layout == "tug" and any(die.sheet in seated for die in board.dice):
        place_tug(layout, board, rect)
    elif board.layout in ("contest", "tug"):
        place_contest(layout, board, rect)
    else:
        place_challenge(layout, board, rect)


def place_caption(layout: Layout, caption: str, paying: Paying | None) -> None:
    """Who is spending a Prize; or else the latest line of the story; or else the prompt."""
    if layout.caption is None:
        return
    u = layout.unit
    theme = layout.look.theme
    room = QRectF(layout.caption)
    if paying:
        gem = cut(room, START, 36 * u, 12 * u)
        used = layout.words("paying", room, paying.words, Type(42, BOLD, lines=3), top=True)
        gem.setHeight(min(used.height(), 54 * u))
        layout.put("paid", centred(gem, 40 * u, 40 * u), ornaments.paint_gem)
    elif caption:
        layout.words("caption", room, caption, Type(32, lines=3, serif=True, italic=True), top=True)
    else:
        layout.words("asking", room, layout.prompt, Type(38, BOLD, lines=3), theme.prize, top=True)
