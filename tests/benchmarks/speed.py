"""Each speed figure beside its baseline, in one run, on Xvfb: `python -m tests.benchmarks.speed`."""

import compileall
import gc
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
from tests.benchmarks.launch import APP, BARE, CARDS, MAIN_BUTTON, WINDOW, Screen
from tests.journeys.conftest import Desktop

LAUNCHES = 25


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


def timed(deed, times):
    spans = []
    for _ in range(times):
        began = time.perf_counter()
        deed()
        spans.append((time.perf_counter() - began) * 1000)
    return spans


def read_times(*paths):
    gc.disable()  # as in the app
    runs = [[timed(lambda path=path: read_session(path), 1)[0] for path in paths] for _ in range(25)]
    gc.enable()
    return [statistics.median(spans) for spans in zip(*runs, strict=True)]


def row(what, figure, baseline, unit, target=None):
    ratio = figure / baseline
    verdict = f"{target:g}" + ", missed" * (ratio > target) if target else "none"
    print(f"| {what} | {figure:.1f} {unit} | {baseline:.1f} {unit} | {ratio:.2f} | {verdict} |")


def main(folder):
    os.environ |= {"TABLETOP_DATA_DIR": str(folder / "data"), "WAKEPY_FAKE_SUCCESS": "1"}
    usual, long = folder / "400.json", folder / "4000.json"
    write_session(usual, night_of(400).history)
    write_session(long, night_of(4000).history)
    reading = read_times(long, usual)
    compileall.compile_dir(resources_dir().parent / "tabletop", quiet=1)  # as installing does
    desktop = Desktop(folder)
    try:
        print("| What | Tabletop | Baseline | Ratio | Target |\n|---|---|---|---|---|")
        save_settings(Settings(last_session=str(usual)))
        screen = Screen(desktop)
        runs = [screen.launch(APP, CARDS, MAIN_BUTTON)[:2] + screen.launch(BARE, WINDOW)[:1] for _ in range(LAUNCHES)]
        save_settings(Settings(last_session=str(long)))
        opening = [screen.launch(APP, MAIN_BUTTON)[0] for _ in range(9)]
        save_settings(Settings(last_session=str(usual)))
        board, controls, window = map(statistics.median, zip(*runs, strict=True))
        row("Launch to the painted board", board, window, "ms", 2)
        row("Launch to the sheets, story and buttons", controls, window, "ms")
        bare, with_wall = screen.launch(BARE, WINDOW, linger=5)[1], screen.launch(APP, CARDS, linger=5)[1]
        save_settings(Settings(last_session=str(usual), shared_screen=True))
        desktop.unplug()
        row("Memory, laptop alone", screen.launch(APP, CARDS, linger=5)[1], bare, "MB", 2)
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
    row("A frame of a drag", *at["drag"], "ms", 0.5)
    row("A key press, painted and saved", *at["key"], "ms", 1)
    row("The same at 4,000 steps", seen[long]["key"][0], at["key"][0], "ms", 2)
    row("Launch to the controls at 4,000 steps", statistics.median(opening), controls, "ms", 10)
    row("Reading and checking 4,000 steps", *reading, "ms", 10)
    print(f"\nRepaints in 3 idle seconds: {at['idle']}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
