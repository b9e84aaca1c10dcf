"""What Windows and macOS ask of the app, acted out on whichever system runs the tests."""

import errno
import json
import os
import subprocess
import sys
import time
from unittest.mock import Mock

from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QMessageBox

from tabletop.rules import commands as c
from tabletop.storage.nights.sessions import read_session
from tabletop.ui.kit.buttons import key_cap
from tabletop.ui.main import before_logging_off
from tests.gm import settle
from tests.journeys.challenge import write_night


def test_logging_off_waits_for_the_last_move_and_the_last_words(gm, data_dir, monkeypatch):
    gm.begin("crisis").do(c.Scene())
    monkeypatch.setattr(os, "fsync", lambda descriptor: time.sleep(0.1))
    gm.keys("-")
    gm.enter("Fire")
    gm.type("half a thought")
    before_logging_off(gm.laptop, manager := Mock())
    assert read_session(gm.laptop.saving.autosave.path).night == gm.night
    assert any("half a thought" in path.read_text() for path in data_dir.glob("drafts/*.json"))
    manager.cancel.assert_not_called()


def test_logging_off_stops_for_a_night_that_cannot_be_saved_and_the_gm_is_asked(gm, monkeypatch):
    gm.begin("crisis")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
        gm.do(c.Scene())
        before_logging_off(gm.laptop, manager := Mock())
        manager.cancel.assert_called_once()
        settle()
        box = gm.window.findChild(QMessageBox)
    assert "the disk is full" in box.text() and gm.window.isVisible()
    box.defaultButton().click()


AS_ON_MACOS = """
import json, sys
from PySide6.QtGui import QFileOpenEvent
from tabletop.ui.app import macos
macos.HERE = True
from tabletop.ui.app.application import application
from tabletop.ui.main import listen_to_system
from tests.gm import GM, settle
gm, app, walls = GM(), application(), []
listen_to_system(app, gm.laptop)
app.sendEvent(app, QFileOpenEvent(sys.argv[1]))
settle()
for key in ("", "Meta+Ctrl+F", "Meta+Ctrl+F", "F8", "F8"):
    gm.window.activateWindow()
    settle()
    gm.keys(key)
    assert not gm.wall.isFullScreen()
    walls.append(gm.wall.isVisible() and [macos.is_filling(gm.wall), *gm.wall.geometry().getRect()])
print(json.dumps({"scene": gm.shown.title, "walls": walls, "tab": app.styleHints().tabFocusBehavior().name}))
gm.quit()
"""


def test_on_macos_the_finder_opens_a_file_and_the_wall_fills_its_screen_with_no_space_of_its_own(tmp_path):
    command = [sys.executable, "-c", AS_ON_MACOS, write_night(tmp_path / "night.json")]
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert "The lightning storm" in found["scene"] and found["tab"] == "TabFocusAllControls"
    filling, framed = [True, 1366, 0, 1920, 1080], [False, 1846, 270, 960, 540]
    assert found["walls"] == [filling, framed, filling, False, filling]


DELETING_ON_MACOS = """
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QListView
from tabletop.ui.app import macos
macos.HERE = True
from tabletop.ui.app.application import application
app, rows, line = application(), QListView(), QLineEdit("Fire!")
for widget in (rows, line):
    widget.addAction("Delete", "Del").triggered.connect(lambda: print("deleted"))
    widget.show()
    widget.activateWindow()
    assert QTest.qWaitForWindowActive(widget)
    widget.setFocus()
    QTest.keyClick(widget.windowHandle(), Qt.Key.Key_Backspace)
print(line.text())
"""


def test_on_macos_the_delete_key_deletes_a_row_of_a_list_and_a_letter_of_a_line():
    assert subprocess.check_output([sys.executable, "-c", DELETING_ON_MACOS], text=True).split() == ["deleted", "Fire"]


def test_a_hint_names_a_chord_as_the_system_does(qapp):
    class AsOnAMac(QTranslator):
        """Qt's native names for keys pass through the translators, and its portable ones do not."""

        def translate(self, context, words, *_):
            return "⌘" if (context, words) == ("QShortcut", "Ctrl") else words

    qapp.installTranslator(translator := AsOnAMac())
    try:
        assert key_cap("Ctrl+Z").startswith("⌘")
    finally:
        qapp.removeTranslator(translator)
