import os

import pytest

from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.errors import FileError
from tabletop.storage.formats import session as format
from tabletop.storage.nights import library
from tabletop.storage.nights.autosave import Autosave
from tabletop.storage.nights.backups import backups_of
from tabletop.storage.nights.sessions import read_session, write_session


@pytest.fixture
def mine(session):
    path = library.new_session_path()
    session.do(c.Note("One"))
    Autosave(path, session, print).close()
    return path


def titles(**where):
    return sorted(entry.title for entry in library.entries(**where))


def test_sessions_are_listed_last_played_first(mine):
    other = library.new_session_path()
    write_session(other, Session.begin(c.New("escape", ("Ife", "Mara"))).history)
    os.utime(other, (1, 1))
    listed = library.entries()
    assert [(entry.path, entry.title) for entry in listed] == [(mine, "The Isle"), (other, "Untitled Escape")]


def test_500_sessions_are_listed_without_replaying_one(mine, monkeypatch):
    for _ in range(499):
        library.new_session_path().write_bytes(mine.read_bytes())
    monkeypatch.setattr(format, "parse", None)
    assert titles() == ["The Isle"] * 500


def test_renaming_keeps_what_is_undone_and_respects_the_lock(mine, session):
    autosave = Autosave(mine, session, print)
    session.do(c.Title("Second thoughts"))
    session.do(c.Note("Undone"))
    session.undo()
    for deed in (lambda: library.rename(mine, "New"), lambda: library.delete(mine)):
        with pytest.raises(FileError, match="another copy"):
            deed()
    autosave.close()
    with pytest.raises(FileError, match="cannot be blank"):
        library.rename(mine, " ")
    library.rename(mine, "New")
    assert titles() == ["New"] and read_session(mine).redo_name == "the narration"


def test_a_duplicate_is_a_session_of_its_own(mine, session):
    assert read_session(library.duplicate(mine)).steps == session.steps
    assert titles() == ["The Isle", "The Isle (copy)"]


def test_a_deleted_session_can_be_recovered_with_its_backups(mine):
    data, backups = mine.read_bytes(), backups_of(mine)
    binned = library.delete(mine)
    assert titles() == [] and titles(deleted=True) == ["The Isle"]
    assert library.recover(binned) == mine and mine.read_bytes() == data and backups_of(mine) == backups != []


def test_a_session_can_be_carried_to_another_laptop(mine, session, path, tmp_path, monkeypatch):
    library.export_session(mine, path)
    assert list(path.parent.iterdir()) == [path]
    monkeypatch.setenv("TABLETOP_DATA_DIR", str(tmp_path / "another laptop"))
    assert read_session(library.import_session(path)).history == session.history
    path.write_text("{")
    with pytest.raises(FileError, match="cut short"):
        library.import_session(path)
    assert titles() == ["The Isle"]


def test_a_damaged_file_stays_listed_and_its_newest_good_backup_is_restored_beside_it(mine, session):
    session.do(c.Note("Two"))
    Autosave(mine, session, print).close()
    backups_of(mine)[0].path.write_text("")
    damaged = mine.read_bytes()[:-20]
    mine.write_bytes(damaged)
    [listed] = library.entries()
    assert listed.title == "The Isle" and listed.problem.startswith("It is cut short")
    assert read_session(library.restore(library.newest_good_backup(mine))).steps == session.steps[:1]
    assert mine.read_bytes() == damaged and titles() == ["The Isle", "The Isle (restored)"]


@pytest.mark.parametrize("name", ["../../out", "{root}/out", "..\\..\\out", "C:out", "..", "~"])
def test_no_words_in_a_file_lead_outside_the_data_directory(name, path, tmp_path, data_dir):
    name = name.format(root=tmp_path)
    write_session(path, Session.begin(c.New("crisis", (name,), title=name, seed=name)).history)
    mine = library.import_session(path)
    Autosave(mine, read_session(mine), print).close()
    library.rename(mine, name)
    library.restore(backups_of(mine)[0])
    library.recover(library.delete(library.duplicate(mine)))
    assert {file for file in tmp_path.rglob("*") if not file.is_relative_to(data_dir)} == {path, path.parent}
    assert len(library.entries()) == 3 and not list(data_dir.rglob("*out*"))
    assert not set(library.export_name(name).removesuffix(".json")) & set("./\\:~")
