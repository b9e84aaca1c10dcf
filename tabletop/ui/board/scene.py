"""The board's scene, on the card and dice models. The laptop and the wall each have one."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from tabletop.audience.public import Board, DieView, Hand, Phrase
from tabletop.ui.board import cards, dice, header, sheets
from tabletop.ui.board.layout import Layout, laptop_layout, wall_layout
from tabletop.ui.board.piece import MOTION_MS, Painter, Part, Piece
from tabletop.ui.board.targets import Target
from tabletop.ui.board.tokens import Tokens
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import Look, Mark
from tabletop.ui.models.board import BoardModels
from tabletop.ui.theme import DARK, Theme

CARD_KEYS = "ABCDEFGHIJKLMNOP"
DIE_KEYS = "1234567890"
_NEW_CARDS = ("risk", "reward", "hidden")
_TRAY, _FLAT, _CARD, _DIE, _MARK, _HELD, _COVER = range(7)


class Staging(NamedTuple):
    theme: Theme = DARK
    text_size: float = 1
    margin: float = 0
    motion: bool = False
    covered: bool = False
    can_add: bool = False  # the laptop offers an empty card


class BoardScene(QGraphicsScene):
    redrawn = Signal()

    def __init__(self, models: BoardModels, *, laptop: bool) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.models, self.laptop = models, laptop
        self.staging, self.layout = Staging(), Layout(1)
        self.look = Look(DARK, 1, laptop)
        self.spots: dict[Target, QRectF] = {}  # later ones lie on top
        self.pieces: dict[Hashable, Piece] = {}
        self._size = QSizeF(1920, 1080)
        self._marks: dict[Target, Mark] = {}
        self.hand, self._carried = Hand(), False
        self._shown, self._kept, self._time = Board(), set[Hashable](), 0
        self._tokens = Tokens(self)
        self.setSceneRect(QRectF(QPointF(), self._size))
        models.settled.connect(self._follow)

    def resize(self, size: QSizeF) -> None:
        if size != self._size or not self.pieces:
            self._size = size
            self._arrange(moving=False)

    def stage(self, staging: Staging) -> None:
        if staging != self.staging:
            self.staging = staging
            self._arrange(moving=False)

    def present(self, board: Board, staging: Staging) -> None:
        """A new board and a new staging, laid out once."""
        if board == self.models.board:
            self.stage(staging)
        else:
            self.staging = staging
            self.models.show(board)

    def mark(self, marks: dict[Target, Mark]) -> None:
        if marks != self._marks:
            self._marks = marks
            self._arrange_marks()
            self.redrawn.emit()

    def hold(self, hand: Hand) -> None:
        """Lifts a die, and floats it over a card."""
        if hand != self.hand or self._carried:
            self.hand, self._carried = hand, False
            self._time = MOTION_MS * self.staging.motion
            self._arrange_dice()
            self.redrawn.emit()

    def carry(self, target: Target, point: QPointF) -> None:
        """A die or a card follows the pointer, until the next `hold`."""
        piece = self.pieces.get(target)
        if piece:
            self._carried = True
            piece.setZValue(_HELD)
            grow = self._held_side / piece.size.width() if target.kind == "die" else 0.6
            piece.go(point, -10 if target.kind == "die" else -3, grow)

    def put_back(self) -> None:
        self._carried = False
        self._arrange(moving=self.staging.motion)

    @property
    def moving(self) -> bool:
        return bool(self._tokens.flying) or any(piece.moving for piece in self.pieces.values())

    def paint_copy(self, painter: QPainter, small: float = 0) -> None:
        """For a picture, which is exact; or at the scale `small` for a preview, which is quick."""
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillRect(self.sceneRect(), self.backgroundBrush())
        base = painter.transform()
        for piece in sorted((*self.pieces.values(), *self._tokens.flying), key=Piece.zValue):
            painter.setTransform(piece.sceneTransform() * base)
            piece.paint_small(painter, small) if small else piece.paint(painter)

    @property
    def _held_side(self) -> float:
        return 124 * self.layout.unit

    def _follow(self) -> None:
        self._arrange(moving=self.staging.motion and self._shown != Board())  # a night that opens is simply there

    def _arrange(self, moving: bool) -> None:
        board, staging, screen = self.models.board, self.staging, QRectF(QPointF(), self._size)
        if self.sceneRect() != screen:
            self.setSceneRect(screen)
        if self.backgroundBrush().color() != QColor(staging.theme.ground):
            self.setBackgroundBrush(QColor(staging.theme.ground))
        before = self.spots
        if self.laptop:
            self.layout = laptop_layout(board, screen, staging.can_add)
        else:
            self.layout = wall_layout(board, screen, staging.text_size, staging.margin)
        self.look = Look(staging.theme, self.layout.unit, self.laptop, self.layout.card_text)
        self.spots, self._kept, self._time = {}, set(), MOTION_MS * moving
        self._arrange_header(board)
        self._arrange_cards(board)
        self._arrange_tray(board)
        self._arrange_dice()
        self._arrange_sheets(board)
        if staging.covered:
            look = Look(staging.theme, min(screen.width() / 1720, screen.height() / 1080))
            self._put("cover", screen, header.paint_cover, board.lines, board.veils, look=look, layer=_COVER)
        self._arrange_marks()
        for key in [key for key in self.pieces if key not in self._kept]:
            self.removeItem(self.pieces.pop(key))
        if moving and not staging.covered:
            self._tokens.fly(self._shown, board, before | self.spots, self.look, _HELD)
        self._shown = board
        self.redrawn.emit()

    def _piece(self, key: Hashable, layer: int) -> tuple[Piece, bool]:
        new = key not in self.pieces
        if new:
            self.pieces[key] = Piece()
            self.addItem(self.pieces[key])
        self._kept.add(key)
        self.pieces[key].setZValue(layer)
        return self.pieces[key], new

    def _put(
        self,
        key: Hashable,
        rect: QRectF,
        paint: Painter,
        *details: Any,
        look: Look | None = None,
        layer: int = _FLAT,
        part: Part | None = None,
    ) -> None:
        if isinstance(key, Target):
            self.spots[key] = rect
        wish = (rect, paint, look or self.look, details)
        if layer != _CARD and key in self.pieces and self.pieces[key].wish == wish:  # most of the board, at most steps
            self._kept.add(key)
            return
        piece, new = self._piece(key, layer)
        piece.wish = wish
        whole = QRectF(rect.toRect())  # on whole pixels, so that text is sharp
        piece.draw(whole.size(), paint, look or self.look, *details, part=part)
        time = self._time if layer == _CARD else 0
        if new and time:
            piece.go(whole.center(), scale=0.85)
        piece.go(whole.center(), milliseconds=time)

    def _arrange_header(self, board: Board) -> None:
        layout = self.layout
        for at, (stop, rect) in enumerate(zip(board.track, layout.track, strict=False)):
            self._put(Target("stop", stop.prepared) if stop.prepared else ("stop", at), rect, header.paint_stop, stop)
        if layout.subtitle:
            self._put("subtitle", layout.subtitle, header.paint_subtitle, board.subtitle)
        for at, (chip, rect) in enumerate(layout.party):
            self._put(("party", at), rect, sheets.paint_chip, chip, self.look.theme.chip)
        self._put(Target("title"), layout.title, header.paint_title, board.title)
        for clock, rect in zip(board.clocks, layout.clocks, strict=True):
            self._put(Target("clock", name=clock.name), rect, header.paint_clock, clock)
        for at, (group, rect, members) in enumerate(layout.groups):
            inside = [member.translated(-rect.topLeft()) for member in members]
            self._put(Target("group", at), rect, header.paint_group, group, inside)
            self.spots |= {Target("member", m.id): spot for m, spot in zip(group.members, members, strict=True)}
        if layout.banner:
            self._put(Target("banner"), layout.banner, header.paint_banner, board.banner, layer=_CARD)
        if layout.caption:
            self._put("caption", layout.caption, header.paint_caption, board.caption)

    def _arrange_cards(self, board: Board) -> None:
        layout = self.layout
        for at, (place, rect) in enumerate(layout.places):
            self._put(("place", at), rect, cards.paint_place, place)
        for card, rect, letter in zip(self.models.cards.rows, layout.cards, CARD_KEYS, strict=False):
            holds = sum(die.card == card.id for die in board.dice)
            key, place = letter if self.staging.can_add else "", "" if layout.places else card.place
            foot = Part(cards.foot(rect, layout.unit), (replace(card, verdict=Phrase("")), key, place, self.look))
            self._put(Target("card", card.id), rect, cards.paint_card, card, holds, key, place, layer=_CARD, part=foot)
            if key:
                parts = cards.card_parts(rect, layout.unit, card.takes_dice or card.hidden)
                self.spots |= {Target("card text", card.id): parts.text, Target("card menu", card.id): parts.menu}
                if card.hidden:
                    self.spots[Target("reveal", card.id)] = cards.reveal_button(parts)
        if layout.new_card and len(board.cards) < len(CARD_KEYS):
            wide = layout.new_card.width() > layout.new_card.height()
            cells = shapes.grid(layout.new_card, len(_NEW_CARDS), len(_NEW_CARDS) if wide else 1, 10 * layout.unit)
            for kind, cell in zip(_NEW_CARDS, cells, strict=True):
                self._put(Target("new card", name=kind), cell, cards.paint_new_card, kind)

    def _arrange_tray(self, board: Board) -> None:
        layout, pool = self.layout, board.layout == "pool"
        if layout.tray and layout.status:
            radius = (80 if pool else 24) * layout.unit
            self._put(Target("pool"), layout.tray, dice.paint_tray, radius, bool(board.wings), layer=_TRAY)
            status = tuple(phrase for phrase in board.status if phrase.text)
            self._put("status", layout.status, dice.paint_status, status, board.odds, pool)
        for at, (phrases, rect) in enumerate(zip(board.wings, layout.wings, strict=False)):
            self._put(("wing", at), rect, dice.paint_wing, phrases)
        rolled = pool and self.staging.can_add and all(die.face for die in board.dice)
        for at, (die, seat, home) in enumerate(zip(self.models.dice.rows, layout.seats, layout.homes, strict=False)):
            key = DIE_KEYS[at : at + 1] if rolled else ""
            self._put(("seat", die.id), seat, dice.paint_seat, die, home.translated(-seat.topLeft()), key, not pool)

    def _arrange_dice(self) -> None:
        was = {die.id: (die.face, die.rerolls) for die in self._shown.dice}
        for die, rect in zip(self.models.dice.rows, self.layout.dice, strict=True):
            if die.face is None:
                continue
            target = Target("die", die.id)
            piece, new = self._piece(target, _HELD if die.id == self.hand.die else _DIE)
            self.spots[target] = rect
            growth = piece.size.width() * piece.scale() / rect.width()
            piece.draw(rect.size(), dice.paint_die, self.look, die.colour, die.face, die.success)
            if self._time and (new or was.get(die.id) != (die.face, die.rerolls)):
                piece.go(rect.center() - QPointF(0.3, 0.4) * rect.width(), -200, 0.6)
            elif self._time and abs(growth - piece.scale()) > 0.01:
                piece.go(piece.pos(), piece.turn, growth)
            piece.go(*self._pose(die, rect), milliseconds=self._time)

    def _pose(self, die: DieView, rect: QRectF) -> tuple[QPointF, float, float]:
        if die.id != self.hand.die:
            tilt = (die.id * 5 + (die.face or 0) * 3) % 11 - 5
            return rect.center(), tilt if die.card is None and self.models.board.layout == "pool" else 0, 1
        side = self._held_side
        if card := self.spots.get(Target("card", self.hand.over or 0)):
            return card.bottomRight() - QPointF(0.75, 0.2) * side, -12, side / rect.width()
        return rect.center() - QPointF(0, 0.2 * side), -12, max(side / rect.width(), 1.06)

    def _arrange_sheets(self, board: Board) -> None:
        look = self.look._replace(unit=self.layout.sheet_unit)
        for sheet, rect in zip(self.models.sheets.rows, self.layout.sheets, strict=False):
            detail = "short" if sheet.chips or sheet.stress is not None else "full"
            self._put(Target("sheet", sheet.id), rect, sheets.paint_sheet, sheet, detail, look=look)

    def _arrange_marks(self) -> None:
        for key in [key for key in self.pieces if isinstance(key, tuple) and key[0] == "mark"]:
            if key[1] not in self._marks:
                self.removeItem(self.pieces.pop(key))
        for target, mark in self._marks.items():
            if rect := self.spots.get(target):
                around = shapes.inset(rect, -(14 if target.kind == "die" else 6) * self.layout.unit)
                self._put(("mark", target), around, shapes.paint_mark, mark, layer=_MARK)
