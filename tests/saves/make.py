"""Writes the manual's JSON Schema, and one whole night of each game in the current format with its report.

python -m tests.saves.make [--schema]

The files of a version that has been released are never made again: they stand for what GMs have on disk.
"""

import contextlib
import json
import random
import sys
from collections import Counter
from pathlib import Path

from tabletop.audience.report import report
from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.formats.session import VERSION, schema
from tabletop.storage.nights.sessions import write_session
from tabletop.words import Refusal
from tests.random_play import random_command, random_new


def whole_report(session):
    events = Counter(event.__struct_config__.tag for step in session.steps for event in step.events)
    moments = [night for night in session.states if night.challenge and night.challenge.resolved]
    return {
        "steps": len(session.steps),
        "cursor": session.cursor,
        "events": {"effects renamed" if tag == "obsolete" else tag: count for tag, count in events.items()},
        "midway": report(moments[len(moments) // 2]),
        "state": report(session.night),
    }


def night_of(game, seed):
    """Played to its end, with a last note undone."""
    rng = random.Random(seed)
    session = Session.begin(random_new(rng, game, 5))
    while session.night.stage != "over":
        command = c.End() if session.cursor > 250 else random_command(rng, session.night)
        if session.cursor > 250 or not isinstance(command, c.End):
            with contextlib.suppress(Refusal):
                session.do(command)
    session.do(c.Note("An afterthought"))
    session.undo()
    return session


def fullness(session):
    return session.night.winner is not None, len({type(event) for step in session.steps for event in step.events})


if __name__ == "__main__":
    (resources_dir() / "manual" / "session.schema.json").write_bytes(schema())
    folder = Path(__file__).with_name(f"v{VERSION}")
    folder.mkdir(exist_ok=True)
    for game in () if "--schema" in sys.argv else ("escape", "crisis", "mixed"):
        session = max((night_of(game, seed) for seed in range(40)), key=fullness)
        write_session(folder / f"{game}.json", session.history)
        (folder / f"{game}.report").write_text(json.dumps(whole_report(session), indent=1) + "\n")
