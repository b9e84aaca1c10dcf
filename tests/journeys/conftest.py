"""A real X server with a window manager, two monitors, and the app as a process of its own."""

import json
import os
import shutil
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

TOOLS = ("Xvfb", "openbox", "xdotool", "wmctrl", "xrandr", "xwininfo", "xprop", "xset")
PROJECTOR = (1366, 0, 1920, 1080)


def until(condition, what):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return found


def end(processes):
    for process in reversed(processes):
        process.terminate()
        try:
            process.wait(60)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


class Desktop:
    until = staticmethod(until)

    def __init__(self, folder):
        self.folder, self.app = folder, None
        read, write = os.pipe()
        server = ["Xvfb", "-displayfd", str(write), "-screen", "0", "3286x1080x24", "-noreset", "-nolisten", "tcp"]
        self.processes = [subprocess.Popen([*server, "-fbdir", folder], pass_fds=[write], stderr=subprocess.DEVNULL)]
        os.close(write)
        with os.fdopen(read) as display:
            self.env = os.environ | {"DISPLAY": f":{display.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        self.run("xrandr", "--setmonitor", "*laptop", "1366/361x768/203+0+0", "screen")
        self.plug()
        ready = folder / "managed"
        ready.unlink(missing_ok=True)
        self.processes.append(
            subprocess.Popen(
                ["openbox", "--startup", f"touch {ready}"],
                env=self.env,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        )
        until(ready.exists, "the window manager")

    def run(self, *command):
        return subprocess.run(list(map(str, command)), env=self.env, capture_output=True, text=True, check=False).stdout

    def plug(self):
        self.run("xrandr", "--setmonitor", "projector", "1920/508x1080/286+1366+0", "none")

    def make_projector_primary(self):
        self.run("xrandr", "--delmonitor", "projector")
        self.run("xrandr", "--delmonitor", "laptop")
        self.run("xrandr", "--setmonitor", "*projector", "1920/1210x1080/680+1366+0", "screen")
        self.run("xrandr", "--setmonitor", "laptop", "1366/361x768/203+0+0", "none")

    def unplug(self):
        self.run("xrandr", "--delmonitor", "projector")

    def start(self, *arguments, program=(sys.executable, "-m", "tabletop")):
        with (self.folder / "errors").open("a") as errors:
            self.app = subprocess.Popen([*program, *map(str, arguments)], env=self.env, stderr=errors)
        self.processes.append(self.app)
        until(lambda: self.in_front().startswith("Tabletop"), "the window")
        until(lambda: 1366 in (self.window("^Tabletop(: [A-Z].*)?$") or ()), "it to fill the laptop")

    def window(self, title):
        """Its place and size, or None if it does not show."""
        found = self.run("xdotool", "search", "--onlyvisible", "--name", title).split()
        found = [each for each in found if "wall" in title or "wall" not in self.run("xdotool", "getwindowname", each)]
        facts = (
            dict(line.strip().partition(":")[::2] for line in self.run("xwininfo", "-id", found[0]).splitlines())
            if found
            else {}
        )
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(facts[name]) for name in names) if names[0] in facts else None

    def in_front(self):
        return self.run("xdotool", "getactivewindow", "getwindowname").strip()

    def look(self, place=PROJECTOR):
        """From the server's own picture of its screen, an XWD file."""
        data = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">20I", data)
        (size, width, height, stride, colours) = (header[at] for at in (0, 4, 5, 12, 19))
        pixels = data[size + 12 * colours :]
        return QImage(pixels, width, height, stride, QImage.Format.Format_RGB32).copy(*place)

    def keys(self, *keys):
        self.run("xdotool", "key", "--delay", 40, *keys)

    def enter(self, *lines):
        for line in lines:
            self.run("xdotool", "type", "--delay", 20, "--", line)
            self.keys("Return")

    def drag(self, start, end):
        x, y, *_ = self.window("^Tabletop: [A-Z]")
        self.run("xdotool", "mousemove", x + start.x(), y + start.y(), "mousedown", 1)
        for point in ((start * 3 + end) / 4, (start + end) / 2, end):
            self.run("xdotool", "sleep", 0.03, "mousemove", x + point.x(), y + point.y())
        self.run("xdotool", "sleep", 0.03, "mouseup", 1)

    def session_file(self):
        settings = Path(self.env["TABLETOP_DATA_DIR"], "settings.json")
        until(settings.exists, "the settings")
        path = Path(json.loads(settings.read_text())["last_session"])
        until(path.exists, "the session's file")
        return path

    def stop(self):
        end(self.processes)


@pytest.fixture
def desktop(tmp_path):
    if sys.platform != "linux":
        pytest.skip("it needs an X server")
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Journeys need {', '.join(missing)}")
    desktop = Desktop(tmp_path)
    yield desktop
    desktop.stop()
    assert (tmp_path / "errors").read_text() == ""
    assert not (tmp_path / "data" / "tabletop.log").exists()
