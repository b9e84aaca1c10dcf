"""Slips that only a real X server and a real process can make."""

import json
import signal
from pathlib import Path

import pytest

from tabletop import Game
from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.nights.sessions import write_session
from tests.fields import SETTING
from tests.gm import FOUR

LAPTOP, TV = "^Tabletop: [A-Z]", "the wall"
# The keys that ask for words: a page, a sign, a question, and the line as it is.
WAYS_IN = (("ctrl+m", "2"), ("minus",), ("quotedbl",), ("F2",), ("alt+p", "1"), ())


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
def test_typed_words_return_after_the_app_is_ended(desktop, tmp_path, ending):
    ending = signal.Signals[ending]
    session, night = Session.begin(c.New("mixed", FOUR)), tmp_path / "night.json"
    for command in SETTING:
        session.do(command)
    write_session(night, session.history)

    def drafts():
        return {draft["text"] for draft in json.loads(data(desktop, "drafts/*.json") or "{}").values()}

    desktop.start("open", night)
    for number, keys in enumerate(WAYS_IN):
        desktop.keys("Escape", *keys, *f"w{number}")
    typed = {f"w{number}" for number in range(len(WAYS_IN))}
    desktop.until(lambda: drafts() == typed, "the drafts")
    desktop.app.send_signal(ending)
    assert desktop.app.wait(20) == (128 + ending if ending == signal.SIGTERM else -ending)
    desktop.start()
    desktop.keys("alt+u", "1", "x", "Escape", *WAYS_IN[0], "x")
    desktop.until(lambda: drafts() == typed - {"w0", "w5"} | {"w0x", "w5x"}, "two to go on from their drafts")


def test_a_held_key_acts_once(desktop, night):
    desktop.start("open", night)
    for key in ("Return", "F7"):
        desktop.run("xdotool", "keydown", key, "sleep", 1.3, "keyup", key)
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
    desktop.keys("shift+F8")
    desktop.until(lambda: desktop.window(TV) == (1920, 0, 1366, 768), "the wall on the panel")
    desktop.until(lambda: (desktop.window(LAPTOP) or (1,))[0] == 0, "the GM's window on the TV")
