"""Slips that only a real X server and a real process can make."""

import json
import signal
from pathlib import Path

import pytest

from tabletop import Game

LAPTOP, TV = "^Tabletop: [A-Z]", "the wall"


@pytest.fixture
def night(tmp_path):
    game = Game()
    game.do({"do": "new", "game": "crisis", "characters": ["Mara", "Ife"]})
    game.do({"do": "scene", "risks": ["Fire"]})
    game.save(tmp_path / "night.json")
    return tmp_path / "night.json"


def data(desktop, pattern):
    return "".join(path.read_text() for path in Path(desktop.env["TABLETOP_DATA_DIR"]).glob(pattern))


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_typed_words_return_to_their_fields_after_the_app_is_ended(desktop, night, ending):
    desktop.start("open", night)
    for opening, words in (("m", "a secret note"), ("n", "some narration"), ("minus", "half a card")):
        desktop.keys("Escape", opening)
        desktop.run("xdotool", "type", "--delay", 20, words)
    desktop.until(lambda: "half a card" in data(desktop, "drafts/*.json"), "the draft")
    desktop.app.send_signal(ending)
    assert desktop.app.wait(20) == (128 + ending if ending == signal.SIGTERM else -ending)
    desktop.start()
    desktop.keys("m", "Return", "n", "Return", "minus", "Return")
    words = ("a secret note", "some narration", "half a card")
    desktop.until(lambda: all(each in night.read_text() for each in words), "the words to be played")


def test_a_held_key_acts_once(desktop, night):
    desktop.start("open", night)
    for key in ("Return", "F7"):
        desktop.run("xdotool", "keydown", key, "sleep", 1.3, "keyup", key)
    desktop.keys("m")
    desktop.enter("done")
    desktop.until(lambda: "done" in night.read_text(), "the note")
    assert json.loads(data(desktop, "settings.json"))["shared_screen"]
    assert [step["name"] for step in json.loads(night.read_text())["history"]["steps"]][1:] == [
        "the roll",
        "the secret note",
    ]


def test_with_the_tv_as_the_primary_screen_the_gms_window_stays_on_the_laptop(desktop, night):
    desktop.run("xrandr", "--delmonitor", "laptop")
    desktop.unplug()
    desktop.run("xrandr", "--setmonitor", "*tv", "1920/1210x1080/680+0+0", "screen")
    desktop.run("xrandr", "--setmonitor", "panel", "1366/344x768/194+1920+0", "none")
    desktop.start("open", night)
    desktop.until(lambda: desktop.window(TV) == (0, 0, 1920, 1080), "the wall on the TV")
    assert desktop.window(LAPTOP)[0] == 1920
    desktop.keys("ctrl+F8")
    desktop.until(lambda: desktop.window(TV) == (1920, 0, 1366, 768), "the wall on the panel")
    desktop.until(lambda: (desktop.window(LAPTOP) or (1,))[0] == 0, "the GM's window on the TV")
