"""A scene's view of one model: a piece for each row."""

from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject
from PySide6.QtWidgets import QGraphicsScene

from tabletop.ui.board.piece import Piece
from tabletop.ui.models.rows import ROW_ROLE

R = TypeVar("R")


class RowPiece(Piece, Generic[R]):
    def __init__(self, row: R) -> None:
        super().__init__()
        self.row = row
        self.was: R | None = None  # as it was last laid out


class ModelPieces(QObject, Generic[R]):
    """Only the model's signals make, move, change and remove them. The model must start empty."""

    def __init__(self, scene: QGraphicsScene, model: QAbstractItemModel) -> None:
        super().__init__(scene)
        self._scene, self._model = scene, model
        self.pieces: list[RowPiece[R]] = []
        model.rowsInserted.connect(self._inserted)
        model.rowsRemoved.connect(self._removed)
        model.rowsMoved.connect(self._moved)
        model.dataChanged.connect(self._changed)

    def _inserted(self, parent: QModelIndex, first: int, last: int) -> None:
        for at in range(first, last + 1):
            self.pieces.insert(at, RowPiece(self._model.index(at, 0).data(ROW_ROLE)))
            self._scene.addItem(self.pieces[at])

    def _removed(self, parent: QModelIndex, first: int, last: int) -> None:
        for piece in self.pieces[first : last + 1]:
            self._scene.removeItem(piece)
        del self.pieces[first : last + 1]

    def _moved(self, parent: QModelIndex, first: int, last: int, destination: QModelIndex, to: int) -> None:
        moved = self.pieces[first : last + 1]
        del self.pieces[first : last + 1]
        at = to if to <= first else to - len(moved)
        self.pieces[at:at] = moved

    def _changed(self, first: QModelIndex, last: QModelIndex) -> None:
        for at in range(first.row(), last.row() + 1):
            self.pieces[at].row = self._model.index(at, 0).data(ROW_ROLE)
