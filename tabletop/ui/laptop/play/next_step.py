"""The one obvious next thing, which Enter does, and a line that says what else the moment invites."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tabletop.audience.challenges import words_now, words_of
from tabletop.audience.features import stage_is_new
from tabletop.rules.challenges import rules_now, rules_of, standing
from tabletop.rules.commands import Scene, Sweep
from tabletop.rules.decide import why_not
from tabletop.rules.play import effects, rolling, scenes
from tabletop.rules.play.circumstances import countdown_due
from tabletop.rules.state import GM, Challenge, Spotlight
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import between, cards, clocks, keeping, preparation, showing, tables
from tabletop.ui.laptop.flows import rolling as roll_flows
from tabletop.ui.laptop.flows import scenes as scene_flows
from tabletop.ui.laptop.prompts.kinds import Flow
from tabletop.words import counted, listed


class NextStep(NamedTuple):
    label: str
    flow: Callable[[Desk], Flow] | None  # None once the night is over
    hint: str
    offers: tuple[str, ...]  # the actions that get a button, by name


def next_step(desk: Desk) -> NextStep:
    night = desk.night
    challenge, mourning = night.open_challenge, ("last words",) if night.fallen else ()
    if desk.reading and desk.scene_in_sight and (challenge or desk.reading != scenes.next_prepared(night)):
        return _reading(desk)
    if not desk.typed and (night.spotlight.handout or (challenge and night.spotlight != Spotlight())):
        hint = "The players see this in place of the board, until your next move."
        return NextStep("Back to the board", showing.back_to_the_board, hint, (*mourning, "show"))
    if night.spotlight.previously:
        hint = "The wall tells what happened last time. Let the players add to it."
        return NextStep("Begin tonight", showing.announce, hint, ("earlier nights", "show"))
    if night.stage == "over":
        return NextStep("The recap", None, "The recap is ready to copy.", (*mourning, "new night", "chronicle"))
    if night.draws and not desk.typed:
        return NextStep("See the result", between.aftermath, "A table's result is waiting for you.", ())
    if challenge and challenge.framed:
        return _framed(challenge)
    if challenge:
        return _in_challenge(desk, challenge)
    keep = _afterwards(desk)
    if effects.due(night):
        return NextStep("Consequences", between.aftermath, "The cards' effects are waiting.", keep)
    if stage_is_new(night) and not desk.typed and not why_not(night, Sweep()):
        hint = "Let the player tell how it happened. Then the wall announces what comes next."
        hint = hint if night.spotlight.dead else "Narrate the aftermath. Then the wall announces what comes next."
        heal = () if rules_now(night).why_no_healing(night) else ("heal",)
        return NextStep(
            words_now(night).title or f"Round {night.round}", showing.announce, hint, (*mourning, *keep, *heal)
        )
    teach = () if night.scenes else ("lessons",)
    if rules_now(night).is_finale:
        offers = (*mourning, *keep, *words_now(night).offers_before_roll)
        if night.challenge and not desk.typed:  # as after a scene, Enter clears the old dice and rolls none
            return NextStep(
                "To the dice" if stage_is_new(night) else "Next roll",
                scene_flows.open_next,
                "Or type the dice at once, GM first.",
                offers,
            )
        return _rolling(desk, offers)
    if night.in_rounds:
        hint = f"Up next: {listed(map(night.name, scenes.next_cast(night)))}. Frame it as a step toward the way out."
        return NextStep(
            "Next scene", scene_flows.open_next, hint, (*teach, *mourning, *keep, "heal", "regroup", "scene", "show")
        )
    if night.challenge is None:
        hint = "Open a scene, then lay out what could go wrong and what could be won."
        return NextStep("Open a scene", scene_flows.open_next, hint, (*teach, "risk", "reward", "template", "scene"))
    if countdown := countdown_due(night):
        hint = "Narrate the aftermath. Then the circumstances change, before the next scene."
        step = partial(clocks.tick, name=countdown.name)
        return NextStep("Things change", step, hint, (*keep, "show", "next part", "scene"))
    if night.played and not scenes.unplayed(night) and night.scenario and night.scenario.epilogue:
        hint = "That was the last prepared scene. The epilogue ends the night; O plays on."
        return NextStep("The epilogue", scene_flows.end, hint, ("scene", "end", "change", *keep, "next part"))
    if night.played and not scenes.unplayed(night):
        hint = "That was the last prepared scene. End the night, or play on."
        return NextStep("A new scene", scene_flows.open_next, hint, ("end", "change", *keep, "next part"))
    hint = "Narrate the aftermath. Then things change: let the players' choices lead."
    return NextStep("Next scene", scene_flows.open_next, hint, ("change", *keep, "show", "next part", "scene"))


def _afterwards(desk: Desk) -> tuple[str, ...]:
    """The offers that a fresh result brings."""
    night = desk.night
    cost, keep = keeping.won_at_a_cost(desk), keeping.to_keep(desk)
    late = night.has_rounds and night.challenge and night.challenge.dice and not night.swept
    return tuple(name for name, offered in (("reroll", late), ("keep", keep), ("cost", cost)) if offered)


def _rolling(desk: Desk, offers: tuple[str, ...]) -> NextStep:
    """Enter never rolls for a table that types its dice."""
    if desk.typed or desk.night.types_dice:
        return NextStep("Enter the dice", roll_flows.enter, _typing_hint(desk), offers)
    return NextStep("Roll", roll_flows.roll_the_rest, _typing_hint(desk), offers)


def _reading(desk: Desk) -> NextStep:
    if desk.night.open_challenge or desk.why_not(Scene()):
        back = partial(preparation.read, number=None)
        return NextStep("Back to the board", back, "Only you see this. The wall goes on as it was.", ("scene",))
    return NextStep("Open this scene", scene_flows.open_the_one_read, "Esc goes back to the coming one.", ("scene",))


def _typing_hint(desk: Desk) -> str:
    due, at = rolling.dice_due(desk.night), rolling.next_due(desk.typed)
    if at == len(due):
        return "Every die is typed."
    whose = "the GM's" if due[at].owner == GM else f"{desk.night.name(due[at].owner)}'s"
    if rolling.uses_bank(desk.night) and not due[at].for_bank:
        return f"Type {whose} pick from the bank. Space takes the highest for the rest."
    return f"Type {whose} die, or click any die. Space lets the app roll {'the rest' if desk.typed else 'them all'}."


def _framed(challenge: Challenge) -> NextStep:
    if challenge.cards_dealt:
        hint = "The players see no cards yet. Typing the dice lays them out too."
        return NextStep("Lay out the cards", scene_flows.lay_out, hint, ("talk", "show", "who", "scene"))
    hint = "Let them talk. If it comes to dice after all, add a card."
    return NextStep("End the scene", scene_flows.close, hint, ("risk", "reward", "show", "who"))


def _in_challenge(desk: Desk, challenge: Challenge) -> NextStep:
    words, stands = words_of(challenge), standing(desk.night)
    if not stands.ready and rules_of(challenge).has_pool and not challenge.cards and not desk.typed:
        hint = "Lay out the risks and rewards. Make each one concrete."
        if desk.night.in_rounds:
            each, size = scenes.cards_that_suit(len(challenge.who)), len(challenge.who)
            suit = f"{counted(each, 'risk')} and {counted(each, 'reward')} suit {counted(size, 'character')}"
            hint = f"{suit}. Any risk that happens costs 1 Stress."
        if tables.can_suggest_a_scene(desk):
            return NextStep("Suggest cards", tables.suggest, hint, ("risk", "reward", "template", "talk", "who"))
        return NextStep("Add a risk", cards.add, hint, ("risk", "reward", "template", "suggest", "talk", "who"))
    if not stands.ready:
        return _rolling(desk, words.offers_before_roll)
    if not challenge.dice:
        hint = "Everyone ignores it, so nothing is rolled."
        return NextStep("Resolve", scene_flows.resolve, hint, ("ignore", "heal"))
    label = f"Resolve, {stands.unused_successes} unused" if stands.unused_successes and stands.open_cards else "Resolve"
    return NextStep(label, scene_flows.resolve, words.hint, words.offers(desk.night))
