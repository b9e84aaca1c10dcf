"""The cast's grid, at set-up and in play."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.prep.sheets import PreparedCharacter, Trait
from tabletop.rules import commands as c
from tabletop.storage.pictures import picture_file
from tests.gm import FOUR, LEFT, NO_KEYS, scenario, settle, wait_for_keys
from tests.pictures import flat


def seat(gm, game):
    gm.click(gm.laptop.home.front.games.buttons[game])
    gm.keys("Enter")
    gm.spent()
    return gm.laptop.home.casting


def fill(gm, *fields):
    for field in fields[:-1]:
        gm.type(field)
        gm.keys("Tab")
    gm.enter(fields[-1])


def names(page):
    return [row.name for row in page.grid.rows]


@pytest.fixture
def clipboard(qapp):
    yield qapp.clipboard()
    qapp.clipboard().clear()


def test_a_full_sheet_takes_one_action_a_field(gm):
    seat(gm, "mixed")
    fill(gm, "Noor", "Jo", "Night nurse", "Calm, Never sleeps", "Salves x2, skill: Triage, Lucky (on 1-2: reroll)")
    assert gm.spent() == 5
    gm.enter("Gil")
    gm.keys("Enter")
    noor = gm.night.characters[0]
    assert (noor.name, noor.player, noor.concept, noor.prizes) == (
        "Noor",
        "Jo",
        "Night nurse",
        ("Calm", "Never sleeps"),
    )
    lucky = Trait("ability", "Lucky", on=(1, 2), does="reroll")
    assert noor.traits == (Trait("asset", "Salves", 2), Trait("skill", "Triage"), lucky)


def test_the_wall_fills_in_as_the_cast_is_typed_and_rests_when_it_is_left(gm):
    isle = scenario("thunder-isle")
    gm.click(gm.tile(gm.laptop.home.front.adventures, isle.title))
    gm.type("No")
    opening = gm.shown.feature
    assert (opening.title, opening.text, [x.name for x in opening.cast]) == (isle.title, isle.premise, ["No"])
    fill(gm, "or", "Jo", "Nurse", "Rope x2, ability: half typ")
    (noor,) = gm.shown.feature.cast
    assert (noor.name, noor.player, noor.detail, noor.holds) == ("Noor", "Jo", "Nurse", "Rope")
    assert not gm.wall.board_scene.staging.resting and isle.scenes[0].title not in repr(gm.shown)
    gm.keys("Esc")
    assert gm.wall.board_scene.staging.resting
    gm.keys("Enter")
    assert gm.shown.feature.cast == (noor,)


@pytest.mark.parametrize(
    ("fields", "cause", "column"),
    [
        (("Noor", "", "", "Lucky (on 7)"), "Noor: A die shows 1 to 6", "traits"),
        (("", "Jo"), "Row 1 needs a name", "name"),
        (("Noor", "J" * 201), "200", "player"),
    ],
)
def test_a_bad_cell_is_pointed_out_and_nothing_is_lost(gm, fields, cause, column):
    page = seat(gm, "crisis")
    fill(gm, *fields)
    typed = page.grid.rows
    gm.keys("Enter")
    assert gm.play is None and cause in page.remark.text() and page.grid.rows == typed
    assert page.grid.lines[0].cells[column].hasFocus()


def test_more_prizes_than_a_character_starts_with_are_named_before_the_night_begins(gm):
    page = seat(gm, "escape")
    fill(gm, "Noor", "", "", "Calm, A jeep, A map")
    gm.enter("Gil")
    assert page.remark.text() == "Each starts with 2 Prizes, which leaves out “A map”."
    gm.click(page.hardcore)
    assert "1 Prize, which leaves out “A jeep” and “A map”" in page.remark.text()


def test_rows_pasted_from_a_spreadsheet_fill_the_grid(gm, clipboard):
    page = seat(gm, "crisis")
    clipboard.setText("Noor\tJo\tNurse\tRope\tMap\r\nGil\tSam\r\n")
    gm.keys("Ctrl+V")
    assert [(x.name, x.player, x.traits) for x in page.grid.rows] == [("Noor", "Jo", "Rope, Map"), ("Gil", "Sam", "")]
    clipboard.setText("A line\n" * 500)
    gm.keys("Ctrl+V")
    assert "500 lines" in page.remark.text() and names(page) == ["Noor", "Gil"]


def test_a_ready_made_character_comes_by_name_or_by_keys_and_a_removed_row_comes_back(gm):
    isle = scenario("thunder-isle")
    first, second = isle.characters[:2]
    gm.click(gm.tile(gm.laptop.home.front.adventures, isle.title))
    gm.enter(second.name.upper())
    fill(gm, "Noor", "Jo")
    page = gm.laptop.home.casting
    gm.click(page.grid.lines[1].remove)
    assert names(page) == [second.name]
    gm.click(gm.tile(page.ready, "Noor"))
    gm.keys("Down Home Space Enter")
    seated = [(x.name, x.player, x.traits) for x in gm.night.characters]
    assert seated == [(second.name, "", second.traits), ("Noor", "Jo", ()), (first.name, "", first.traits)]


def test_the_last_cast_is_one_click_and_has_its_starting_prizes_again(gm):
    gm.begin("escape", (PreparedCharacter("Noor", player="Jo", prizes=("Calm", "A jeep")), "Gil"))
    gm.do(c.Scene(), c.Roll((6, 1)), c.Correct("Noor", prizes=0))
    gm.keys("Ctrl+N")
    page = seat(gm, "escape")
    gm.click(page.last_cast)
    gm.keys("Enter")
    assert [(x.player, x.prizes) for x in gm.night.characters] == [("Jo", ("Calm", "A jeep")), ("", ("", ""))]


def test_a_whole_grid_returns_after_a_restart(gm):
    typed = seat(gm, "crisis").grid
    fill(gm, "Noor", "Jo", "Nurse", "Rope")
    rows = typed.rows
    gm.restart()
    assert seat(gm, "crisis").grid.rows == rows


def drop_on(line, path):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(path)])
    window, point = line.window(), QPointF(line.mapTo(line.window(), line.rect().center()))
    for event in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(window.windowHandle(), event(point, copy, data, LEFT, NO_KEYS))


def test_a_portrait_is_dropped_or_pasted_on_a_row_and_reaches_the_wall(gm, tmp_path, clipboard):
    page = seat(gm, "crisis")
    gm.enter("Noor")
    gm.type("Gil")
    flat("red").save(str(tmp_path / "noor.png"))
    drop_on(page.grid.lines[0], tmp_path / "noor.png")
    clipboard.setImage(flat("blue"))
    gm.keys("Ctrl+V")
    gm.click(page.begin)
    portraits = [person.portrait for person in gm.shown.feature.cast]
    assert len(set(portraits)) == 2 and all(map(picture_file, portraits))


def test_a_file_that_is_no_picture_is_named(gm, tmp_path):
    page = seat(gm, "crisis")
    gm.enter("Noor")
    (tmp_path / "noor.png").write_text("words")
    drop_on(page.grid.lines[0], tmp_path / "noor.png")
    page.grid.finish()
    assert "noor.png" in page.remark.text() and page.grid.rows[0].portrait == ""


def test_a_night_can_begin_with_a_lesson(gm):
    page = seat(gm, "crisis")
    gm.enter("Noor")
    gm.click(page.teach)
    assert type(gm.shown.feature).__name__ == "Lesson"


def test_lines_and_veils_are_agreed_before_the_night(gm):
    page = seat(gm, "crisis")
    gm.enter("Noor")
    gm.click(page.ask_limits)
    wait_for_keys(page.limits)
    press(":Spiders", "Tab", ":Torture", "Return")
    gm.window.activateWindow()
    wait_for_keys(gm.window)
    gm.keys("Enter")
    assert (gm.night.lines, gm.night.veils) == ("Spiders", "Torture") and page.limits.lines.text() == ""


# In play


def grid_in_play(gm):
    gm.keys("Ctrl+J")
    return wait_for_keys(gm.laptop.side.windows["cast"])


def press(*keys):
    """A key by its name, or text to type after a colon."""
    for key in keys:
        if key.startswith(":"):
            QTest.keyClicks(QApplication.focusWidget(), key[1:])
        else:
            pressed = QKeySequence(key)[0]
            QTest.keyClick(QApplication.focusWindow(), pressed.key(), pressed.keyboardModifiers())
        settle()


def test_the_grid_changes_every_sheet_in_play_as_one_step(gm):
    before = gm.begin("crisis", (PreparedCharacter("Mara", traits=(Trait("asset", "Rope"),)), "Ife")).night
    window = grid_in_play(gm)
    press("Tab", ":Jo", "Tab", "Tab", "End", ":, skill: Sailing", "Return", "Ctrl+A", ":Ifeoma", "Return", ":Odd")
    press("Ctrl+Return")
    sheets = [(x.name, x.player, [trait.name for trait in x.traits]) for x in gm.night.characters]
    assert sheets == [("Mara", "Jo", ["Rope", "Sailing"]), ("Ifeoma", "", []), ("Odd", "", [])]
    assert not window.isVisible() and gm.laptop.session.cursor == 1
    gm.laptop.run("undo")
    assert gm.night == before


def test_play_goes_on_beside_the_grid_and_neither_undoes_the_other(gm):
    gm.begin("crisis")
    grid_in_play(gm)
    press("Tab", ":Jo")
    gm.do(c.Give("Mara", asset="Rope"))
    press("Ctrl+Return")
    assert (gm.night.characters[0].player, gm.of("Mara")["assets"]) == ("Jo", ["Rope"])


def test_a_refused_change_stays_in_the_grid_even_through_a_restart(gm):
    gm.begin("crisis")
    window = grid_in_play(gm)
    press("Ctrl+A", ":Ife", "Ctrl+Return")
    assert "already" in window.remark.text() and gm.laptop.session.cursor == 0
    gm.restart()
    window = grid_in_play(gm)
    assert names(window) == ["Ife", *FOUR[1:]]
    window.discard.click()
    assert names(window) == list(FOUR)


def test_prizes_are_named_and_a_portrait_is_given_in_play(gm, clipboard):
    gm.begin("escape")
    grid_in_play(gm)
    clipboard.setImage(flat("red"))
    press("Ctrl+V", "Tab", "Tab", "Tab", ":A jeep", "Ctrl+Return")
    mara = gm.night.characters[0]
    assert sorted(mara.prizes) == ["", "", "", "A jeep"] and picture_file(mara.portrait)


def test_the_end_of_a_long_sheet_shows_in_its_cell(gm):
    cell = seat(gm, "crisis").grid.lines[0].cells["traits"]
    words = "Rope, "
    while cell.fontMetrics().horizontalAdvance(words) < cell.width():
        words += "Rope, "
    pictures = []
    for last in ("Axe", "Map"):
        cell.setText(words + last)
        cell.setCursorPosition(0)
        pictures.append(cell.grab().toImage())
    assert pictures[0] != pictures[1]
