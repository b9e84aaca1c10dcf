"""A list model that is handed its whole contents, and works out what changed."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

Index = QModelIndex | QPersistentModelIndex
ROW_ROLE = Qt.ItemDataRole.UserRole  # the whole row, for delegates and the board's pieces
_ROOT = QModelIndex()
_WORDS = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class HasId(Protocol):
    @property
    def id(self) -> Hashable: ...


Row = TypeVar("Row", bound=HasId)


class RowsModel(QAbstractListModel, Generic[Row]):
    """Diffs by id, as a reset would lose the selection and the scroll. `words` is a row for a screen reader."""

    def __init__(self, words: Callable[[Row], str]) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._words = words

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        return row if role == ROW_ROLE else self._words(row) if role in _WORDS else None

    def set_rows(self, rows: Sequence[Row]) -> None:
        wanted = {row.id for row in rows}
        for at in reversed(range(len(self.rows))):
            if self.rows[at].id not in wanted:
                self.beginRemoveRows(_ROOT, at, at)
                del self.rows[at]
                self.endRemoveRows()
        present = {row.id for row in self.rows}
        for at, row in enumerate(rows):
            if row.id not in present:
                self.beginInsertRows(_ROOT, at, at)
                self.rows.insert(at, row)
                self.endInsertRows()
                continue
            if self.rows[at].id != row.id:
                was = [old.id for old in self.rows].index(row.id)
                self.beginMoveRows(_ROOT, was, was, _ROOT, at)
                self.rows.insert(at, self.rows.pop(was))
                self.endMoveRows()
            if self.rows[at] != row:
                self.rows[at] = row
                self.dataChanged.emit(self.index(at), self.index(at))
