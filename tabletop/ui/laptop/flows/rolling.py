"""Typing the table's dice, or letting the app roll."""

from dataclasses import replace

from tabletop.audience.features import stage_is_new
from tabletop.audience.pieces import due_ids
from tabletop.rules import commands as c
from tabletop.rules.play import effects, rolling, scenes
from tabletop.rules.state import GM
from tabletop.ui.board.targets import Target
from tabletop.ui.laptop.desk import Desk, Typed
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import LEFT, RIGHT, SPACE, Choice, Flow, Pick
from tabletop.words import Refusal

_BESIDE = {LEFT: -1, RIGHT: 1}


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


def wants_a_digit(desk: Desk) -> bool:
    night = desk.night
    return bool(night.open_challenge or rolling.dice_due(night) or (night.in_rounds and stage_is_new(night)))


def type_digit(desk: Desk, digit: int) -> Flow:
    if 1 <= digit <= 6:
        _go_straight_to_the_dice(desk)
    if desk.retake and desk.why_not(_command(desk, (1,))):
        raise Refusal("The dice are already rolled. Backspace takes that back, and D corrects one die.")
    _give_face(desk, rolling.next_due(desk.typed), digit)
    yield from ()


def _give_face(desk: Desk, at: int, face: int) -> None:
    """To the die that is due at that place. The last one completes the roll."""
    typed = desk.typed
    faces = (*typed[:at], *(None,) * (at - len(typed)), face, *typed[at + 1 :])
    asking.need(desk, _command(desk, faces))
    if rolling.next_due(faces) < len(rolling.dice_due(desk.night)):
        desk.set_typed(faces)
    else:
        _roll(desk, faces, typed)


def empty_dice(desk: Desk) -> list[int]:
    """The ids of the dice that are due, if the board shows them."""
    return due_ids(desk.night) if desk.night.open_challenge or not desk.night.challenge or desk.typed else []


def enter_beside(desk: Desk, by: int) -> Flow:
    yield from enter(desk, (rolling.next_due(desk.typed) + by) % len(due_ids(desk.night)))


def enter(desk: Desk, at: int | None = None) -> Flow:
    """The faces as buttons, for one die after another. A click or an arrow goes to the die that a player has called."""
    _go_straight_to_the_dice(desk)
    due, ids = rolling.dice_due(desk.night), due_ids(desk.night)
    aim = rolling.next_due(desk.typed) if at is None else at
    if due and aim >= len(due):  # whoever was still to roll has left, or ignores it
        _roll(desk, desk.typed, desk.typed)
        return
    while due and rolling.dice_due(desk.night) == due:
        whose = "The GM" if due[aim].owner == GM else desk.night.name(due[aim].owner)
        picks = rolling.uses_bank(desk.night) and not due[aim].for_bank
        choices = [
            *(replace(x, why_not=desk.why_not(_command(desk, (*(None,) * aim, x.value)))) for x in asking.FACES[:6]),
            Choice("Best for the rest" if picks else "App rolls the rest" if desk.typed else "App rolls", None, SPACE),
            *(Choice("", Target("die", die), target=Target("die", die), quiet=True) for die in ids),
            *(Choice("", Target("die", ids[(aim + by) % len(ids)]), key, quiet=True) for key, by in _BESIDE.items()),
        ]
        chosen = yield Pick(f"{whose} {'picks' if picks else 'rolls'}…", choices, die=ids[aim], passing=True)
        if chosen is None:
            _roll(desk, desk.typed, desk.typed)
        elif isinstance(chosen, Target):
            aim = ids.index(chosen.id)
        else:
            _give_face(desk, aim, chosen)
            faces = (*desk.typed, *(None,) * len(due))
            aim = next((n % len(due) for n in range(aim, aim + len(due)) if faces[n % len(due)] is None), aim)


def roll_the_rest(desk: Desk) -> Flow:
    _roll(desk, desk.typed, desk.typed)
    yield from ()


def take_back(desk: Desk) -> Flow:
    """Backspace: takes back the last digit, also when it completed a roll or a reroll."""
    if desk.typed:
        desk.take_back_a_face()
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
