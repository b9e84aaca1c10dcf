"""Taking a new reading of the GM's note in the middle of a night, without losing what was typed in play.

Each part has three versions: as it was read, as it stands at the table (ours), and as the note now has it (theirs).
"""

import re
from collections.abc import Callable
from functools import reduce
from typing import TypeVar

from msgspec.structs import replace

from tabletop.limits import MAX_CARDS, MAX_ENTRIES, MAX_NOTES, MAX_PICTURES, MAX_SCENES
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.pictures import Picture
from tabletop.prep.world import Entry
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.evolve import renamed_in
from tabletop.rules.move import Move
from tabletop.rules.story import world
from tabletop.words import Refusal, folded, unused

T = TypeVar("T", Document, PreparedScene, Entry)
_TEXTS = ("premise", "sighting", "epilogue", "notes", "title", "read", "change", "text")
_MARKS: tuple[Callable[[PreparedScene], object], ...] = (
    lambda scene: (folded(scene.title),),  # untitled ones pair off too
    lambda scene: tuple(card.text for card in scene.cards),
    lambda scene: scene.read,
    lambda scene: scene.notes,
)


def reread(move: Move, command: c.Reread) -> str:
    night, ours = move.night, move.night.scenario
    if ours is None:
        raise Refusal("This night has no scenario.")
    read, theirs = night.as_read or ours, reduce(renamed_in, night.renamings, command.scenario)
    numbers, scenes = _same_scenes(read, theirs), list(theirs.scenes)
    for number, scene in enumerate(ours.scenes, 1):
        was = read.scenes[number - 1] if number <= len(read.scenes) else None
        if was and number in numbers:
            scenes[numbers[number] - 1] = _merged_scene(move, was, scene, scenes[numbers[number] - 1])
        elif scene != was and number not in night.played:  # brought in, or edited and since cut from the note
            scenes.append(scene)
            numbers[number] = len(scenes)
    if len(scenes) > MAX_SCENES:
        raise Refusal(f"A night holds at most {MAX_SCENES} prepared scenes.")
    merged = _merged(move, read, ours, theirs, ("premise", "sighting", "epilogue", "notes"), into=theirs)
    merged = replace(merged, scenes=tuple(scenes))
    move.record(
        e.ScenarioReplaced(
            merged,
            as_read=None if merged == theirs else theirs,
            played=tuple(numbers[number] for number in night.played if number in numbers),
            in_play=numbers.get(night.challenge.prepared or 0) if night.challenge else None,
        )
    )
    _reread_world(move, read, theirs)
    _reread_pictures(move, theirs)
    return "reading the note again"


def _same_scenes(old: Document, new: Document) -> dict[int, int]:
    """Each old scene's new number: by its title, or else by its words. Those that are alike pair off in order."""
    numbers: dict[int, int] = {}
    for mark in _MARKS:
        waiting: dict[object, list[int]] = {}
        for number, scene in enumerate(new.scenes, 1):
            if number not in numbers.values():
                waiting.setdefault(mark(scene), []).append(number)
        for number, scene in enumerate(old.scenes, 1):
            if number not in numbers and mark(scene) and waiting.get(mark(scene)):
                numbers[number] = waiting[mark(scene)].pop(0)
    return numbers


def _merged(move: Move, was: T, ours: T, theirs: T, parts: tuple[str, ...], into: T) -> T:
    """Each part as whoever changed it has it. Where both did, the note wins, and our words become a secret note."""
    chosen = {}
    for part in parts:
        before, here, there = (getattr(each, part) for each in (was, ours, theirs))
        chosen[part] = here if there == before else there
        if part in _TEXTS and _wording(here) not in (_wording(before), _wording(chosen[part]), ""):
            lead = f"{ours.name if isinstance(ours, Entry) else ours.title}, as you had it: "
            move.record(e.Noted(here if len(lead + here) > MAX_NOTES else lead + here, secret=True))
    return replace(into, **chosen)


def _wording(text: str) -> str:
    """Ticking a box changes no word."""
    return " ".join(re.sub(r"\[[xX]\]", "[ ]", text).split())


def _merged_scene(move: Move, was: PreparedScene, ours: PreparedScene, theirs: PreparedScene) -> PreparedScene:
    """Cards that were added or changed in play come after the note's."""
    merged = _merged(move, was, ours, theirs, ("title", "read", "change", "notes", "picture", "cards"), into=theirs)
    if theirs.cards == was.cards:
        return merged
    cards = [card for card in theirs.cards if card in ours.cards or card not in was.cards]
    cards += [card for card in ours.cards if card not in was.cards and card not in cards]
    move.record(*(e.Noted(f"No room in {ours.title} for: {card.text}", secret=True) for card in cards[MAX_CARDS:]))
    return replace(merged, cards=tuple(cards[:MAX_CARDS]))


def _reread_world(move: Move, read: Document, theirs: Document) -> None:
    """An entry that was removed or renamed in play does not come back."""
    before = {folded(entry.name): entry for entry in read.world}
    for entry in theirs.world:
        ours, was = move.night.entry(entry.name), before.get(folded(entry.name))
        if ours:
            merged = _merged(move, was or Entry(ours.name), ours, entry, ("text", "notes", "picture"), into=ours)
            if merged != ours:
                world.change_entry(move, ours, merged)
        elif was is None and len(move.night.world) < MAX_ENTRIES:
            move.record(e.EntryChanged(after=entry))


def _reread_pictures(move: Move, theirs: Document) -> None:
    for picture in theirs.pictures:
        pictures = move.night.pictures
        if len(pictures) < MAX_PICTURES and all(each.hash != picture.hash for each in pictures):
            name = unused(picture.name, (each.name for each in pictures))
            move.record(e.PictureChanged(after=Picture(name, picture.hash)))
