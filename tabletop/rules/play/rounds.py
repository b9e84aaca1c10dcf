"""The pacing of Escape and Mixed: four rounds, their groups, the Endgame and the last turn (E2, E3, E13)."""

from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.challenges import rules_of
from tabletop.rules.move import Move
from tabletop.rules.state import ENDGAME, Character, Group, Night, Stage
from tabletop.words import Refusal, listed

STAGES: tuple[Stage, ...] = ("round 1", "round 2", "round 3", "round 4", "endgame")


def waiting(night: Night) -> Group:
    """The living who have not had their scene this round, and are not having it."""
    challenge = night.open_challenge
    served = set(challenge.who if challenge else ()).union(*night.had_scene)
    return tuple([who for who in night.living if who not in served])


def groups(night: Night) -> tuple[Group, ...]:
    """The scenes to come: the GM's arrangement of those who still wait, then a proposal for whoever it lacks."""
    if not night.in_rounds:
        return ()
    left = waiting(night)
    scenes = [kept for group in night.groups if (kept := tuple(who for who in group if who in left))]
    rest = tuple([who for who in left if all(who not in group for group in scenes)]) if scenes else left
    size = (1, 2, 4, 2 * len(left) or 1)[night.round - 1]
    scenes += [rest[start : start + size] for start in range(0, len(rest), size)]
    if rest and len(scenes) > 1 and len(scenes[-1]) <= size // 2:
        scenes[-2:] = [tuple(sorted(scenes[-2] + scenes[-1]))]
    return tuple(scenes)


def roll_number(night: Night) -> int:
    """Says which of the Endgame's rolls is on the table, from 1; or 0 if none is."""
    challenge = night.challenge
    return challenge.part if challenge and rules_of(challenge).repeats else 0


def due_a_scene(move: Move, name: str) -> Character:
    character = move.living(name)
    if any(character.id in group for group in move.night.had_scene):
        raise Refusal(f"{character.name} has had a scene this round.")
    return character


def regroup(move: Move, command: c.Regroup) -> str:
    _need_round(move)
    everyone = move.group((name for names in command.groups for name in names), lambda n: due_a_scene(move, n))
    if everyone != waiting(move.night):
        names = listed(map(move.night.name, waiting(move.night)))
        raise Refusal(f"The groups must hold just those who are still waiting: {names}.")
    move.record(e.Regrouped(tuple(move.group(names, move.living) for names in command.groups if names)))
    return "the regrouping"


def skip(move: Move, _: c.SkipRound) -> str:
    _need_round(move)
    move.need_no_challenge()
    skipped = move.night.round
    move.record(e.RoundBegan(skipped + 1, STAGES[skipped], skipping=True))
    return f"skipping round {skipped}"


def _need_round(move: Move) -> None:
    if not move.night.has_rounds:
        raise Refusal(f"{move.night.plays.title} has no rounds, Stress or Prizes.")
    if not move.night.in_rounds:
        raise Refusal("The rounds are over.")


def move_on(move: Move) -> None:
    """What follows by itself from any command: the absent leave the scene, and a finished stage gives way."""
    night = move.night
    if night.stage == "over":
        return
    living, challenge = night.living, night.open_challenge
    new_stage = night.has_rounds and (len(living) <= 1) != (night.stage == "last turn")
    if challenge and (new_stage or living != challenge.who):
        takes_all = rules_of(challenge).is_finale and not challenge.rolled  # E11: also those who have just come back
        staying = tuple([who for who in living if takes_all or who in challenge.who])
        if new_stage or not staying:
            move.record(e.CalledOff())
        elif staying != challenge.who:
            move.record(e.Recast(staying))
    if not living:
        move.record(e.Ended("nobody"))
    elif new_stage:
        move.record(e.StageChanged("last turn" if len(living) == 1 else STAGES[night.round - 1]))
    night = move.night
    if not night.open_challenge and night.in_rounds and night.round < ENDGAME and not waiting(night):
        move.record(e.RoundBegan(night.round + 1, STAGES[night.round]))
