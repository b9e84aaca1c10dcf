import pytest
from msgspec.structs import replace

from tabletop.storage.errors import FileError
from tabletop.storage.shelf.documents import read_document, write_document
from tabletop.ui.prepare import edits


def test_typing_that_is_typed_back_is_no_step(gm):
    gm.new_scene("Fire")
    gm.focus("Scene title")
    gm.type("s")
    assert gm.edits.undo_name == "the change to the title"
    gm.press("Backspace")
    assert gm.edits.undo_name == "adding the card"
    gm.type("way")
    gm.press("Ctrl+Z")
    assert (gm.control("Scene title").text(), gm.cards) == ("The gate", ["Fire"])


def test_a_pause_in_typing_begins_a_new_step(gm, monkeypatch):
    gm.press("Ctrl+N")
    gm.type("Salt")
    monkeypatch.setattr(edits, "_PAUSE_SECONDS", 0)
    gm.type("y")
    gm.press("Ctrl+Z")
    assert gm.edits.document.title == "Salt"


@pytest.mark.parametrize("undone", [0, 2, 4, 6])
def test_a_file_changed_outside_loses_its_steps_and_the_others_keep_theirs(gm, undone):
    paths = []
    for title in ("First", "Second"):
        gm.press("Ctrl+N")
        gm.type(title)
        paths.append(gm.edits.path)
    for path in paths:
        gm.edits.go((), path)
        gm.edits.change("the credit", ("credit",), "Ife")
    second = gm.edits.document
    gm.press(*["Ctrl+Z"] * undone, "Ctrl+S")
    theirs = replace(second, title="Theirs")
    write_document(paths[0], theirs)
    gm.press(*["Ctrl+Z"] * 3, "Ctrl+S")
    apart = gm.on_disk()[:-1]
    assert [each.title for each in apart] == (["First (saved apart)"] if undone < 6 else [])
    assert (gm.on_disk(), gm.edits.undo_name) == ([*apart, theirs], "")
    gm.press(*["Ctrl+Y"] * 3, "Ctrl+S")
    assert (gm.on_disk(), gm.edits.redo_name) == ([*apart, second, theirs], "")
    assert read_document(paths[0]) == theirs


def test_a_file_changed_after_it_was_deleted_loses_its_earlier_steps_too(gm):
    gm.press("Ctrl+N")
    gm.type("Mine")
    gm.press("Ctrl+1", "Del")
    path = gm.edits.path
    write_document(path, replace(read_document(path), title="Theirs"))
    gm.press("Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert (gm.on_disk(), read_document(path).title, gm.edits.undo_name) == ([], "Theirs", "")


def test_a_file_that_will_not_move_back_can_be_tried_again(gm, monkeypatch):
    def refuse(path, to):
        raise FileError(f"{path}: It is in use.")

    gm.press("Ctrl+N", "Ctrl+1", "Del")
    with monkeypatch.context() as patch:
        patch.setattr(gm.edits.store, "move", refuse)
        gm.press("Ctrl+Z")
    assert (gm.told, gm.edits.undo_name, gm.on_disk()) == ("It is in use.", "deleting “New scenario”", [])
    gm.press("Ctrl+Z")
    assert len(gm.on_disk()) == 1


def test_undo_does_not_delete_a_recovered_file_that_changed_while_unsaved(gm):
    gm.press("Ctrl+N", "Ctrl+1", "Del")
    gm.edits.delete_or_recover()
    path = gm.edits.path
    gm.edits.change("the credit", ("credit",), "Ife")
    gm.edits.undo()
    write_document(path, replace(read_document(path), title="Theirs"))
    gm.edits.undo()
    assert [one.title for one in gm.on_disk()] == ["New scenario", "Theirs"]
