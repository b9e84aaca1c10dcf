"""Changing what is prepared while the night is played. None of it shows before its time."""

from msgspec.structs import replace

from tabletop.limits import MAX_CARDS, MAX_NOTES, MAX_SCENES
from tabletop.prep.cards import PreparedScene
from tabletop.prep.identity import Id, free_id, known_as
from tabletop.prep.matching import matched_cards
from tabletop.prep.pointers import pointers_in_scene, repointed_scene
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.play import cards, scenes
from tabletop.rules.state import Night
from tabletop.words import Refusal, tidy, tidy_lines, tidy_name


def prepare(move: Move, command: c.Prepare) -> str:
    night = move.night
    scene = command.scene
    if command.prepared is None and len(night.prepared_scenes) >= MAX_SCENES:
        raise Refusal(f"A night holds at most {MAX_SCENES} prepared scenes.")
    was = None if command.prepared is None else scenes.prepared_scene(night, command.prepared)
    if len(scene.cards) > MAX_CARDS:
        raise Refusal(f"A challenge holds at most {MAX_CARDS} cards.")
    scene = replace(
        scene,
        title=tidy_name(scene.title, "A title"),
        read=tidy_lines(scene.read, "What is read aloud"),
        change=tidy(scene.change, "What changed"),
        notes=tidy_lines(scene.notes, "A scene's notes", limit=MAX_NOTES),
        cards=tuple(cards.checked_as_prepared(move, card) for card in scene.cards),
    )
    cards.provide(move, command.tables)
    scene = repointed_scene(scene, cards.linking(move, own=pointers_in_scene(was) if was else ()))
    scene = replace(scene, cards=matched_cards(was.cards if was else (), scene.cards))
    move.record(e.ScenePrepared(known_as(scene, was.identity if was else _new_identity(night, scene))))
    return "the change to a prepared scene" if command.prepared else "bringing in a scene"


def _new_identity(night: Night, scene: PreparedScene) -> Id:
    as_read = night.as_read.scenes if night.as_read else ()
    return free_id(scene.title, {*night.played, *(each.identity for each in (*night.prepared_scenes, *as_read))})


def brief(move: Move, command: c.Brief) -> str:
    if command.premise is not None:
        move.record(e.ScenarioWorded("premise", tidy_lines(command.premise, "The premise")))
    if command.sighting is not None:
        move.record(e.ScenarioWorded("sighting", tidy_lines(command.sighting, "The way out")))
    if command.epilogue is not None:
        move.record(e.ScenarioWorded("epilogue", tidy_lines(command.epilogue, "The epilogue")))
    if command.notes is not None:
        move.record(e.ScenarioNoted(tidy_lines(command.notes, "The night's notes", limit=MAX_NOTES)))
    if not move.events:
        raise Refusal("Give a premise, a way out, an epilogue or notes.")
    return "the change to the scenario"


def scene_notes(move: Move, command: c.SceneNotes) -> str:
    if move.night.challenge is None:
        raise Refusal("No challenge is open.")
    move.record(e.SceneNoted(tidy_lines(command.text, "A scene's notes", limit=MAX_NOTES)))
    return "the scene's notes"
