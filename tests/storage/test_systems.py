"""What the disks of Windows and macOS do, acted out on whichever system runs the tests."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tabletop import FileError, Game
from tabletop.storage.disk import atomic, folders
from tabletop.storage.nights import library


@pytest.fixture
def scanner(monkeypatch):
    """A virus scanner, which holds a file for so many tries."""
    scanner = SimpleNamespace(tries=0, waited=0)

    def held(act):
        def attempt(*arguments, **options):
            if scanner.tries:
                scanner.tries -= 1
                raise PermissionError(13, "The process cannot access the file")
            return act(*arguments, **options)

        return attempt

    def sleep(seconds):
        scanner.waited += seconds

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(os, name, held(getattr(os, name)))
    monkeypatch.setattr(atomic, "time", SimpleNamespace(sleep=sleep))
    return scanner


def test_a_file_that_is_held_for_a_moment_is_saved_all_the_same(scanner, tmp_path):
    scanner.tries = 5
    atomic.write_atomically(tmp_path / "night.json", b"new")
    assert (tmp_path / "night.json").read_bytes() == b"new" and scanner.tries == 0


def test_one_that_stays_held_is_reported_within_a_second_and_left_whole(scanner, tmp_path):
    (tmp_path / "night.json").write_bytes(b"old")
    scanner.tries = 1000
    with pytest.raises(FileError, match=r"night\.json: It cannot be"):
        atomic.write_atomically(tmp_path / "night.json", b"new")
    assert (tmp_path / "night.json").read_bytes() == b"old" and 0.1 < scanner.waited < 1


def test_a_night_that_is_held_for_a_moment_is_deleted_all_the_same(scanner):
    game, path = Game(), library.new_session_path()
    game.do({"do": "new", "game": "crisis", "characters": ["Mara"]})
    game.save(path)
    saved, scanner.tries = path.read_bytes(), 5
    assert library.delete(path).read_bytes() == saved and not path.exists()


def test_the_stores_python_keeps_nights_where_removing_it_spares_them(tmp_path, monkeypatch):
    def data_dir(python):
        monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="win32", base_prefix=python))
        return folders.data_dir()

    store, other = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_x64", r"C:\Python313"
    usual, safe = tmp_path / "AppData" / "Tabletop", tmp_path / "Saved Games" / "Tabletop"
    monkeypatch.delenv("TABLETOP_DATA_DIR")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *_, **__: str(usual))
    assert (data_dir(store), data_dir(other)) == (safe, usual)
    usual.mkdir(parents=True)
    assert (data_dir(store), data_dir(other)) == (usual, usual), "nights that are there already stay in sight"
    usual.rmdir()
    safe.mkdir(parents=True)
    assert (data_dir(store), data_dir(other)) == (safe, safe), "the installed program finds them too"


def test_macos_is_asked_to_empty_the_drives_cache_and_may_refuse(tmp_path, monkeypatch):
    asked = []

    def fcntl(descriptor, request):
        asked.append((os.fstat(descriptor).st_size, request))
        raise OSError("not supported")

    monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    atomic.write_atomically(tmp_path / "night.json", b"new")
    assert asked == [(3, 51)] and (tmp_path / "night.json").read_bytes() == b"new"
