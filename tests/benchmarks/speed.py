"""Each speed figure beside its baseline, in one run, on Xvfb: `python -m tests.benchmarks.speed`."""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.folders import resources_dir
from tabletop.storage.sessions import read_session, write_session
from tabletop.storage.settings import Settings, save_settings
from tabletop.storage.shelf import read_document
from tests.journeys.conftest import Desktop

LAUNCHES = 15
# Both print a line at the first paint of their main widget, and their memory two seconds later.
WATCH = """
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, lambda: print("painted", flush=True))
            QTimer.singleShot(int(os.environ["LINGER"]), report)
        return False
def report():
    print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmRSS")), flush=True)
    os._exit(0)
watch = Watch()
widget.installEventFilter(watch)
QApplication.exec()
"""
BARE = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
widget = QMainWindow()
widget.showMaximized()
"""
APP = """
import os, tabletop.cli
from tabletop.ui.main import launch
laptop = launch()
widget = laptop.play.board.viewport()
"""


def night_of(steps):
    """Five characters; the last challenge has six cards, and is rolled."""
    isle = read_document(resources_dir() / "scenarios" / "thunder-isle.json")
    session = Session.begin(c.New("crisis", isle.characters[:5], seed=1, scenario=isle))
    while True:
        for command in (c.Scene(prepared=3), c.AddCard("reward", "A dry place to sleep"), c.Reveal(5), c.Roll()):
            session.do(command)
        if session.cursor >= steps - 6:
            return session
        for command in (*(c.Place(n, n) for n in (1, 2, 3, 4)), c.Note("The wind turns."), c.Resolve()):
            session.do(command)


def launch(desktop, program, linger=0):
    began = time.perf_counter()
    env = desktop.env | {"LINGER": str(linger)}
    with subprocess.Popen([sys.executable, "-c", program + WATCH], env=env, stdout=subprocess.PIPE, text=True) as app:
        assert app.stdout.readline() == "painted\n"
        return (time.perf_counter() - began) * 1000, int(app.stdout.readline()) / 1024


def timed(deed, times):
    spans = []
    for _ in range(times):
        began = time.perf_counter()
        deed()
        spans.append((time.perf_counter() - began) * 1000)
    return spans


def row(what, figure, baseline, unit, target):
    ratio = figure / baseline
    verdict = f"{target:g}" + ", missed" * (ratio > target)
    print(f"| {what} | {figure:.1f} {unit} | {baseline:.1f} {unit} | {ratio:.2f} | {verdict} |")


def main(folder):
    os.environ |= {"TABLETOP_DATA_DIR": str(folder / "data"), "WAKEPY_FAKE_SUCCESS": "1"}
    usual, long = folder / "400.json", folder / "4000.json"
    write_session(usual, night_of(400).history)
    write_session(long, night_of(4000).history)
    compileall.compile_dir(resources_dir().parent / "tabletop", quiet=1)  # as installing does
    desktop = Desktop(folder)
    try:
        print("| What | Tabletop | Baseline | Ratio | Target |\n|---|---|---|---|---|")
        save_settings(Settings(last_session=str(usual)))
        pairs = [(launch(desktop, APP)[0], launch(desktop, BARE)[0]) for _ in range(LAUNCHES)]
        row("Launch to the painted board", *map(statistics.median, zip(*pairs, strict=True)), "ms", 2)
        bare, with_wall = launch(desktop, BARE, 5000)[1], launch(desktop, APP, 5000)[1]
        save_settings(Settings(last_session=str(usual), shared_screen=True))
        desktop.unplug()
        row("Memory, laptop alone", launch(desktop, APP, 5000)[1], bare, "MB", 2)
        desktop.plug()
        row("Memory, with the wall at 1080p", with_wall, bare, "MB", 3)
        seen = {}
        for path in (usual, long):
            save_settings(Settings(last_session=str(path)))
            command = [sys.executable, "-m", "tests.benchmarks.in_play"]
            seen[path] = json.loads(subprocess.run(command, env=desktop.env, stdout=subprocess.PIPE, check=True).stdout)
    finally:
        desktop.stop()
    at = seen[usual]
    row("A frame of a drag", at["drag"], at["repaint"], "ms", 0.5)
    row("A key press, painted and saved", at["key"], 2 * at["repaint"] + at["write"], "ms", 1)
    row("The same at 4,000 steps", seen[long]["key"], at["key"], "ms", 2)
    opening = [statistics.median(timed(lambda path=path: read_session(path), 9)) for path in (long, usual)]
    row("Opening 4,000 steps", *opening, "ms", 10)
    print(f"\nRepaints in 3 idle seconds: {at['idle']}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
