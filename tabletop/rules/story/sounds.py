"""Which loop plays. Whether anyone hears it is no matter for the rules."""

from pathlib import PurePath

from tabletop.limits import MAX_NAME, MAX_SOUNDS
from tabletop.prep.cards import PreparedScene
from tabletop.prep.sounds import BEDS, Loop, Sound, loop_name
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.state import Night
from tabletop.words import Refusal, folded, quoted, tidy_name, unused


def loops_of(night: Night) -> dict[str, Loop]:
    """Gives all that can be played, each under a name of its own. The GM's files come before the beds."""
    named: dict[str, Loop] = {}
    for loop in (*dict.fromkeys((*(night.scenario.own_sounds if night.scenario else ()), *night.sounds)), *BEDS):
        named[unused(loop_name(loop), named)] = loop
    return named


def playing(night: Night) -> Loop | None:
    return None if night.sound == "silence" else night.sound


def play(move: Move, command: c.PlaySound) -> str:
    loop: Loop | None
    if command.hash:
        loop = _taken(move.night, command.hash, command)
    elif command.file:
        raise Refusal("That sound is not in the store.")
    else:
        loop = _called(move.night, command.name) if command.name else None
    move.record(e.SoundSet(loop))
    return "the sound" if loop else "the silence"


def _taken(night: Night, stored: str, command: c.PlaySound) -> Loop:
    """A file that the night has already keeps its name, unless it is given another."""
    own = {name: loop for name, loop in loops_of(night).items() if isinstance(loop, Sound)}
    given = PurePath(command.file).stem[:MAX_NAME] if command.name is None else command.name
    for name, sound in own.items():
        if sound.hash == stored and (command.name is None or folded(name) == folded(given)):
            return sound
    name = tidy_name(given, "A sound's name", needed=True)
    if command.name is not None and folded(name) in map(folded, own):
        raise Refusal(f"Another sound is called {name}. Give this one a name of its own.")
    if len(night.sounds) >= MAX_SOUNDS:
        raise Refusal(f"A night takes in at most {MAX_SOUNDS} sounds.")
    return Sound(unused(name, own), stored)


def _called(night: Night, name: str) -> Loop:
    for known, loop in loops_of(night).items():
        if folded(known) == folded(name):
            return loop
    raise Refusal(f"This night has no sound called {quoted(name)}.")


def open_on(move: Move, scene: PreparedScene) -> None:
    """Plays a scene's own loop. With none, another scene's gives way to the scenario's, and any other plays on."""
    night = move.night
    if scene.sound:
        move.record(e.SoundSet(scene.sound, of_scene=True))
    elif night.sound_of_scene and not scene.continues:
        move.record(e.SoundSet(night.scenario.sound if night.scenario else None))
