"""A card's effects: adding one, removing one, and keeping one from the players."""

from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace

from tabletop.audience.stakes import effect_words
from tabletop.prep import shorthand
from tabletop.prep.cards import Effect, EffectKind, PreparedCard
from tabletop.rules.commands import Command
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, naming
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.flows.dealing import known
from tabletop.ui.laptop.prompts.kinds import Ask, Asking, Choice, Flow
from tabletop.words import Refusal

_KINDS = {
    "condition": "a condition",
    "counter": "a counter goes up or down",
    "asset": "an asset is gained",
    "clock": "a clock ticks",
    "table": "a roll on a table",
    "status": "a status, such as dead",
    "fact": "a fact to remember",
}


def choose(desk: Desk, card: PreparedCard, change: Callable[..., Command]) -> Flow:
    def add(kind: EffectKind) -> Flow:
        if new := (yield from _new_effects(desk, kind, card)):
            desk.do(change(effects=(*card.effects, *new)))

    def becomes(at: int, *new: Effect) -> Command:
        return change(effects=(*card.effects[:at], *new, *card.effects[at + 1 :]))

    choices = [option(desk, f"Add: {_KINDS[kind]}…", add(kind)) for kind in get_args(EffectKind)]
    for at, effect in enumerate(card.effects):
        words = effect_words(desk.night.known.as_called_now(effect))
        choices.append(option(desk, f"Remove: {words}", becomes(at)))
        if effect.kind not in ("fact", "table"):  # those are never stakes
            label = "Show the players" if effect.secret else "Keep secret"
            choices.append(option(desk, f"{label}: {words}", becomes(at, replace(effect, secret=not effect.secret))))
    yield from asking.menu(desk, "If it happens" if card.kind == "risk" else "If it is claimed", choices)


def _new_effects(desk: Desk, kind: EffectKind, card: PreparedCard) -> Asking[list[Effect]]:
    night, question = desk.night, f"Name the {kind}"
    if kind == "status":
        return (yield from _new_status(desk))
    if kind in ("table", "clock") and (named := desk.tables if kind == "table" else night.clocks):
        choices = [Choice(each.name, each.name) for each in named]
        choices += [Choice("Another…", "")] if kind == "clock" else []
        if name := (yield from asking.pick("Which?", asking.keyed(choices), shape="list")):
            return [Effect(kind, name)]
    if kind == "counter":
        example = next((trait.name for trait in night.party if trait.kind == "counter"), "Supplies")
        question = f"Which counter, and by how much? Such as “{example} -2”"
    typed = shorthand.effects((yield Ask(question, secret=True)), card, known(desk), kind)
    effects = yield from naming.checked_effects(desk, typed, card)
    if not any(effect.hits_a_sheet and effect.whom == "one" for effect in effects):
        return list(effects)
    choices = [Choice("One character", "one"), Choice("Everyone in the scene", "all"), Choice("The party", "party")]
    whom = yield from asking.pick("Whom does it hit?", asking.keyed(choices))
    return [replace(effect, whom=whom) if effect.whom == "one" else effect for effect in effects]


def _new_status(desk: Desk) -> Asking[list[Effect]]:
    if not desk.night.world:
        raise Refusal("A status belongs to a person, a place or a clue, and there is none yet. Type @ and a name.")
    name = yield from asking.look_up(
        "Whose status?", [Choice(x.name, x.name, detail=x.status) for x in desk.night.world]
    )
    status = yield Ask(f"{name} is then…", secret=True)
    return [Effect("status", name, value=status)] if status else []
