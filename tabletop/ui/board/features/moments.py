"""A moment, and the cover."""

from PySide6.QtCore import QPointF, QRectF

from tabletop.audience.public import Board, Moment, Person
from tabletop.ui.board import ornaments
from tabletop.ui.board.features.parts import place_people, place_reading, place_title, stage
from tabletop.ui.board.layout import Layout, Type
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.wall import cast
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, TOP, centred, cut, grid
from tabletop.ui.kit.text import CENTRE
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_LARGE = 3  # so many deaths at once are shown large


def place_moment(layout: Layout, board: Board, moment: Moment) -> None:
    u = layout.unit
    theme = layout.look.theme
    room = stage(layout)
    people = [person for group in moment.groups for person in group]
    is_death = bool(people) and all(person.fallen for person in people)
    if is_death and len(people) <= _LARGE:
        _place_dead(layout, cut(room, END, room.width() * (0.38 if len(people) == 1 else 0.5), 20 * u), people)
    elif people:
        place_people(layout, room, moment.groups, 340, "firm" if moment.grave else "calm")
        room.setWidth(room.width() * (0.92 if len(moment.text) > 300 or is_death else 0.64))
    elif moment.clock:
        dial = centred(cut(room, END, room.width() * 0.38, 40 * u), 480 * u, 480 * u)
        layout.put("glow", shapes.inset(dial, -120 * u), ornaments.paint_glow, "#ff5a3c", 0.6, layer=Layer.GLOW)
        layout.put("dial", dial, ornaments.paint_dial, layout.look, moment.clock)
    else:
        room.setWidth(room.width() * (0.92 if len(moment.text) > 300 else 0.62))
    if (board.caption or board.paying) and not moment.clock:
        layout.caption = cut(room, BOTTOM, 84 * u)
    if moment.foot:
        _place_foot(layout, cut(room, BOTTOM, 104 * u, 10 * u), moment)
    ask = Type(62, BOLD, lines=4, least=30, serif=True)
    asking = layout.measure(QRectF(0, 0, room.width(), 240 * u), moment.ask, ask)[1].height()
    cut(room, TOP, 0 if people and not is_death else room.height() * 0.12)
    place_title(layout, room, moment.kicker, moment.title, 150 if is_death else 124)
    words = room.adjusted(0, 0, 0, -asking - 20 * u * bool(asking))
    place_reading(layout, words, moment.text, 48 if moment.title else 80)
    room.setTop(words.top())
    layout.paragraph("ask", room, moment.ask, ask, theme.bad)


def _place_dead(layout: Layout, room: QRectF, people: list[Person]) -> None:
    """Large, with their eyes shut."""
    u = layout.unit
    for at, (person, cell) in enumerate(zip(people, grid(room, len(people), len(people)), strict=True)):
        height = min(880 * u, cell.width() * 1.7)
        x = cell.center().x()
        glow = shapes.square(QPointF(x, layout.screen.bottom() - height * 0.55), height * 1.1)
        layout.put(("glow", at), glow, ornaments.paint_glow, "#0c1c44", 0.8, layer=Layer.GLOW)
        cast.place_bust(layout, at, x, layout.screen.bottom(), height, cast.sitter(layout, person, "dead"), flip=True)


def _place_foot(layout: Layout, row: QRectF, moment: Moment) -> None:
    u = layout.unit
    theme = layout.look.theme
    if moment.prizes:
        heap = cut(row, START, ornaments.heap_width(moment.prizes, 80 * u), 10 * u)
        layout.put("heap", centred(heap, heap.width(), 80 * u), ornaments.paint_heap, moment.prizes)
        count = layout.words("prizes", row, str(moment.prizes), Type(60, BOLD), theme.prize)
        row.setLeft(count.right() + 20 * u)
    layout.words("foot", row, moment.foot, Type(38, SEMIBOLD, lines=2), theme.text if moment.prizes else theme.prize)


def place_cover(layout: Layout, lines: str, veils: str) -> None:
    """Over the calm picture. It gives no reason."""
    u = layout.unit
    body = centred(stage(layout), 1400 * u, 760 * u)
    limits = [(name, text) for name, text in (("Lines: not in our story", lines), ("Veils: off screen", veils)) if text]
    columns = grid(cut(body, BOTTOM, 360 * u if limits else 0), len(limits), len(limits) or 1, 80 * u)
    for (name, text), column in zip(limits, columns, strict=True):
        layout.words(name, cut(column, TOP, 60 * u), name, Type(36, BOLD, CENTRE), layout.look.theme.quiet)
        layout.words((name, "text"), column, text, Type(40, align=CENTRE, lines=9, least=20), top=True)
    layout.words("cover", body, "Back in a moment", Type(96, BOLD, CENTRE, serif=True))
    layout.veil = 0.3
