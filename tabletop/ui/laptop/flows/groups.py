"""Who plays a scene with whom."""

from msgspec.structs import replace

from tabletop.rules import commands as c
from tabletop.rules.play import rounds
from tabletop.rules.state import Group
from tabletop.ui.board.targets import Target
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, between
from tabletop.ui.laptop.prompts.kinds import ENTER, SEATS, Choice, Flow
from tabletop.words import Refusal, listed


def _names(desk: Desk, group: Group) -> tuple[str, ...]:
    return tuple(map(desk.night.name, group))


def _first_waiting(desk: Desk) -> int:
    """The place in the board's row of the first group that is still to play."""
    return len(desk.night.had_scene) + bool(desk.night.open_challenge)


def moves(desk: Desk, who: int) -> dict[Target, c.Command]:
    """Each group in the board's row that this character could move to, and the command for it."""
    challenge, waiting, first = desk.night.open_challenge, rounds.groups(desk.night), _first_waiting(desk)
    if challenge and who in challenge.who:
        leaving = c.Cast(_names(desk, tuple(other for other in challenge.who if other != who)))
        return {Target("group", first + at): leaving for at in range(len(waiting) + 1)}
    found: dict[Target, c.Command] = {}
    if challenge:
        found[Target("group", first - 1)] = c.Cast(_names(desk, (*challenge.who, who)))
    without = [tuple(other for other in group if other != who) for group in (*waiting, ())]
    for to, group in enumerate((*waiting, ())):
        if who not in group:
            arranged = [(*each, who) if at == to else each for at, each in enumerate(without)]
            found[Target("group", first + to)] = c.Regroup(tuple(_names(desk, each) for each in arranged))
    return found


def regroup(desk: Desk) -> Flow:
    if not desk.night.in_rounds:
        raise Refusal("The rounds are over.")
    ids = {sheet.name: sheet.id for sheet in desk.night.seated}

    def cannot_move(name: str) -> str | None:
        reasons = [desk.why_not(command) for command in moves(desk, ids[name]).values()]
        return reasons[0] if all(reasons) else None

    name = yield from asking.pick("Who moves to another group?", asking.characters(desk, cannot_move))
    yield from move(desk, ids[name])


def move(desk: Desk, who: int) -> Flow:
    groups = desk.laptop_board().groups
    choices = [
        Choice(
            listed(member.name for member in groups[target.id].members) if target.id < len(groups) else "A new group",
            command,
            key,
            target,
            desk.why_not(command),
        )
        for (target, command), key in zip(moves(desk, who).items(), SEATS, strict=False)
    ]
    own = next((group for group in rounds.groups(desk.night) if who in group), None)
    if own and not desk.night.open_challenge:
        scene = replace(desk.backstage.opening(desk.backstage.coming), who=_names(desk, own))
        choices.append(Choice("Their scene comes first", scene, ENTER))
    command = yield from asking.pick(f"{desk.night.name(who)} joins which group?", choices)
    if isinstance(command, c.Scene):
        yield from between.settle_first(desk)
    desk.do(command)


def who_is_here(desk: Desk) -> Flow:
    challenge = asking.open_challenge(desk)
    choices = asking.characters(desk, lambda name: desk.why_not(c.Cast((name,))))
    here = tuple((yield from asking.several("Who is in this scene?", choices, _names(desk, challenge.who))))
    if here != _names(desk, challenge.who):
        desk.do(c.Cast(here))
