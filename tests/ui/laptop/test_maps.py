"""A map on the stage: one drag does each thing, once its tool is chosen."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from tabletop.areas import WHOLE
from tabletop.rules import commands as c
from tabletop.ui.pictures.intake import take_picture
from tests.gm import LEFT, card
from tests.pictures import chart

RED, RING = "#ff0000", "#e8452a"


@pytest.fixture
def harbour(gm):
    gm.begin("crisis").do(c.TakePicture(name="Harbour", hash=take_picture(chart(width=1600, height=900))))
    return gm


def spot(gm, x, y):
    whole = gm.stage.map.whole
    return gm.stage.map.mapTo(gm.window, (whole.topLeft() + QPointF(x * whole.width(), y * whole.height())).toPoint())


def drag(gm, start, end):
    gm.drag(spot(gm, *start), spot(gm, *end))


def on_the_wall(gm, x, y, rest=True):
    image = (gm.at_rest() if rest else gm).wall.grab().toImage()
    return image.pixelColor(round(image.width() * x), round(image.height() * y)).name()


def test_a_map_is_covered_before_it_is_shown_and_uncovered_by_one_drag(harbour):
    gm = harbour.keys("F3 :Harbour :Cover")
    drag(gm, (0.48, 0.01), (0.99, 0.99))
    assert gm.night.maps[0].covers[0][1:] == (0, 10_000, 10_000)
    assert gm.stage.currentWidget() is gm.stage.map and not gm.night.pictures_seen
    gm.keys("Enter")
    assert on_the_wall(gm, 0.02, 0.9) == "#e9dcb8" and on_the_wall(gm, 0.7, 0.5) != RED
    gm.press("Uncover")
    gm.spent()
    drag(gm, (0.6, 0.4), (0.8, 0.6))
    assert gm.spent() == 1 and on_the_wall(gm, 0.7, 0.5) == RED != on_the_wall(gm, 0.9, 0.5)
    assert on_the_wall(gm.keys("Ctrl+Z"), 0.7, 0.5) != RED


def test_one_stray_click_does_not_uncover_a_map_on_the_wall(harbour):
    harbour.do(c.Cover("Harbour", (0.5, 0, 0.5, 1)))
    gm = harbour.keys("F3 :Harbour Enter")
    gm.press("Uncover")
    button = gm.stage.map.everything
    gm.click(button.mapTo(gm.window, button.rect().center()))
    assert on_the_wall(gm, 0.7, 0.5) != RED
    assert on_the_wall(gm.keys("Esc"), 0.7, 0.5) != RED and gm.stage.currentWidget() is gm.stage.map
    gm.click(button.mapTo(gm.window, button.rect().center()))
    assert on_the_wall(gm.keys("Enter"), 0.7, 0.5) == RED


def test_zoom_pan_and_turn(harbour):
    gm = harbour.keys("F3 :Harbour Enter")
    gm.press("Zoom")
    drag(gm, (0.05, 0.6), (0.25, 0.8))
    assert on_the_wall(gm, 0.5, 0.5) != RED
    steps = len(gm.laptop.session.steps)
    gm.carry(spot(gm, 0.15, 0.7), spot(gm, 0.75, 0.7))
    assert on_the_wall(gm, 0.5, 0.5, rest=False) == RED and len(gm.laptop.session.steps) == steps
    gm.drop()
    assert on_the_wall(gm, 0.1, 0.5) == RED and len(gm.laptop.session.steps) == steps + 1
    gm.click(spot(gm, 0.5, 0.5))
    assert gm.shown.feature.area == WHOLE
    gm.press("Turn")
    assert on_the_wall(gm, 0.5, 0.8) == RED != on_the_wall(gm, 0.5, 0.2)


def rings(gm):
    image = gm.at_rest().wall.grab().toImage()
    points = (QPoint(x, y) for x in range(0, image.width(), 3) for y in range(0, image.height(), 3))
    return [point for point in points if image.pixelColor(point).name() == RING]


def test_the_ring_is_where_the_gm_points_and_is_no_step(harbour):
    gm = harbour.keys("F3 :Harbour Enter")
    steps = len(gm.laptop.session.steps)
    drag(gm, (0.1, 0.1), (0.25, 0.75))
    ring = rings(gm)
    assert sum(point.x() for point in ring) / len(ring) / gm.wall.width() == pytest.approx(0.25, abs=0.02)
    assert len(gm.laptop.session.steps) == steps and not rings(gm.keys("Esc"))


def test_a_card_can_be_pointed_at_unless_it_is_hidden(harbour):
    gm = harbour
    gm.do(c.Scene(risks=("Spy", "Fire")), c.Hide(1))
    for number, is_ringed in ((2, True), (1, False)):
        QTest.mouseClick(gm.window.windowHandle(), LEFT, Qt.KeyboardModifier.ShiftModifier, gm.point(card(number)))
        assert bool(rings(gm)) == is_ringed


@pytest.mark.parametrize("game", ["crisis", "escape"])
def test_a_map_lies_beside_the_cards_and_on_none(gm, game):
    gm.begin(game).do(c.TakePicture(name="Harbour", hash=take_picture(chart())), c.Scene(risks=("Fire", "Flood")))
    gm.keys("F3 :Harbour Enter").click(gm.stage.map.beside)
    layout = gm.at_rest().wall.board_scene.layout
    [place] = [each.rect for each in layout.fixtures if each.id == "beside"]
    assert len(layout.cards) == 2 and not any(each.rect.intersects(place) for each in layout.cards.values())
    assert gm.stage.currentWidget() is gm.stage.board


def test_on_one_screen_the_tools_work_on_the_wall_itself(harbour):
    gm = harbour
    gm.do(c.Cover("Harbour"), c.Show("Harbour"))
    gm.keys("F7").at_rest()
    table = gm.play.table
    middle = table.rect().center() + QPoint(table.width() // 5, 0)
    assert gm.console is None and table.grab().toImage().pixelColor(middle).name() != RED
    gm.press("Uncover")
    gm.drag(table.mapTo(gm.window, middle - QPoint(60, 60)), table.mapTo(gm.window, middle + QPoint(60, 60)))
    assert gm.at_rest().play.table.grab().toImage().pixelColor(middle).name() == RED
