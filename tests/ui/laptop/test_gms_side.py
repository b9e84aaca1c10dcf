"""Reading ahead, the notes, the world and Find, in the real windows."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from tabletop.audience.public import Profile
from tabletop.rules import commands as c
from tabletop.storage.shelf.notes import read_note
from tabletop.ui.pictures.intake import take_picture
from tests.gm import scenario, settle

NIGHT_TRAIN = Path(__file__).parents[2] / "notes" / "night-train"


@pytest.fixture
def isle(gm):
    return gm.begin("crisis", scenario=scenario("thunder-isle"))


def ahead(gm):
    return gm.stage.up_next.page.toPlainText() if gm.stage.up_next.isVisible() else ""


def click_words(gm, page, words):
    found = page.document().find(words)
    start = QTextCursor(found)
    start.setPosition(found.selectionStart())
    page.setTextCursor(start)
    gm.click(page.viewport().mapTo(gm.window, page.cursorRect(start).center() + QPoint(4, 0)))


def row(gm, view, at, from_the_right=120):
    rect = view.visualRect(view.model().index(at, 0))
    return view.viewport().mapTo(gm.window, QPoint(rect.right() - from_the_right, rect.top() + 14))


def test_the_next_scene_is_read_at_no_cost_before_play_and_with_one_click_after_a_result(isle):
    gm, (first, second, *_) = isle, isle.night.scenario.scenes
    assert first.read in ahead(gm) and first.notes[:60] in ahead(gm) and "In this scene: Pim" in ahead(gm)
    assert [card.text for card in gm.stage.up_next.cards.rows] == [card.text for card in first.cards]
    assert first.title not in repr(gm.shown) and gm.spent() == 0
    gm.keys("Enter")
    assert ahead(gm) == ""
    gm.do(c.Roll((1, 1, 1, 1)), c.Resolve())
    assert ahead(gm) == ""  # the consequences have the board to themselves
    gm.do(c.Apply())
    assert ahead(gm) == ""  # and so has the result, until the table is cleared
    gm.click(gm.console.side.next)
    assert second.read in ahead(gm) and gm.dock.big.label != "Back to the board"


def test_a_night_with_nothing_prepared_has_no_such_pane(gm):
    assert ahead(gm.begin("crisis")) == ""
    gm.keys("Right")
    assert "no prepared scenes" in gm.notice


def test_any_scene_is_read_in_the_middle_of_a_challenge_and_the_wall_does_not_stir(isle):
    gm = isle
    gm.keys("Enter 6543")
    wall, steps = gm.shown, gm.laptop.session.cursor
    gm.click(gm.console.strip.scenes)
    gm.press("The lightning storm")
    assert ahead(gm).startswith("The lightning storm")
    gm.keys("Left")
    assert ahead(gm).startswith("Across the island")
    gm.keys("Enter")
    assert (ahead(gm), gm.shown, gm.laptop.session.cursor) == ("", wall, steps)


def test_the_scene_turned_to_is_edited_and_opened_as_edited(isle):
    gm = isle
    gm.keys("Right Ctrl+U :Title")
    gm.enter("The glass wood")
    gm.keys("Ctrl+U :New_reward")
    gm.enter("A dry cave (needs 2)")
    gm.click(row(gm, gm.stage.up_next.card_list, 0))
    gm.keys(":Hide Ctrl+U :Notes Enter")
    gm.type("Bring rope.")
    gm.keys("Ctrl+Enter")
    assert "glass wood" not in repr(gm.shown)
    gm.keys("Enter")
    scene = gm.night.challenge
    assert (scene.title, scene.cards[0].hidden, scene.cards[-1].needs) == ("The glass wood", True, 2)
    assert scene.notes.endswith("\nBring rope.")


def test_a_scene_from_the_shelf_is_brought_in_and_read_before_it_opens(gm):
    gm.begin("crisis").keys("Alt+O :Bring_in")
    gm.enter("across the island")
    assert ahead(gm).startswith("Across the island") and gm.night.challenge is None
    gm.keys("Enter")
    assert gm.night.challenge.title == "Across the island" and gm.night.table("Island events")


@pytest.mark.parametrize(("keys", "filled"), [("Enter Enter", 1), ("Ctrl+G", 0)])
def test_the_big_button_steps_the_countdown_before_the_next_scene_unless_not_this_time(isle, keys, filled):
    gm = isle
    gm.do(c.Scene(risks=("Fire",)), c.Roll((6, 6, 6, 6)), c.Place(1, 1), c.Resolve())
    assert gm.dock.big.caption[:2] == ("Things change", "The beast wakes moves to 1 of 6")
    gm.keys(keys)
    assert (gm.night.challenge.title, gm.night.clocks[0].filled) == ("Landfall", filled)


def test_notes_are_typed_rendered_ticked_and_a_quote_is_shown(gm):
    gm.begin("crisis").keys("Ctrl+M :The_night")
    for line in ("- [ ] Ring the **bell**", "", "> It tolls"):
        gm.enter(line)
    gm.keys("Ctrl+Enter F12")
    page = gm.stage.notes
    assert "☐ Ring the bell" in page.toPlainText() and page.width() > 350
    click_words(gm, page, "☐")
    assert gm.night.scenario.notes.startswith("- [x] Ring") and "☑" in page.toPlainText()
    assert "tolls" not in repr(gm.shown)
    click_words(gm, page, "Show")
    assert gm.shown.feature.text == "It tolls"


def test_the_premise_and_the_way_out_are_typed_in_play(gm):
    gm.begin("escape").keys("Ctrl+M :The_premise")
    gm.enter("Snowed in.")
    gm.keys("Ctrl+M :The_way_out")
    gm.enter("A sledge.")
    assert gm.shown.feature.text == "Snowed in."
    gm.do(*[c.SkipRound()] * 3)
    assert gm.shown.feature.text == "A sledge."


def test_an_entry_takes_one_key_and_a_name_and_one_click_shows_it(gm):
    gm.begin("crisis").keys("@")
    gm.enter("Renée: The contact")
    gm.keys("@")
    gm.enter("Place: Pier 4")
    assert [(x.kind, x.name, x.notes) for x in gm.night.world] == [
        ("person", "Renée", "The contact"),
        ("place", "Pier 4", ""),
    ]
    assert gm.spent() == 4 and "Renée" not in repr(gm.shown)
    gm.click(row(gm, gm.console.side.world, 1, from_the_right=25))
    assert (
        gm.shown.feature == Profile("", "Renée", "", face=gm.night.faces_of_people[gm.night.world[0].identity])
        and gm.spent() == 1
    )
    gm.keys("/world 1 :Status")
    gm.enter("dead")
    assert gm.shown.feature.kicker == "dead"


@pytest.mark.parametrize("typed", ["Old Jo, who spies", "Old Jo - who spies", "Old Jo (who spies)", "Old Jo; spies"])
def test_whatever_is_jotted_after_a_name_stays_off_the_wall(gm, typed):
    gm.begin("crisis").keys("@")
    gm.enter(typed)
    gm.do(c.Show(entry="Old Jo"))
    assert "spies" in gm.night.world[0].notes and "spies" not in repr(gm.shown)


def test_a_name_is_found_with_one_key_and_finding_never_touches_the_wall(isle):
    gm, side = isle, isle.console.side
    wall = gm.shown
    gm.keys("Ctrl+F")
    gm.type("CRÂKE")
    assert gm.play.runner.hot.label == "Crake" and gm.dock.drawer.isVisible() and gm.spent() == 1
    gm.keys("Enter")
    assert side.world.isVisible() and side.world.opened == "Crake"
    gm.keys("Ctrl+F")
    gm.enter("net loft")
    assert ahead(gm).startswith("The meeting in the net loft")
    assert (gm.shown, gm.laptop.session.cursor) == (wall, 0)


def test_on_a_shared_screen_only_actions_are_found_and_only_known_people_listed(isle):
    gm = isle
    gm.do(c.SetEntry("Pim", known=True))
    gm.keys("F7 /")
    gm.type("egg")
    assert gm.play.runner.shown == []
    gm.keys("Esc /world")
    assert [choice.label for choice in gm.prompt.choices] == [x.name for x in gm.night.world if x.known]
    assert "Pim" in repr(gm.prompt.choices) and "Crake" not in repr(gm.prompt.choices)


def test_a_note_that_changes_during_the_night_is_offered_again_and_never_written(gm, tmp_path):
    file = Path(shutil.copytree(NIGHT_TRAIN, tmp_path / "vault")) / "night-train.md"
    document = read_note(file, take_picture).document
    gm.begin(document.game, scenario=document).keys("Enter")
    offer, last = gm.console.side.notes.reread, document.scenes[-1].title
    assert not offer.isVisible()
    changed = file.read_text().replace(last, "The last stop")
    file.write_text(changed)
    QApplication.sendEvent(gm.window, QEvent(QEvent.Type.WindowActivate))
    settle()
    gm.click(offer)
    assert [choice.label for choice in gm.prompt.choices] == ["Go on", "The last stop"]
    assert gm.night.scenario.scenes[-1].title == last
    gm.keys("Enter")
    assert (gm.night.scenario.scenes[-1].title, gm.night.played) == (
        "The last stop",
        (gm.night.scenario.scenes[0].identity,),
    )
    assert not offer.isVisible() and file.read_text() == changed


def test_the_walls_settings_stand_in_one_pane_and_follow_their_actions(gm):
    gm.begin("crisis").keys("/larger")
    gm.laptop.run("settings")
    pane = gm.laptop.walls.pane
    assert pane.sliders["text_size"].value() == 11
    pane.sliders["margin"].setValue(5)
    pane.switches["wall_theme"].click()
    staging = gm.wall.board_scene.staging
    assert (staging.margin, staging.theme.dark) == (0.05, False)


def test_the_home_screen_and_play_fit_a_window_of_1024_by_700_where_the_notes_still_widen(gm):
    gm.begin("escape")
    gm.laptop.go_home()
    gm.laptop.home.set_up(scenario("amnesty-day"))
    settle()
    assert gm.window.minimumSizeHint().width() <= 1024
    gm.begin("crisis", scenario=scenario("thunder-isle")).window.resize(1024, 700)
    gm.keys("F12")
    assert gm.window.width() == 1024 and gm.stage.notes.width() > 450
    gm.keys("F12")
    assert gm.window.width() == 1024 and not gm.stage.notes.isVisible()
