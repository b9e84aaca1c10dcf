"""Asking about a typed effect that names nothing, but nearly names something."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.audience.stakes import effect_words
from tabletop.prep import shorthand
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.identity import with_name
from tabletop.prep.names import Known, near_name
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.flows.dealing import known
from tabletop.ui.laptop.prompts.kinds import ENTER, Asking, Choice
from tabletop.words import quoted, short


def checked_cards(desk: Desk, cards: Sequence[PreparedCard]) -> Asking[tuple[PreparedCard, ...]]:
    checked = []
    for card in cards:
        effects = yield from checked_effects(desk, card.effects, card)
        checked.append(replace(card, effects=effects))
    return tuple(checked)


def checked_effects(desk: Desk, effects: Sequence[Effect], card: PreparedCard) -> Asking[tuple[Effect, ...]]:
    """Gives the effects as the GM meant them. Where players can see, it asks only about what they will be shown."""
    checked = list(effects)
    for at, typed in enumerate(effects):
        is_unseen = desk.shared and (typed.secret or card.hidden)
        if not is_unseen and (meant := _meant(known(desk), typed, card)):
            choices = [
                Choice(f"Yes: {short(meant.name)}", meant, ENTER, detail=effect_words(meant)),
                Choice(f"No: a new {typed.kind}", typed, "1"),
            ]
            question = f"There is no {typed.kind} {quoted(typed.name)}. Did you mean {quoted(meant.name)}?"
            checked[at] = yield from asking.pick(question, choices)
    return tuple(checked)


def _meant(names: Known, typed: Effect, card: PreparedCard) -> Effect | None:
    who, verb, status = typed.name.partition(" is ")
    as_a_status = Effect("status", who, value=status, secret=typed.secret)
    if verb and typed.kind != "fact" and (near := near_name(names, as_a_status)):
        return replace(as_a_status, name=near)
    near = near_name(names, typed)
    if not near or typed.kind == "status":
        return replace(typed, name=near) if near else None
    held = with_name(names.carried, near)
    meant = shorthand.effects(f"{held.kind}: {near}" if held else near, card, names)[0]
    has_an_amount = typed.amount != 1 or typed.kind in ("counter", "clock")
    return replace(meant, amount=typed.amount if has_an_amount else meant.amount, secret=typed.secret)
