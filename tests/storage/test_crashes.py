"""Kills, faults and rivals."""

import errno
import itertools
import os
from contextlib import suppress
from pathlib import Path

import pytest

from tabletop.rules import commands as c
from tabletop.storage.errors import FileError
from tabletop.storage.nights.autosave import Autosave
from tabletop.storage.nights.backups import backups_of
from tabletop.storage.nights.session_file import saving_to
from tabletop.storage.nights.sessions import read_session, write_session
from tests.storage.victim import kill_and_reopen, start


@pytest.mark.parametrize("seed", range(4))
def test_a_killed_process_loses_nothing_that_it_called_saved(path, seed):
    kill_and_reopen(path, seed)


def test_two_copies_cannot_write_one_session_and_a_killed_one_is_not_in_the_way(path, tmp_path):
    with start(path, 1, tmp_path / "another data directory") as other:
        try:
            other.stdout.readline()
            with pytest.raises(FileError, match="open in another copy"):
                Autosave(path, read_session(path), print)
            with pytest.raises(FileError, match="open in another copy"), saving_to(path):
                pass
        finally:
            other.kill()
    assert Autosave(path, read_session(path), print).close()


def test_a_link_to_a_session_shares_its_lock_and_stays_a_link(path, session, tmp_path):
    link = tmp_path / "link.json"
    with suppress(OSError):
        link.symlink_to(path)
    if not link.is_symlink():
        pytest.skip("Windows makes links only with a privilege, and Wine makes none")
    with saving_to(link) as save:
        save(session)
        with pytest.raises(FileError, match="open in another copy"):
            Autosave(path, session, print)
    assert link.is_symlink() and read_session(path).history == session.history


class Faults:
    """Fails the nth open, write, sync or rename. A failing write leaves half of its bytes."""

    def __init__(self, patch, nth):
        self.nth, self.calls = nth, []
        real_open = Path.open

        def opening(path, mode="r", *rest, **more):
            if mode != "xb":
                return real_open(path, mode, *rest, **more)
            file = self.failing("open", real_open)(path, mode)
            write = file.write
            file.write = lambda data: write(data[:100]) + self.failing("write", write)(data[100:])
            return file

        patch.setattr(Path, "open", opening)
        patch.setattr(os, "fsync", self.failing("sync", os.fsync))
        patch.setattr(os, "replace", self.failing("rename", os.replace))

    def failing(self, name, call):
        def maybe(*arguments):
            self.calls.append(name)
            if len(self.calls) == self.nth:
                raise OSError(errno.ENOSPC, "No space left on device")
            return call(*arguments)

        return maybe


def test_each_write_sync_and_rename_can_fail_in_turn(session, tmp_path, monkeypatch):
    session.do(c.Scene(risks=("Guards",)))
    before, refused = session.history, 0
    session.do(c.Cancel())
    after = session.history
    for nth in itertools.count(1):
        path, live = tmp_path / f"{nth}.json", type(session)(before)
        with saving_to(path) as save:
            save(live)
            live.do(c.Cancel())
            with monkeypatch.context() as patch:
                faults = Faults(patch, nth)
                try:
                    save(live)
                    assert read_session(path).history == after
                except FileError as error:
                    refused += 1
                    assert str(error) == f"{path}: It cannot be saved: the disk is full."
                    assert read_session(path).history in (before, after)
            save(live)
        assert read_session(path).history == after
        assert [read_session(b.path).history for b in backups_of(path) if b.reason == "scene"] == [after]
        assert not list(tmp_path.rglob("*.tmp"))
        if len(faults.calls) < nth:
            break
    one_file = ["open", "write", "sync", "rename"] + ["sync"] * (os.name != "nt")
    assert faults.calls == one_file * 2 and refused == len(one_file)


def test_a_file_that_is_marked_read_only_is_left_alone(path, session, monkeypatch):
    write_session(path, session.history)
    session.do(c.Note("More"))
    monkeypatch.setattr(os, "access", lambda *_: False)  # a real mode does not stop the superuser
    with pytest.raises(FileError, match="marked read-only"):
        write_session(path, session.history)
    assert read_session(path).cursor == 0
