"""Ending a night: which of the scenario's endings it has come to, and what led there (C23)."""

from tabletop.prep.branches import Ending
from tabletop.prep.pointers import pointers_in
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.state import Conclusion, Deed, Night, Subject
from tabletop.rules.story.facts import all_hold
from tabletop.words import Refusal, folded, listed, quoted

_LONGEST_TRAIL = 4
_SHORTEST_TRAIL = 3
_WAYS_IN_A_TRAIL = 2  # that come before all else


def proposed(night: Night) -> Ending | None:
    """Gives the first ending whose tests hold. A night in rounds has one only once the dice have ended it."""
    if night.scenario is None or (night.has_rounds and night.ending in (None, "called")):
        return None
    return next((ending for ending in night.scenario.endings if all_hold(night, ending.when)), None)


def end(move: Move, command: c.End) -> str:
    if command.to_be_continued and command.ending:
        raise Refusal("A night that is to be continued has no ending yet.")
    if move.night.stage == "over":
        if command.ending is None or move.night.to_be_continued:
            raise Refusal("The game is over. Only notes, undo and redo are taken.")
        move.record(e.Concluded(_conclusion(move.night, _called(move.night, command.ending))))
        return "picking another ending"
    if move.night.open_challenge:
        move.record(e.CalledOff())
    move.record(e.Ended("called", to_be_continued=command.to_be_continued))
    if command.ending is not None and not command.to_be_continued:
        move.record(e.Concluded(_conclusion(move.night, _called(move.night, command.ending))))
    return "ending the night"


def conclude(move: Move, title: str | None = None) -> None:
    """Gives a night that has just ended its proposed ending, unless the GM has picked one."""
    if move.night.to_be_continued or any(isinstance(event, e.Concluded) for event in move.events):
        return
    if ending := proposed(move.night) if title is None else _called(move.night, title):
        move.record(e.Concluded(_conclusion(move.night, ending)))


def _called(night: Night, title: str) -> Ending | None:
    endings = night.scenario.endings if night.scenario else ()
    ending = next((ending for ending in endings if folded(ending.title) == folded(title)), None)
    if title and ending is None:
        there = f" It has {listed(quoted(ending.title) for ending in endings)}." if endings else ""
        raise Refusal(f"This night has no ending called {quoted(title)}.{there}")
    return ending


def _conclusion(night: Night, ending: Ending | None) -> Conclusion | None:
    return Conclusion(ending.title, ending.read, ending.picture, _trail(night, ending)) if ending else None


def _trail(night: Night, ending: Ending) -> tuple[Subject, ...]:
    """Picks the few deeds that led to an ending: the latest ways taken, and the cards that settled its tests."""
    latest = night.deeds_as_told[::-1]
    ways = [deed for deed in latest if deed.outcome == "chosen"]
    tested = [pointer.identity for test in ending.when for pointer in pointers_in(test)]
    settling = [deed for identity in tested if (deed := _settled_by(night, identity))]
    picked = [*dict.fromkeys((*ways[:_WAYS_IN_A_TRAIL], *settling, *ways))][:_LONGEST_TRAIL]
    fought_for = sorted((deed for deed in latest if deed.outcome != "lost"), key=lambda deed: not deed.says)
    picked += [deed for deed in fought_for if deed not in picked][: max(0, _SHORTEST_TRAIL - len(picked))]
    return tuple(dict.fromkeys(deed.subject for deed in reversed(latest) if deed in picked))


def _settled_by(night: Night, identity: str) -> Deed | None:
    """Gives the last card that changed a thing, or else the last that would have."""
    touching = [deed for deed in reversed(night.deeds_as_told) if (deed.subject, identity) in night.touched]
    return next((deed for deed in touching if deed.outcome in ("happened", "claimed")), next(iter(touching), None))
