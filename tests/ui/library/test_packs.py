import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QMessageBox

from tabletop.cli import main
from tabletop.rules import commands as c
from tabletop.rules.nights.campaign import Plan
from tabletop.session.campaign import next_session
from tabletop.session.session import Session
from tabletop.storage.copies import write_pack
from tabletop.storage.nights import library
from tabletop.storage.shelf.documents import shelf
from tests.gm import scenario


@pytest.fixture
def path(tmp_path):
    return tmp_path / "night.tabletop"


def test_a_pack_opens_as_a_new_session_and_is_never_written_to(gm, path):
    write_pack(path, Session.begin(c.New("crisis", ("Mara",))).history)
    before = path.read_bytes()
    gm.laptop.files.open(path)
    gm.laptop.files.open(path)
    gm.laptop.session.do(c.Note("Played"))
    assert gm.laptop.saving.autosave.flush() and not gm.window.findChildren(QMessageBox)
    assert [entry.summary.steps for entry in library.entries()] == [1] and path.read_bytes() == before


def test_a_pack_of_a_scenario_goes_on_the_shelf_and_is_set_up(gm, path):
    write_pack(path, replace(scenario("thunder-isle"), title="My Isle"))
    gm.begin("crisis").laptop.files.open(path)
    assert gm.play is None and gm.laptop.home.casting.scenario.title == "My Isle"
    assert [found.document.title for found in shelf("scenario") if not found.bundled] == ["My Isle"]


def test_a_damaged_pack_gets_its_sentence_and_the_night_goes_on(gm, path):
    path.write_bytes(b"PK\3\4 and no more")
    gm.begin("crisis").laptop.files.open(path)
    assert gm.play and "The pack is cut short" in gm.window.findChild(QMessageBox).text()


def test_a_pack_that_lacks_an_earlier_night_says_so_in_the_window_after_a_double_click(gm, path, monkeypatch):
    write_pack(path, next_session(Session.begin(c.New("crisis", ("Mara",))), Plan()).history)
    monkeypatch.setattr("tabletop.ui.main.run", gm.laptop.files.open)
    monkeypatch.setattr("gc.disable", lambda: None)
    assert main([str(path)]) == 0
    assert "Night 1 did not come with the pack" in gm.window.findChild(QMessageBox).text()
    assert gm.night.number == 2
