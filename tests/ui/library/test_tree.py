import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tabletop.storage.personal.settings import Settings
from tabletop.ui.library.panel import LibraryPanel
from tests.storage.test_campaigns import three_nights


@pytest.fixture
def panel(qtbot):
    three_nights()
    panel = LibraryPanel(Settings())
    qtbot.addWidget(panel)
    panel.resize(1000, 600)
    panel.show()
    return panel


def click(view, x, row=0):
    y = view.visualRect(list(view.in_sight())[row]).center().y()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(x, y))


def test_a_click_unfolds_a_campaign_and_its_arrow_folds_it(panel):
    assert len(panel.list.rows) == 1
    click(panel.list, 200)
    click(panel.list, 200, row=2)
    assert (len(panel.list.rows), panel.list.row.title) == (4, "Night 2: The tower")
    click(panel.list, 14)
    assert panel.list.rows == [panel.list.row]
    click(panel.list, 14)
    panel.refresh()
    assert len(panel.list.rows) == 4


def test_a_search_unfolds_only_while_it_lasts(panel):
    panel.search.setText("tower")
    assert [row.title for row in panel.list.rows] == ["The ford", "Night 2: The tower"]
    assert panel.list.row.title == "Night 2: The tower"
    panel.search.clear()
    assert panel.list.rows == [panel.list.row]
