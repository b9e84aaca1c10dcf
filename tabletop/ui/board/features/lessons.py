"""A lesson: a few examples side by side, each played by one of the night's own cast."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tabletop.audience.public import CardView, Example, Lesson
from tabletop.ui.board import cards, dice, ornaments
from tabletop.ui.board.features.parts import place_title, stage
from tabletop.ui.board.layout import Layout, Type
from tabletop.ui.board.wall import cast
from tabletop.ui.faces import GM, Mood
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, TOP, Look, box, centred, cut, grid, inset
from tabletop.ui.kit.text import CENTRE, write
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_MOODS: dict[str, Mood] = {"good": "pleased", "prize": "triumph", "bad": "strain"}


def place_lesson(layout: Layout, lesson: Lesson) -> None:
    u = layout.unit
    theme = layout.look.theme
    layout.veil = 0.35
    room = stage(layout)
    place_title(layout, room, lesson.kicker, lesson.title, 104, CENTRE)
    foot = cut(room, BOTTOM, 110 * u)
    words = cut(room, BOTTOM, 200 * u)
    cast.place_floor(layout, words.top(), fade=90)
    layout.words("foot", foot, lesson.foot, Type(38, SEMIBOLD, CENTRE, lines=2), theme.prize, scrim=False)
    count = len(lesson.examples)
    cells = grid(centred(words, 760 * u * count, words.height()), count, count, 24 * u)
    for at, (example, cell) in enumerate(zip(lesson.examples, cells, strict=True)):
        _place_picture(layout, at, QRectF(cell.left(), room.top(), cell.width(), room.height()), example)
        heading = example.heading
        layout.words(
            ("heading", at),
            cut(cell, TOP, 68 * u),
            heading.text,
            Type(52, BOLD, CENTRE),
            theme.tone(heading.tone),
            scrim=False,
        )
        apart = inset(cell, cell.width() * 0.09, 0)  # or neighbours read as one line
        layout.words(("text", at), apart, example.text, Type(36, align=CENTRE, lines=4), top=True, scrim=False)


def _place_picture(layout: Layout, key: int, room: QRectF, example: Example) -> None:
    """Whoever plays it, with the die or the token at their shoulder; or a card."""
    u = layout.unit
    look = layout.look
    if example.symbol == "risk" or example.symbol == "reward":
        card = CardView(key, example.symbol, "", example.card, "AB"[key % 2], takes_dice=True, empty_slots=1)
        rect = centred(room, 560 * u, 260 * u)
        rect.moveBottom(room.bottom() - 60 * u)
        layout.put(("card", key), rect, cards.paint_card, look, card, 0, 48 * u, False)
        return
    mood = "calm" if example.symbol == "number" else _MOODS.get(example.heading.tone, "calm")
    sitters = [GM] if example.colour == "gm" else [cast.sitter(layout, person, mood) for person in example.who]
    height = min(520 * u, room.height() * 1.1, room.width() * 1.05) * (
        1 if len(sitters) <= 1 else 1.15 - 0.14 * len(sitters)
    )
    alone = example.symbol != "number"
    step = min(height * 0.5, (room.width() - height * 0.55) / max(1, len(sitters) - 1))
    for at, sitter in enumerate(sitters):
        x = room.center().x() + (at - (len(sitters) - 1) / 2) * step - 60 * u * alone
        cast.place_bust(layout, (key, at), x, room.bottom() + height * 0.1, height, sitter, at >= len(sitters) / 2)
    centre = QPointF(room.center().x() + min(170 * u, room.width() / 2 - 80 * u), room.bottom() - 130 * u)
    square = (
        shapes.square(centre, 150 * u)
        if alone
        else shapes.square(QPointF(room.center().x(), room.bottom() - 430 * u), 100 * u)
    )
    layout.put(("token", key), square, _paint_token, look, example)


def _paint_token(painter: QPainter, square: QRectF, look: Look, example: Example) -> None:
    theme = look.theme
    side = square.width()
    match example.symbol:
        case "die" | "failed die":
            dice.paint_die(painter, square, look, example.colour, example.number, example.symbol == "die")
        case "prize":
            ornaments.paint_gem(painter, inset(square, side * 0.05))
        case "stress":
            shapes.dot(painter, square.center(), side * 0.36, theme.colour("gm"))
        case "number":
            box(painter, square, side, theme.ground, theme.prize, side * 0.04)
            write(painter, square, str(example.number), side * 0.6, theme.prize, BOLD, align=CENTRE, serif=True)
