import os
from collections import Counter

import pytest

from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.errors import FileError
from tabletop.storage.nights import backups
from tabletop.storage.nights.autosave import Autosave
from tabletop.storage.nights.backups import back_up, backups_of
from tabletop.storage.nights.session_file import saving_to
from tabletop.storage.nights.sessions import read_session, write_session


def kept(path, reason):
    return [read_session(backup.path).history for backup in backups_of(path) if backup.reason == reason]


def test_each_scene_is_backed_up_and_only_the_latest_are_kept(path, session, data_dir):
    autosave, ends = Autosave(path, session, print), []
    for number in range(15):
        for command in (c.Scene(risks=("Guards",)), c.Roll(), c.Resolve() if number % 2 else c.Cancel()):
            session.do(command)
        ends.insert(0, session.history)
        assert autosave.flush()
    autosave.close()
    assert kept(path, "scene") == ends[:12] and len(kept(path, "opened")) == 1
    assert all(backup.path.is_relative_to(data_dir) for backup in backups_of(path))


def test_opening_again_and_again_pushes_out_no_older_generation(path, session):
    Autosave(path, session, print).close()
    session.do(c.Note("Later"))
    for _ in range(7):
        Autosave(path, session, print).close()
    assert [history.cursor for history in kept(path, "opened")] == [1, 0]


@pytest.mark.parametrize(("undone", "is_kept"), [(1, False), (6, True)])
def test_undoing_far_back_and_playing_on_keeps_the_abandoned_line(path, session, undone, is_kept):
    autosave = Autosave(path, session, print)
    for number in range(8):
        session.do(c.Note(f"Line {number}"))
    line = session.history
    for _ in range(undone):
        session.undo()
    session.do(c.Note("Another way"))
    autosave.close()
    assert kept(path, "abandoned") == [line] * is_kept


def test_space_is_bounded_for_one_session_and_for_all(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "SESSION_BYTES", 350)
    monkeypatch.setattr(backups, "TOTAL_BYTES", 500)
    for at, name in enumerate("abc"):
        for number in range(6):
            os.utime(back_up(tmp_path / name, b"%100d" % number, "scene"), (0, 10 * at + number))
    assert [backup.number for backup in backups_of(tmp_path / "a")] == [6, 5, 4]
    backups.sweep()
    assert Counter(name for name in "abc" for _ in backups_of(tmp_path / name)) == {"a": 1, "b": 1, "c": 3}


def test_saving_over_another_night_keeps_it_and_says_where(path, session):
    other, said = Session.begin(c.New("escape", ("Ife", "Wren"))), []
    write_session(path, other.history)
    with saving_to(path, said.append) as save:
        save(session)
    assert read_session(path).history == session.history and kept(path, "replaced") == [other.history]
    assert len(said) == 1 and backups_of(path)[-1].path.name in said[0]


def test_another_night_is_not_replaced_if_it_cannot_be_kept(path, session, data_dir):
    other = Session.begin(c.New("escape", ("Ife", "Wren")))
    write_session(path, other.history)
    data_dir.write_text("in the way")
    with saving_to(path) as save, pytest.raises(FileError):
        save(session)
    assert read_session(path).history == other.history


def test_a_script_can_be_run_again_and_can_begin_twice(path):
    nights = [Session.begin(c.New("crisis", ("Mara",), seed=seed)) for seed in (1, 2)]
    path.touch()
    for _ in range(2):
        with saving_to(path) as save:
            for night in nights:
                save(night)
    assert read_session(path).history == nights[1].history and nights[0].history in kept(path, "replaced")
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("there", [b'{"format":"tabletop-session","vers', b"Dear Sir", b"\x89PNG\xff"])
def test_a_damaged_or_foreign_file_is_moved_aside_and_never_overwritten(path, session, there):
    said = []
    with saving_to(path, said.append) as save:
        for aside in ("night-kept.json", "night-kept-2.json"):  # the second arrives while the session is open
            path.write_bytes(there)
            save(session)
            assert path.with_name(aside).read_bytes() == there and aside in said.pop()
    assert read_session(path).history == session.history
