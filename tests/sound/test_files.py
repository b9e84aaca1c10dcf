"""Sound files in the store, in scripts, in packs and in notes."""

import shutil
import subprocess
import sys
import tracemalloc
import zipfile

import numpy as np
import pytest
from msgspec.structs import replace

from tabletop import FileError, Game, Refusal
from tabletop.limits import MAX_SOUND_BYTES
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import VERSION, Document, without_source
from tabletop.prep.sounds import Sound
from tabletop.sound.files import looped
from tabletop.storage.copies import write_pack
from tabletop.storage.disk.atomic import MAX_BYTES
from tabletop.storage.nights.sessions import read_session
from tabletop.storage.opening import read_any, skip_picture
from tabletop.storage.shelf.notes import read_note, write_note
from tabletop.storage.sounds import sound_file, take_sound
from tests.sounds import FILES, tone

OGG = (FILES / "tone.ogg").read_bytes()
BAD = {
    "empty": b"",
    "words": "Not a sound".encode("utf-16"),
    "noise": np.random.default_rng(1).bytes(50_000),
    "only a tag": b"ID3\3\0\0\x7f\x7f\x7f\x7f" + bytes(100),
    "no frames": b"\xff\xfb" + bytes(50_000),
    "no samples": b"RIFF\0\0\0\0WAVEfmt " + bytes(100),
    "a cut header": OGG[:2000],
    "a spoiled header": OGG[:140] + b"\xff\xff\xff\x7f" + OGG[144:],
    "half a FLAC header": (FILES / "tone.flac").read_bytes()[:60],
}


@pytest.fixture
def game():
    game = Game()
    game.do({"do": "new", "game": "crisis", "characters": ["Mara"]})
    return game


def scenario(**fields):
    return Document("tabletop-prep", VERSION, "scenario", "Voyage", **fields)


def test_a_script_plays_a_file_a_name_or_nothing_and_the_original_can_go(game, tmp_path):
    file = shutil.copy(FILES / "tone.ogg", tmp_path / "Tavern é.mp3")  # the name may lie
    assert game.do({"do": "sound", "file": str(file)})["sound"] == "Tavern é"
    file.unlink()
    assert game.do({"do": "sound"})["sound"] is None
    assert game.do({"do": "sound", "name": "tavern é"})["sound"] == "Tavern é"
    game.save(tmp_path / "night.json")
    assert sound_file(read_session(tmp_path / "night.json").night.sound.hash).read_bytes() == OGG


@pytest.mark.parametrize("fault", BAD)
def test_a_damaged_file_gets_a_sentence_and_is_not_kept(fault, game, tmp_path, data_dir):
    (file := tmp_path / "bad.mp3").write_bytes(BAD[fault])
    with pytest.raises(Refusal, match=r"bad\.mp3: It is damaged, or is no MP3"):
        game.do({"do": "sound", "file": str(file)})
    assert not (data_dir / "sounds").exists()


def test_what_is_too_large_or_is_no_file_is_refused(game, tmp_path):
    with tone(file := tmp_path / "huge.wav").open("r+b") as opened:
        opened.truncate(MAX_SOUND_BYTES + 1)
    for name, cause in ((file, "larger than 700 MB"), (tmp_path, "a folder"), (tmp_path / "no.wav", "not there")):
        with pytest.raises(Refusal, match=cause):
            game.do({"do": "sound", "file": str(name)})
    file.unlink()


def test_a_long_sound_is_stored_packed_unpacked_and_played_in_little_memory(tmp_path, data_dir):
    with tone(file := tmp_path / "long.wav").open("r+b") as opened:
        opened.truncate(MAX_BYTES + 2**20)
    tracemalloc.start()
    try:
        voyage = scenario(scenes=(PreparedScene("Storm", sound=take_sound(file)),))
        assert write_pack(tmp_path / "voyage.tabletop", voyage) == []
        shutil.rmtree(data_dir)
        assert read_any(tmp_path / "voyage.tabletop") == voyage
        assert next(looped(sound_file(voyage.scenes[0].sound.hash))).any()
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()
        shutil.rmtree(tmp_path)


def test_a_nights_pack_has_even_an_undone_sound_and_names_one_that_is_missing(game, tmp_path, data_dir):
    for name in ("tone.ogg", "tone.mp3"):
        game.do({"do": "sound", "file": str(FILES / name)})
    game.save(tmp_path / "night.json")
    session = read_session(tmp_path / "night.json")
    lost, undone = session.night.sounds
    session.undo()
    sound_file(lost.hash).write_bytes(b"spoiled")
    warnings = write_pack(tmp_path / "night.tabletop", session.history)
    assert warnings == ["The sound “tone” is missing, so the pack goes without it."]
    shutil.rmtree(data_dir)
    read_any(tmp_path / "night.tabletop")
    assert sound_file(undone.hash) and not sound_file(lost.hash)


def test_a_pack_whose_sound_is_not_the_one_it_names_is_refused(tmp_path, data_dir):
    write_pack(pack := tmp_path / "voyage.tabletop", scenario(sound=Sound("Storm", "a" * 32)))
    with zipfile.ZipFile(pack, "a") as opened:
        opened.writestr(f"sounds/{'a' * 32}.ogg", OGG)
    with pytest.raises(FileError, match="A sound is damaged"):
        read_any(pack)
    assert not any((data_dir / "sounds").iterdir())


@pytest.fixture
def read(tmp_path):
    (tmp_path / "vault" / "audio").mkdir(parents=True)
    tone(tmp_path / "vault" / "audio" / "old mill.wav")
    tone(tmp_path / "outside.wav")

    def read(scene, front="game: crisis"):
        path = tmp_path / "vault" / "note.md"
        path.write_text(f"---\n{front}\n---\n## The mill\n\nIt creaks.\n\n{scene}\n\n## The road\n\nDust.\n", "utf-8")
        return read_note(path, skip_picture, scenes={1, 2})

    return read


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("![[old mill.wav]]", "old mill"),
        ("- [[old mill.wav|Creaking]]", "Creaking"),
        ("[Creaking](audio/old%20mill.wav)", "Creaking"),
        ("![](<audio/old mill.wav>)", "old mill"),
        ('<audio controls src="audio/old mill.wav"></audio>', "old mill"),
        ("**Music:** [[old mill.wav]]", "old mill"),
        ("sound:: [[old mill.wav]]", "old mill"),
        ("sound:: old mill.wav", "old mill"),
    ],
)
def test_a_note_gives_a_scene_its_sound(read, line, name):
    note = read(line)
    mill, road = note.document.scenes
    assert (mill.sound.name, mill.notes, road.sound, note.warnings) == (name, "It creaks.", None, ())
    assert sound_file(mill.sound.hash) and not note.document.pictures


def test_a_note_names_a_bed_and_its_front_matter_the_scenarios_sound(read):
    document = read("sound:: Rain", "game: crisis\nsound: [[old mill.wav]]").document
    assert (document.sound.name, document.scenes[0].sound) == ("old mill", "rain")
    assert "“rain”" in read("sound:: hail").warnings[0]


@pytest.mark.parametrize(
    ("lines", "front"),
    [
        ("When he confesses, play [[old mill.wav]].", "game: crisis"),
        ("If they find the tape:\n- ![[old mill.wav]]", "game: crisis"),
        ("![[old mill.wav]] (hidden)", "game: crisis"),
        ("![[old mill.wav]]\n\nsound:: silence", "game: crisis"),
        ("![[old mill.wav]]", "tags: notes"),
    ],
)
def test_a_sound_that_may_be_a_secret_waits_for_the_gm(read, lines, front):
    document = read(lines, front).document
    assert document.scenes[0].sound in (None, "silence") and "old mill" in document.scenes[0].notes
    assert [sound.name for sound in document.sounds] == ["old mill"]


@pytest.mark.parametrize(("path", "cause"), [("../outside.wav", "outside"), ("gone.ogg", "not there")])
def test_a_sound_that_cannot_be_read_stays_in_the_notes_with_a_warning(read, path, cause):
    note = read(f"[Creaking]({path})")
    assert not note.document.own_sounds and path in note.document.scenes[0].notes and cause in note.warnings[0]


@pytest.mark.parametrize("is_stored", [True, False])
def test_a_scenario_with_sounds_reads_back_whole_from_markdown(is_stored, tmp_path, data_dir):
    storm, song = (take_sound(FILES / name) for name in ("tone.ogg", "tone.mp3"))
    scenes = (
        PreparedScene("Storm", sound=replace(storm, name="A [wild] *storm*")),
        PreparedScene("Calm", notes="![[song.mp3]]", sound="silence"),
    )
    voyage = scenario(sound="sea", scenes=scenes, sounds=(song, replace(song, name="Again, softly")))
    if not is_stored:
        shutil.rmtree(data_dir / "sounds")
    assert len(write_note(tmp_path / "Voyage.md", voyage)) == (0 if is_stored else 2)
    shutil.rmtree(data_dir, ignore_errors=True)
    note = read_note(tmp_path / "Voyage.md", skip_picture)
    assert (without_source(note.document), note.warnings) == (voyage, ())
    assert bool(sound_file(storm.hash)) == is_stored


def test_nothing_of_sound_is_loaded_until_the_gm_turns_it_on(tmp_path):
    tone(tmp_path / "mill.wav")
    (tmp_path / "note.md").write_text("---\ngame: crisis\n---\n## Mill\n\n![[mill.wav]]\n\nRisk: Fire\n")
    program = """
import sys, pathlib, tests.conftest
from tabletop.storage.shelf.notes import read_note
from tests.gm import GM
gm = GM().begin("crisis", scenario=read_note(pathlib.Path(sys.argv[1]), str).document).keys("Enter Enter F9 F9")
assert gm.state["sound"] == "mill" and gm.state["dice"]
gm.quit()
print([name for name in sys.modules if "miniaudio" in name or name.startswith("tabletop.sound")])
"""
    done = subprocess.run([sys.executable, "-c", program, tmp_path / "note.md"], capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr
