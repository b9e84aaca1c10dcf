"""Offering the ways on, and taking one (C22)."""

from msgspec.structs import replace

from tabletop.limits import MAX_WAYS
from tabletop.prep.branches import Way
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.play import scenes
from tabletop.rules.story import course
from tabletop.words import Refusal, counted, tidy_name


def offer(move: Move, command: c.Offer) -> str:
    challenge = move.night.open_challenge
    if challenge and not challenge.dice and (challenge.framed or not challenge.in_play):
        scenes.close(move, c.Close())  # the choice is how a scene of talk ends
    move.need_no_challenge()
    if move.night.has_rounds and not move.night.in_rounds:
        raise Refusal("The rounds are over, and only the dice can settle this.")
    if command.ways is None:
        ways = course.ways_due(replace(move.night, way_taken=None))
        if not ways:
            raise Refusal("The last scene has no ways on to offer. Give some of your own.")
    elif 1 <= len(command.ways) <= MAX_WAYS:
        ways = tuple(Way(tidy_name(text, "A way", needed=True)) for text in command.ways)
    else:
        raise Refusal(f"Offer 1 to {MAX_WAYS} ways, not {len(command.ways)}.")
    move.record(e.WaysOffered(ways))
    return "offering the ways on"


def keep_up(move: Move) -> None:
    """Brings the prepared ways on offer into line with their tests, after a ruling or any other change."""
    ways = move.night.ways
    if ways and ways[0].leads_to and (due := course.ways_due(move.night)) != ways:
        move.record(e.WaysOffered(due) if due else e.Swept())


def choose(move: Move, command: c.Choose) -> str:
    ways = move.night.ways
    if not ways:
        raise Refusal("No ways are on offer.")
    if not 1 <= command.way <= len(ways):
        raise Refusal(f"There is no way {command.way}: the wall has {counted(len(ways), 'way')}.")
    way = ways[command.way - 1]
    move.record(e.WayChosen(way))
    if not way.leads_to:
        scenes.open_scene(move, c.Scene(title=way.text))
    return "taking a way"
