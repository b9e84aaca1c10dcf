"""Two screens on a real Wayland compositor, sway. Run by `python3 packaging/run.py systems`."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.journeys.challenge import need, play, shows, write_night
from tests.journeys.conftest import end, until

LAPTOP, PROJECTOR = "HEADLESS-1", "HEADLESS-2"
WINDOW, WALL = "Tabletop: Crisis", "Tabletop: the wall"
NOBODY = 65534


class Sway:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.runtime = Path(tempfile.mkdtemp(dir="/tmp"))  # a socket's path must be short
        self.env = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env |= {"XDG_RUNTIME_DIR": str(self.runtime), "QT_QPA_PLATFORM": "wayland", "LC_ALL": "C.UTF-8"}

    def begin(self, laptop_x, projector_x):
        (self.runtime / "config").write_text(
            f"output {LAPTOP} mode 1366x768 position {laptop_x} 0\n"
            f"output {PROJECTOR} mode 1920x1080 position {projector_x} 0\n"
            "xwayland disable\nswaybg_command -\ninput * repeat_rate 0\ndefault_border none\n"
        )
        (self.runtime / "config").chmod(0o644)
        user = {}
        if os.geteuid() == 0:  # sway will not run as root
            os.chown(self.runtime, NOBODY, NOBODY)
            user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        headless = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2", "WLR_RENDERER": "pixman"}
        env = self.env | headless | {"WLR_LIBINPUT_NO_DEVICES": "1", "HOME": str(self.runtime)}
        self._spawn("sway.log", "sway", "-c", self.runtime / "config", env=env, cwd=self.runtime, **user)
        for variable, pattern in (("WAYLAND_DISPLAY", "wayland-?"), ("SWAYSOCK", "sway-ipc.*")):
            self.env[variable] = str(until(lambda x=pattern: next(self.runtime.glob(x), None), "sway"))
        until(lambda: sum(output["active"] for output in self._ask("get_outputs")) == 2, "two screens")
        self._spawn("wtype.log", "wtype", "-s", 3_000_000, env=self.env)  # keeps a keyboard on the seat
        until(lambda: self._ask("get_inputs"), "a keyboard")
        self.run("swaymsg", "focus", "output", LAPTOP)

    def _spawn(self, log, *command, **how):
        with (self.folder / log).open("a") as errors:
            self.processes.append(subprocess.Popen(list(map(str, command)), stderr=errors, **how))
        return self.processes[-1]

    def run(self, *command):
        return subprocess.run(list(map(str, command)), env=self.env, capture_output=True, timeout=120).stdout

    def _ask(self, question):
        return json.loads(self.run("swaymsg", "--raw", "-t", question) or "[]")

    def start(self, night, program=(sys.executable, "-m", "tabletop")):
        self.app = self._spawn("errors", *program, "open", night, env=self.env)

    def windows(self):
        """Each title's screen, and whether it fills it."""

        def within(node):
            return [node] if node.get("pid") else [x for child in node["nodes"] for x in within(child)]

        screens = (self._ask("get_tree") or {"nodes": []})["nodes"]
        return {x["name"]: (screen["name"], bool(x["fullscreen_mode"])) for screen in screens for x in within(screen)}

    def wait_for(self, window, wall):
        wanted = {WINDOW: (window, False), WALL: (wall, True)}
        until(lambda: self.windows() == wanted, f"the GM's window on {window}, and the wall on {wall}")

    def press(self, key, *held):
        self.run("wtype", *(word for each in held for word in ("-M", each)), "-k", key)

    def look(self, screen=PROJECTOR):
        return QImage.fromData(self.run("grim", "-t", "ppm", "-o", screen, "-"))

    def stop(self):
        end(self.processes)
        shutil.rmtree(self.runtime)


@pytest.fixture
def sway(tmp_path, data_dir):
    need("sway", "swaymsg", "wtype", "grim")
    sway = Sway(tmp_path)
    yield sway
    sway.stop()
    assert "Traceback" not in (tmp_path / "errors").read_text()
    assert not (data_dir / "tabletop.log").exists()


@pytest.mark.parametrize("places", [(0, 1366), (1920, 0)], ids=["laptop first", "projector first"])
def test_a_challenge_is_played_with_the_wall_on_the_projector(sway, tmp_path, places):
    sway.begin(*places)
    sway.start(night := write_night(tmp_path / "night.json"))
    sway.wait_for(window=LAPTOP, wall=PROJECTOR)
    play(night, sway.press, sway.look)
    sway.wait_for(window=LAPTOP, wall=PROJECTOR)


def test_a_window_that_opens_on_the_projector_is_swapped_once_and_for_all(sway, tmp_path, data_dir):
    sway.begin(0, 1366)
    sway.run("swaymsg", "focus", "output", PROJECTOR)
    sway.start(night := write_night(tmp_path / "night.json"))
    sway.wait_for(window=PROJECTOR, wall=LAPTOP)
    sway.press("F8", "shift")
    sway.wait_for(window=LAPTOP, wall=PROJECTOR)
    until(lambda: json.loads((data_dir / "settings.json").read_text())["laptop_screen"] == LAPTOP, "the settings")
    end([sway.app])

    until(lambda: not sway.windows(), "the windows to close")
    sway.run("swaymsg", "focus", "output", PROJECTOR)
    sway.start(night)
    sway.wait_for(window=LAPTOP, wall=PROJECTOR)
    until(lambda: shows(sway.look(), night), "the wall")
