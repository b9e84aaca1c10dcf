"""Plays a script's lines as `tabletop play` does, with no process."""

from tabletop.audience.report import report
from tabletop.session.script import Script, read_line
from tabletop.words import Refusal


def reply(script, line):
    try:
        script.play(read_line(line))
        answer = {"ok": True}
    except Refusal as refusal:
        answer = {"ok": False, "why": str(refusal)}
    return answer | {"state": script.session and report(script.session.night)}


def replies(lines):
    script = Script()
    return [reply(script, line) for line in lines]


def cut_to(expected, got):
    """A reply may hold more keys than were asked for."""
    if isinstance(expected, dict) and isinstance(got, dict):
        return {key: cut_to(expected[key], got[key]) for key in expected if key in got}
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        return [*map(cut_to, expected, got)]
    return got
