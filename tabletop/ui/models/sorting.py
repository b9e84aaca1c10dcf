"""Searching and sorting any rows model as a person would."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QCollator, QLocale, QSortFilterProxyModel, Qt

from tabletop.ui.models.rows import ROW_ROLE, Index, Row, RowsModel
from tabletop.words import searchable


class SearchedRows(QSortFilterProxyModel, Generic[Row]):
    """The rows whose `words` hold every word that was typed. They keep the source's order until `sort_by` is called."""

    def __init__(self, source: RowsModel[Row], words: Callable[[Row], str]) -> None:
        super().__init__()
        self._source, self._words = source, words
        self._wanted: list[str] = []
        self._rank: Callable[[Row], float] = lambda row: 0
        self._collator = QCollator(QLocale(QLocale.Language.English))  # the system's may be C, which has no alphabet
        self._collator.setNumericMode(True)
        self._collator.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setSourceModel(source)

    @property
    def rows(self) -> list[Row]:
        """The rows that are shown, in order."""
        return [self.index(at, 0).data(ROW_ROLE) for at in range(self.rowCount())]

    def search(self, typed: str) -> None:
        self.beginFilterChange()
        self._wanted = searchable(typed).split()
        self.endFilterChange(QSortFilterProxyModel.Direction.Rows)

    def sort_by(self, rank: Callable[[Row], float] = lambda row: 0) -> None:
        """Sorts the lowest rank first, and equal ranks by their words: Éclipse, Night 2, Night 10."""
        self._rank = rank
        self.invalidate()
        self.sort(0)

    def filterAcceptsRow(self, source_row: int, source_parent: Index) -> bool:
        row = self._source.index(source_row).data(ROW_ROLE)
        return all(word in searchable(self._words(row)) for word in self._wanted)

    def lessThan(self, source_left: Index, source_right: Index) -> bool:
        left, right = source_left.data(ROW_ROLE), source_right.data(ROW_ROLE)
        if self._rank(left) != self._rank(right):
            return self._rank(left) < self._rank(right)
        return self._collator.compare(self._words(left), self._words(right)) < 0
