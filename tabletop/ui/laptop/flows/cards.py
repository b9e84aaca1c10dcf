"""Adding cards and changing them."""

from collections.abc import Callable
from typing import Any

from tabletop.limits import MAX_CARDS, MAX_NEEDS
from tabletop.prep.cards import PreparedCard
from tabletop.rules import commands as c
from tabletop.rules.challenges import rules_of
from tabletop.rules.state import Card
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, between, card_effects, maps, naming, remembering
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.flows.dealing import dealing, tables_of
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, Choice, Flow
from tabletop.words import Refusal, counted

Change = Callable[..., c.Command]  # takes the new values of a card's fields, by name
_PLACES = ("first", "second", "third", *(f"{place}th" for place in range(4, MAX_CARDS + 1)))
_SPECIAL = "Name the special Prize. Every scene of this round will offer it"


def put_down(desk: Desk, command: c.Command) -> Flow:
    """Gives a command that may open a scene, once the last one's consequences are settled."""
    if isinstance(command, c.Scene | c.Deal | c.Hold):
        checked = yield from naming.checked_cards(desk, command.cards)
        command = command if checked == command.cards else dealing(desk, checked)
    if isinstance(command, c.Scene):
        yield from between.settle_first(desk)
    desk.do(command)
    if isinstance(command, c.Hold):
        desk.tell("It waits for the next scene." if len(command.cards) == 1 else "They wait for the next scene.")


def reveal(desk: Desk) -> Flow:
    """Where players can see, a hidden card goes by its place among the hidden ones."""
    challenge, choices = asking.open_challenge(desk), []
    for command, place in zip(desk.backstage.reveals(), _PLACES, strict=False):
        label = f"The {place} hidden card" if desk.shared else challenge.card(command.card).text
        choices.append(option(desk, label, command))
    if not choices:
        raise Refusal("No card is hidden.")
    yield from asking.menu(desk, "Reveal which card?", choices)


def special_prize(desk: Desk) -> Flow:
    if not desk.night.in_rounds:
        raise Refusal("The rounds are over, and no more Prizes are won.")
    yield from between.settle_first(desk)
    yield from asking.words(desk, _SPECIAL, lambda name: dealing(desk, (PreparedCard("reward", name, prize=name),)))


def overrule(desk: Desk) -> Flow:
    challenge = asking.open_challenge(desk)

    def barred(number: int) -> str | None:
        return desk.why_not(c.Overrule(number, not challenge.card(number).ruled_won))

    card = challenge.card((yield from asking.pick("Rule on which card?", asking.cards(desk, barred))))
    yield from asking.menu(desk, "Whatever the dice say:", _rulings(desk, card), shape="row")


def _rulings(desk: Desk, card: Card) -> list[Choice]:
    """Offers the rulings that would change something (C15)."""
    won, not_won = ("stopped", "that it happens") if card.kind == "risk" else ("claimed", "it lost")
    rulings = ((True, f"Rule it {won}"), (False, f"Rule {not_won}"), (None, "Let the dice decide"))
    return [option(desk, words, c.Overrule(card.number, x)) for x, words in rulings if x != card.ruled_won]


def choose(desk: Desk) -> Flow:
    asking.open_challenge(desk)
    yield from card_menu(desk, (yield from asking.pick("Change which card?", asking.cards(desk))))


def card_menu(desk: Desk, number: int) -> Flow:
    challenge = asking.open_challenge(desk)
    card, in_a_pool = challenge.card(number), rules_of(challenge).has_pool
    in_play = [
        option(desk, "Reveal", c.Reveal(number)) if card.hidden else option(desk, "Hide", c.Hide(number)),
        *(_rulings(desk, card) if in_a_pool and not card.hidden else ()),
        option(desk, "Move…", _move(desk, number)),
    ]
    if in_a_pool and card.kind == "risk" and desk.night.has_stress:
        in_play.append(option(desk, "Whom it threatens…", _threatens(desk, card)))

    def change(**fields: Any) -> c.Command:
        return c.EditCard(number, tables=tables_of(desk, fields.get("effects", ())), **fields)

    if not card.hidden:
        point = asking.at_once(lambda: maps.point_at_card(desk, number))
        in_play.append(option(desk, "Point at it", point, "or Shift and a click"))
    yield from edit(desk, card, change, c.RemoveCard(number), in_play, in_a_pool)


def edit(
    desk: Desk, card: PreparedCard, change: Change, removal: c.Command, more: list[Choice], in_a_pool: bool
) -> Flow:
    """Offers every change to a card, whether it is in play or prepared. `more` are those of its kind alone."""

    def words(label: str, question: str, field: str) -> Choice:
        was = getattr(card, field)
        asked = asking.words(desk, question, lambda text: change(**{field: text}), was, card.hidden)
        return option(desk, label, asked, "" if field == "text" else was)

    other = "reward" if card.kind == "risk" else "risk"
    choices = [
        *remembering.rulings(desk, card.when),
        words("Reword…", "Reword the card", "text"),
        *more,
        option(desk, f"Make it a {other}", change(kind=other)),
    ]
    if in_a_pool:
        for needs in (needs for needs in range(1, MAX_NEEDS + 1) if needs != card.needs):  # C16
            choices.append(option(desk, f"Needs {counted(needs, 'success', 'successes')}", change(needs=needs)))
        if not desk.shared:  # there they are blanks, which must not be written back
            choices.append(option(desk, "Effects…", card_effects.choose(desk, card, change)))
        choices += [words("Place…", "Where is this?", "place"), words("Span of time…", "Over how long?", "span")]
    if card.kind == "reward" and desk.night.in_rounds:
        choices.append(words("Special Prize…", _SPECIAL, "prize"))
    yield from asking.menu(desk, card.text, [*choices, option(desk, "Remove", removal, key=BACKSPACE)])


def _move(desk: Desk, number: int) -> Flow:
    choices = asking.cards(desk, lambda onto: desk.why_not(desk.backstage.card_move(number, onto)))
    desk.do(desk.backstage.card_move(number, (yield from asking.pick("It takes the place of which card?", choices))))


def _threatens(desk: Desk, card: Card) -> Flow:
    choices = asking.characters(desk, lambda name: desk.why_not(c.EditCard(card.number, threatens=(name,))))
    named = yield from asking.several(
        "Whom does it threaten? None is everyone", choices, map(desk.night.name, card.threatens)
    )
    desk.do(c.EditCard(card.number, threatens=tuple(named)))
