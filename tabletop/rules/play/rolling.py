"""The roll: who throws a die, who ignores the challenge, and the dice bank (E5, E6, C2, C14)."""

from typing import NamedTuple

from tabletop.limits import MAX_DICE
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.challenges import rules_now, rules_of
from tabletop.rules.move import Move
from tabletop.rules.play import scenes
from tabletop.rules.state import Challenge, Die, Group, Night
from tabletop.words import Refusal, counted

BANK_SIZE = 2


def rollers(night: Night) -> Group:
    """The owner of each die that the next `roll` throws, in order. Empty if no roll is due."""
    challenge, kind = night.open_challenge, rules_now(night)
    if challenge is None:
        return kind.rollers(night, night.living) if kind.is_finale else ()
    if challenge.rolled:
        return ()
    return kind.rollers(night, tuple(who for who in challenge.who if who not in challenge.ignoring))


def uses_bank(night: Night) -> bool:
    return night.rules.dice_bank and night.stage != "over" and rules_now(night).has_pool


def bankers(night: Night) -> Group:
    """The owner of each die that `bank` throws: two for every living character whose bank is empty."""
    empty = [who for who in night.living if not night.character(who).bank] if uses_bank(night) else []
    return tuple(who for who in empty for _ in range(BANK_SIZE))


class DieDue(NamedTuple):
    owner: int
    nth: int  # of its owner's
    for_bank: bool
    roll: int  # which of the night's


def dice_due(night: Night) -> list[DieDue]:
    """The dice that typed faces fill, in order: an empty bank's first, if the bank is in use."""
    owners = rollers(night)
    banking = bankers(night) if owners else ()
    owners = banking or owners
    return [DieDue(who, owners[:at].count(who), bool(banking), night.rolls) for at, who in enumerate(owners)]


def next_due(typed: tuple[int | None, ...]) -> int:
    """The place of the die that the next face is for."""
    return (*typed, None).index(None)


def roll(move: Move, command: c.Roll) -> str:
    if not move.night.open_challenge and rollers(move.night):
        scenes.open_scene(move, c.Scene())
    challenge, owners = move.challenge, rollers(move.night)
    if challenge.rolled:
        raise Refusal("The dice are already rolled.")
    if not owners:
        raise Refusal("Everyone ignores this challenge, so nothing is rolled.")
    need_room(challenge, len(owners))
    dice, banked = [], uses_bank(move.night)
    for at, (owner, typed) in enumerate(zip(owners, _padded(command.dice, owners), strict=True)):
        face = _withdraw(move, owner, typed) if banked else move.face(typed, owner, "roll", owners[:at].count(owner))
        dice.append(Die(challenge.dice_dealt + at + 1, owner, face))
    move.record(e.Rolled(tuple(dice), None if banked else any(command.dice or ())))
    return "the roll"


def need_room(challenge: Challenge, more: int) -> None:
    if len(challenge.dice) + more > MAX_DICE:
        raise Refusal(f"A challenge holds at most {MAX_DICE} dice.")


def _padded(faces: tuple[int | None, ...] | None, owners: Group) -> tuple[int | None, ...]:
    faces = faces or ()
    if len(faces) > len(owners):
        raise Refusal(f"That is {len(faces)} faces for {counted(len(owners), 'die', 'dice')}.")
    return faces + (None,) * (len(owners) - len(faces))


def fill_bank(move: Move, command: c.FillBank) -> str:
    if not uses_bank(move.night):
        raise Refusal("The dice bank is not in use.")
    owners = bankers(move.night)
    if not owners:
        raise Refusal("No bank is empty.")
    faces = _padded(command.dice, owners)
    for at in range(0, len(owners), BANK_SIZE):
        _deposit(move, owners[at], faces[at : at + BANK_SIZE], any(faces))
    return "rolling the bank"


def _deposit(move: Move, who: int, typed: tuple[int | None, ...], any_typed: bool = False) -> None:
    # A bank that this challenge's roll emptied is the next challenge's, or it would repeat its faces.
    challenge = move.night.open_challenge
    serves = move.night.rolls + bool(challenge and challenge.rolled)
    faces = (
        move.roller((serves, who, "bank", at), 6) if face is None else move.face(face) for at, face in enumerate(typed)
    )
    move.record(e.BankChanged(who, tuple(faces), any_typed))


def _withdraw(move: Move, who: int, picked: int | None) -> int:
    if not move.night.character(who).bank:
        if picked is not None:
            raise Refusal(f"{move.night.name(who)}'s bank is empty. Roll the bank before picking from it.")
        _deposit(move, who, (None,) * BANK_SIZE)
    bank = list(move.night.character(who).bank)
    face = max(bank) if picked is None else picked
    if face not in bank:
        raise Refusal(f"{move.night.name(who)}'s bank holds {' and '.join(map(str, bank))}, not {face}.")
    bank.remove(face)
    move.record(e.BankChanged(who, tuple(bank)))
    return face


def ignore(move: Move, command: c.Ignore) -> str:
    challenge = move.challenge
    if not rules_of(challenge).can_be_ignored:
        raise Refusal("Only a scene in one of Escape's rounds can be ignored.")
    sheet = move.in_scene(command.who)
    if challenge.rolled:
        raise Refusal("The dice are rolled: it is too late for that.")
    if command.ignores == (sheet.id in challenge.ignoring):
        raise Refusal(f"{sheet.name} is {'already' if command.ignores else 'not'} ignoring it.")
    move.record(e.Ignoring(sheet.id, command.ignores))
    return f"{sheet.name} {'ignoring' if command.ignores else 'facing'} the challenge"


def correct(move: Move, command: c.CorrectDie) -> str:
    die = move.die(command.die)
    if die.face == command.value:
        raise Refusal(f"That die already shows {die.face}.")
    move.record(e.FaceCorrected(die.number, move.face(command.value)))
    return "the correction to a die"
