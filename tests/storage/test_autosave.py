import errno
import os
import queue
import shutil
import sys
import threading
import time
from pathlib import Path

import pytest

from tabletop.rules import commands as c
from tabletop.storage.errors import FileError
from tabletop.storage.nights import autosave as keeping
from tabletop.storage.nights import library
from tabletop.storage.nights import session_file as saver
from tabletop.storage.nights.autosave import Autosave
from tabletop.storage.nights.backups import backups_of
from tabletop.storage.nights.sessions import read_session, write_session


@pytest.fixture
def told():
    return queue.Queue()


@pytest.fixture
def autosave(path, session, told, monkeypatch):
    monkeypatch.setattr(keeping, "RETRY_SECONDS", 0.02)
    made = Autosave(path, session, told.put)
    assert [told.get(timeout=5).state for _ in range(2)] == ["saving", "saved"]
    yield made
    made.close()


def wait_for(told, state):
    while (status := told.get(timeout=5)).state != state:
        pass
    return status


def test_a_new_session_and_then_every_move_and_undo_are_saved(autosave, path, session, told):
    assert read_session(path).history == session.history
    for change in (lambda: session.do(c.Note("One")), session.undo, session.redo):
        change()
        wait_for(told, "saved")
        assert read_session(path).history == session.history


def test_closing_saves_and_leaves_nothing_behind(autosave, path, session):
    session.do(c.Note("Last"))
    assert autosave.close() and not session.watchers
    assert read_session(path).cursor == 1 and list(path.parent.iterdir()) == [path]
    assert "saving" not in [thread.name for thread in threading.enumerate()]


def test_opening_does_not_rewrite_the_file(path, session):
    write_session(path, session.history)
    os.utime(path, (1, 1))
    assert Autosave(path, read_session(path), print).close()
    assert path.stat().st_mtime == 1 and [backup.reason for backup in backups_of(path)] == ["opened"]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (OSError(errno.ENOSPC, ""), "the disk is full"),
        (OSError(errno.EROFS, ""), "the disk is read-only"),
        (PermissionError(errno.EACCES, ""), "another program is holding it"),
        (ZeroDivisionError(), "ZeroDivisionError"),
    ],
)
def test_a_failure_shows_and_stays_until_a_retry_mends_it(autosave, path, session, told, monkeypatch, fault, words):
    def fail(*_):
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", fail)
        session.do(c.Note("One"))
        problem = wait_for(told, "failed").problem
        assert words in problem and str(path) in problem
        session.do(c.Note("Play goes on"))
        assert autosave.status.state == "failed" and not autosave.flush() and told.empty()
    wait_for(told, "saved")
    assert read_session(path).cursor == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not remove a folder that holds an open lock")
def test_a_folder_that_goes_costs_nothing_and_is_locked_again_when_it_is_back(autosave, path, session, told):
    shutil.rmtree(path.parent)
    session.do(c.Note("After the stick was pulled"))
    assert "not there" in wait_for(told, "failed").problem
    assert read_session(backups_of(path)[0].path).history == session.history
    path.parent.mkdir()
    wait_for(told, "saved")
    assert read_session(path).history == session.history
    with pytest.raises(FileError, match="another copy"):
        Autosave(path, session, print)


def test_a_session_opens_where_it_cannot_be_saved_and_can_be_saved_elsewhere(tmp_path, path, session):
    autosave = Autosave(tmp_path / "gone" / "night.json", session, print)
    assert not autosave.flush()
    with pytest.raises(FileError, match="it is a folder"):
        autosave.move_to(path.parent)
    autosave.move_to(path)
    session.do(c.Note("Safe"))
    assert autosave.close() and autosave.path == path and read_session(path).cursor == 1


def test_a_slow_disk_holds_up_neither_play_nor_saving_elsewhere(autosave, path, session, told, tmp_path, monkeypatch):
    stuck, free, write = threading.Event(), threading.Event(), saver.write_atomically

    def slow(to, data):
        if to == path:
            stuck.set()
            assert free.wait(10)
        write(to, data)

    monkeypatch.setattr(saver, "write_atomically", slow)
    session.do(c.Note("First"))
    assert stuck.wait(5)
    for _ in range(50):
        session.do(c.Note("More"))
    assert autosave.status.state == "saving" and not autosave.flush(0.01)
    assert told.get_nowait().state == "saving" and told.empty()
    autosave.move_to(tmp_path / "elsewhere.json")
    assert autosave.flush() and read_session(autosave.path).cursor == 51
    free.set()
    assert autosave.close()
    for thread in threading.enumerate():
        if thread.name == "saving":
            thread.join(5)


def test_saved_is_said_only_of_the_newest_move(autosave, path, session, told, monkeypatch):
    write = saver.write_atomically

    def overtaken(to, data):
        if session.cursor == 1:
            session.do(c.Note("Made while the first was being written"))
        write(to, data)

    monkeypatch.setattr(saver, "write_atomically", overtaken)
    session.do(c.Note("First"))
    wait_for(told, "saved")
    assert read_session(path).cursor == 2 and autosave.flush() and told.empty()


def test_backups_that_fail_are_reported_and_made_later(autosave, path, session, data_dir):
    shutil.rmtree(data_dir / "backups")
    (data_dir / "backups").write_text("in the way")
    session.do(c.Scene())
    session.do(c.Cancel())
    assert autosave.flush() and "No backup could be made" in autosave.status.problem
    (data_dir / "backups").unlink()
    session.do(c.Note("Later"))
    assert autosave.flush() and not autosave.status.problem
    assert [backup.reason for backup in backups_of(path)] == ["scene"]


def sync_a_later_night(path, *, undo=0):
    later = read_session(path)
    for _ in range(undo):
        later.undo()
    for number in range(3):
        later.do(c.Note(f"On the other laptop, {number}"))
    write_session(path, later.history)
    return path.read_bytes()


@pytest.mark.parametrize("then", ["quit", "move", "undo"])
@pytest.mark.parametrize("undo", [0, 1])
def test_a_later_night_from_a_sync_tool_is_left_alone_and_ours_is_listed_too(session, undo, then):
    path = library.new_session_path()
    autosave = Autosave(path, session, print)
    session.do(c.Note("On this laptop"))
    assert autosave.flush()
    later = sync_a_later_night(path, undo=undo)
    {"quit": lambda: None, "move": lambda: session.do(c.Note("Again")), "undo": session.undo}[then]()
    assert autosave.close() and path.read_bytes() == later and len(autosave.notices) == 1
    others = [entry for entry in library.entries() if entry.path != path]
    if (undo, then) == (0, "quit"):  # the later night holds every step of ours
        assert others == [] and "later version" in autosave.notices[0]
    else:
        assert [read_session(entry.path).history for entry in others] == [session.history]
        assert "another program" in others[0].remark and others[0].path == autosave.path


def test_a_file_that_a_sync_tool_is_still_writing_is_left_alone(autosave, path, session):
    path.write_bytes(b"")
    assert autosave.flush() and path.read_bytes() == b"" and read_session(autosave.path).history == session.history


def test_a_file_that_was_only_touched_or_set_back_is_no_conflict(autosave, path, session):
    first = path.read_bytes()
    session.do(c.Note("One"))
    assert autosave.flush()
    os.utime(path, (1, 1))
    session.undo()
    session.do(c.Note("Another way"))
    assert autosave.flush()
    path.write_bytes(first)
    assert autosave.flush() and read_session(path).history == session.history and not autosave.notices


def test_a_version_1_file_is_rewritten_only_at_its_first_move(path):
    path.write_bytes(old := (Path(__file__).parents[1] / "saves" / "v1" / "escape.json").read_bytes())
    assert Autosave(path, read_session(path), print).close() and path.read_bytes() == old
    autosave = Autosave(path, session := read_session(path), print)
    session.undo()
    assert autosave.close() and b'"version":3' in path.read_bytes() and not autosave.notices


def test_quitting_after_a_move_does_not_write_the_file_again(autosave, path, session):
    session.do(c.Note("One"))
    assert autosave.flush()
    written = path.stat()
    assert autosave.close() and (path.stat().st_ino, path.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)


def test_a_data_folder_that_goes_between_moves_is_written_again_with_no_move(session, data_dir, told, monkeypatch):
    monkeypatch.setattr(keeping, "CHECK_SECONDS", 0.01)
    autosave = Autosave(library.new_session_path(), session, told.put)
    wait_for(told, "saved")
    data_dir.rename(data_dir.with_name("gone"))
    for _ in range(1000):
        if autosave.path.exists():
            break
        time.sleep(0.01)
    assert read_session(autosave.path).history == session.history
    assert autosave.close() and told.empty()  # so an idle window has nothing to paint


def test_a_stick_that_is_pulled_between_moves_is_noticed_with_no_move(path, session, told, monkeypatch):
    monkeypatch.setattr(keeping, "CHECK_SECONDS", 0.01)
    autosave = Autosave(path, session, told.put)
    wait_for(told, "saved")
    path.parent.rename(path.parent.with_name("pulled"))
    assert "not there" in wait_for(told, "failed").problem
    autosave.close()
