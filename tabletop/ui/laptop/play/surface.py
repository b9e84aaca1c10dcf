"""Whatever can be pointed at: the GM's board, the characters, or the wall itself."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect

from tabletop.ui.board.targets import Target
from tabletop.ui.board.view import BoardView
from tabletop.ui.kit.shapes import Mark
from tabletop.ui.laptop.play.characters import Characters

_OF_A_CARD = ("card", "card text", "card menu", "reveal")


class Surface:
    """Speaks in the night's own card numbers, and in points of the whole desktop."""

    def __init__(
        self, view: BoardView | Characters, card_ids: Callable[[], dict[int, int]] | None = None, clicks: bool = True
    ) -> None:
        """`card_ids` gives what the view calls each card, if that is not its number."""
        self.view = view
        self.clicks = clicks  # or else it takes only drags
        self._card_ids = card_ids

    def _as_shown(self, target: Target) -> Target:
        if self._card_ids and target.kind in _OF_A_CARD:
            return target._replace(id=self._card_ids().get(target.id, 0))
        return target

    def _as_known(self, target: Target) -> Target:
        if self._card_ids and target.kind in _OF_A_CARD:
            return target._replace(id={shown: number for number, shown in self._card_ids().items()}.get(target.id, 0))
        return target

    def holds(self, point: QPoint) -> bool:
        viewport = self.view.viewport()
        return self.view.isVisible() and viewport.rect().contains(viewport.mapFromGlobal(point))

    def targets_at(self, point: QPoint) -> list[Target]:
        """The topmost first."""
        return [self._as_known(target) for target in self.view.targets_at(self.view.viewport().mapFromGlobal(point))]

    def rect_of(self, target: Target) -> QRect | None:
        rect = self.view.rect_of(self._as_shown(target)) if self.view.isVisible() else None
        return QRect(self.view.viewport().mapToGlobal(rect.topLeft()), rect.size()) if rect else None

    def mark(self, marks: dict[Target, Mark]) -> None:
        self.view.mark({self._as_shown(target): mark for target, mark in marks.items()})

    def carry(self, target: Target, point: QPoint) -> None:
        if isinstance(self.view, BoardView):
            self.view.board_scene.carry(self._as_shown(target), QPointF(self.view.viewport().mapFromGlobal(point)))

    def put_back(self) -> None:
        if isinstance(self.view, BoardView):
            self.view.board_scene.put_back()
