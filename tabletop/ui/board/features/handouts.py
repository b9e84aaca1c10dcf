"""What the GM shows: a person, a place or a clue; or words on paper."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.audience.public import Board, Profile
from tabletop.ui.board.features.parts import place_reading, place_title, stage
from tabletop.ui.board.layout import Layout, Type
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.wall import cast
from tabletop.ui.board.wall.heading import place_carried, place_clocks
from tabletop.ui.faces import Sitter
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import END, TOP, Look, box, centred, cut, inset
from tabletop.ui.kit.text import CENTRE, LEFT, RIGHT
from tabletop.ui.kit.theme import BOLD, REGULAR

_PICTURE = 1024  # pixels
_SIGN = 90  # characters; longer words are a letter


def place_profile(layout: Layout, profile: Profile) -> None:
    u = layout.unit
    room = stage(layout)
    side = cut(room, END, room.width() * (0.42 if profile.picture or profile.face else 0.2), 50 * u)
    if picture := layout.thumbnail(profile.picture, _PICTURE, _PICTURE, whole=True):
        fitted = QSizeF(picture.size()).scaled(inset(side, 0, 30 * u).size(), Qt.AspectRatioMode.KeepAspectRatio)
        layout.put("picture", centred(side, fitted.width(), fitted.height()), _paint_picture, picture, u)
    elif profile.face and not profile.picture:
        cast.place_bust(
            layout, "person", side.center().x(), layout.screen.bottom(), 920 * u, Sitter(profile.face, ""), True
        )
    cut(room, TOP, room.height() * (0.2 if len(profile.text) < 200 else 0))
    place_title(layout, room, profile.kicker, profile.name, 120)
    place_reading(layout, room, profile.text, 56)
    layout.veil = 0.25


def _paint_picture(painter: QPainter, rect: QRectF, picture: QImage, u: float) -> None:
    box(painter, rect.translated(0, 14 * u), 24 * u, QColor(0, 0, 0, 90))
    shapes.picture(painter, rect, 24 * u, picture)


def place_letter(layout: Layout, text: str, is_a_page: bool = False) -> None:
    """On paper: a few words as a sign, and more as a letter."""
    u = layout.unit
    is_sign = len(text) <= _SIGN and not is_a_page
    how = Type(112, BOLD, CENTRE, 60, 33, serif=True) if is_sign else Type(58, REGULAR, LEFT, 60, 17, serif=True)
    body = inset(layout.body, 60 * u)
    room = inset(centred(body, 1380 * u, body.height()), 90 * u)
    words = centred(room, room.width(), layout.measure(room, text, how)[1].height())
    layout.put("paper", inset(words, -90 * u), _paint_paper, layout.look, layer=Layer.TRAY)
    layout.words("letter", room, text, how, layout.look.theme.ink, scrim=False)
    layout.veil = 0.25


def place_standing(layout: Layout, board: Board) -> None:
    """Keeps the clocks and what the party carries in sight, along the top, which is cut from the body."""
    if board.clocks or board.party:
        u = layout.unit
        row = stage(layout).translated(0, -24 * u)
        row.setHeight(92 * u)
        place_clocks(layout, board.clocks, row)
        place_carried(layout, board, row)
        cut(layout.body, TOP, 64 * u)


def place_page_number(layout: Layout, page: str) -> None:
    u = layout.unit
    corner = QRectF(layout.body.right() - 230 * u, layout.body.bottom() - 52 * u, 200 * u, 44 * u)
    layout.words("page", corner, page, Type(30, BOLD, RIGHT), layout.look.theme.prize)


def _paint_paper(painter: QPainter, rect: QRectF, look: Look) -> None:
    u = look.unit
    box(painter, rect.translated(0, 14 * u), 14 * u, QColor(0, 0, 0, 90))
    box(painter, rect, 10 * u, look.theme.paper)
    box(painter, inset(rect, 26 * u), 4 * u, None, look.theme.slot, 2 * u)
