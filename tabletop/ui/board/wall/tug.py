"""The last turn, on the wall: a tug of war between the survivor and the GM, while the fallen look on."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from tabletop.audience.public import Board, DieView, SheetView
from tabletop.ui.board import ornaments
from tabletop.ui.board.layout import Layout, Type
from tabletop.ui.board.ornaments import faint, stroke
from tabletop.ui.board.piece import Layer
from tabletop.ui.board.table import place_home
from tabletop.ui.board.targets import Target
from tabletop.ui.board.wall import cast
from tabletop.ui.board.wall.heading import place_heading
from tabletop.ui.faces import GM, Mood
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, TOP, cut, grid
from tabletop.ui.kit.text import CENTRE
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_BESIDE_THE_TITLE = 5  # onlookers; more take a row of their own
_ROPE = 25


def place_tug(layout: Layout, board: Board, rect: QRectF) -> None:
    u = layout.unit
    gm, own = sorted(board.dice, key=lambda die: die.sheet)
    survivor = next(sheet for sheet in board.sheets if sheet.id == own.sheet)
    _place_top(layout, board, [sheet for sheet in board.sheets if sheet is not survivor], rect)
    foot = cut(rect, BOTTOM, 64 * u)
    cast.place_floor(layout, foot.top())
    left = cut(foot, START, 380 * u)
    right = cut(foot, END, 260 * u)
    look: Mood = "dread" if own.doomed else "firm"
    tall = min(640 * u, rect.height() + 90 * u)
    bust = cast.place_bust(
        layout, survivor.id, left.center().x(), layout.screen.bottom(), tall, cast.sitter(layout, survivor, look)
    )
    layout.spots[Target("sheet", survivor.id)] = bust
    cast.place_bust(layout, "gm", right.center().x(), layout.screen.bottom(), 400 * u, GM, flip=True)
    cast.place_name(layout, survivor.id, left, survivor.name, 52)
    cast.place_name(layout, "gm", right, gm.owner, 48)

    y = foot.top() - 160 * u
    ends = QPointF(foot.left() + 150 * u, y), QPointF(foot.right() - 130 * u, y)
    hands = QPointF(left.center().x(), y + 130 * u), QPointF(right.center().x(), y + 150 * u)
    _place_rope(layout, (hands[0], *ends, hands[1]))
    _place_knot(layout, QLineF(*ends), own, gm)
    for die, centre in zip((own, gm), ends, strict=True):
        _place_die(layout, die, shapes.square(centre, 186 * u))

    needed = cut(foot, END, 380 * u)
    target = " ".join(phrase.text for phrase in gm.headline)
    layout.words("target", needed, target, Type(38, SEMIBOLD, CENTRE), scrim=False)
    _place_purse(layout, board, survivor, foot)
    layout.prompt = " ".join(phrase.text for phrase in board.status)


def _place_purse(layout: Layout, board: Board, survivor: SheetView, row: QRectF) -> None:
    """What the survivor can still spend."""
    u = layout.unit
    theme = layout.look.theme
    if survivor.prizes:
        heap = cut(row, START, ornaments.heap_width(survivor.prizes, 70 * u), 14 * u).adjusted(0, -10 * u, 0, -4 * u)
        layout.put(Target("prize", survivor.id), heap, ornaments.paint_heap, survivor.prizes)
    pips = max(survivor.full_stress, survivor.stress or 0)
    spendable = ", ".join(phrase.text for phrase in board.wings[0][1:]) if board.wings else ""
    room = row.adjusted(0, 0, -pips * 38 * u, 0)
    row.setLeft(layout.words("spendable", room, spendable, Type(42, BOLD), theme.prize, scrim=False).right())
    stress = shapes.inset(cut(row, START, pips * 38 * u), 0, 8 * u)
    layout.put("stress", stress, ornaments.paint_stress, layout.look, survivor.stress or 0, 0, pips)


def _place_top(layout: Layout, board: Board, onlookers: list[SheetView], rect: QRectF) -> None:
    """Cuts the heading and the fallen from the top of the rectangle."""
    u = layout.unit
    beside = len(onlookers) <= _BESIDE_THE_TITLE and not board.clocks
    row = QRectF(rect.left() + rect.width() * 0.42, rect.top(), rect.width() * 0.58, 270 * u)
    place_heading(layout, board, rect, 0.41 if beside else 1)
    layout.caption = cut(rect, TOP, (150 if beside else 60) * u)
    if beside:
        layout.caption.setWidth(rect.width() * 0.41)
        rect.setTop(max(rect.top(), row.bottom()))
    else:
        row = cut(rect, TOP, 220 * u)
    row.setLeft(max(row.left(), row.right() - 240 * u * len(onlookers)))
    for sheet, cell in zip(onlookers, grid(row, len(onlookers), len(onlookers) or 1), strict=True):
        plate = cut(cell, BOTTOM, (cast.NAME + cast.NUMBERS) * u)
        height = min(cell.height() * 1.2, cell.width() * 1.25)
        ghost = cast.sitter(layout, sheet, cast.mood(sheet))
        cast.place_bust(layout, sheet.id, cell.center().x(), cell.bottom() + 8 * u, height, ghost, flip=True)
        layout.spots[Target("sheet", sheet.id)] = cell.united(plate)
        name = cast.place_name(layout, sheet.id, cut(plate, TOP, cast.NAME * u), sheet.name, 36, bool(sheet.fallen))
        layout.scrims.append(name.united(cast.place_numbers(layout, plate, sheet)))


def _place_die(layout: Layout, die: DieView, home: QRectF) -> None:
    u = layout.unit
    theme = layout.look.theme
    place_home(layout, die, home)
    if die.face:
        glow = shapes.square(home.center(), home.width() * 2.1)
        layout.put(("glow", die.id), glow, ornaments.paint_glow, theme.colour(die.colour), 0.55, layer=Layer.GLOW)
    for phrase in [phrase for phrase in die.headline if phrase.tone != "quiet"][:1]:
        room = QRectF(home.left() - 50 * u, home.top() - 128 * u, home.width() + 200 * u, 62 * u)
        layout.words("fate", room, phrase.text, Type(48, BOLD), theme.tone(phrase.tone))


def _place_rope(layout: Layout, corners: tuple[QPointF, ...]) -> None:
    thickness = _ROPE * layout.unit
    rect = shapes.inset(QRectF(QPointF(corners[0].x(), corners[1].y()), corners[-1]), -thickness)
    within = tuple(corner - rect.topLeft() for corner in corners)
    layout.put("rope", rect, _paint_rope, within, layout.unit, layer=Layer.ROPE)


def _paint_rope(painter: QPainter, rect: QRectF, corners: tuple[QPointF, ...], u: float) -> None:
    strand = QPainterPath(QPointF(-14, 12))
    strand.cubicTo(-8, 6, -5, -12, 6, -13)
    strand.lineTo(17, -12)
    strand.cubicTo(10, -6, 8, 12, -3, 13)
    hemp = QLinearGradient(0, -13, 0, 13)
    hemp.setStops([(0.0, QColor("#fbe9c2")), (0.5, QColor("#d9b078")), (1.0, QColor("#8a6238"))])
    stroke(painter, "#2a1a14", _ROPE * u, *((corner.x(), corner.y()) for corner in corners))
    for line in map(QLineF, corners, corners[1:]):
        painter.save()
        painter.translate(line.p1())
        painter.rotate(-line.angle())
        painter.scale(u, u)
        for _ in range(int(line.length() / u / 18) + 1):
            painter.fillPath(strand, hemp)
            painter.translate(18, 0)
        painter.restore()


def _place_knot(layout: Layout, rope: QLineF, own: DieView, gm: DieView) -> None:
    """The ribbon leaves the middle by a step for each pip between the dice. A tie leans to whoever wins it."""
    u = layout.unit
    middle = rope.center()
    layout.put(
        "middle", QRectF(middle.x() - 4 * u, middle.y() - 62 * u, 8 * u, 124 * u), _paint_middle, layout.look.theme.text
    )
    pull = 0.0
    if own.headline and own.face and gm.face:
        pull = (abs(own.face - gm.face) + 1) / 6 * (-1 if own.success else 1)
    x = middle.x() + pull * (rope.length() / 2 - 170 * u)
    rect = shapes.square(QPointF(x, middle.y()), 220 * u)
    layout.put("knot", rect, _paint_knot, (pull > 0) - (pull < 0), layout.look.theme.text, layer=Layer.CARD)


def _paint_middle(painter: QPainter, rect: QRectF, ink: str) -> None:
    x = rect.center().x()
    for end, inward in ((rect.top(), 1), (rect.bottom(), -1)):
        stroke(painter, ink, rect.width() * 0.6, (x, end), (x, end + inward * rect.height() * 0.29))


def _paint_knot(painter: QPainter, rect: QRectF, toward: int, ink: str) -> None:
    """Its tails trail behind it, and arrows show which way it is pulled."""
    ornaments.paint_glow(painter, rect, "#ff5a3c", 0.4)
    painter.translate(rect.center())
    painter.scale(rect.width() / 220 * (toward or 1), rect.width() / 220)
    behind = QPainterPath(QPointF(-8, 0))
    behind.lineTo(14, 0)
    behind.quadTo(14, 50, -4, 88)
    behind.lineTo(-14, 68)
    behind.lineTo(-36, 74)
    painter.fillPath(behind, QColor("#b8301f"))
    front = QPainterPath(QPointF(-14, 0))
    front.lineTo(8, 6)
    front.quadTo(-16, 66, -62, 96)
    front.lineTo(-60, 70)
    front.lineTo(-86, 62)
    front.quadTo(-36, 44, -14, 0)
    painter.fillPath(front, QColor("#f0553a"))
    shapes.box(painter, QRectF(-20, -24, 40, 48), 13, "#ff6a4d")
    stroke(painter, "#b8301f", 3, (-6, -19), (-2, 0), (-6, 19))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for at in range(3 if toward else 0):
        x = -20 - at * 30
        stroke(painter, faint(ink, 1 - at * 0.3), 7, (x, -66), (x + 14, -52), (x, -38))
