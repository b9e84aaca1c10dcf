from typing import NamedTuple

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPersistentModelIndex
from PySide6.QtTest import QAbstractItemModelTester

from tabletop.ui.models.rows import RowsModel


class Row(NamedTuple):
    id: int
    text: str


ROWS = st.lists(st.builds(Row, st.integers(0, 7), st.sampled_from("ab")), unique_by=lambda row: row.id)


@given(before=ROWS, after=ROWS)
def test_a_row_that_stays_keeps_its_index_through_any_change(qapp, before, after):
    model = RowsModel(lambda row: row.text)
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, model)
    model.set_rows(before)
    held = {row.id: QPersistentModelIndex(model.index(at)) for at, row in enumerate(before)}
    model.set_rows(after)
    assert [model.index(at).data() for at in range(model.rowCount())] == [row.text for row in after]
    places = {row.id: at for at, row in enumerate(after)}
    assert {row: index.row() for row, index in held.items()} == {row: places.get(row, -1) for row in held}
