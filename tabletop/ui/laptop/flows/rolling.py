"""Typing the table's dice, or letting the app roll."""

from tabletop.audience.features import stage_is_new
from tabletop.rules import commands as c
from tabletop.rules import effects, rolling, scenes
from tabletop.ui.laptop.desk import Desk, Typed
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import Flow
from tabletop.words import Refusal


def _command(desk: Desk, faces: Typed) -> c.Command:
    return c.FillBank(faces) if any(die.for_bank for die in rolling.dice_due(desk.night)) else c.Roll(faces)


def _roll(desk: Desk, faces: Typed, if_taken_back: Typed) -> None:
    desk.do(_command(desk, faces))
    desk.retake = lambda: asking.at_once(lambda: desk.set_typed(if_taken_back))


def _go_straight_to_the_dice(desk: Desk) -> None:
    """Typed dice wait for no round's moment and no scene's opening."""
    night = desk.night
    if night.in_rounds and stage_is_new(night) and night.swept and not effects.due(night):
        desk.do(c.Scene(prepared=scenes.next_prepared(night)))
    elif night.open_challenge and night.open_challenge.framed:
        desk.do(c.LayOut())


def type_digit(desk: Desk, digit: int) -> Flow:
    if 1 <= digit <= 6:
        _go_straight_to_the_dice(desk)
    typed, at = desk.typed, rolling.next_due(desk.typed)
    faces = (*typed[:at], digit, *typed[at + 1 :])
    if desk.retake and desk.why_not(_command(desk, (1,))):
        raise Refusal("The dice are already rolled. Backspace takes that back, and D corrects one die.")
    asking.need(desk, _command(desk, faces))
    if rolling.next_due(faces) < len(rolling.dice_due(desk.night)):
        desk.set_typed(faces)
    else:
        _roll(desk, faces, typed)
    yield from ()


def roll_the_rest(desk: Desk) -> Flow:
    _roll(desk, desk.typed, desk.typed)
    yield from ()


def take_back(desk: Desk) -> Flow:
    """Backspace: takes back the last digit, also when it completed a roll or a reroll."""
    if desk.typed:
        desk.set_typed(desk.typed[:-1])
    elif again := desk.retake:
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
