import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tabletop.ui.prepare.rail import Rail, RailRow


@pytest.fixture
def rail(qtbot):
    rail = Rail("Sections")
    qtbot.addWidget(rail)
    rail.fill([RailRow("top", "Top", ticked=True), RailRow("deep", "Deep", ticked=False, depth=2), RailRow("x", "X")])
    rail.asked = []
    rail.pressed_on.connect(rail.asked.append)
    rail.show()
    return rail


def test_a_screen_reader_gets_each_tick(rail):
    states = [rail.entries.index(at).data(Qt.ItemDataRole.CheckStateRole) for at in range(3)]
    assert states == [Qt.CheckState.Checked, Qt.CheckState.Unchecked, None]


@pytest.mark.parametrize(
    ("row", "x", "asked"),
    [(0, 11, ["top"]), (0, 26, ["top"]), (0, 60, []), (1, 18, []), (1, 50, ["deep"]), (2, 18, [])],
)
def test_a_click_on_the_box_ticks_and_any_other_only_picks(rail, row, x, asked):
    point = QPoint(x, rail.visualRect(rail.entries.index(row)).center().y())
    QTest.mouseClick(rail.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert (rail.asked, rail.currentIndex().row()) == (asked, row)


def test_space_ticks(rail):
    rail.setCurrentIndex(rail.entries.index(1))
    QTest.keyClick(rail, Qt.Key.Key_Space)
    assert rail.asked == ["deep"]
