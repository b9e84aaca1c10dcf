"""Seeded damage to a valid session's JSON, and everything that the app would then show of it."""

import copy
import json

from tabletop.audience.board import public_board
from tabletop.audience.gm import briefing, gm_board
from tabletop.audience.report import report
from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.rules.night import next_night
from tests.random_play import random_command

WORDS = ["round 1", "round 4", "endgame", "last turn", "open", "over", "pool", "contest", "crisis", "escape", "mixed"]
WORDS += ["gone", "away", "push", "escaped", "nobody", "called", "dies", "claimed", "", "../../x"]
NUMBERS = [-1, 0, 1, 2, 3, 4, 5, 6, 12, 99, 2**63, 10**30]
# Defaults are left out of files, so changing what is there would never reach these.
LEFT_OUT = {
    "face": {"card": 1, "actor": 9, "paid_by": 9, "source": "push", "holder": 9},
    "text": {"hidden": True, "threatens": [9], "pushed_by": 9, "outcome": "claimed"},
    "who": {"rolled": True, "resolved": True, "ignoring": [1], "part": 0, "fate": "escapes", "stress_lost": 12},
    "colour": {"alive": False, "presence": "gone", "stress": 0},
    "game": {"round": 5, "fallen": [9], "winner": 1, "ending": "nobody", "had_scene": [[1, 2]], "groups": [[9]]},
}


def _places(node):
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            if key not in ("scenario", "name", "prizes_left"):
                yield node, key
                yield from _places(node[key])


def mutated(rng, data):
    whole = json.loads(data)
    places = list(_places(whole["history"]))
    node, key = rng.choice(places)
    value, how = node[key], rng.random()
    if how < 0.2:
        del node[key]
    elif how < 0.35 and isinstance(node, list):
        node.insert(rng.randrange(len(node)), copy.deepcopy(value))
    elif isinstance(value, dict):
        extras = [pair for field, more in LEFT_OUT.items() if field in value for pair in more.items()]
        value.update([rng.choice(extras or [("is", "called off")])])
    elif isinstance(value, bool):
        node[key] = not value
    elif isinstance(value, list):
        node[key] = rng.choice([[], value[::-1], value * 2, None])
    else:
        node[key] = rng.choice(WORDS if isinstance(value, str) else NUMBERS)
    return json.dumps(whole).encode()


def show_everything(rng, session, known=()):
    """`known` holds the nights of the undamaged session, which need no second look."""
    telling = Telling()
    for at, night in enumerate(session.states):
        if at >= len(known) or night != known[at]:
            gm_board(night, telling, (3,))
            public_board(night, telling)
            briefing(night)
            report(night, public=True)
            session.cursor = at
            session.why_not(random_command(rng, night))
    session.cursor = len(session.steps)
    story = Story(session, telling)
    story.lines(secrets=True)
    story.caption()
    next_night(session.night)
