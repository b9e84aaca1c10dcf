"""Each speed figure beside its baseline, in one run, on Xvfb: `python -m tests.benchmarks.speed`."""

import compileall
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.nights.sessions import write_session
from tabletop.storage.personal.settings import Settings, save_settings
from tabletop.storage.shelf.documents import read_document
from tests.benchmarks.launch import APP, BARE, MAIN_BUTTON, WINDOW, Screen
from tests.journeys.conftest import Desktop

LAUNCHES = 25


def night_of(steps, seats=5):
    """The last challenge has six cards, and is rolled."""
    isle = read_document(resources_dir() / "scenarios" / "thunder-isle.json")
    cast = (*isle.characters, *"ABCDEF")[:seats]
    session = Session.begin(c.New("crisis", cast, seed=1, scenario=isle))
    for _ in range(6):  # with the last challenge's four steps, a round number
        session.do(c.Note("The sky darkens."))
    while True:
        for command in (c.Scene(prepared=3), c.AddCard("reward", "A dry place to sleep"), c.Reveal(5), c.Roll()):
            session.do(command)
        if session.cursor >= steps:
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


def row(what, figure, baseline, unit, target=None):
    ratio = figure / baseline
    verdict = f"{target:g}" + ", missed" * (ratio > target) if target else "none"
    print(f"| {what} | {figure:.1f} {unit} | {baseline:.1f} {unit} | {ratio:.2f} | {verdict} |", flush=True)


def ticks():
    """Those that a virtual machine's host took away, and those that were worked."""
    user, nice, system, _, _, _, _, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return stolen, user + nice + system


def launches(desktop, usual, long):
    screen = Screen(desktop)
    save_settings(Settings(last_session=str(usual)))
    sights, runs = {APP: (MAIN_BUTTON,), BARE: (WINDOW,)}, {APP: [], BARE: []}
    for program in random.Random(1).sample([APP, BARE] * LAUNCHES, 2 * LAUNCHES):  # so neither always follows the other
        runs[program].append(screen.launch(program, *sights[program]))
    (controls, _), (window, _) = (map(statistics.median, zip(*runs[p], strict=True)) for p in (APP, BARE))
    row("Launch, until it answers a key", controls, window, "ms", 2.5)
    save_settings(Settings(last_session=str(long)))
    opening = statistics.median(screen.launch(APP, MAIN_BUTTON)[0] for _ in range(9))
    row("The same at 4,000 steps", opening, controls, "ms", 10)
    save_settings(Settings(last_session=str(usual)))
    bare, with_wall = screen.launch(BARE, WINDOW, linger=5)[1], screen.launch(APP, MAIN_BUTTON, linger=5)[1]
    save_settings(Settings(last_session=str(usual), shared_screen=True))
    desktop.unplug()
    row("Memory, laptop alone", screen.launch(APP, MAIN_BUTTON, linger=5)[1], bare, "MB", 2)
    row("Memory, with the wall and a backdrop at 1080p", with_wall, bare, "MB", 3)


def twelve_faces(desktop, usual, _):
    screen = Screen(desktop)
    crowded = usual.with_name("twelve.json")
    write_session(crowded, night_of(400, seats=12).history)
    save_settings(Settings(last_session=str(crowded)))
    bare = screen.launch(BARE, WINDOW, linger=5)[1]
    row("Memory, with the wall and twelve faces", screen.launch(APP, MAIN_BUTTON, linger=5)[1], bare, "MB", 3)


def in_play(desktop, usual, long):
    def figures(path, *only):
        save_settings(Settings(last_session=str(path)))
        command = [sys.executable, "-m", "tests.benchmarks.in_play", *only]
        return json.loads(subprocess.run(command, env=desktop.env, stdout=subprocess.PIPE, check=True).stdout)

    at = figures(usual)
    row("A frame of a drag", *at["drag"], "ms", 0.5)
    row("A key press, painted and saved", *at["key"], "ms", 1)
    row("The same at 4,000 steps", figures(long, "key")["key"][0], at["key"][0], "ms", 2)
    print(f"\nRepaints in 3 idle seconds: {at['idle']}")


def main(folder):
    os.environ |= {"TABLETOP_DATA_DIR": str(folder / "data"), "WAKEPY_FAKE_SUCCESS": "1"}
    usual, long, before = folder / "400.json", folder / "4000.json", ticks()
    write_session(usual, night_of(400).history)
    write_session(long, night_of(4000).history)
    compileall.compile_dir(resources_dir().parent / "tabletop", quiet=1)  # as installing does
    print("| What | Tabletop | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as memory:  # so that the screen's file never waits for the disk
        for measure in (launches, twelve_faces, in_play):
            desktop = Desktop(Path(memory))
            try:
                measure(desktop, usual, long)
            finally:
                desktop.stop()
    stolen, worked = (now - then for now, then in zip(ticks(), before, strict=True))
    print(f"Processor time taken by the host: {stolen / (stolen + worked):.0%}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
