"""Writing a scenario that branches."""

import shutil
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QInputDialog

from tabletop.prep.branches import Aside, Ending, Way
from tabletop.prep.cards import Effect
from tabletop.prep.document import effects_of
from tabletop.prep.house import HouseRules
from tabletop.prep.names import without_ids
from tabletop.prep.pictures import Picture
from tabletop.storage.pictures import pictures_named
from tabletop.storage.shelf.documents import read_document
from tabletop.ui.house.form import HouseRulesForm
from tabletop.ui.prepare.rehearsal import rehearse
from tests.notes.test_branches import FORD, OLD_SCENARIOS
from tests.notes.test_read import read


@pytest.fixture
def ford(gm):
    gm.edits.add("it", read(FORD.read_text("utf-8")).document)
    return gm


def choices(gm, name):
    menu = gm.control(name).menu()
    menu.aboutToShow.emit()
    return {action.text(): action for action in menu.actions() if action.isEnabled() and not action.isSeparator()}


def pick(gm, name, choice):
    choices(gm, name)[choice].trigger()


def click_cell(gm, name, row, column):
    grid = gm.control(name)
    cell = grid.visualRect(grid.cells.index(row, column))
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=cell.adjusted(0, 0, -26, 0).center())


def shown(gm):
    return {each.accessibleName() for each in gm.window.findChildren(QAbstractButton) if each.isVisible()}


def test_a_plain_scenario_has_one_link_until_it_is_used(gm):
    gm.new_scene("Fire")
    assert "Add a test" not in shown(gm) and "The chart" not in [x.title for x in gm.window.outline.rail.entries.rows]
    gm.click("A fork, a test or an aside")
    gm.enter("Climb", "-> Nowhere")
    assert [problem.at for problem in gm.edits.problems()] == [("scenes", 0, "ways", 0), ("scenes", 0, "ways", 1)]
    pick(gm, "The way’s scene", "A new scene")
    click_cell(gm, "Ways on", 0, 0)
    pick(gm, "The way’s scene", "2 New scene")
    gm.focus("Add asides")
    gm.enter("Be kind")
    assert gm.window.save() and not gm.edits.problems()
    scene = gm.on_disk()[0].scenes[0]
    assert scene.ways == (Way("Climb", "New scene"), Way("", "New scene")) and scene.asides == (Aside((), "Be kind"),)


def test_a_test_is_picked_from_what_the_scenario_has(ford):
    ford.edits.go(("endings", 1))
    offered = {"Senna is dead", "Pim is lost", "Pim was left", "Boats", "The Tide", "The beast", "Storm-marked"}
    assert choices(ford, "Add a test").keys() == {*offered, "Something else…"}
    pick(ford, "Add a test", "Senna is dead")
    pick(ford, "Test 1: how", "is not")
    pick(ford, "Add a test", "Boats")
    pick(ford, "Test 2: how", "is at least")
    pick(ford, "Test 2: against", "The Tide")
    pick(ford, "Add a test", "Something else…")
    dialog = ford.window.findChild(QInputDialog)
    dialog.setTextValue("The bridge fell")
    dialog.accept()
    pick(ford, "Test 3: how", "is not so")
    assert ford.edits.get(("endings", 1, "when")) == ("Senna is not dead", "Boats >= The Tide", "not The bridge fell")
    ford.click("Remove test 2")
    assert ford.edits.get(("endings", 1, "when")) == ("Senna is not dead", "not The bridge fell")
    for _ in range(8):
        ford.edits.undo()
    assert ford.edits.get(("endings", 1)) == Ending("Home", read="The fires are lit.")


def test_effects_of_the_new_kinds_are_edited_in_their_row(ford):
    ford.edits.go(("scenes", 0, "cards", 1))
    click_cell(ford, "Effects", 0, 4)
    click_cell(ford, "Effects", 2, 3)
    click_cell(ford, "Effects", 1, 3)
    ford.enter("found")
    assert ford.edits.get(("scenes", 0, "cards", 1, "effects")) == (
        Effect("status", "Senna", value="dead", secret=True),
        Effect("status", "Pim", value="found"),
        Effect("fact", "Pim was left", -1),
    )


def test_a_new_name_reaches_ways_tests_and_effects(ford):
    names = {("scenes", 1, "title"): "The crag", ("world", 0, "name"): "Ama", ("party", 0, "name"): "Skiffs"}
    for at, name in names.items():
        ford.edits.change("it", at, name)
    text = FORD.read_text("utf-8").replace("The cliffs", "The crag").replace("Senna", "Ama").replace("Boats", "Skiffs")
    assert without_ids(ford.edits.document) == read(text).document and not ford.edits.problems()


def test_the_pictures_of_ways_and_endings_are_checked_packed_and_replaced(ford):
    places = [("scenes", 0, "ways", 1), ("endings", 0)]
    for at in places:
        ford.edits.go(at)
        ford.window.pictures.use([Picture("Ford", "a" * 32)], ford.window.pictures.place)
    ford.edits.change("it", ("pictures", 0, "hash"), "b" * 32)
    assert [ford.edits.get(at).picture for at in places] == ["b" * 32] * 2
    ford.edits.change("it", ("endings", 0, "picture"), "c" * 32)
    assert pictures_named(ford.edits.document).keys() == {"b" * 32, "c" * 32}
    assert {problem.at for problem in ford.edits.problems()} == {("pictures", 0), ("endings", 0, "picture")}


@pytest.mark.parametrize("game", ["crisis", "escape", "mixed"])
def test_the_wall_previews_ways_and_endings_and_none_of_their_secrets(game):
    document = read(FORD.read_text("utf-8").replace("game: crisis", f"game: {game}")).document
    ways = rehearse(document, ("scenes", 0, "ways", 0))
    assert [way.text for way in ways.feature.ways] == ["Take the cliff path", "Wade across"]
    assert "The cliffs" not in repr(ways)
    ending = repr(rehearse(document, ("endings", 0)))
    assert "Nobody sings." in ending and "fires are lit" not in ending
    assert "Nobody sings." not in repr(rehearse(document, ("epilogue",)))


def test_the_wall_previews_stakes_and_a_card_whose_tests_would_fail():
    document = read(FORD.read_text("utf-8").replace("Boats >= The Tide", "Boats > 9")).document
    board = repr(rehearse(document, ("scenes", 0)))
    assert "Boats 3 → 2" in board and "Storm-marked" not in board
    assert "A rope" in repr(rehearse(document, ("scenes", 1)))


def test_the_chart_marks_what_cannot_be_reached_and_a_click_goes_there(ford):
    ford.edits.change("it", ("scenes", 2, "when"), ("Boats < 0",))
    ford.edits.change("it", ("scenes", 3, "ways"), (Way("Again", "The cliffs"), Way("Away")), ("chart",))
    ford.control("Ending: Home")
    boxes = [x for x in ford.window.pages.findChildren(QAbstractButton) if x.isVisible()]
    assert len(boxes) == 4 + 6 + 2
    assert not any(one.geometry().intersects(other.geometry()) for one, other in combinations(boxes, 2))
    assert [x.box.at for x in boxes if x.box.trouble] == [("scenes", 2), ("scenes", 3, "ways", 1)]
    assert "Way: Again (back to The cliffs)" in shown(ford)
    ford.click("Way: Wade across")
    assert ford.edits.at == ("scenes", 0, "ways", 1) and "The shallows" in ford.control("The way’s scene").text()


def test_an_old_scenarios_stakes_are_opened_in_one_step(gm, tmp_path):
    gm.edits.add("it", read_document(shutil.copy(OLD_SCENARIOS[1], tmp_path / "old.json")))
    gm.click("Open the stakes")
    assert {effect.secret for effect in effects_of(gm.edits.document)} == {False}
    assert "Open the stakes" not in shown(gm) and not gm.window.menus.actions["stakes"].isEnabled()
    gm.press("Ctrl+Z")
    assert {effect.secret for effect in effects_of(gm.edits.document)} == {True}


def test_a_scenario_keeps_its_house_rules(gm):
    gm.press("Ctrl+N")
    gm.click("Change the house rules")
    form = gm.window.findChild(HouseRulesForm)
    form.set_rules(HouseRules(success_on=5))
    assert isinstance(form.parent(), QDialog)
    form.parent().accept()
    assert gm.window.save() and gm.on_disk()[0].rules == HouseRules(success_on=5)
    assert gm.control("Change the house rules").text() == "1 change"
