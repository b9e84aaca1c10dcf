"""What stays of a resolved challenge: a Prize's name (E16), an asset, a condition, a cost (C17)."""

from dataclasses import replace

from tabletop.prep.cards import PreparedCard
from tabletop.rules import commands as c
from tabletop.rules.challenges import standing
from tabletop.rules.characters import prizes
from tabletop.rules.play import scenes
from tabletop.rules.state import Card
from tabletop.ui.board.targets import Target
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, sheets
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import ENTER, Choice, Flow, Pick
from tabletop.words import Refusal, listed, quoted, short

_KEPT_AS = {"claimed": "an asset", "happened": "a condition"}


def to_keep(desk: Desk) -> list[Card]:
    night = desk.night
    if night.challenge is None or night.stage == "over":
        return []
    named = prizes.to_be_taken(night)
    return [card for card in night.challenge.in_play if card in named or card.outcome in _KEPT_AS]


def _names_a_prize(desk: Desk, card: Card, holder: int) -> bool:
    return holder in prizes.to_be_named(desk.night) and card in prizes.to_be_taken(desk.night)


def why_not_keep(desk: Desk, card: Card, holder: int) -> str | None:
    if card.outcome in _KEPT_AS or _names_a_prize(desk, card, holder):
        return None
    return f"{desk.night.holder_name(holder)} has no new Prize to name after it."


def _card_choices(desk: Desk, cards: list[Card]) -> list[Choice]:
    """On the board, or as buttons once the result has left it."""
    shown = {choice.value: choice for choice in asking.cards(desk)}
    return asking.keyed(shown.get(card.number) or Choice(short(card.name), card.number) for card in cards)


def keep(desk: Desk, number: int | None = None, holder: int | None = None) -> Flow:
    cards = {card.number: card for card in to_keep(desk)}
    if not cards:
        raise Refusal("There is nothing to keep: no reward has just been won, and no risk has just happened.")
    card = cards[number or (yield from asking.pick("Keep which card?", _card_choices(desk, [*cards.values()])))]
    if holder is None:
        takers = [replace(x, why_not=why_not_keep(desk, card, x.value)) for x in sheets.holders(desk)]
        question = f"Who {'takes' if card.kind == 'reward' else 'is left with'} {quoted(card.name)}?"
        holder = yield from asking.pick(question, takers)
    who = sheets.owner(desk, holder or 0)
    if who and _names_a_prize(desk, card, holder or 0):
        desk.do(c.Take(who, card.number))
        return

    def give(name: str) -> c.Give:
        return c.Give(who, asset=name) if card.kind == "reward" else c.Give(who, condition=name)

    yield from asking.insist(desk, f"A short name for it, as {_KEPT_AS[str(card.outcome)]}", give, card.name)


def offer_the_reward(desk: Desk) -> Flow:
    """Offers the one reward to the one winner. A death comes first, so then it waits to be asked for."""
    night = desk.night
    winners, rewards = list(prizes.to_be_named(night)), prizes.to_be_taken(night)
    if len(winners) != 1 or len(rewards) != 1 or night.spotlight.dead or night.stage == "over":
        return
    who, card = night.name(winners[0]), rewards[0]
    rename = asking.insist(desk, "The Prize's name", lambda name: c.Take(who, card.number, name), card.name)
    take = c.Take(who, card.number)
    choices = [
        option(desk, "Take it", take, key=ENTER),
        option(desk, "Rename…", rename, key="/"),
        Choice("", take, target=Target("sheet", winners[0]), quiet=True),
    ]
    yield from asking.perform(desk, (yield Pick(f"{who} takes {quoted(card.name)}?", choices)))


def won_at_a_cost(desk: Desk) -> list[Card]:
    challenge = desk.night.challenge
    if challenge is None or not challenge.resolved or not challenge.cost_up_to or desk.night.stage == "over":
        return []
    stands = standing(desk.night).cards
    return [card for card in challenge.in_play if card.number in stands and stands[card.number].cost]


def name_costs(desk: Desk) -> Flow:
    if not won_at_a_cost(desk):
        raise Refusal("No card has just been won at a cost.")
    yield from offer_costs(desk)


def offer_costs(desk: Desk) -> Flow:
    for card in won_at_a_cost(desk):
        doers = standing(desk.night).cards[card.number].succeeded
        names = listed(dict.fromkeys(short(desk.night.name(who)) for who in doers))
        risk = asking.words(desk, _risk_question(desk), lambda x: c.Hold((PreparedCard("risk", x),)))
        choices = [
            Choice("A condition…", _condition(desk, doers), "1"),
            Choice("A line…", asking.words(desk, f"What does it cost {names}?", c.Note), "2"),
            Choice("A risk next scene…", risk, "3"),
            Choice("No cost", None, ENTER),
            Choice("", None, target=Target("card", card.number), quiet=True, chosen=True),
        ]
        if flow := (yield Pick(f"What does {quoted(card.name)} cost {names}?", choices)):
            yield from flow


def _risk_question(desk: Desk) -> str:
    night = desk.night
    whose = f", for {listed(map(night.name, scenes.next_cast(night)), most=4)}" if night.in_rounds else ""
    return f"What risk does the next scene hold{whose}?"


def _condition(desk: Desk, doers: tuple[int, ...]) -> Flow:
    choices = sheets.holders(desk)
    holder = doers[0] if len(set(doers)) == 1 else (yield from asking.pick("Who bears it?", choices))
    yield from sheets.give(desk, holder, "condition")
