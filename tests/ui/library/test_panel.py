import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QInputDialog, QLineEdit, QMessageBox, QPushButton

from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.formats.pack import is_pack
from tabletop.storage.nights import library
from tabletop.storage.nights.session_file import saving_to
from tabletop.storage.nights.sessions import read_session, write_session
from tabletop.storage.personal.settings import Settings
from tabletop.ui.library.backups import BackupsDialog, offer_backup
from tabletop.ui.library.panel import LibraryPanel

ODD = "D&D <b>x</b>"


@pytest.fixture
def paths():
    made = []
    for age, (title, name) in enumerate(((ODD, "Mara"), ("Candle Street", "Ife"))):
        session = Session.begin(c.New("crisis", (name,), title=title))
        made.append(library.new_session_path())
        with saving_to(made[-1]) as save:
            save(session)
            for command in (c.Scene(), c.Cancel(), c.Note("Later")):
                session.do(command)
                save(session)
        os.utime(made[-1], (0, 1e9 - age))
    return made


@pytest.fixture
def panel(qtbot, paths):
    made = LibraryPanel(Settings())
    qtbot.addWidget(made)
    made.opened = []
    made.open_requested.connect(made.opened.append)
    made.resize(1000, 600)
    with qtbot.waitActive(made):
        made.show()
    return made


def titles(view):
    return [row.title for row in view.rows]


def button(widget, name):
    return next(one for one in widget.findChildren(QPushButton) if one.accessibleName() == name and one.isVisible())


def test_an_empty_library_says_what_to_do(qtbot):
    panel = LibraryPanel(Settings())
    qtbot.addWidget(panel)
    assert "Start a new game" in panel.empty.text() and not panel.tools.isVisibleTo(panel)


def test_every_control_has_a_name_and_a_row_is_read_out_whole(panel):
    assert all(one.accessibleName() for one in (*panel.findChildren(QPushButton), panel.search, panel.list))
    spoken = panel.list.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.startswith(f"{ODD}. Crisis. Under way.") and spoken.endswith("2001. Mara")
    assert "<b>" not in panel.list.currentIndex().data(Qt.ItemDataRole.ToolTipRole)


def test_search_and_open_by_keyboard(qtbot, panel, paths):
    panel.search.setFocus()
    qtbot.keyClicks(panel.search, "ife\r")
    assert titles(panel.list) == ["Candle Street"] and panel.opened == [paths[1]]
    qtbot.keyClicks(panel.search, "zz\r")
    assert "No night matches" in panel.empty.text() and len(panel.opened) == 1
    qtbot.keyClick(panel.search, Qt.Key.Key_Escape)
    qtbot.keyClick(panel.search, Qt.Key.Key_Down)
    assert panel.list.hasFocus()
    qtbot.keyClick(panel.list, Qt.Key.Key_Return)
    assert panel.opened == paths[::-1]


def test_search_needs_every_word_and_ignores_case_and_accents(panel):
    write_session(library.new_session_path(), Session.begin(c.New("escape", ("Tomás", "Mara"), title="Łódź")).history)
    panel.refresh()
    everything = ["Łódź", ODD, "Candle Street"]
    for typed, found in {
        "tomas LODZ": ["Łódź"],
        "mára": ["Łódź", ODD],
        "crisis": everything[1:],
        "ife mara": [],
    }.items():
        panel.search.setText(typed)
        assert titles(panel.list) == found
    panel.search.clear()
    assert titles(panel.list) == everything


def test_the_last_played_comes_first_and_the_selection_stays_with_its_session(panel, paths):
    panel.list.setCurrentIndex(panel.list.model().index(1, 0))
    os.utime(paths[1], (0, 2e9))
    panel.bin.click()
    panel.bin.click()
    assert titles(panel.list) == ["Candle Street", ODD]
    panel.list.fill(panel.list.rows[::-1])
    assert (titles(panel.list), panel.list.current.path) == ([ODD, "Candle Street"], paths[1])


def test_a_held_key_deletes_one_session(panel):
    assert not any(action.autoRepeat() for action in panel.list.actions())


@pytest.mark.parametrize(("typed", "title", "note"), [("Renamed", "Renamed", ""), (" ", ODD, "cannot be blank")])
def test_rename(panel, typed, title, note):
    button(panel, "Rename").click()
    ask = panel.findChild(QInputDialog)
    ask.setTextValue(typed)
    ask.accept()
    assert titles(panel.list) == [title, "Candle Street"] and note in panel.note.text()


@pytest.mark.parametrize("key", [Qt.Key.Key_Delete, Qt.Key.Key_Backspace])
def test_duplicate_delete_and_recover(qtbot, panel, key):
    button(panel, "Duplicate").click()
    panel.list.setFocus()
    qtbot.keyClick(panel.list, key)
    assert titles(panel.list) == [ODD, "Candle Street"] and "Deleted" in panel.note.text()
    panel.bin.click()
    qtbot.keyClick(panel.list, key)
    assert titles(panel.list) == [f"{ODD} (copy)"]
    button(panel, "Recover").click()
    assert len(titles(panel.list)) == 3 and panel.list.current.title == f"{ODD} (copy)"


def test_export_import_and_show_in_folder(panel, paths, tmp_path, monkeypatch):
    history = read_session(paths[0]).history
    for name in ("Export a copy", "Import a file"):
        if name.startswith("Import"):
            panel.list.current.path.unlink()
        button(panel, name).click()
        dialog = next(one for one in panel.findChildren(QFileDialog) if one.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "carried.tabletop"))
        dialog.accept()
    assert titles(panel.list) == [ODD, "Candle Street"] and is_pack(tmp_path / "carried.tabletop")
    assert read_session(panel.list.current.path).history == history
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", shown.append)
    button(panel, "Show in folder").click()
    assert paths[0].parent.samefile(shown[0].toLocalFile()) and panel.list.current.path.name in panel.note.text()


def test_a_backup_is_restored_as_a_new_session(qtbot, panel, paths):
    button(panel, "Backups").click()
    dialog = panel.findChild(BackupsDialog)
    assert titles(dialog.list) == ["At the end of a scene", "As it was opened"]
    qtbot.keyClick(dialog.list, Qt.Key.Key_Down)
    qtbot.keyClick(dialog.list, Qt.Key.Key_Return)
    assert [read_session(path).cursor for path in (*panel.opened, paths[0])] == [0, 3]


@pytest.mark.parametrize(("answer", "cursors"), [("Open the backup", [2]), ("Close", [])])
def test_a_damaged_file_shows_its_cause_and_offers_its_backup(panel, paths, answer, cursors):
    paths[0].write_text("")
    panel.refresh()
    assert panel.list.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole).endswith("It is empty.")
    assert not button(panel, "Rename").isEnabled()
    panel.grab()
    button(panel, "Open").click()
    box = panel.findChild(QMessageBox)
    assert "It is empty." in box.text()
    button(box, answer).click()
    assert [read_session(path).cursor for path in panel.opened] == cursors and paths[0].read_text() == ""


def test_with_no_backup_none_is_offered(panel, tmp_path):
    box = offer_backup(panel, tmp_path / "stranger.json", "It is empty.", print)
    assert "no backup" in box.text() and [one.text() for one in box.buttons()] == ["Close"]
    box.close()
