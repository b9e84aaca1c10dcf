"""Whose face is whose: dealt or chosen, through a night and a campaign."""

import json
from pathlib import Path

import pytest

from tabletop.audience.report import report
from tabletop.faces import read_face
from tabletop.prep.document import Document
from tabletop.prep.sheets import PreparedCharacter
from tabletop.rules import commands as c
from tabletop.rules.nights.campaign import Plan
from tabletop.session.campaign import next_session
from tabletop.session.session import Session
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.nights.sessions import read_session
from tabletop.typed_json import read_json
from tabletop.words import Refusal


def played(*commands, cast=("Mara", "Ife"), seed="owl"):
    session = Session.begin(c.New("crisis", cast, seed=seed))
    for command in commands:
        session.do(command)
    return session


def faces(session, public=False):
    state = report(session.night, public=public)
    return {each["name"]: each["face"] for each in (*state["characters"], *state["world"])}


def test_everyone_has_a_face_at_once_and_no_place_has():
    session = played(c.Join("Wren"), c.SetEntry("Pim"), c.SetEntry("Col", known=True), c.SetEntry("Quay", "place"))
    found = faces(session)
    assert found.pop("Quay") == ""
    assert len({read_face(code) for code in found.values() if code}) == 5


def test_a_face_follows_from_the_seed_and_the_seat_and_from_no_name():
    def dealt(*names, seed="owl"):
        return [*faces(played(c.SetEntry(names[2], known=True), cast=names[:2], seed=seed)).values()]

    assert dealt("Mara", "Ife", "Pim") == dealt("Ife", "Bartholomew", "Crake")
    assert not set(dealt("Mara", "Ife", "Pim")) & set(dealt("Mara", "Ife", "Pim", seed="wren"))


def test_a_hidden_person_changes_no_face_that_the_players_see():
    met = c.SetEntry("Pim", known=True), c.SetEntry("Col", known=True), c.Join("Wren")
    with_secrets = played(c.SetEntry("Spy"), c.SetEntry("Col"), met[0], c.SetEntry("Mole"), *met[1:])
    assert faces(with_secrets, public=True) == faces(played(*met), public=True)
    assert faces(with_secrets, public=True).items() < faces(with_secrets).items()


def test_a_face_outlasts_a_new_name_and_the_going_of_others():
    session = played(*(c.SetEntry(name, known=True) for name in ("Pim", "Col", "Hesper")))
    before = faces(session)
    for command in (c.SetEntry("Pim", remove=True), c.SetEntry("Col", known=False), c.SetEntry("Hesper", rename="Hes")):
        session.do(command)
    session.do(c.Describe("Ife", name="Doc"))
    session.do(c.SetEntry("Anwen", known=True))
    after = faces(session)
    assert (after["Col"], after["Hes"], after["Doc"]) == (before["Col"], before["Hesper"], before["Ife"])
    assert after["Anwen"] not in before.values()


def test_faces_last_through_a_campaign_though_the_seats_shift():
    session = played(c.SetEntry("Spy"), c.SetEntry("Pim", known=True), c.Join("Wren"), c.Leave("Mara", for_good=True))
    session.do(c.End())
    second = next_session(session, Plan())
    second.do(c.End())
    carried = faces(next_session(second, Plan()), public=True)
    assert set(carried) == {"Ife", "Wren", "Pim"} and carried.items() < faces(session).items()


def test_a_face_is_chosen_by_each_command_and_a_blank_one_is_dealt_again():
    dealt = faces(played())
    session = played(
        c.Describe("Mara", face="Bun, OLD"),
        c.SetSheets((c.SheetChange("Ife", face="child"), c.SheetChange(name="Wren", face="young pixie"))),
        c.SetEntry("Pim", face="young beast"),
    )
    assert faces(session) == {"Mara": "old bun", "Ife": "child", "Wren": "young pixie", "Pim": "young beast"}
    session.do(c.Describe("Mara", face=""))
    assert faces(session)["Mara"] == dealt["Mara"]


@pytest.mark.parametrize(
    "command",
    [
        c.Describe("Mara", face="berd"),
        c.SetSheets((c.SheetChange("Ife", face="berd"),)),
        c.SetEntry("Pim", face="berd"),
    ],
)
def test_a_bad_code_changes_nothing(command):
    session = played()
    with pytest.raises(Refusal, match="“berd” is no part of a face"):
        session.do(command)
    assert session.cursor == 0


def test_a_file_with_a_bad_code_is_refused_with_its_place():
    with pytest.raises(Refusal, match=r"(?i)character 2.*“berd” is no part of a face"):
        cast = [{"name": "Mara"}, {"name": "Ife", "face": "berd"}]
        document = {"format": "tabletop-prep", "version": 1, "kind": "scenario", "title": "", "characters": cast}
        read_json(json.dumps(document).encode(), Document)
    assert read_json(b'{"name": "Ife", "face": "old"}', PreparedCharacter).face == "old"


def test_stored_nights_of_earlier_releases_have_faces_of_their_own_each_time_they_open():
    paths = sorted((Path(__file__).parents[1] / "saves").glob("v[12]/*.json"))
    casts = [tuple(faces(read_session(path)).values()) for path in paths]
    assert len({cast[0] for cast in casts}) > 1 and all(cast[0] for cast in casts)
    assert casts == [tuple(faces(read_session(path)).values()) for path in paths]


def test_everyone_in_a_bundled_scenario_has_a_chosen_face():
    for path in (resources_dir() / "scenarios").glob("*.json"):
        scenario = read_json(path.read_bytes(), Document)
        assert all(each.face for each in (*scenario.characters, *(x for x in scenario.world if x.kind == "person")))
