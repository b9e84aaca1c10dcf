"""Where a scenario's nights come out: the ending, and what the party's counters and the clocks finish at."""

from tabletop.lab.tally import Counts
from tabletop.prep.document import Document
from tabletop.prep.identity import with_name
from tabletop.rules.state import Night
from tabletop.words import folded

EPILOGUE = 0  # in place of an ending's number


def ending_titles(scenario: Document) -> list[str]:
    """Endings that share a title are one ending, reached in several ways."""
    return list(dict.fromkeys(ending.title for ending in scenario.endings))


def gauges(scenario: Document) -> list[tuple[str, str]]:
    """Lists the party's counters and the clocks by kind and name, with those that only a card brings in."""
    effects = [effect for scene in scenario.scenes for card in scene.cards for effect in card.effects]
    counters = [trait.name for trait in scenario.party if trait.kind == "counter"]
    counters += [effect.name for effect in effects if effect.kind == "counter" and effect.whom == "party"]
    clocks = [clock.name for clock in scenario.clocks] + [effect.name for effect in effects if effect.kind == "clock"]
    first: dict[tuple[str, str], tuple[str, str]] = {}
    for kind, names in ("counter", counters), ("clock", clocks):
        for name in names:
            first.setdefault((kind, folded(name)), (kind, name))
    return list(first.values())


def outcome(night: Night, scenario: Document) -> Counts:
    """Counts a night that is over."""
    reached = ending_titles(scenario).index(night.conclusion.title) + 1 if night.conclusion else EPILOGUE
    counts: Counts = {("ending", reached): (1, 1)}
    for at, (kind, name) in enumerate(gauges(scenario)):
        counts["finish", at] = _level(night, kind, name), 1
    return counts


def _level(night: Night, kind: str, name: str) -> int:
    if kind == "clock":
        clock = with_name(night.clocks, name)
        return clock.filled if clock else 0
    counter = with_name((trait for trait in night.party if trait.kind == "counter"), name)
    return counter.count if counter else 0
