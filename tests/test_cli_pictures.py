"""The `picture` line and packs, from the command line and from Python."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tabletop import Game, Refusal
from tabletop.cli import main
from tabletop.storage.nights.library import sessions_folder
from tabletop.storage.pictures import keep_picture
from tabletop.ui import main as window
from tests.pictures import encoded, flat

NEW = {"do": "new", "game": "crisis", "characters": ["Mara"]}


@pytest.fixture
def game(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "map.png").write_bytes(encoded(flat()))
    game = Game()
    game.do(NEW)
    return game


def test_a_picture_is_taken_by_its_file_or_its_hash(game):
    game.do({"do": "picture", "file": "map.png"})
    state = game.do({"do": "picture", "hash": keep_picture(encoded(flat("red"))), "name": "Sign"})
    assert state["pictures"] == ["map", "Sign"]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"file": "gone.png"}, "is not there"),
        ({"file": "."}, "it is a folder"),
        ({"file": __file__}, "not a picture"),
        ({"file": "map.png", "of": "Nobody"}, "Nobody"),
        ({"file": "map.png", "hash": "0" * 32}, "No picture in the store"),
        ({}, "Name the picture's file"),
    ],
)
def test_a_bad_picture_is_refused_and_changes_nothing(game, fields, why):
    before = game.state()
    with pytest.raises(Refusal, match=why):
        game.do({"do": "picture", **fields})
    assert game.state() == before


def test_a_script_takes_an_svg_with_words_and_needs_no_display(tmp_path):
    (tmp_path / "sign.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 9"><text>Inn</text></svg>'
    )
    lines = "\n".join(map(json.dumps, [NEW, *({"do": "picture", "file": name} for name in ("sign.svg", "gone.png"))]))
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and name != "QT_QPA_PLATFORM"}
    env["PYTHONPATH"] = str(Path(__file__).parent.parent)
    command = [sys.executable, "-m", "tabletop", "play", "-"]
    done = subprocess.run(command, input=lines, cwd=tmp_path, env=env, capture_output=True, text=True, check=True)
    assert [json.loads(reply)["ok"] for reply in done.stdout.splitlines()] == [True, True, False] and not done.stderr


def test_a_pack_is_read_with_any_data_directory(game, tmp_path, monkeypatch, capsys):
    game.do({"do": "picture", "file": "map.png"})
    game.save("night.json")
    assert main(["pack", "night.json", "--out", "night.tabletop"]) == 0
    monkeypatch.setenv("TABLETOP_DATA_DIR", str(tmp_path / "other"))
    assert main(["pack", "night.json", "--out", "bare.tabletop"]) == 0
    assert "“map” is missing" in capsys.readouterr().err
    assert main(["show", "night.tabletop"]) == 0 and json.loads(capsys.readouterr().out) == game.state()
    assert main(["board", "night.tabletop", "--out", "wall.png"]) == 0
    assert main(["recap", "night.tabletop", "--out", "story.md"]) == 0
    assert len(list((tmp_path / "other" / "pictures").iterdir())) == 1


def test_no_command_writes_a_pack_over_a_session_or_a_session_over_a_pack(game, tmp_path):
    game.save("night.json")
    main(["pack", "night.json", "--out", "night.tabletop"])
    (tmp_path / "script.jsonl").write_text(json.dumps(NEW))
    before = (tmp_path / "night.tabletop").read_bytes()
    assert main(["pack", "night.tabletop", "--out", "night.json"]) == 2
    assert main(["pack", "night.tabletop", "--out", "night.tabletop"]) == 2
    assert main(["play", "script.jsonl", "--save", "night.tabletop"]) == 2
    assert (tmp_path / "night.tabletop").read_bytes() == before


def test_a_file_alone_is_opened(game, monkeypatch):
    opened = []
    monkeypatch.setattr(window, "run", opened.append)
    game.save("night.json")
    main(["pack", "night.json", "--out", "night.tabletop"])
    assert [main([word]) for word in ("night.json", "night.tabletop", "gone.json", "shwo")] == [0, 0, 2, 2]
    assert str(opened[0][0]) == "night.json" and opened[1][0].parent == sessions_folder()


def test_a_second_name_for_a_shown_picture_changes_nothing_public(game):
    game.do({"do": "picture", "file": "map.png"})
    game.do({"do": "show", "picture": "map"})
    before = game.state(public=True)
    game.do({"do": "picture", "file": "map.png", "name": "Where the traitor hides"})
    assert game.state(public=True) == before and before["pictures"] == ["map"]
