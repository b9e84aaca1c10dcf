"""Where next: offering the ways on, and taking one."""

import re

from tabletop.audience.reasons import ways_on
from tabletop.rules import commands as c
from tabletop.rules.decide import why_not
from tabletop.ui.board.targets import Target
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, between, remembering
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import Choice, Flow, Pick


def offer(desk: Desk) -> Flow:
    yield from between.settle_first(desk)
    if not desk.night.ways:
        desk.do(c.Offer())


def on_offer(desk: Desk) -> Pick | None:
    """Gives the ways that are on the wall. It is no question, so it stays while the table talks and the GM writes."""
    ways = enumerate(desk.night.ways, 1)
    choices = [Choice(way.text, c.Choose(number), str(number), Target("way", number)) for number, way in ways]
    return Pick("Which way?", choices) if choices else None


def take(desk: Desk, number: int) -> Flow:
    return asking.perform(desk, c.Choose(number))


def choose(desk: Desk) -> Flow:
    """Lists the ways on offer, and what else can be done about them."""
    standing = on_offer(desk)
    choices = [*standing.choices] if standing else []
    if not choices and not why_not(desk.night, c.Offer()):
        choices.append(option(desk, "Offer the prepared ways", offer(desk)))
    if not choices:
        yield from make_up(desk)
        return
    choices.append(option(desk, "Ways of your own…", make_up(desk)))
    if not desk.shared and (tests := tuple(test for way in ways_on(desk.night) for test in way.when)):
        choices.append(option(desk, "Overrule a test…", remembering.overrule(desk, tests)))
    yield from asking.menu(desk, "Where next?", choices)


def make_up(desk: Desk) -> Flow:
    def command(typed: str) -> c.Offer | None:
        ways = tuple(filter(None, (way.strip() for way in re.split("[;；]", typed))))
        return c.Offer(ways) if ways else None

    asking.need(desk, c.Offer(("any",)))
    yield from between.settle_first(desk)
    yield from asking.insist(desk, "Up to four ways on, such as “Up the cliff; Along the shore”", command)


def look_ahead(desk: Desk) -> Flow:
    """Lists the scene's ways as they stand. It offers none."""
    choices = [Choice(way.text, way, chosen=way.applies, detail=way.why) for way in ways_on(desk.night)]
    way = yield from asking.look_up("The ways on, as things stand. Pick one to overrule its test", choices, wide=True)
    yield from remembering.overrule(desk, way.when)
