"""The board's scene: a view of the board's models. The laptop and the wall each have one."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from tabletop.audience.public import Board, CardView, DieView, Hand, SheetView
from tabletop.ui.board import cards, dice, header
from tabletop.ui.board.backdrop import EVERYWHERE, Backdrop, Treatment
from tabletop.ui.board.features import CALM, PORTRAIT, feature_fixtures, treatment
from tabletop.ui.board.fixtures import Fixture, caption, fixtures
from tabletop.ui.board.layout import Layout, laptop_layout, wall_layout
from tabletop.ui.board.piece import MOTION_MS, Layer, Painter, Piece
from tabletop.ui.board.pieces import ModelPieces
from tabletop.ui.board.targets import Target
from tabletop.ui.board.tokens import Tokens
from tabletop.ui.board.wall_sheets import paint_wall_sheet
from tabletop.ui.kit import shapes
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.shapes import Look, Mark
from tabletop.ui.kit.theme import DARK, Theme
from tabletop.ui.models.board import BoardModels
from tabletop.ui.models.rows import RowsModel

DIE_KEYS = "1234567890"


class Staging(NamedTuple):
    theme: Theme = DARK
    text_size: float = 1
    margin: float = 0
    motion: bool = False
    covered: bool = False
    resting: bool = False  # no night is open
    can_add: bool = False  # the laptop offers an empty card
    spare: bool = False  # the laptop leaves room for the coming scene


class BoardScene(QGraphicsScene):
    redrawn = Signal()

    def __init__(self, *, laptop: bool, pictures: PictureLoader | None = None) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.models, self.laptop = BoardModels(self), laptop
        self.staging, self.layout = Staging(), Layout(1)
        self.look = Look(DARK, 1, laptop)
        self.spots: dict[Target, QRectF] = {}  # later ones lie on top
        self.hand, self._carried = Hand(), False
        self._shown, self._time = Board(), 0
        self._marked: dict[Target, Mark] = {}
        self._fixture_rows, self._mark_rows = RowsModel[Fixture](str), RowsModel[Fixture](str)
        self._fixtures = ModelPieces[Fixture](self, self._fixture_rows)
        self._cards = ModelPieces[CardView](self, self.models.cards)
        self._seats = ModelPieces[DieView](self, self.models.dice)
        self._dice = ModelPieces[DieView](self, self.models.dice)
        self._sheets = ModelPieces[SheetView](self, self.models.sheets)
        self._marks = ModelPieces[Fixture](self, self._mark_rows)
        self._tokens = Tokens(self)
        self._board_shows, self.sharpness = True, 1.0
        self._loader = pictures or PictureLoader(lambda name: None, waits=True)
        self._loader.setParent(self)
        self._loader.arrived.connect(self._picture_arrived)
        self._backdrop = Backdrop(self, self._loader)
        self._backdrop.changed.connect(self._repaint_background)
        self.setSceneRect(0, 0, 1920, 1080)
        self.models.settled.connect(self._follow)

    def resize(self, size: QSizeF) -> None:
        if size != self.sceneRect().size() or not self._fixture_rows.rows:
            self.setSceneRect(QRectF(QPointF(), size))
            self._arrange(moving=False)

    def stage(self, staging: Staging) -> None:
        if staging != self.staging:
            self.staging = staging
            self._arrange(moving=False)

    def present(self, board: Board, staging: Staging) -> None:
        """Shows a new board with a new staging, laid out once."""
        if board == self.models.board:
            self.stage(staging)
        else:
            self.staging = staging
            self.models.show(board)

    def mark(self, marks: dict[Target, Mark]) -> None:
        if marks != self._marked:
            self._marked = marks
            self._arrange_marks()
            self.redrawn.emit()

    def hold(self, hand: Hand) -> None:
        """Lifts a die, and floats it over a card."""
        if hand != self.hand or self._carried:
            self.hand, self._carried = hand, False
            self._time = MOTION_MS if self.staging.motion else 0
            if self._board_shows:
                self._arrange_seats(self.models.board)
                self._arrange_dice()
                self._arrange_marks()
            self.redrawn.emit()

    def carry(self, target: Target, point: QPointF) -> None:
        """Has a die or a card follow the pointer, until the next `hold`."""
        if piece := self.piece(target):
            self._carried = True
            piece.setZValue(Layer.HELD)
            grow = self._held_side / piece.size.width() if target.kind == "die" else 0.6
            piece.go(point, -10 if target.kind == "die" else -3, grow)

    def put_back(self) -> None:
        self._carried = False
        self._arrange(moving=self.staging.motion)

    def piece(self, target: Target) -> Piece | None:
        """Of a die or a card."""
        pieces = self._dice.pieces if target.kind == "die" else self._cards.pieces
        return next((piece for piece in pieces if piece.row.id == target.id), None)

    @property
    def pieces(self) -> list[Piece]:
        """Those that show, the lowest first."""
        views = (self._fixtures, self._cards, self._seats, self._dice, self._sheets, self._marks)
        shown = [piece for view in views for piece in view.pieces if piece.isVisible()]
        return sorted([*shown, *self._tokens.flying], key=Piece.zValue)

    @property
    def moving(self) -> bool:
        return bool(self._tokens.flying) or self._backdrop.moving or any(piece.moving for piece in self.pieces)

    def paint_copy(self, painter: QPainter, small: float = 0) -> None:
        """Paints it for a picture, which is exact; or at the scale `small` for a preview, which is quick."""
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.drawBackground(painter, self.sceneRect())
        base = painter.transform()
        for piece in self.pieces:
            painter.setTransform(piece.sceneTransform() * base)
            piece.paint_small(painter, small) if small else piece.paint(painter)

    @property
    def _held_side(self) -> float:
        return 124 * self.layout.unit

    def _picture_arrived(self) -> None:
        self._arrange(moving=self.staging.motion)

    def _follow(self) -> None:
        self._arrange(moving=self.staging.motion and bool(self._shown.sheets))  # a night that opens is simply there

    def _arrange(self, moving: bool) -> None:
        board, staging, screen, before = self.models.board, self.staging, self.sceneRect(), self.spots
        if self.backgroundBrush().color() != QColor(staging.theme.ground):
            self.setBackgroundBrush(QColor(staging.theme.ground))
        self.spots, self._time = {}, MOTION_MS if moving else 0
        self._board_shows = self.laptop or not (staging.covered or staging.resting or board.feature)
        for view in (self._cards, self._seats, self._dice, self._sheets):
            for piece in view.pieces:
                piece.setVisible(self._board_shows)
        rows = list(self._lay_out(board)) if self._board_shows else list(self._in_place_of_the_board(board))
        self._fixture_rows.set_rows(rows)
        self._place(self._fixtures)
        self.spots = {row.id: row.rect for row in rows if isinstance(row.id, Target)} | self.spots
        if self._board_shows:
            self._arrange_cards(board)
            self._arrange_seats(board)
            self._arrange_dice()
            self._arrange_sheets()
            if moving:
                self._tokens.fly(self._shown, board, before | self.spots, self.look, Layer.HELD)
        else:
            self._tokens.land()
        self._arrange_marks()
        if not self.laptop:
            self._backdrop.show(self._treatment(board, screen), fade=staging.motion and not staging.covered)
        self._shown = board
        self.redrawn.emit()

    def _lay_out(self, board: Board) -> Iterator[Fixture]:
        staging, screen = self.staging, self.sceneRect()
        if self.laptop:
            self.layout = laptop_layout(board, screen, staging.can_add, staging.spare)
        else:
            self.layout = wall_layout(board, screen, staging.text_size, staging.margin)
        self.look = Look(staging.theme, self.layout.unit, self.laptop, self.layout.card_text)
        for group, _, members in self.layout.groups:
            self.spots |= {Target("member", m.id): spot for m, spot in zip(group.members, members, strict=True)}
        return fixtures(board, self.layout, self.look)

    @property
    def _within_margin(self) -> QRectF:
        screen, margin = self.sceneRect(), self.staging.margin
        return shapes.inset(screen, screen.width() * margin, screen.height() * margin)

    def _in_place_of_the_board(self, board: Board) -> Iterator[Fixture]:
        wall = self._within_margin
        self.look = Look(
            self.staging.theme, min(wall.width() / 1720, wall.height() / 1080), False, self.staging.text_size
        )
        if self.staging.covered:
            yield Fixture("cover", wall, header.paint_cover, (self.look, board.lines, board.veils))
        elif not self.staging.resting:
            yield from feature_fixtures(board, wall, self.look, self._loader)

    def _treatment(self, board: Board, screen: QRectF) -> Treatment:
        size = round(screen.width() * self.sharpness), round(screen.height() * self.sharpness)
        if self.staging.covered or self.staging.resting:
            return Treatment(CALM, size, self.staging.theme, EVERYWHERE if self.staging.covered else (), apart=True)
        return treatment(board, screen, self._within_margin, self.look, size)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not self._backdrop.paint(painter, self.sceneRect()):
            painter.fillRect(rect, self.backgroundBrush())

    def _repaint_background(self) -> None:
        self.update()
        self.redrawn.emit()

    def _put(self, piece: Piece, rect: QRectF, layer: Layer, paint: Painter, *details: Any) -> None:
        new, whole = piece.size.isEmpty(), QRectF(rect.toRect())  # on whole pixels, so that text is sharp
        time = self._time if layer == Layer.CARD else 0
        piece.setZValue(layer)
        piece.draw(whole.size(), paint, *details)
        if layer == Layer.FEATURE and self._time and (new or piece.moving):
            if new:
                piece.enter(whole.center(), 36 * self.look.unit)
            return
        if new and time:
            piece.go(whole.center(), scale=0.85)
        piece.go(whole.center(), milliseconds=time)

    def _place(self, view: ModelPieces[Fixture]) -> None:
        for piece in view.pieces:
            if (fixture := piece.row) is not piece.was:
                self._put(piece, fixture.rect, fixture.layer, fixture.paint, *fixture.details)
                piece.was = fixture

    def _arrange_cards(self, board: Board) -> None:
        look = self.look
        if self.laptop:  # on the wall, each card is as large as it can be
            look = cards.in_one_size(look, zip(board.cards, self.layout.cards, strict=False))
        for piece, rect in zip(self._cards.pieces, self.layout.cards, strict=False):
            card = piece.row
            holds = sum(die.card == card.id for die in board.dice)
            place = "" if self.layout.places else card.place
            self._put(piece, rect, Layer.CARD, cards.paint_card, look, card, holds, place, self.staging.can_add)
            self.spots[Target("card", card.id)] = rect
            if self.staging.can_add:
                parts = cards.card_parts(rect, self.layout.unit, card.takes_dice or card.hidden)
                self.spots |= {Target("card text", card.id): parts.text, Target("card menu", card.id): parts.menu}
                if card.hidden:
                    self.spots[Target("reveal", card.id)] = cards.reveal_button(parts)

    def _arrange_seats(self, board: Board) -> None:
        layout, pool = self.layout, board.layout == "pool"
        rolled = pool and self.staging.can_add and all(die.face for die in board.dice)
        aimed = self.hand.die is not None and any(die.awaited for die in board.dice)  # at another than the next
        for at, piece in enumerate(self._seats.pieces):
            piece.setVisible(at < len(layout.seats))
            if at < len(layout.seats):
                seat, key = layout.seats[at], DIE_KEYS[at : at + 1] if rolled else ""
                home = layout.homes[at].translated(-seat.topLeft())
                die = replace(piece.row, awaited=piece.row.id == self.hand.die) if aimed else piece.row
                self._put(piece, seat, Layer.FLAT, dice.paint_seat, self.look, die, home, key, not pool)

    def _arrange_dice(self) -> None:
        for piece, rect in zip(self._dice.pieces, self.layout.dice, strict=False):
            die, was, piece.was = piece.row, piece.was, piece.row
            piece.setVisible(die.face is not None)
            if not die.absent:
                self.spots[Target("die", die.id)] = rect
            if die.face is None:
                continue
            growth = piece.size.width() * piece.scale() / rect.width()
            piece.setZValue(Layer.HELD if die.id == self.hand.die else Layer.DIE)
            piece.draw(rect.size(), dice.paint_die, self.look, die.colour, die.face, die.success, bool(die.ability))
            if self._time and (was is None or (was.face, was.rerolls) != (die.face, die.rerolls)):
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

    def _arrange_sheets(self) -> None:
        look = self.look._replace(unit=self.layout.sheet_unit)
        for piece, rect in zip(self._sheets.pieces, self.layout.sheets, strict=False):
            sheet = piece.row
            portrait = self._loader.thumbnail(sheet.portrait, PORTRAIT, PORTRAIT)
            self._put(piece, rect, Layer.FLAT, paint_wall_sheet, look, sheet, portrait)
            self.spots[Target("sheet", sheet.id)] = rect

    def _arrange_marks(self) -> None:
        board, rows = self.models.board, []
        if self._board_shows and self.layout.caption:  # like the marks, it follows the GM's hand
            rows.append(caption(self.layout.caption, self.look, board.caption, self.hand.paying or board.paying))
        for target, mark in self._marked.items():
            if rect := self.spots.get(target):
                around = shapes.inset(rect, -(14 if target.kind == "die" else 6) * self.layout.unit)
                rows.append(Fixture(target, around, shapes.paint_mark, (self.look, mark), Layer.MARK))
        self._mark_rows.set_rows(rows)
        self._place(self._marks)
