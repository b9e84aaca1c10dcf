"""Brings the counts in a loaded history within the bounds that the rules keep in play."""

from msgspec.structs import replace

from tabletop.limits import MAX_OF_A_TRAIT
from tabletop.prep.sheets import Trait
from tabletop.rules import events as e
from tabletop.rules.state import Character, Night
from tabletop.session.history import History


def clamped(history: History) -> History:
    """Clamps a trait alike wherever it is named, so that each event still finds the one that it changes."""
    steps = tuple(replace(step, events=tuple(map(clamped_event, step.events))) for step in history.steps)
    return replace(history, start=clamped_start(history.start), steps=steps)


def clamped_start(start: Night) -> Night:
    return replace(start, party=tuple(map(_trait, start.party)), characters=tuple(map(_sheet, start.characters)))


def clamped_event(event: e.Event) -> e.Event:
    if isinstance(event, e.Joined):
        return replace(event, character=_sheet(event.character))
    if isinstance(event, e.TraitChanged):
        return replace(event, before=event.before and _trait(event.before), after=event.after and _trait(event.after))
    return event


def _sheet(sheet: Character) -> Character:
    return replace(sheet, traits=tuple(map(_trait, sheet.traits)))


def _trait(trait: Trait) -> Trait:
    return replace(trait, count=max(0, min(trait.count, MAX_OF_A_TRAIT[trait.kind])))
