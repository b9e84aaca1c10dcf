"""What earlier nights have left open, for the GM to read as the next begins."""

from collections.abc import Iterator

from tabletop.rules.play.outlook import outlook
from tabletop.rules.state import Night
from tabletop.words import isolated, listed


def loose_ends(night: Night) -> list[str]:
    return [isolated(line) for line in _loose_ends(night)]


def _loose_ends(night: Night) -> Iterator[str]:
    yield from (f"Night {note.night}: {note.text}" for note in reversed(night.campaign.notes))
    for clock in night.clocks:
        if clock.filled:
            yield f"{clock.name} stands at {clock.filled} of {clock.size}{', hidden' if clock.hidden else ''}."
    yield from (f"Waiting for the next scene: {card.text}" for card in night.held)
    for holder, traits in (("The party", night.party), *((sheet.name, sheet.traits) for sheet in night.seated)):
        if conditions := [trait.name for trait in traits if trait.kind == "condition"]:
            yield f"{holder}: {listed(conditions)}."
    yield from (f"{entry.name}: {entry.status}." for entry in night.world if entry.known and entry.status)
    if away := [sheet.name for sheet in night.seated if sheet.presence == "away"]:
        yield f"Away tonight: {listed(away)}."
    left = outlook(night)
    if night.played and (titles := [scene.title for scene in left.scenes.values() if scene.title]):
        lead = "Still to play" if left.fewest == len(left.scenes) else "Ahead, by one way or another"
        yield f"{lead}: {listed(titles, most=6)}."
