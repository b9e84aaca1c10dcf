"""Prizes that travel: from whoever pays to the die or the friend, and from a die or a card to its winner."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSizeF, QTimer
from PySide6.QtWidgets import QGraphicsScene

from tabletop.audience.public import Board
from tabletop.ui.board.ornaments import paint_gem
from tabletop.ui.board.piece import Piece
from tabletop.ui.board.targets import Target
from tabletop.ui.kit import shapes

_FLIGHT_MS = 420


def journeys(before: Board, after: Board) -> Iterator[tuple[Target, Target]]:
    rerolls = {die.id: die.rerolls for die in before.dice}
    for die in after.dice:
        if die.paid_by and die.rerolls > rerolls.get(die.id, die.rerolls):
            yield Target("sheet", die.paid_by), Target("die", die.id)
    old = {sheet.id: sheet for sheet in before.sheets}
    changes = [(old[sheet.id], sheet) for sheet in after.sheets if sheet.id in old]
    payers = [now.id for was, now in changes if now.prizes < was.prizes]
    untaken = {card.id: card.taken_by for card in before.cards}
    taken = [card.id for card in after.cards if len(card.taken_by) > len(untaken.get(card.id, card.taken_by))]
    for was, now in changes:
        if taken and now.chips != was.chips:
            yield Target("card", taken[0]), Target("sheet", now.id)
        if payers and (now.stress or 0) > (was.stress or 0):
            yield Target("sheet", payers[0]), Target("sheet", now.id)
        if now.prizes > was.prizes:
            source = next((Target("die", die.id) for die in after.dice if die.sheet == now.id), Target("title"))
            yield source, Target("sheet", now.id)


class Tokens:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.flying: list[Piece] = []
        self._landing = QTimer(scene)
        self._landing.setSingleShot(True)
        self._landing.timeout.connect(self.land)

    def fly(self, before: Board, after: Board, spots: dict[Target, QRectF], look: shapes.Look, layer: int) -> None:
        scene = self._landing.parent()
        for start, end in journeys(before, after):
            if start in spots and end in spots and isinstance(scene, QGraphicsScene):
                token = Piece()
                token.draw(QSizeF(72 * look.unit, 72 * look.unit), paint_gem)
                token.setZValue(layer)
                scene.addItem(token)
                token.go(spots[start].center(), scale=1.3)
                token.go(spots[end].center(), scale=0.7, milliseconds=_FLIGHT_MS)
                self.flying.append(token)
                self._landing.start(_FLIGHT_MS)

    def land(self) -> None:
        while self.flying:
            token = self.flying.pop()
            token.scene().removeItem(token)
