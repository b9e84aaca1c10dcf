"""A challenge by keys, with no Shift, on the keyboards of four countries. Keys are pressed by their place."""

import pytest

from tabletop import Game
from tabletop.storage.nights.sessions import read_session
from tests.journeys.challenge import write_night

ROWS = {10: "1234567890-=", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
CODES = {label: code for first, row in ROWS.items() for code, label in enumerate(row, first)} | {
    "⏎": 36,
    "⎇": 64,
    "^": 37,
}
LAYOUTS = {"fr": str.maketrans("aqzw", "qawz"), "cz": str.maketrans("zy", "yz")}
NOTES = {"us": "sd1", "fr": "sd&", "cz": "sd+", "ru": "ыв1"}


@pytest.mark.parametrize("layout", ["us", "fr", "cz", "ru"])
def test_a_challenge_is_rolled_rerolled_placed_and_resolved(desktop, tmp_path, layout):
    game = Game()
    game.do({"do": "new", "game": "mixed", "characters": ["Mara", "Ife", "Wren"]})
    for line in (*[{"do": "skip"}] * 3, {"do": "scene", "risks": ["Fire", "Flood"], "rewards": ["Gold"]}):
        game.do(line)
    game.save(tmp_path / "night.json")
    desktop.run("setxkbmap", layout)
    desktop.start("open", tmp_path / "night.json")
    keys = "6 1 5  ⎇r 2 2 4  1 a  2 c  3 b  3 c  ^z  ⏎  s d 1 ⏎"
    for chord in keys.translate(LAYOUTS.get(layout, {})).split():
        desktop.run("xdotool", "key", "+".join(f"0{CODES[key]}" for key in chord))
    path = desktop.session_file()
    desktop.until(lambda: f'"{NOTES[layout]}"' in path.read_text("utf-8"), "the note that follows the result")
    assert read_session(path).night.challenge.resolved
    challenge = read_session(path).night.challenge
    assert [(die.face, die.card) for die in challenge.dice] == [(6, 1), (4, 3), (5, 2)] and len(challenge.cards) == 3


def test_a_dead_key_gives_the_first_letter_of_a_note_its_accent(desktop, tmp_path):
    desktop.run("setxkbmap", "fr")
    desktop.env["LANG"] = "C.UTF-8"
    desktop.start("open", night := write_night(tmp_path / "night.json"))
    desktop.keys("034", f"050+0{CODES['e']}", *(f"0{CODES[key]}" for key in "tre⏎"))  # ^, and Shift with E
    desktop.until(lambda: "Être" in night.read_text("utf-8"), "the note")
