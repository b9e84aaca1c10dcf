import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QMessageBox

from tabletop.prep.document import Document
from tabletop.storage.shelf.documents import read_document, write_document

FRIENDS = Document("tabletop-prep", 3, "scenario", "A friend’s")
BROKEN = '{"format": "tabletop-prep", "version": 1, "kind": "scenario", "title": "x", "scenes": [{"round": 9}]}'


def test_the_first_edit_of_a_bundled_file_makes_a_copy_and_saves_it_unasked(gm, qtbot):
    gm.open("Amnesty Day", "scenes", 0)
    bundled = gm.edits.path
    before = bundled.read_bytes()
    gm.press("Ctrl+3")
    gm.type("Mine")
    assert "your own copy" in gm.told
    assert gm.window.status.text() == "Saving…"
    qtbot.waitSignal(gm.window.shelf_changed).wait()
    assert gm.window.status.text() == "Saved"
    assert [(one.title, one.scenes[0].title) for one in gm.on_disk()] == [("Amnesty Day (my copy)", "Mine")]
    gm.press("Ctrl+Z", "Ctrl+S")
    assert (gm.on_disk(), gm.edits.path, bundled.read_bytes()) == ([], bundled, before)


def test_a_half_typed_card_is_kept_on_closing(gm):
    gm.new_scene()
    gm.press("Ctrl+S")
    gm.type("+No Enter yet")
    assert gm.window.status.text() == "A line is not yet added"
    assert gm.window.close()
    assert gm.on_disk()[0].scenes[0].cards[0].text == "No Enter yet"


def test_a_failed_save_shows_holds_the_window_open_and_mends(gm, data_dir):
    data_dir.write_text("a file where the folder should be")
    gm.new_scene("Fire")
    assert not gm.window.close()
    assert gm.window.status.text() == "Not saved"
    assert gm.window.alarm.isVisible()
    box = gm.window.findChild(QMessageBox)
    assert "cannot be saved" in box.text()
    box.close()
    data_dir.unlink()
    assert gm.window.close()
    assert gm.window.status.text() == "Saved"
    assert gm.on_disk()[0].scenes[0].cards[0].text == "Fire"


def test_refused_lines_wait_with_their_scene_and_hold_the_window_open(gm):
    gm.new_scene()
    gm.paste("Fire\n" * 17)
    gm.press("Ctrl+Return")
    assert gm.control("Add cards").toPlainText() == ""
    assert not gm.window.close()
    assert gm.control("Add cards").toPlainText() == "Fire\n" * 17
    next(b for b in gm.window.findChild(QMessageBox).buttons() if b.text() == "Close anyway").click()
    assert not gm.window.isVisible()


def test_deleting_can_be_undone_or_recovered(gm):
    gm.press("Ctrl+N", "Ctrl+1", "Del")
    assert (gm.on_disk(), gm.edits.document) == ([], None)
    assert read_document(gm.edits.path).title == "New scenario"
    gm.press("Ctrl+Z")
    assert len(gm.on_disk()) == 1
    gm.press("Ctrl+Y")
    gm.edits.look_again(always=True)
    gm.edits.delete_or_recover()
    assert [one.title for one in gm.on_disk()] == ["New scenario"]
    gm.open("Amnesty Day")
    gm.press("Ctrl+1", "Del")
    assert gm.edits.path.exists()
    assert "cannot be deleted" in gm.told


def test_an_unreadable_file_is_listed_with_its_mistake_until_it_is_mended(gm, data_dir):
    path = data_dir / "scenarios" / "by-hand.json"
    path.parent.mkdir(parents=True)
    path.write_text(BROKEN)
    gm.edits.look_again()
    gm.open("by-hand.json")
    gm.press("Ctrl+Return", "Ctrl+D", "Ctrl+S")
    assert gm.edits.item.problem.startswith("At scene 1, “round”")
    assert path.read_text() == BROKEN
    path.write_text(BROKEN.replace("9", "4") + "\n")
    gm.edits.look_again()
    assert gm.control("Title").text() == "x"


@pytest.mark.parametrize("unsaved", [False, True])
def test_a_change_made_outside_is_never_written_over(gm, unsaved):
    gm.press("Ctrl+N", "Ctrl+S")
    path = gm.edits.path
    if unsaved:
        gm.type("Mine")
    path.write_text(BROKEN)
    gm.press("Ctrl+S" if unsaved else "Ctrl+Z", "Ctrl+S")
    assert path.read_text() == BROKEN
    assert [one.title for one in gm.on_disk() if one] == (["Mine"] if unsaved else ["New scenario (saved apart)"])


def test_a_friends_file_is_copied_in_and_passed_on(gm, tmp_path):
    theirs, copy = tmp_path / "theirs.json", tmp_path / "copy.json"
    write_document(theirs, FRIENDS)
    gm.window.shelf.open([theirs, theirs])
    gm.focus("Credit")
    gm.type("Ife")
    gm.press("Ctrl+S")
    gm.window.shelf.save_copy(copy)
    assert gm.on_disk() == [read_document(copy)] == [replace(FRIENDS, credit="Ife")]
    assert read_document(theirs) == FRIENDS
    gm.window.shelf.save_copy(gm.edits.path)
    assert "Choose another place" in gm.told
    theirs.write_text(BROKEN)
    gm.window.shelf.open([theirs])
    assert "At scene 1, “round”" in gm.window.findChild(QMessageBox).text()
