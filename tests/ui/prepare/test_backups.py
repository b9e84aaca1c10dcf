"""A scenario's file is replaced from outside, as by a sync tool."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tabletop.prep.cards import PreparedScene
from tabletop.storage.formats.document import encode_document
from tabletop.storage.shelf.documents import keep_template
from tabletop.ui.prepare.backups import ShelfBackups
from tabletop.ui.prepare.window import PrepareWindow


def edit_then_sync(gm):
    """Saves a credit of ours, then puts an edit of the version before it in the file."""
    gm.press("Ctrl+N")
    gm.type("Heist")
    path, earlier = gm.edits.path, gm.edits.document
    gm.edits.change("the credit", ("credit",), "Ours")
    gm.press("Ctrl+S")
    assert gm.window.status.text() == "Saved"
    return lambda: path.write_bytes(encode_document(path, replace(earlier, credit="Theirs")))


def versions(gm):
    return [(document.title, document.credit) for document in gm.on_disk()]


def switch_windows(gm):
    QApplication.sendEvent(gm.window, QEvent(QEvent.Type.ActivationChange))


def test_both_versions_survive_and_the_gm_is_told(gm):
    sync = edit_then_sync(gm)
    sync()
    switch_windows(gm)
    assert "“Heist” was replaced outside the editor" in gm.told
    switch_windows(gm)
    assert versions(gm) == [("Heist", "Theirs"), ("Heist (saved apart)", "Ours")]
    assert gm.on_disk()[1].label == "Heist"


def test_so_they_do_if_tabletop_was_closed_and_only_once(gm, qtbot):
    sync = edit_then_sync(gm)
    gm.window.close()
    sync()
    for first_time in (True, False):
        later = PrepareWindow()
        qtbot.addWidget(later)
        assert ("was replaced" in later.notice.text()) == first_time
        assert versions(gm) == [("Heist", "Theirs"), ("Heist (saved apart)", "Ours")]


def test_a_template_that_is_kept_in_play_sets_nothing_apart(gm):
    keep_template(PreparedScene("A chase"))
    switch_windows(gm)
    gm.open("My templates")
    gm.edits.change("the credit", ("credit",), "Ours")
    gm.press("Ctrl+S")
    keep_template(PreparedScene("A duel"))
    switch_windows(gm)
    assert [(len(each.scenes), each.credit) for each in gm.on_disk("templates")] == [(2, "Ours")]


def test_a_backup_is_restored_as_a_new_file(gm):
    edit_then_sync(gm)()
    switch_windows(gm)
    gm.edits.change("the credit", ("credit",), "A slip")
    gm.window.menus.actions["backups"].trigger()
    dialog = gm.window.findChild(ShelfBackups)
    assert [row.title for row in dialog.list.entries.rows[:2]] == ["As you last saved it", "As it was opened"]
    dialog.list.setCurrentIndex(dialog.list.entries.index(1))
    dialog.restore_button.click()
    gm.window.save()
    assert versions(gm) == [("Heist", "A slip"), ("Heist (restored)", "Theirs"), ("Heist (saved apart)", "Ours")]
