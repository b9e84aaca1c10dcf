"""Typing the table's dice, or letting the app roll."""

from tabletop.rules import commands as c
from tabletop.rules import rolling
from tabletop.rules.state import Group
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import Flow
from tabletop.words import Refusal


def awaited(desk: Desk) -> Group:
    """Whose dice the digits fill: an empty bank's first, if the bank is in use."""
    rollers = rolling.rollers(desk.night)
    return (rolling.bankers(desk.night) or rollers) if rollers else ()


def _command(desk: Desk, faces: tuple[int, ...]) -> c.Command:
    return c.FillBank(faces) if awaited(desk) and rolling.bankers(desk.night) else c.Roll(faces)


def type_digit(desk: Desk, digit: int) -> Flow:
    faces = (*desk.typed, digit)
    if desk.retake and desk.retake[0] is desk.last_step and desk.why_not(_command(desk, (1,))):
        raise Refusal("The dice are already rolled. Backspace takes that back, and D corrects one die.")
    asking.need(desk, _command(desk, faces))
    if len(faces) < len(awaited(desk)):
        desk.set_typed(faces)
    else:
        desk.do(_command(desk, faces))
        asking.allow_retake(desk, lambda: asking.at_once(lambda: desk.set_typed(faces[:-1])))
    yield from ()


def roll_the_rest(desk: Desk) -> Flow:
    typed = desk.typed
    desk.do(_command(desk, typed))
    asking.allow_retake(desk, lambda: asking.at_once(lambda: desk.set_typed(typed)))
    yield from ()


def take_back(desk: Desk) -> Flow:
    """Backspace: the last digit, also when it completed a roll or a reroll."""
    if desk.typed:
        desk.set_typed(desk.typed[:-1])
    elif desk.retake and desk.retake[0] is desk.last_step:
        again = desk.retake[1]
        desk.undo()
        yield from again()
    else:
        raise Refusal("There is no digit to take back. U undoes a step, and D corrects a die.")


def ignore(desk: Desk) -> Flow:
    challenge = asking.open_challenge(desk)
    ignoring = {desk.night.name(who) for who in challenge.ignoring}

    def command(name: str) -> c.Ignore:
        return c.Ignore(name, name not in ignoring)

    choices = asking.characters(desk, lambda name: desk.why_not(command(name)))
    desk.do(command((yield from asking.pick("Who ignores it, and loses 1 Stress?", choices))))


def correct(desk: Desk, die: int) -> Flow:
    desk.do(c.CorrectDie(die, (yield from asking.pick("What does it really show?", asking.FACES[:6], die=die))))
