"""Changing what is prepared while the night is played. None of it shows before its time."""

from msgspec.structs import replace

from tabletop.limits import MAX_CARDS, MAX_NOTES, MAX_SCENES
from tabletop.prep.cards import PreparedScene
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.play import cards
from tabletop.rules.state import Night
from tabletop.words import Refusal, tidy, tidy_lines, tidy_name


def _scenes(night: Night) -> tuple[PreparedScene, ...]:
    return night.scenario.scenes if night.scenario else ()


def prepare(move: Move, command: c.Prepare) -> str:
    scenes, scene = _scenes(move.night), command.scene
    if command.prepared is None and len(scenes) >= MAX_SCENES:
        raise Refusal(f"A night holds at most {MAX_SCENES} prepared scenes.")
    if command.prepared is not None and not 1 <= command.prepared <= len(scenes):
        raise Refusal(f"There is no prepared scene {command.prepared}.")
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
    move.record(e.ScenePrepared(command.prepared or len(scenes) + 1, scene))
    return "the change to a prepared scene" if command.prepared else "bringing in a scene"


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
