"""Find over 50 nights of 400 steps, each figure beside its baseline: `python -m tests.benchmarks.campaign`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from tabletop.rules import commands as c
from tabletop.session.script import NextNight, Script
from tabletop.storage.nights.library import new_session_path, sessions_folder
from tabletop.storage.nights.sessions import write_session
from tabletop.storage.personal.settings import Settings, save_settings
from tests.benchmarks.speed import night_of, row, timed
from tests.journeys.conftest import Desktop

NIGHTS, STEPS, LAUNCHES, FRAME_MS = 50, 400, 5, 1000 / 60
NAME = "Quillfeather"  # said once, in the first night, which is the last to be reached


def write_campaign():
    script = Script(lambda line: line.hash)
    script.session = night_of(STEPS)
    script.session.do(c.Note(f"The ferryman is called {NAME}."))
    for night in range(NIGHTS):
        script.session.do(c.Resolve())
        script.session.do(c.End())
        write_session(new_session_path(), script.session.history)
        script.play(NextNight(away=()))
        session = script.session
        while True:
            for command in (c.Scene(prepared=3), c.AddCard("reward", f"Shelter {night}, {session.cursor}"), c.Roll()):
                session.do(command)
            if session.cursor >= STEPS:
                break
            said = c.Note(f"Tomás feels the wind turn, for the {session.cursor}th time on night {night}.")
            for command in (*(c.Place(n, n) for n in (1, 2, 3, 4)), said, c.Resolve()):
                session.do(command)
    write_session(tonight := new_session_path(), script.session.history)
    save_settings(Settings(last_session=str(tonight)))


def megabytes():
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def in_the_app():
    """Ctrl+F and the name, once the night has read the earlier ones by itself.

    Keys are pressed for as long as it reads.
    """
    from tests.gm import GM

    gm, loop, marks, keys = GM(), QEventLoop(), {}, []
    earlier, before = gm.at_rest().console.finding.earlier, megabytes()

    def press(key="Left"):
        gm.keys(key)
        gm.window.repaint()

    def search():
        marks["began"] = time.perf_counter()
        gm.keys("Ctrl+F")
        gm.line.setText(NAME)

    def look():
        if gm.play.runner.shown:
            marks.setdefault("found", (time.perf_counter() - marks["began"]) * 1000)
        marks["all"] = (time.perf_counter() - marks["began"]) * 1000

    def tick():
        if not gm.laptop.settling.isActive():
            keys.extend(timed(press, 1))
        look()
        if not earlier.unread:
            loop.quit()

    marks["began"], ticker = time.perf_counter(), QTimer(interval=50)
    ticker.timeout.connect(tick)
    ticker.start()
    loop.exec()
    ticker.stop()
    search()
    gm.window.repaint()
    look()
    words = iter(["wind", NAME, "tomas night", "shelter 7", "nowhere", "crake"] * 5)
    later = timed(lambda: gm.line.setText(next(words)), 30)
    quiet = statistics.median(timed(press, 25))
    figures = (
        marks["found"],
        marks["all"],
        statistics.median(keys),
        max(keys),
        quiet,
        max(later[6:]),
        before,
        megabytes(),
    )
    gm.quit()
    print(json.dumps(figures))


def main(folder):
    os.environ |= {"TABLETOP_DATA_DIR": str(folder / "data"), "WAKEPY_FAKE_SUCCESS": "1"}
    write_campaign()
    desktop = Desktop(folder)

    def figures():
        command = [sys.executable, "-m", "tests.benchmarks.campaign", "--in-the-app"]
        runs = [json.loads(subprocess.check_output(command, env=desktop.env)) for _ in range(LAUNCHES)]
        return list(map(statistics.median, zip(*runs, strict=True)))

    try:
        _, first, key, longest, quiet, later, memory_before, memory = figures()
    finally:
        desktop.stop()
    files = list(sessions_folder().glob("*.json"))
    reading = statistics.median(timed(lambda: [path.read_bytes() for path in files], 9))
    print(f"{sum(path.stat().st_size for path in files) / 1e6:.1f} MB\n")
    print("| What | Tabletop | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    row("First search, once the nights have been read", first, reading, "ms", 10)
    row("A key meanwhile", key, quiet, "ms")
    row("The slowest key meanwhile", longest, quiet, "ms")
    row("The slowest later search", later, FRAME_MS, "ms", 1)
    row("Memory, once they are read", memory, memory_before, "MB")


if __name__ == "__main__":
    if sys.argv[1:]:
        in_the_app()
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))
