"""Changing what is prepared while the night is played. None of it shows before its time."""

import re

from msgspec.structs import replace

from tabletop.limits import MAX_CARDS, MAX_ENTRIES, MAX_NOTES, MAX_PICTURES, MAX_SCENES
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.pictures import Picture
from tabletop.rules import cards, world
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.state import Night
from tabletop.words import Refusal, folded, tidy, tidy_lines, tidy_name, unused

_TOO_MANY_SCENES = f"A night holds at most {MAX_SCENES} prepared scenes."


def _scenes(night: Night) -> tuple[PreparedScene, ...]:
    return night.scenario.scenes if night.scenario else ()


def _unticked(notes: str) -> str:
    return re.sub(r"\[[xX]\]", "[ ]", tidy_lines(notes, "Notes", limit=4 * MAX_NOTES))


def prepare(move: Move, command: c.Prepare) -> str:
    scenes, scene = _scenes(move.night), command.scene
    if command.prepared is None and len(scenes) >= MAX_SCENES:
        raise Refusal(_TOO_MANY_SCENES)
    if command.prepared is not None and not 1 <= command.prepared <= len(scenes):
        raise Refusal(f"There is no prepared scene {command.prepared}.")
    if len(scene.cards) > MAX_CARDS:
        raise Refusal(f"A challenge holds at most {MAX_CARDS} cards.")
    was = scenes[command.prepared - 1] if command.prepared else None
    scene = replace(
        scene,
        title=tidy_name(scene.title, "A title"),
        read=tidy_lines(scene.read, "What is read aloud"),
        change=tidy(scene.change, "What changed"),
        notes=tidy_lines(scene.notes, "A scene's notes", limit=MAX_NOTES),
        cards=tuple(cards.checked_as_prepared(move, card) for card in scene.cards),
    )
    cards.provide(move, command.tables)
    same_words = was is not None and _unticked(was.notes) == _unticked(scene.notes)
    only_ticked = was is not None and same_words and replace(was, notes=scene.notes) == scene
    move.record(e.ScenePrepared(command.prepared or len(scenes) + 1, scene, edited=not only_ticked))
    return "the change to a prepared scene" if was else "bringing in a scene"


def brief(move: Move, command: c.Brief) -> str:
    if command.premise is not None:
        move.record(e.ScenarioWorded("premise", tidy_lines(command.premise, "The premise")))
    if command.sighting is not None:
        move.record(e.ScenarioWorded("sighting", tidy_lines(command.sighting, "The way out")))
    if command.epilogue is not None:
        move.record(e.ScenarioWorded("epilogue", tidy_lines(command.epilogue, "The epilogue")))
    if command.notes is not None:
        notes = tidy_lines(command.notes, "The night's notes", limit=MAX_NOTES)
        was = move.night.scenario.notes if move.night.scenario else ""
        move.record(e.ScenarioNoted(notes, edited=_unticked(notes) != _unticked(was)))
    if not move.events:
        raise Refusal("Give a premise, a way out, an epilogue or notes.")
    return "the change to the scenario"


def scene_notes(move: Move, command: c.SceneNotes) -> str:
    if move.night.challenge is None:
        raise Refusal("No challenge is open.")
    move.record(e.SceneNoted(tidy_lines(command.text, "A scene's notes", limit=MAX_NOTES)))
    return "the scene's notes"


def reread(move: Move, command: c.Reread) -> str:
    """The new reading takes the scenario's place. What was played stays played, and nothing typed in play is lost."""
    night, new = move.night, command.scenario
    old = night.scenario
    if old is None:
        raise Refusal("This night has no scenario.")
    numbers = _same_scenes(old, new)
    kept: list[PreparedScene] = []
    for number in night.edited:
        ours, theirs = old.scenes[number - 1], new.scenes[numbers[number] - 1] if number in numbers else None
        if number not in night.played and ours != theirs:
            kept.append(replace(ours, title=unused(ours.title, (scene.title for scene in (*new.scenes, *kept)))))
    if len(new.scenes) + len(kept) > MAX_SCENES:
        raise Refusal(_TOO_MANY_SCENES)
    if night.notes_edited and old.notes and old.notes != new.notes:
        move.record(e.Noted(old.notes, secret=True))
    merged = replace(
        new,
        scenes=(*new.scenes, *kept),
        premise=new.premise or old.premise,
        sighting=new.sighting or old.sighting,
        epilogue=new.epilogue or old.epilogue,
    )
    move.record(
        e.ScenarioReplaced(
            merged,
            played=tuple(numbers[number] for number in night.played if number in numbers),
            edited=tuple(range(len(new.scenes) + 1, len(merged.scenes) + 1)),
            in_play=numbers.get(night.challenge.prepared or 0) if night.challenge else None,
        )
    )
    _reread_world(move, old, new)
    for picture in new.pictures:
        pictures = move.night.pictures
        if len(pictures) < MAX_PICTURES and all(each.hash != picture.hash for each in pictures):
            name = unused(picture.name, (each.name for each in pictures))
            move.record(e.PictureChanged(after=Picture(name, picture.hash)))
    return "reading the note again"


def _same_scenes(old: Document, new: Document) -> dict[int, int]:
    """Each old scene's new number, by its title. Namesakes pair off in order."""
    waiting: dict[str, list[int]] = {}
    for number, scene in enumerate(new.scenes, 1):
        waiting.setdefault(folded(scene.title), []).append(number)
    titles = enumerate((folded(scene.title) for scene in old.scenes), 1)
    return {number: waiting[title].pop(0) for number, title in titles if waiting.get(title)}


def _reread_world(move: Move, old: Document, new: Document) -> None:
    """An entry takes the note's new words where the GM has not changed them in play."""
    before = {folded(entry.name): entry for entry in old.world}
    for entry in new.world:
        ours, was = move.night.entry(entry.name), before.get(folded(entry.name))
        if ours is None and was is None and len(move.night.world) < MAX_ENTRIES:
            move.record(e.EntryChanged(after=entry))
        elif ours and was:
            untouched = (part for part in ("text", "notes", "picture") if getattr(ours, part) == getattr(was, part))
            if (after := replace(ours, **{part: getattr(entry, part) for part in untouched})) != ours:
                world.change_entry(move, ours, after)
