"""Kills a saving process at random moments, then times saving and listing against the bare disk.

python -m tests.benchmarks.kills [KILLS]
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.disk.atomic import write_atomically
from tabletop.storage.nights import library
from tabletop.storage.nights.session_file import saving_to
from tabletop.storage.nights.sessions import write_session
from tests.random_play import random_session
from tests.storage.victim import kill_and_reopen


def milliseconds(deed, *arguments):
    began = time.perf_counter()
    deed(*arguments)
    return (time.perf_counter() - began) * 1000


def kills(root, count):
    outcomes = []
    for seed in range(count):
        (root / str(seed)).mkdir()
        outcomes.append(kill_and_reopen(root / str(seed) / "night.json", seed))
    promised, mid_write = map(sum, zip(*outcomes, strict=True))
    print(f"{count} kills, {mid_write} in the middle of a write: all {promised:,} steps called saved were there")


def saving(root, steps):
    session, path = Session.begin(c.New("crisis", ("Mara", "Ife"))), root / f"{steps}.json"
    note = c.Note("The bridge falls behind them, and the guards are on the wrong side of it.")
    for _ in range(steps):
        session.do(note)
    ours, bare = [], []
    with saving_to(path) as save:
        for _ in range(60):
            session.do(note)
            ours.append(milliseconds(save, session))
            bare.append(milliseconds(write_atomically, root / "bare", path.read_bytes()))
    took, floor = statistics.median(ours), statistics.median(bare)
    print(f"Saving {steps:,} steps: {took:.2f} ms, {took / floor:.2f} times the bare write ({floor:.2f} ms)")


def listing():
    history = random_session(1, 1500, "crisis").history
    paths = [library.new_session_path() for _ in range(500)]
    for path in paths:
        write_session(path, history)
    floor = milliseconds(lambda: sum(len(path.read_bytes()) for path in paths))
    first, again = milliseconds(library.entries), milliseconds(library.entries)
    print(f"Listing 500 sessions of {len(history.steps)} steps: {first:.0f} ms, then {again:.0f} ms;", end=" ")
    print(f"{first / floor:.1f} times reading their bytes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_DATA_DIR"] = str(Path(folder) / "data")
        kills(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 200)
        for size in (400, 4000):
            saving(Path(folder), size)
        listing()
