"""Consequences: the effects on cards reach the sheets in one step (C9)."""

from typing import NamedTuple

from tabletop.prep.cards import Effect
from tabletop.prep.sheets import Trait
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.characters import traits
from tabletop.rules.move import Move
from tabletop.rules.play import circumstances
from tabletop.rules.state import PARTY, Card, Challenge, Group, Night
from tabletop.words import Refusal


class Due(NamedTuple):
    card: Card
    effect: Effect
    holders: Group  # whom it hits unless the GM picks others; empty for a clock or a table
    guessed: bool  # nothing on the table points to anyone


def due(night: Night) -> tuple[Due, ...]:
    """The effects of the risks that happened and the rewards that were claimed, until they are settled."""
    challenge = night.challenge
    if challenge is None or challenge.effects_settled or night.stage == "over":
        return ()
    return tuple(
        _due(night, challenge, card, effect)
        for card in challenge.cards
        if card.outcome in ("happened", "claimed")
        for effect in card.effects
    )


def _due(night: Night, challenge: Challenge, card: Card, effect: Effect) -> Due:
    if not effect.hits_a_sheet:
        return Due(card, effect, (), False)
    if effect.whom != "one":
        return Due(card, effect, (PARTY,) if effect.whom == "party" else card.threatens or challenge.who, False)
    dice = sorted(challenge.dice_on(card.number), key=lambda die: -die.face)
    pusher = (card.pushed_by,) if card.pushed_by else ()
    named = (x.id for x in map(night.character, challenge.who) if card.names(x.name) or card.names(x.first_name))
    likely = (*pusher, *card.threatens, *named, *(die.doer for die in dice))
    return Due(card, effect, (*likely, *challenge.who)[:1], not likely and len(challenge.who) > 1)


def apply(move: Move, command: c.Apply) -> str:
    effects = due(move.night)
    if not effects:
        raise Refusal("No consequences are waiting.")
    hits = {hit.effect: hit for hit in command.hits}
    for number in hits:
        if not 1 <= number <= len(effects):
            raise Refusal(f"There is no effect {number}: they go from 1 to {len(effects)}.")
    move.record(e.EffectsSettled())
    for number, (_, effect, holders, _) in enumerate(effects, 1):
        hit = hits.get(number, c.Hit(number))
        if hit.waive:
            continue
        if effect.kind == "clock":
            circumstances.advance(move, effect.name, effect.amount)
        elif effect.kind == "table":
            circumstances.draw(move, circumstances.find_table(move.night, effect.name))
        else:
            chosen = move.group(hit.who, move.character) + ((PARTY,) if hit.party else ())
            for holder in chosen or holders:
                traits.adjust(move, holder, Trait(effect.kind, effect.name, effect.amount))
    return "the consequences"
