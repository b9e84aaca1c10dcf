"""The people, places and clues of a night."""

from msgspec.structs import replace

from tabletop.faces import tidy_face
from tabletop.limits import MAX_ENTRIES, MAX_NOTES
from tabletop.prep.identity import known_as
from tabletop.prep.names import pointed_at
from tabletop.prep.pointers import Pointer
from tabletop.prep.world import Entry
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.pictures import picture_hash
from tabletop.rules.state import Handout, Night
from tabletop.words import Refusal, quoted, tidy, tidy_lines, tidy_name


def need_entry(night: Night, name: str) -> Entry:
    entry = night.entry(name)
    if entry is None:
        raise Refusal(f"There is no person, place or clue called {quoted(name)}.")
    return entry


def set_entry(move: Move, command: c.SetEntry) -> str:
    night, before = move.night, move.night.entry(command.name)
    if command.remove:
        change_entry(move, removed := need_entry(night, command.name), None)
        return f"removing a {removed.kind}"
    was = before or Entry(command.name)
    name = tidy_name(was.name if command.rename is None else command.rename, "A name", needed=True)
    if (namesake := night.entry(name)) and (command.new or namesake != before):
        raise Refusal(f"There is already a {namesake.kind} called {namesake.name}.")
    if before is None:
        _need_room(night)
    after = replace(
        was,
        name=name,
        kind=command.kind or was.kind,
        text=was.text if command.text is None else tidy(command.text, "A line for the players"),
        notes=was.notes if command.notes is None else tidy_lines(command.notes, "A note", limit=MAX_NOTES),
        status=was.status if command.status is None else tidy_name(command.status, "A status"),
        known=was.known if command.known is None else command.known,
        picture=was.picture if command.picture is None else picture_hash(night, command.picture),
        face=was.face if command.face is None else tidy_face(command.face),
    )
    change_entry(move, before, known_as(after, before.identity if before else night.known.identity_for("status", name)))
    return f"the change to a {after.kind}" if before else f"the new {after.kind}"


def change_entry(move: Move, before: Entry | None, after: Entry | None) -> None:
    """Changes an entry. One that is on the wall stays there only while it is known."""
    on_the_wall = before is not None and move.night.entry_shown == before
    move.record(e.EntryChanged(before, after))
    if on_the_wall:
        move.record(e.Showed(Handout(entry=after.identity) if after and after.known else None))


def set_status(move: Move, whose: Pointer, status: str) -> None:
    """Sets an entry's status. An effect may name someone who has no entry: that makes one, which is not yet known."""
    before = pointed_at(move.night.world, whose)
    if before is None:
        _need_room(move.night)
    after = replace(before or known_as(Entry(whose.name), whose.identity), status=status)
    if after != before:
        change_entry(move, before, after)


def _need_room(night: Night) -> None:
    if len(night.world) >= MAX_ENTRIES:
        raise Refusal(f"A night holds at most {MAX_ENTRIES} people, places and clues.")


def show_entry(move: Move, name: str) -> str:
    entry = need_entry(move.night, name)
    if not entry.known:
        move.record(e.EntryChanged(entry, replace(entry, known=True)))
    move.record(e.Showed(Handout(entry=entry.identity)))
    return f"showing a {entry.kind}"
