"""The wall's part in choices that matter: the ways on, what the stakes changed, and the trail to an ending."""

from collections.abc import Mapping

from tabletop.audience import stakes
from tabletop.audience.public import (
    Changes,
    ChangeView,
    ClockView,
    Crossroads,
    Holding,
    Person,
    Phrase,
    Tone,
    TrailStop,
    WayView,
)
from tabletop.rules.state import PARTY, Deed, Night
from tabletop.words import isolated, listed, short

_OUTCOMES: dict[str, tuple[str, Tone]] = {
    "stopped": ("Stopped", "good"),
    "claimed": ("Claimed", "good"),
    "taken": ("Taken", "good"),
    "happened": ("It happened", "bad"),
    "lost": ("Let go", "bad"),
    "chosen": ("You chose", "prize"),
}


def crossroads(night: Night) -> Crossroads:
    held = (Holding(trait.name, trait.count) for trait in night.party if trait.kind in ("counter", "asset"))
    return Crossroads(
        "Where next?", tuple(WayView(way.text, way.picture) for way in night.ways), night.news, tuple(held)
    )


def changes(night: Night, cast: Mapping[int, Person]) -> Changes | None:
    """None if nothing changed, or nothing but a clock that is now full, which has a moment of its own."""
    found = stakes.changes(night)
    full = next((clock.name for clock in night.clocks if clock.identity == night.spotlight.full_clock), "")
    if all((change.kind, change.name) == ("clock", full) for change in found):
        return None
    return Changes(full or "It comes to pass", tuple(_view(night, each, cast) for each in found), night.news)


def _view(night: Night, change: stakes.Change, cast: Mapping[int, Person]) -> ChangeView:
    if change.kind == "status":
        entry = next(entry for entry in night.world if entry.name == change.name)
        face = night.faces_of_people.get(entry.identity, "")
        who = Person(entry.name, "", entry.picture, face=face) if entry.kind == "person" else None
        return ChangeView(change.name, change.before, change.after or "as before", who=who)
    if change.kind == "clock":
        clock = next(clock for clock in night.clocks if clock.name == change.name)
        return ChangeView(
            change.name, change.before, change.after, clock=ClockView(clock.name, clock.filled, clock.size)
        )
    who = None if change.who == PARTY else cast[change.who]
    holder = short(night.holder_name(change.who))
    if change.kind == "counter" or (change.before and change.after):
        name = f"{holder}’s {short(change.name)}" if who else change.name
        return ChangeView(name, change.before or "0", change.after or "0", who=who)
    is_gained = bool(change.after)
    if change.kind == "condition":
        heading = f"{holder} is" if is_gained else f"{holder} is no longer"
        return ChangeView(heading, "", change.name, "bad" if is_gained else "good", who)
    count = change.after or change.before
    what = change.name if count == "1" else f"{short(change.name)} ×{count}"
    return ChangeView(f"{holder} {'gains' if is_gained else 'loses'}", "", what, "good" if is_gained else "bad", who)


def in_words(shown: Changes) -> str:
    """For the laptop's banner, and for a screen reader."""
    lines = (f"{x.name} {x.before} → {x.after}." if x.before else f"{x.name} {x.after}." for x in shown.changes)
    return " ".join(filter(None, (*map(isolated, lines), shown.text)))


def trail(night: Night) -> tuple[TrailStop, ...]:
    """The deeds that led to the night's ending, in the table's own words."""
    deeds = {deed.subject: deed for deed in night.deeds}
    subjects = night.conclusion.trail if night.conclusion else ()
    return tuple(_stop(night, deeds[subject]) for subject in subjects if subject in deeds)


def _stop(night: Night, deed: Deed) -> TrailStop:
    words, tone = _OUTCOMES[deed.outcome]
    if tone == "good" and deed.by:
        words = f"{words} by {listed(dict.fromkeys(short(night.name(who)) for who in deed.by), most=2)}"
    said = next((f"“{text}”" for _, text in reversed(deed.says) if text), "")
    return TrailStop(Phrase(words, tone), deed.text, isolated(said))
