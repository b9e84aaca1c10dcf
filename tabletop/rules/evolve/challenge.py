"""Applies the events that change the challenge alone."""

from msgspec.structs import replace

from tabletop.rules import events as e
from tabletop.rules.evolve.parts import (
    challenge_of,
    swapped,
    with_dice,
    with_die,
)
from tabletop.rules.state import Challenge, Night


def after(night: Night, event: e.OfTheChallenge) -> Night:
    return replace(night, challenge=_after(challenge_of(night), event))


def _after(challenge: Challenge, event: e.OfTheChallenge) -> Challenge:
    match event:
        case e.DieAdded(die):
            return with_dice(challenge, (die,))
        case e.Placed(number, card, actor, says):
            return with_die(challenge, replace(challenge.die(number), card=card, actor=actor, says=says))
        case e.CardAdded(card):
            return replace(challenge, cards=(*challenge.cards, card), cards_dealt=card.number)
        case e.AbilityUsed(who, _, number, face):
            challenge = with_die(challenge, replace(challenge.die(number), face=face))
            return replace(challenge, abilities_used=(*challenge.abilities_used, (who, event.trait)))
        case e.FaceCorrected(number, face):
            return with_die(challenge, replace(challenge.die(number), face=face))
        case e.CardChanged(card):
            return replace(challenge, cards=swapped(challenge.cards, challenge.card(card.number), card))
        case e.Overruled(number, won):
            card = challenge.card(number)
            return replace(challenge, cards=swapped(challenge.cards, card, replace(card, ruled_won=won)))
        case e.CardRemoved(number):
            return replace(challenge, cards=swapped(challenge.cards, challenge.card(number), None))
        case e.CardMoved(number, position):
            card = challenge.card(number)
            others = swapped(challenge.cards, card, None)
            return replace(challenge, cards=(*others[: position - 1], card, *others[position - 1 :]))
        case e.Ignoring(who, ignores):
            others_ignoring = tuple(other for other in challenge.ignoring if other != who)
            return replace(challenge, ignoring=(*others_ignoring, who) if ignores else others_ignoring)
        case e.Recast(who):
            left = set(challenge.who) - set(who)
            return replace(
                challenge,
                who=who,
                dice=tuple(die for die in challenge.dice if die.owner not in left),
                ignoring=tuple(other for other in challenge.ignoring if other not in left),
            )
        case e.SceneRetitled(title):
            return replace(challenge, title=title)
        case e.SceneNoted(notes):
            return replace(challenge, notes=notes)
        case e.LaidOut():
            return replace(challenge, framed=False)
        case e.Lettered(letters):
            return replace(challenge, letters=letters)
