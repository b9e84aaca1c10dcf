"""The one obvious next thing, which Enter does, and a line that says what else the moment invites."""

from collections.abc import Callable
from typing import NamedTuple

from tabletop.rules import effects, rolling, scenes
from tabletop.rules.state import GM, Challenge
from tabletop.rules.verdict import is_ready, open_cards, unused_successes
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import between, cards
from tabletop.ui.laptop.flows import rolling as roll_flows
from tabletop.ui.laptop.flows import scenes as scene_flows
from tabletop.ui.laptop.prompts.kinds import Flow
from tabletop.words import listed


class NextStep(NamedTuple):
    label: str
    flow: Callable[[Desk], Flow] | None  # None once the night is over
    hint: str
    offers: tuple[str, ...]  # the actions that get a button, by name


def next_step(desk: Desk) -> NextStep:
    night = desk.night
    challenge, mourning = night.open_challenge, ("last words",) * bool(night.fallen)
    if night.stage == "over":
        return NextStep("Read the story", None, "The night is over.", (*mourning, "new night", "replay"))
    if night.draws and not desk.typed:
        return NextStep("See the result", between.aftermath, "A table's result is waiting for you.", ())
    if challenge:
        return _in_challenge(desk, challenge) if is_ready(challenge) else _before_roll(desk, challenge)
    keep = ("keep",) * bool(between.claimed(desk))
    if effects.due(night):
        return NextStep("Consequences", between.aftermath, "The cards' effects are waiting.", keep)
    if night.stage in ("endgame", "last turn"):
        offers = (*mourning, *("heal",) * (night.stage == "endgame"))
        if night.challenge and not desk.typed:  # as after a scene, Enter clears the old dice and rolls none
            first = "The Endgame" if night.stage == "endgame" else "The last turn"
            label = "Next roll" if night.challenge.stage == night.stage else first
            return NextStep(label, scene_flows.open_next, "Or type the dice at once, GM first.", offers)
        return NextStep("Roll", roll_flows.roll_the_rest, _typing_hint(desk), offers)
    if night.in_rounds:
        hint = f"Up next: {listed(map(night.name, scenes.next_cast(night)))}. Frame it as a step toward the way out."
        return NextStep("Next scene", scene_flows.open_next, hint, (*mourning, "heal", "regroup", "scene", *keep))
    if night.challenge is None:
        hint = "Open a scene, then lay out what could go wrong and what could be won."
        return NextStep("Open a scene", scene_flows.open_next, hint, ("risk", "reward", "template", "scene"))
    if night.played and not scenes.unplayed(night):
        hint = "That was the last prepared scene. End the night and take the story home, or play on."
        return NextStep("A new scene", scene_flows.open_next, hint, ("end", "change", *keep, "next part"))
    hint = "Narrate the aftermath. Then the circumstances change: let the players' choices lead."
    return NextStep("Next scene", scene_flows.open_next, hint, ("change", *keep, "next part", "scene"))


def _typing_hint(desk: Desk) -> str:
    who = roll_flows.awaited(desk)[len(desk.typed)]
    whose = "the GM's" if who == GM else f"{desk.night.name(who)}'s"
    if rolling.uses_bank(desk.night) and not rolling.bankers(desk.night):
        return f"Type {whose} pick from the bank. Space takes the highest for the rest."
    return f"Type {whose} die, 1 to 6. Space lets the app roll {'the rest' if desk.typed else 'them all'}."


def _before_roll(desk: Desk, challenge: Challenge) -> NextStep:
    if challenge.kind == "pool" and not challenge.cards and not desk.typed:
        hint = "Lay out the risks and rewards. Make each one concrete."
        return NextStep("Add a risk", cards.add, hint, ("risk", "reward", "template", "suggest", "who"))
    offers = {
        "pool": ("risk", "reward", "boost", "push", "who"),
        "contest": ("risk", "reward", "ignore", "heal", "special", "who"),
        "endgame": ("heal",),
        "last turn": (),
    }
    return NextStep("Roll", roll_flows.roll_the_rest, _typing_hint(desk), offers[challenge.kind])


def _in_challenge(desk: Desk, challenge: Challenge) -> NextStep:
    if challenge.kind == "pool":
        hint = "Drag each die onto a card, or press its number and then the card's letter."
        prizes = ("reroll", "heal") * desk.night.has_rounds
        unused = unused_successes(challenge) * bool(open_cards(challenge))
        label = f"Resolve, {unused} unused" if unused else "Resolve"
        return NextStep(label, scene_flows.resolve, hint, (*prizes, "boost", "push", "escalate", "risk", "reward"))
    if not challenge.dice:
        return NextStep(
            "Resolve", scene_flows.resolve, "Everyone ignores it, so nothing is rolled.", ("ignore", "heal")
        )
    if challenge.kind == "last turn":
        hint = "Drag a Prize onto either die to reroll it. With no Prizes left, the survivor pays in Stress."
        return NextStep("Resolve", scene_flows.resolve, hint, ("reroll", "die"))
    hint = "Drag a Prize ◆ onto a die to reroll it, or onto a character to heal. Stress need not be injury."
    return NextStep("Resolve", scene_flows.resolve, hint, ("reroll", "heal", "die"))
