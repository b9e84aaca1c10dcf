import errno
import os
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMessageBox

from tabletop.rules import commands as c
from tabletop.rules import decide
from tabletop.storage.nights import autosave, library
from tabletop.storage.nights.sessions import read_session
from tabletop.storage.personal.settings import load_settings
from tabletop.ui.laptop.shell import save_status
from tests.gm import settle
from tests.soak import soak
from tests.storage.test_autosave import sync_a_later_night


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(save_status, "_SETTINGS_MS", 20)


@pytest.fixture
def disk(monkeypatch):
    class Disk:
        full = False
        answering = threading.Event()

    def fsync(descriptor, real=os.fsync):
        if threading.current_thread() is not threading.main_thread():
            Disk.answering.wait()
        if Disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(descriptor)

    Disk.answering.set()
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(autosave, "RETRY_SECONDS", 0.02)
    yield Disk
    Disk.answering.set()


def on_disk(gm):
    return read_session(gm.laptop.saving.autosave.path).night


def box_button(gm, text):
    return next(button for button in gm.window.findChild(QMessageBox).buttons() if button.text().startswith(text))


def test_saved_is_said_only_once_it_is_on_disk_and_a_slow_disk_holds_nothing_up(gm, qtbot, disk):
    word = gm.begin("escape").console.strip.saved
    qtbot.waitUntil(lambda: word.text() == "Saved")
    disk.answering.clear()
    gm.keys("Enter 46 Enter")
    assert (word.text(), gm.shown.sheets[0].prizes, on_disk(gm).challenge) == ("Saving…", 6, None)
    disk.answering.set()
    qtbot.waitUntil(lambda: word.text() == "Saved")
    assert on_disk(gm) == gm.night


def test_a_failed_save_shows_until_it_is_mended_and_play_goes_on(gm, qtbot, disk):
    saving = gm.begin("escape").laptop.saving
    disk.full = True
    gm.keys("Enter")
    qtbot.waitUntil(saving.isVisible)
    gm.keys("46 Enter")
    assert "the disk is full" in saving.problem.text() and saving.word.text == "Not saved"
    disk.full = False
    qtbot.waitUntil(lambda: saving.word.text == "Saved")
    assert not saving.isVisible() and on_disk(gm).challenge.resolved


def test_quitting_warns_while_unsaved_and_the_gm_can_save_elsewhere(gm, disk, tmp_path):
    gm.begin("escape")
    disk.full = True
    gm.keys("Enter")
    gm.window.close()
    assert gm.window.isVisible() and "the disk is full" in gm.window.findChild(QMessageBox).text()
    box_button(gm, "Go back").click()
    disk.full = False
    gm.laptop.saving.move_to(tmp_path / "stick.json")
    gm.restart()
    assert gm.laptop.saving.autosave.path == tmp_path / "stick.json" and gm.night.open_challenge


def test_the_gm_can_still_choose_to_quit_unsaved(gm, disk):
    gm.begin("escape")
    disk.full = True
    gm.keys("Enter")
    gm.window.close()
    box_button(gm, "Leave").click()
    settle()
    assert not gm.window.isVisible() and not gm.wall.isVisible()


def test_a_damaged_last_session_is_left_alone_and_its_backup_offered(gm, qtbot):
    gm.begin("escape").keys("Enter 46 Enter")
    path, night = gm.laptop.saving.autosave.path, gm.night
    gm.quit()
    path.write_bytes(damaged := path.read_bytes()[:200])
    gm.launch()
    assert gm.play is None and "cut short" in gm.window.findChild(QMessageBox).text()
    gm.window.findChild(QMessageBox).defaultButton().click()
    qtbot.waitUntil(lambda: gm.play is not None)
    assert gm.night.characters == night.characters and path.read_bytes() == damaged


def test_an_unexpected_exception_is_logged_and_reported_and_play_goes_on(gm, data_dir, monkeypatch):
    gm.begin("escape").keys("Enter 46")
    gm.laptop.faults.watch()
    with monkeypatch.context() as patch:
        patch.setitem(decide._RULES, c.Resolve, lambda move, command: 1 / 0)
        gm.click(gm.dock.big)
    gm.laptop.faults.stop_watching()
    assert gm.laptop.faults.isVisible() and "ZeroDivisionError" in (data_dir / "tabletop.log").read_text()
    gm.keys("Enter")
    assert gm.of("Mara")["prizes"] == 6


def test_a_whole_night_opens_no_socket(gm):
    opened, listening = [], [True]
    sys.addaudithook(lambda event, _: opened.append(event) if listening and event.startswith("socket.") else None)
    gm.begin("escape")
    while gm.night.stage != "over":
        gm.keys("Enter")
    gm.keys("Enter")
    while gm.prompt:  # the finale's pages
        gm.keys("Enter")
    listening.clear()
    assert "recap" in gm.laptop.side.windows and opened == []
    assert not any(module.startswith("PySide6.QtNetwork") for module in sys.modules)


def test_random_keys_clicks_and_drags_break_nothing(gm):
    assert soak(gm, seed=1, actions=400) > 60
    assert gm.laptop.saving.autosave.flush() and on_disk(gm) == gm.night


def test_a_night_saved_elsewhere_is_listed_and_the_copy_it_left_says_so(gm, tmp_path):
    rescue = tmp_path / "rescue.json"
    assert gm.begin("crisis").laptop.saving.autosave.flush()
    gm.laptop.saving.move_to(rescue)
    assert str(rescue) in gm.notice
    gm.do(c.Note("Only in the new file"))
    gm.restart()
    gm.keys("Ctrl+N")
    rows = gm.laptop.home.library.list.rows
    assert [(row.entry.summary.steps, row.detail) for row in rows] == [
        (1, f"Kept in {rescue}"),
        (0, f"An older copy. The night went on in {rescue}"),
    ]


def test_a_file_cut_short_after_quitting_comes_back_whole(gm):
    gm.begin("crisis").do(c.Scene(title="The mill"), c.AddCard("risk", "Fire"), c.Roll())
    night, path = gm.night, gm.laptop.saving.autosave.path
    gm.quit()
    path.write_bytes(path.read_bytes()[:-60])
    gm.launch()
    box_button(gm, "Open the backup").click()
    settle()
    assert gm.night.challenge == night.challenge


def test_the_continue_button_follows_the_list(gm):
    gm.begin("crisis").keys("Ctrl+N")
    home = gm.laptop.home
    gm.click(home.front.nights)
    library.rename(home.library.list.current.path, "Friday")
    gm.keys("Esc")
    assert home.front.banner.headline.title == "Friday" and home.resume.isVisible()
    gm.click(home.front.nights)
    gm.keys("Down Del Esc")
    assert home.front.isVisible() and not home.resume.isVisible()


def test_settings_that_a_full_disk_refused_are_saved_when_they_can_be(gm, qtbot, disk, data_dir):
    saving = gm.begin("escape").laptop.saving
    assert saving.autosave.flush()
    disk.full = True
    gm.keys("F7")
    assert saving.isVisible() and "settings are not saved" in saving.problem.text()
    disk.full = False
    qtbot.waitUntil(lambda: load_settings().shared_screen and not saving.isVisible())
    (data_dir / "settings.json").unlink()
    qtbot.waitUntil(lambda: load_settings().shared_screen)


def test_a_move_after_a_sync_goes_on_in_a_new_file_and_the_gm_is_told(gm, qtbot):
    saving = gm.begin("crisis").laptop.saving
    assert saving.autosave.flush()
    later = sync_a_later_night(path := saving.autosave.path)
    gm.do(c.Note("On this laptop"))
    qtbot.waitUntil(lambda: saving.isVisible() and saving.word.text == "Saved")
    assert "Both are in the list" in saving.problem.text() and path.read_bytes() == later
    gm.click(saving.dismiss)
    assert not saving.isVisible()
    gm.restart()
    assert gm.laptop.session.cursor == 1 and len(library.entries()) == 2


def test_quitting_just_after_a_sync_tells_the_gm_first(gm, monkeypatch):
    monkeypatch.setattr(autosave, "CHECK_SECONDS", None)
    saving = gm.begin("crisis").laptop.saving
    assert saving.autosave.flush()
    later = sync_a_later_night(path := saving.autosave.path)
    gm.window.close()
    assert gm.window.isVisible() and "later version" in gm.window.findChild(QMessageBox).text()
    gm.window.findChild(QMessageBox).buttons()[0].click()
    settle()
    assert not gm.window.isVisible() and path.read_bytes() == later


def test_a_last_session_in_an_unreadable_folder_gives_the_home_screen_and_a_notice(gm, tmp_path, monkeypatch):
    gm.begin("crisis").laptop.saving.move_to(last := tmp_path / "locked.json")
    gm.quit()

    def stat(path, *args, real=os.stat, **options):
        if not isinstance(path, int) and Path(os.fsdecode(path)) == last:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *args, **options)

    monkeypatch.setattr(os, "stat", stat)
    gm.launch()
    assert gm.play is None and gm.laptop.home.isVisible()
    assert "its folder is protected" in gm.window.findChild(QMessageBox).text()
