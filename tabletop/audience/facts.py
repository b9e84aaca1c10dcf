"""The facts of a night as the GM reads them: those that the story remembers, and those that it may yet (C21)."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.audience.reasons import all_tests
from tabletop.prep.when import ESCAPED, read_test
from tabletop.rules.state import Fact, Night
from tabletop.words import folded, isolated, quoted


class FactView(NamedTuple):
    name: str
    holds: bool
    cause: str


def facts_of(night: Night) -> list[FactView]:
    """Lists those that hold, the latest first, and then the others that the scenario names."""
    found = {folded(fact.name): FactView(fact.name, True, _cause(night, fact)) for fact in reversed(night.facts)}
    for name in _named(night):
        found.setdefault(folded(name), FactView(name, False, "Not so"))
    return list(found.values())


def _cause(night: Night, fact: Fact) -> str:
    when = "" if fact.night == night.number else f", on night {fact.night}"
    return isolated(f"From {quoted(fact.cause)}{when}" if fact.cause else f"You said so{when}")


def _named(night: Night) -> Iterator[str]:
    """Gives the facts that cards set, and the names in tests that can be nothing else."""
    prepared = (card for scene in night.prepared_scenes for card in scene.cards)
    cards = (*prepared, *night.held, *(night.challenge.cards if night.challenge else ()))
    effects = [effect for card in cards for effect in card.effects]
    yield from (effect.name for effect in effects if effect.kind == "fact")
    taken = {*(x.identity for x in night.known.things("tested")), *(x.identity for x in effects)}
    for reading in map(read_test, all_tests(night)):
        if reading.form == "has" and reading.ids[0] not in taken and folded(reading.names[0]) != ESCAPED:
            yield reading.names[0]
