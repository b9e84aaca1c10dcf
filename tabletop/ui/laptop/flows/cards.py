"""Adding cards and changing them."""

import re
from typing import get_args

from msgspec.structs import replace

from tabletop.audience.gm import effect_words
from tabletop.prep.cards import CardKind, Effect, EffectKind, PreparedCard
from tabletop.prep.typed import read_cards
from tabletop.rules import commands as c
from tabletop.rules import traits
from tabletop.rules.state import PARTY, Card
from tabletop.ui.board.targets import Target
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, Ask, Asking, Choice, Flow
from tabletop.words import Refusal, whole_number

_AMOUNT = re.compile(r"(.+?) +([-−+]?[0-9]{1,4})")
_SPECIAL = "Name the special Prize. Every scene of this round will offer it"


def deal_command(desk: Desk, cards: tuple[PreparedCard, ...]) -> c.Command:
    """With no challenge open, cards open one."""
    return c.Deal(cards) if desk.night.open_challenge else c.Scene(cards=cards)


def add(desk: Desk, kind: CardKind = "risk", hidden: bool = False) -> Flow:
    asking.need(desk, deal_command(desk, (PreparedCard(kind, "anything"),)))
    advice = "What happens unless it is stopped?" if kind == "risk" else "What can they get?"
    blind = hidden and not desk.secrets
    advice = "The players can see this screen, so your typing does not show." if blind else f"{advice} Be concrete."
    question, text = f"New {'hidden ' * hidden}{kind}. {advice}", ""
    question += " Shift+Enter starts another card."
    at = Target("new card", name="hidden" if hidden else kind)
    while cards := read_cards(text := (yield Ask(question, text, at, lines=True, blind=blind)), kind):
        if desk.try_to(deal_command(desk, tuple(replace(card, hidden=card.hidden or hidden) for card in cards))):
            return


def special_prize(desk: Desk) -> Flow:
    def command(name: str) -> c.Command:
        return deal_command(desk, (PreparedCard("reward", name, prize=name),))

    if not desk.night.in_rounds:
        raise Refusal("The rounds are over, and no more Prizes are won.")
    yield from asking.words(desk, _SPECIAL, command)


def paste(desk: Desk, text: str) -> Flow:
    if not (cards := read_cards(text)):
        raise Refusal("There is no text to paste. Each line becomes a card: − a risk, + a reward.")
    yield from asking.perform(desk, deal_command(desk, cards))


def choose(desk: Desk) -> Flow:
    asking.open_challenge(desk)
    yield from card_menu(desk, (yield from asking.pick("Change which card?", asking.cards(desk))))


def card_menu(desk: Desk, number: int) -> Flow:
    challenge = asking.open_challenge(desk)
    card, other = challenge.card(number), "reward" if challenge.card(number).kind == "risk" else "risk"
    choices = [
        option(desk, "E", "Reword…", reword(desk, number)),
        option(desk, "H", "Reveal", c.Reveal(number)) if card.hidden else option(desk, "H", "Hide", c.Hide(number)),
        option(desk, "F", f"Make it a {other}", c.EditCard(number, kind="reward" if other == "reward" else "risk")),
        option(desk, "M", "Move…", _move(desk, number)),
    ]
    if challenge.kind == "pool":
        if desk.secrets:
            choices.append(option(desk, "X", "Effects…", _effects(desk, number)))
        if card.kind == "risk" and desk.night.has_rounds:
            choices.append(option(desk, "W", "Whom it threatens…", _threatens(desk, card)))
        where = asking.words(desk, "Where is this?", lambda text: c.EditCard(number, place=text), card.place)
        when = asking.words(desk, "Over how long?", lambda text: c.EditCard(number, span=text), card.span)
        choices += [option(desk, "L", "Place…", where, card.place), option(desk, "T", "Span of time…", when, card.span)]
    if card.kind == "reward" and desk.night.in_rounds:
        special = asking.words(desk, _SPECIAL, lambda text: c.EditCard(number, prize=text), card.prize)
        choices.append(option(desk, "P", "Special Prize…", special, card.prize))
    yield from asking.menu(desk, card.text, [*choices, option(desk, BACKSPACE, "Remove", c.RemoveCard(number))])


def reword(desk: Desk, number: int) -> Flow:
    was = asking.open_challenge(desk).card(number).text
    yield from asking.words(
        desk, "Reword the card", lambda text: c.EditCard(number, text), was, Target("card text", number)
    )


def move_command(desk: Desk, number: int, onto: int) -> c.MoveCard:
    return c.MoveCard(number, [card.number for card in asking.open_challenge(desk).cards].index(onto) + 1)


def _move(desk: Desk, number: int) -> Flow:
    choices = asking.cards(desk, lambda onto: desk.why_not(move_command(desk, number, onto)))
    desk.do(move_command(desk, number, (yield from asking.pick("It takes the place of which card?", choices))))


def _threatens(desk: Desk, card: Card) -> Flow:
    choices = asking.characters(desk, lambda name: desk.why_not(c.EditCard(card.number, threatens=(name,))))
    named = yield from asking.several("It threatens (none is everyone):", choices, map(desk.night.name, card.threatens))
    desk.do(c.EditCard(card.number, threatens=tuple(named)))


def _effects(desk: Desk, number: int) -> Flow:
    card = asking.open_challenge(desk).card(number)
    choices = [Choice(f"Add: {_EFFECTS[kind]}…", kind) for kind in get_args(EffectKind)]
    choices += [Choice(f"Remove: {effect_words(effect)}", at) for at, effect in enumerate(card.effects)]
    question = "If it happens" if card.kind == "risk" else "If it is claimed"
    chosen = yield from asking.pick(question, asking.keyed(choices), row=False)
    if isinstance(chosen, int):
        desk.do(c.EditCard(number, effects=card.effects[:chosen] + card.effects[chosen + 1 :]))
    else:
        effect = yield from _new_effect(desk, chosen, card.kind)
        tables = tuple(table for table in desk.tables if chosen == "table" and table.name == effect.name)
        desk.do(c.EditCard(number, effects=(*card.effects, effect), tables=tables))


_EFFECTS = {
    "condition": "a condition",
    "counter": "a counter goes up or down",
    "asset": "an asset is gained",
    "clock": "a clock ticks",
    "table": "a roll on a table",
}


def _new_effect(desk: Desk, kind: EffectKind, card: CardKind) -> Asking[Effect]:
    night = desk.night
    if kind in ("table", "clock"):
        known = [each.name for each in (desk.tables if kind == "table" else night.clocks)]
        choices = [Choice(name, name) for name in known] + [Choice("Another…", "", "N")] * (kind == "clock")
        name = (yield from asking.pick("Which?", asking.keyed(choices), row=False)) if known else ""
        return Effect(kind, name or (yield Ask(f"Name the {kind}")))
    if kind == "counter":
        counters = [trait.name for trait in night.party if trait.kind == "counter"]
        typed = yield Ask(f"Which counter, and by how much? Such as “{(*counters, 'Supplies')[0]} -2”")
        name, amount = (
            found.groups() if (found := _AMOUNT.fullmatch(typed)) else (typed, "-1" if card == "risk" else "1")
        )
        effect = Effect(kind, name, whole_number(amount))
        if traits.find(night, PARTY, kind, name):
            return replace(effect, whom="party")
    else:
        effect = Effect(kind, (yield Ask(f"Name the {kind}")))
    whom = [Choice("One character", "one"), Choice("Everyone in the scene", "all"), Choice("The party", "party")]
    return replace(effect, whom=(yield from asking.pick("Whom does it hit?", asking.keyed(whom))))
