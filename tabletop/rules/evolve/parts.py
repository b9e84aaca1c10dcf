"""Small changes to a night, of which events are made."""

from typing import TypeVar

from msgspec.structs import replace

from tabletop.rules import events as e
from tabletop.rules.state import Challenge, Character, Deed, Die, Night, Subject

LATEST_FEW = 8  # titles
LATEST_WORDS = 100  # that were shown, in all of a campaign
LATEST_DEEDS = 300
T = TypeVar("T")


def challenge_of(night: Night) -> Challenge:
    if night.challenge is None:
        raise LookupError("there is no challenge")
    return night.challenge


def with_sheet(night: Night, sheet: Character) -> Night:
    everyone = night.characters
    return replace(night, characters=(*everyone[: sheet.id - 1], sheet, *everyone[sheet.id :]))


def with_payment(night: Night, payment: e.Payment) -> Night:
    payer = night.character(payment.by)
    return with_sheet(night, replace(payer, prizes=payment.prizes_left, stress=payer.stress - payment.stress))


def with_die(challenge: Challenge, die: Die) -> Challenge:
    return replace(challenge, dice=tuple([die if old.number == die.number else old for old in challenge.dice]))


def with_dice(challenge: Challenge, dice: tuple[Die, ...]) -> Challenge:
    return replace(challenge, dice=challenge.dice + dice, dice_dealt=challenge.dice_dealt + len(dice))


def swapped(things: tuple[T, ...], before: T | None, after: T | None) -> tuple[T, ...]:
    """Puts one thing in the place of another. Nothing before adds; nothing after removes."""
    if before is not None and before not in things:
        raise LookupError("it changes something that is not there")
    at = len(things) if before is None else things.index(before)
    return things[:at] + (() if after is None else (after,)) + things[at + 1 :]


def with_deeds(night: Night, *deeds: Deed) -> Night:
    return replace(night, deeds=(*night.deeds, *deeds)[-LATEST_DEEDS:]) if deeds else night


def subject_of(night: Night, event: e.Event) -> Subject | None:
    """Says which deed an event's line of story tells of. `night` is the one just before it."""
    match event:
        case e.CardAdded(card):
            return night.opened, "card", card.number
        case e.Placed(die):
            return night.opened, "die", die
        case e.WayChosen():
            return night.opened, "way", len(night.played)
    return None
