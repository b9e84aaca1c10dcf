"""Slips that only a real X server and a real process can make."""

import json
import signal
from pathlib import Path

import pytest

from tabletop import Game
from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.nights.sessions import write_session
from tests.fields import FIELDS, SETTING
from tests.gm import FOUR

LAPTOP, TV = "^Tabletop: [A-Z]", "the wall"
X_KEYS = {"-": "minus", "+": "plus", "*": "asterisk", "@": "at", "Space": "space", "Ctrl+M": "ctrl+m"}


@pytest.fixture
def night(tmp_path):
    game = Game()
    game.do({"do": "new", "game": "crisis", "characters": ["Mara", "Ife"]})
    game.do({"do": "scene", "risks": ["Fire"]})
    game.save(tmp_path / "night.json")
    return tmp_path / "night.json"


def data(desktop, pattern):
    return "".join(path.read_text() for path in Path(desktop.env["TABLETOP_DATA_DIR"]).glob(pattern))


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_typed_words_return_to_every_field_after_the_app_is_ended(desktop, tmp_path, ending):
    ending = signal.Signals[ending]
    session, night = Session.begin(c.New("mixed", FOUR)), tmp_path / "night.json"
    for command in SETTING:
        session.do(command)
    write_session(night, session.history)

    def type_in_each(words):
        for number, keys in enumerate(FIELDS.values()):
            typed = (X_KEYS.get(key, key.lower() if len(key) == 1 else key) for key in keys.split())
            desktop.keys("Escape", *typed, *words(number))

    def drafts():
        kept = json.loads(data(desktop, "drafts/*.json") or "{}").values()
        return {draft["text"] for draft in kept}

    desktop.start("open", night)
    type_in_each(lambda number: f"w{number}")
    desktop.until(lambda: drafts() == {f"w{number}" for number in range(len(FIELDS))}, "the drafts")
    desktop.app.send_signal(ending)
    assert desktop.app.wait(20) == (128 + ending if ending == signal.SIGTERM else -ending)
    desktop.start()
    type_in_each(lambda number: "x")
    desktop.until(lambda: drafts() == {f"w{number}x" for number in range(len(FIELDS))}, "each to go on from its draft")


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
