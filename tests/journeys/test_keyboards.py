"""A challenge by keys, with no Shift, on the keyboards of four countries. Keys are pressed by their place."""

import pytest

from tabletop import Game
from tabletop.storage.nights.sessions import read_session

ROWS = {10: "1234567890-=", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
CODES = {label: code for first, row in ROWS.items() for code, label in enumerate(row, first)} | {"⏎": 36}
AZERTY = str.maketrans("aqzw", "qawz")


@pytest.mark.parametrize("layout", ["us", "fr", "cz", "ru"])
def test_a_challenge_is_rolled_rerolled_placed_and_resolved(desktop, tmp_path, layout):
    game = Game()
    game.do({"do": "new", "game": "mixed", "characters": ["Mara", "Ife", "Wren"]})
    for line in (*[{"do": "skip"}] * 3, {"do": "scene", "risks": ["Fire", "Flood"], "rewards": ["Gold"]}):
        game.do(line)
    game.save(tmp_path / "night.json")
    desktop.run("setxkbmap", layout)
    desktop.start("open", tmp_path / "night.json")
    keys = "615" + "r224" + "1a" + "2c" + "3c" + "u" + "3b" + "⏎"
    for key in keys.translate(AZERTY) if layout == "fr" else keys:
        desktop.run("xdotool", "key", f"0{CODES[key]}")
    path = desktop.session_file()
    desktop.until(lambda: read_session(path).night.challenge.resolved, "the result")
    challenge = read_session(path).night.challenge
    assert [(die.face, die.card) for die in challenge.dice] == [(6, 1), (4, 3), (5, 2)] and len(challenge.cards) == 3
