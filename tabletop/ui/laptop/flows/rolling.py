"""Entering the table's dice, or letting the app roll."""

from tabletop.audience.features import stage_is_new
from tabletop.audience.pieces import due_ids
from tabletop.rules import commands as c
from tabletop.rules.challenges import rules_of
from tabletop.rules.play import effects, rolling
from tabletop.rules.state import GM
from tabletop.rules.story import course
from tabletop.ui.desk.desk import Desk
from tabletop.ui.desk.dice import Faces
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import APP_ROLLS, Choice, Flow, Pick
from tabletop.words import Refusal, short


def _command(desk: Desk, faces: Faces) -> c.Command:
    return c.FillBank(faces) if any(die.for_bank for die in rolling.dice_due(desk.night)) else c.Roll(faces)


def _roll(desk: Desk, faces: Faces, if_taken_back: Faces) -> None:
    desk.do(_command(desk, faces))
    desk.dice.retake = lambda: asking.at_once(lambda: desk.dice.set(if_taken_back))


def _a_round_waits(desk: Desk) -> bool:
    night = desk.night
    return (
        night.in_rounds
        and stage_is_new(night)
        and night.swept
        and not (effects.due(night) or course.is_at_a_fork(night))
    )


def _go_straight_to_the_dice(desk: Desk) -> None:
    """Typed dice wait for no round's moment and no scene's opening."""
    night = desk.night
    if _a_round_waits(desk):
        desk.do(c.Scene(prepared=desk.backstage.coming))
    elif night.open_challenge and night.open_challenge.framed:
        desk.do(c.LayOut())


def is_talk(desk: Desk) -> bool:
    challenge = desk.night.open_challenge
    return challenge is not None and challenge.framed and not challenge.cards_dealt


def wants_a_face(desk: Desk) -> bool:
    """Whether a digit would be a die's face. A pool needs cards, but a contest can break out of any talk."""
    is_due = bool(rolling.dice_due(desk.night)) and not (is_talk(desk) and desk.night.has_pool)
    return is_due or _a_round_waits(desk)


def aim(desk: Desk) -> int:
    """Gives the place of the die that the next face is for."""
    return rolling.next_due(desk.dice.faces) if desk.dice.aim is None else desk.dice.aim


def aimed_die(desk: Desk) -> int | None:
    """Gives the id of the die that the GM has turned to, out of order."""
    return None if desk.dice.aim is None else due_ids(desk.night)[desk.dice.aim]


def faces_on_offer(desk: Desk) -> Pick | None:
    """Gives the six faces for the die that is due, if this table enters its dice. It is no question."""
    night, due, at = desk.night, rolling.dice_due(desk.night), aim(desk)
    begun = bool(desk.dice.faces) or desk.dice.aim is not None
    challenge = night.open_challenge
    lacks_cards = challenge is not None and rules_of(challenge).has_pool and not challenge.cards_dealt
    result_stands = stage_is_new(night) and night.challenge is not None and not night.swept  # Prizes may yet be spent
    too_soon = is_talk(desk) or lacks_cards or result_stands
    if at >= len(due) or not (begun or (asking.rolls_real_dice(desk) and not too_soon)):
        return None
    picks = rolling.uses_bank(night) and not due[at].for_bank
    whose = "The GM" if due[at].owner == GM else short(night.name(due[at].owner))
    faces = [
        Choice(
            str(face), face, str(face), why_not=desk.why_not(_command(desk, (*(None,) * at, face))) if picks else None
        )
        for face in range(1, 7)
    ]
    rest = Choice("Best for the rest" if picks else "App rolls", 0, APP_ROLLS)
    return Pick(f"{whose}'s {'pick' if picks else 'die'}", [*faces, rest], "faces", die=due_ids(night)[at])


def enter_face(desk: Desk, face: int) -> Flow:
    """Gives a face to the die that is due, and completes the roll with the last. A 0 lets the app roll the rest."""
    if face == int(APP_ROLLS):
        yield from roll_the_rest(desk)
        return
    if face <= 6:
        _go_straight_to_the_dice(desk)
    if desk.dice.retake and desk.why_not(_command(desk, (1,))):
        raise Refusal("The dice are already rolled. Backspace takes that back, and a click on a die corrects it.")
    at, before, count = aim(desk), desk.dice.faces, len(rolling.dice_due(desk.night))
    faces = (*before[:at], *(None,) * (at - len(before)), face, *before[at + 1 :])
    asking.need(desk, _command(desk, faces))
    empty = [place for place in range(count) if place >= len(faces) or faces[place] is None]
    if not empty:
        _roll(desk, faces, before)
    elif desk.dice.aim is None:
        desk.dice.set(faces)
    else:
        desk.dice.set(faces, next((place for place in empty if place > at), empty[0]))


def empty_dice(desk: Desk) -> list[int]:
    """Lists the ids of the dice that are due, if the board shows them."""
    night = desk.night
    return due_ids(night) if night.open_challenge or not night.challenge or desk.dice.faces else []


def turn_to(desk: Desk, at: int) -> Flow:
    """Makes the next face that die's, as its player has called first."""
    _go_straight_to_the_dice(desk)
    desk.dice.set(desk.dice.faces, at % len(due_ids(desk.night)))
    yield from ()


def roll_the_rest(desk: Desk) -> Flow:
    if _a_round_waits(desk):
        _go_straight_to_the_dice(desk)
    _roll(desk, desk.dice.faces, desk.dice.faces)
    yield from ()


def take_back(desk: Desk) -> Flow:
    """Takes back the last face, also when it completed a roll or a reroll."""
    if desk.dice.faces:
        desk.dice.take_back()
    elif again := desk.dice.retake:
        desk.undo()
        yield from again()
    else:
        raise Refusal("There is no die to take back. Undo takes back a step.")


def ignore(desk: Desk) -> Flow:
    challenge = asking.open_challenge(desk)
    ignoring = {desk.night.name(who) for who in challenge.ignoring}

    def command(name: str) -> c.Ignore:
        return c.Ignore(name, name not in ignoring)

    choices = asking.characters(desk, lambda name: desk.why_not(command(name)))
    desk.do(command((yield from asking.pick("Who ignores it, and loses 1 Stress?", choices))))


def correct(desk: Desk, die: int) -> Flow:
    desk.do(c.CorrectDie(die, (yield Pick("What does it really show?", asking.FACES, "faces", die=die))))
