"""The pool: placing its dice, adding to it, and overruling it (C3, C5 to C8, C15)."""

from msgspec.structs import replace

from tabletop.prep.sheets import Trait, TraitKind
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.characters import traits
from tabletop.rules.move import Move
from tabletop.rules.play import cards, rolling
from tabletop.rules.state import PARTY, Card, Challenge, Character, Die, Source
from tabletop.words import Refusal, counted, tidy, tidy_name


def _in_play(move: Move, number: int) -> Card:
    card = move.card(number)
    if card.hidden:
        raise Refusal("A hidden card is not in play. Reveal it first.")
    return card


def overrule(move: Move, command: c.Overrule) -> str:
    move.need_pool()
    card, says = _in_play(move, command.card), tidy(command.says, "A line of narration")
    if command.won is None and card.ruled_won is None:
        raise Refusal("There is no ruling on that card to take back.")
    if command.won == card.ruled_won and not says:
        raise Refusal("That is already your ruling.")
    move.record(e.Overruled(card.number, command.won, says))
    return "taking back a ruling" if command.won is None else "the ruling"


def place(move: Move, command: c.Place) -> str:
    challenge, die, card = move.pool, move.die(command.die), _in_play(move, command.card)
    stays = die in challenge.dice_on(card.number)
    actor, says = (die.actor, die.says) if stays else (None, "")
    if command.by is not None:
        taker = move.in_scene(command.by).id
        actor = None if taker == die.owner else taker
    if command.says is not None:
        says = tidy(command.says, "A line of narration")
    move.record(e.Placed(die.number, card.number, actor, says))
    return f"{move.night.name(actor or die.owner)}'s action"


def lift(move: Move, command: c.Lift) -> str:
    die = move.die(command.die)
    if die in move.pool.dice_on(None):
        raise Refusal("That die is already in the pool.")
    move.record(e.Placed(die.number))
    return f"taking back {move.night.name(die.owner)}'s die"


def add_die(
    move: Move, by: Character, typed: int | None, source: Source, what: Trait | str = "", holder: int = PARTY
) -> None:
    """Adds a die that something brings: a trait on the holder's sheet, or a thing with only a name."""
    challenge = move.pool
    rolling.need_room(challenge, 1 + len(rolling.rollers(move.night)))
    # The source is no part of the identity, so undoing an asset to try a skill gives the same face.
    extras = sum(die.owner == by.id and die.source != "roll" for die in challenge.dice)
    face = move.face(typed, by.id, "extra", extras)
    label, trait = (what, "") if isinstance(what, str) else (what.name, what.identity)
    move.record(e.DieAdded(Die(challenge.dice_dealt + 1, by.id, face, source, label, holder, trait=trait)))


def has_served(challenge: Challenge, holder: int, trait: Trait) -> bool:
    """Whether a skill or a reusable asset has added its one die to this challenge."""
    use = (trait.kind, holder, trait.identity)
    kept = trait.kind == "skill" or trait.reusable
    return kept and any((die.source, die.holder, die.trait) == use for die in challenge.dice)


def boost(move: Move, command: c.Boost) -> str:
    challenge, by, night = move.pool, move.in_scene(command.by), move.night
    if (command.asset is None) == (command.skill is None):
        raise Refusal("Bring in one thing: an asset or a skill.")
    if challenge.rolled and not night.rules.boost_after_roll:
        raise Refusal("By your house rules, assets and skills come in before the roll.")
    source: Source = "skill" if command.asset is None else "asset"
    kind: TraitKind = "skill" if command.asset is None else "asset"
    name = command.asset or command.skill or ""
    holder = by.id if not command.party and traits.find(night, by.id, kind, name) else PARTY
    trait = traits.find(night, holder, kind, name)
    if trait is None:
        raise Refusal(f"{by.name} has no {kind} called “{name[:40]}”, and nor has the party.")
    kept = kind == "skill" or trait.reusable
    if has_served(challenge, holder, trait):
        raise Refusal(f"{trait.name} has already served in this challenge.")
    add_die(move, by, command.value, source, trait, holder)
    if not kept:
        traits.adjust(move, holder, replace(trait, count=-1))
    return f"{by.name}'s {trait.name}"


def push(move: Move, command: c.Push) -> str:
    challenge, by, cap = move.pool, move.in_scene(command.by), move.night.rules.pushes_per_character
    if cap is not None and sum(die.source == "push" and die.owner == by.id for die in challenge.dice) >= cap:
        raise Refusal(f"Your house rules allow each character {counted(cap, 'push', 'pushes')} a challenge.")
    (risk,) = cards.taken_in(move, [Card("risk", command.risk, effects=command.effects, pushed_by=by.id)])
    cards.put_down(move, risk, command.threatens)
    add_die(move, by, command.value, "push")
    return f"{by.name}'s push"


def escalate(move: Move, command: c.Escalate) -> str:
    by = move.in_scene(command.by)
    add_die(move, by, command.value, "escalation", tidy_name(command.asset, "What is brought in", needed=True))
    if command.risk is not None:
        (risk,) = cards.taken_in(move, [Card("risk", command.risk, effects=command.effects)])
        cards.put_down(move, risk)
    return f"{by.name}'s escalation"
