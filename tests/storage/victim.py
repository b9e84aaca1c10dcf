"""A real process that plays and saves until it is killed, and the check on what it leaves."""

import contextlib
import os
import random
import subprocess
import sys
import time
from pathlib import Path

from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.nights.autosave import Autosave
from tabletop.storage.nights.backups import backups_of
from tabletop.storage.nights.session_file import saving_to
from tabletop.storage.nights.sessions import read_session
from tabletop.words import Refusal
from tests.random_play import random_command, random_new


def moves(seed):
    """The same session again after each accepted move, without end."""
    rng = random.Random(seed)
    session = Session.begin(random_new(rng))
    while True:
        yield session
        cursor = session.cursor
        while session.cursor == cursor:
            with contextlib.suppress(Refusal):
                over = session.night.stage == "over"
                session.do(c.Note("After the end") if over else random_command(rng, session.night))


def play(path, seed):
    """Prints how many steps it has called saved. Odd seeds save as the window does, even ones as a script."""
    if seed % 2 == 0:
        with saving_to(path) as save:
            for session in moves(seed):
                save(session)
                print(session.cursor, flush=True)
    autosave, pace = None, random.Random(seed)
    for session in moves(seed):
        autosave = autosave or Autosave(path, session, lambda status: None)
        time.sleep(pace.random() * 0.004)
        if pace.random() < 0.05:  # on a slow disk, the saving would otherwise never catch up
            autosave.flush()
        if autosave.status.state == "saved":
            print(session.cursor, flush=True)


def start(path, seed, data_dir):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.storage.victim", str(path), str(seed)],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TABLETOP_DATA_DIR": str(data_dir)},
        stdout=subprocess.PIPE,
    )


def kill_and_reopen(path, seed):
    """Gives the steps that were called saved, and whether the kill fell in the middle of writing the file."""
    with start(path, seed, os.environ["TABLETOP_DATA_DIR"]) as victim:
        try:
            said = victim.stdout.readline()
            time.sleep(random.Random(seed).random() * 0.15)
        finally:
            victim.kill()
        promised = int((said + victim.stdout.read()).split()[-1])
    mid_write = any(path.parent.glob(".*.tmp"))
    found = read_session(path)
    assert found.cursor >= promised, f"seed {seed}: {promised} steps were called saved, {found.cursor} are there"
    assert found.history == next(session for session in moves(seed) if session.cursor == found.cursor).history
    for backup in backups_of(path):
        read_session(backup.path)
    assert Autosave(path, found, lambda status: None).close()
    assert list(path.parent.iterdir()) == [path]
    return promised, mid_write


if __name__ == "__main__":
    play(Path(sys.argv[1]), int(sys.argv[2]))
