import random
import struct
import tracemalloc
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from tabletop import Game
from tabletop.prep.pictures import Picture
from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.copies import write_pack
from tabletop.storage.errors import FileError
from tabletop.storage.formats import pack
from tabletop.storage.formats.pack import is_pack
from tabletop.storage.nights import library
from tabletop.storage.nights.autosave import Autosave
from tabletop.storage.nights.sessions import read_session, write_session
from tabletop.storage.opening import bring_in
from tabletop.storage.pictures import hash_of, keep_picture, picture_file, pictures_named
from tabletop.storage.shelf.documents import read_document, shelf
from tests.gm import scenario
from tests.pictures import claiming, encoded, flat

MAP, FACE = encoded(flat("red")), encoded(flat("blue"), "jpeg")


@pytest.fixture
def pictured(session):
    session.do(c.TakePicture(name="Map", hash=keep_picture(MAP)))
    session.do(c.TakePicture(name="Face", of="Mara", hash=keep_picture(FACE)))
    session.undo()
    return session


@pytest.fixture
def packed(pictured, path, tmp_path, monkeypatch):
    """A pack, on a laptop that has never seen its pictures."""
    path = path.with_suffix(".tabletop")
    assert write_pack(path, pictured.history) == []
    monkeypatch.setenv("TABLETOP_DATA_DIR", str(tmp_path / "other"))
    return path


def members(path):
    with ZipFile(path) as file:
        return {name: file.read(name) for name in file.namelist()}


def rezip(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as file:
        for name, data in files.items():
            file.writestr(name, data)


def patch_first_entry(path, at, data):
    whole = path.read_bytes()
    at += whole.index(b"PK\1\2")
    path.write_bytes(whole[:at] + data + whole[at + len(data) :])


def test_a_pack_carries_the_night_and_its_pictures_even_undone_ones(pictured, packed):
    assert is_pack(packed) and picture_file(hash_of(MAP)) is None
    assert read_session(packed).history == pictured.history
    assert [picture_file(hash_of(data)).read_bytes() for data in (MAP, FACE)] == [MAP, FACE]


def test_a_pack_carries_a_scenario_with_its_bundled_pictures(path):
    isle = scenario("thunder-isle")
    write_pack(path, isle)
    assert read_document(path) == isle
    assert {isle.picture, *(scene.picture for scene in isle.scenes)} <= set(map(hash_of, members(path).values()))
    with pytest.raises(FileError, match=r"It holds a scenario.*not a session"):
        read_session(path)


def test_words_that_look_like_a_hash_name_no_picture():
    session = Session.begin(c.New("crisis", ("Mara",), title="a" * 32, seed="b" * 32))
    assert pictures_named(session.history) == {}


def test_a_missing_or_damaged_picture_is_named_and_does_not_stop_the_pack(pictured, path):
    picture_file(hash_of(MAP)).unlink()
    picture_file(hash_of(FACE)).write_bytes(FACE[:-9])
    first, second = write_pack(path, pictured.history)
    assert "“Map” is missing" in first and "“Face” is missing" in second
    assert read_session(path).history == pictured.history
    assert picture_file(keep_picture(FACE)).read_bytes() == FACE


def test_no_name_inside_is_a_path_and_a_pack_zipped_again_opens(pictured, packed, tmp_path):
    files = {f"../night\\{name}": data for name, data in members(packed).items()}
    rezip(packed, files | {"__MACOSX/._session.json": b"", str(tmp_path / "out"): b"x", "../out.png": MAP})
    before = set(tmp_path.rglob("*"))
    assert read_session(packed).history == pictured.history
    assert {new.name for new in set(tmp_path.rglob("*")) - before} == {"other", "pictures", *map(hash_of, (MAP, FACE))}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "cut short or damaged"),
        (lambda path: rezip(path, members(path) | {f"pictures/{hash_of(MAP)}.png": FACE}), "cut short or damaged"),
        (lambda path: patch_first_entry(path, 8, b"\1"), "locked with a password"),
        (lambda path: patch_first_entry(path, 24, struct.pack("<I", 2**27)), "too large"),
        (lambda path: rezip(path, members(path), ZIP_BZIP2), "compressed in an unusual way"),
        (lambda path: rezip(path, {str(n): b"" for n in range(2_501)}), "too large"),
        (lambda path: rezip(path, {f"{n:060000}": b"" for n in range(20)}), "too large"),
        (lambda path: rezip(path, {}), "a zip with 0 JSON files"),
        (lambda path: rezip(path, {"a.json": b"{}", "b.json": b"{}"}), "a zip with 2 JSON files"),
    ],
)
def test_a_bad_pack_gets_a_sentence(packed, spoil, cause):
    spoil(packed)
    with pytest.raises(FileError, match=rf"night\.tabletop: .*{cause}"):
        read_session(packed)
    assert picture_file(hash_of(MAP)) is None


def test_a_pack_past_the_total_is_neither_read_nor_written(pictured, packed, monkeypatch):
    before = packed.read_bytes()
    monkeypatch.setattr(pack, "MAX_PACK_BYTES", sum(map(len, members(packed).values())) - 1)
    with pytest.raises(FileError, match="too large"):
        read_session(packed)
    keep_picture(MAP), keep_picture(FACE)
    with pytest.raises(FileError, match="too large"):
        write_pack(packed, pictured.history)
    assert [file.read_bytes() for file in packed.parent.iterdir()] == [before]


def test_a_member_that_lies_about_its_size_is_not_inflated(path):
    rezip(path, {"session.json": bytes(40 * 2**20)})
    patch_first_entry(path, 24, struct.pack("<I", 100))
    tracemalloc.start()
    try:
        with pytest.raises(FileError, match="damaged"):
            read_session(path)
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "data", [claiming("png", 9_000, 9_000), claiming("jpeg", 60_000, 60), b"<svg/>"], ids=["png", "jpeg", "svg"]
)
def test_only_what_the_wall_can_safely_load_reaches_the_store(path, data):
    write_session(path, Session.begin(c.New("crisis", ("Mara",), pictures=(Picture("Map", hash_of(data)),))).history)
    rezip(path, {"session.json": path.read_bytes(), hash_of(data): data})
    with pytest.raises(FileError, match="too large, or is no JPEG or PNG"):
        read_session(path)
    assert picture_file(hash_of(data)) is None


def test_any_damage_gives_the_night_or_a_sentence(pictured, packed):
    rng, whole = random.Random(1), packed.read_bytes()
    for _ in range(600):
        data = bytearray(whole)
        data[rng.choice([rng.randrange(len(data)), -rng.randrange(1, 300)])] = rng.randrange(256)
        packed.write_bytes(data)
        try:
            assert read_session(packed).history == pictured.history
        except FileError as error:
            assert str(error).startswith(f"{packed}: ")


def test_a_pack_comes_into_the_library_once_until_it_is_played(packed):
    mine, session = bring_in(packed)
    assert mine.parent == library.sessions_folder() and bring_in(packed)[0] == library.import_session(packed) == mine
    session.do(c.Note("Played"))
    write_session(mine, session.history)
    assert bring_in(packed)[0] != mine and len(library.entries()) == 2


def test_a_scenario_that_is_on_the_shelf_is_not_added_again(path):
    write_pack(path, scenario("thunder-isle"))
    assert bring_in(path) == scenario("thunder-isle") and all(found.bundled for found in shelf("scenario"))


def test_saving_never_destroys_a_pack(pictured, packed):
    before, autosave = packed.read_bytes(), Autosave(packed.with_name("mine.json"), pictured, lambda _: None)
    for save in (Game.load(packed).save, autosave.move_to):
        with pytest.raises(FileError, match="is for a pack"):
            save(packed)
    autosave.close()
    misnamed = packed.rename(packed.with_suffix(".json"))
    Game.load(misnamed).save(misnamed)
    assert misnamed.with_stem("night-kept").read_bytes() == before


def test_a_session_that_was_saved_under_a_packs_name_still_opens(session, path):
    write_session(path.with_suffix(".tabletop"), session.history)
    mine, opened = bring_in(path.with_suffix(".tabletop"))
    assert opened.history == read_session(mine).history == session.history and mine.suffix == ".json"


def test_an_export_replaces_only_an_earlier_pack_of_the_same_night(pictured, path):
    to = path.with_suffix(".tabletop")
    assert library.export_session(library.add_once(pictured.history), to) == []
    pictured.redo()
    pictured.do(c.Note("Later"))
    assert library.export_session(library.add_once(pictured.history), to) == []
    [told] = library.export_session(library.add_once(Session.begin(c.New("crisis", ("Ife",))).history), to)
    assert "night-kept.tabletop" in told and read_session(to.with_stem("night-kept")).history == pictured.history


def test_an_export_as_json_says_that_it_has_no_pictures(pictured, path):
    assert library.export_session(library.add_once(pictured.history), path) == ["A .json file holds no pictures."]
    assert not is_pack(path)
