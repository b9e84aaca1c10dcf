"""Cards: added, changed and removed at any moment of an open challenge (C1, C12, C13)."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import asdict, replace

from tabletop.limits import MAX_CARDS, MAX_HELD, MAX_KEPT_TABLES
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.identity import same_but
from tabletop.prep.pointers import Pointer, Repoint, pointers_on, repointed_card
from tabletop.prep.tables import Table
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.characters import traits
from tabletop.rules.move import Move
from tabletop.rules.state import Card
from tabletop.words import Refusal, folded, tidy, tidy_name

C = TypeVar("C", bound=PreparedCard)


def as_prepared(card: Card) -> PreparedCard:
    return PreparedCard(**{field: getattr(card, field) for field in PreparedCard.__struct_fields__})


def taken_in(move: Move, cards: Iterable[C], own: Iterable[PreparedCard] = ()) -> tuple[C, ...]:
    """Points the effects and tests of a command's cards at what they name tonight."""
    how = linking(move, (pointer for card in own for pointer in pointers_on(card)))
    return tuple(repointed_card(card, how) for card in cards)


def linking(move: Move, own: Iterable[Pointer]) -> Repoint:
    """Gives what turns names into identities. Pointers that were already the night's `own` stay as they are."""
    settled = set(own)
    return lambda pointer: pointer if pointer in settled else move.night.known.linked(pointer)


def put_down(move: Move, card: Card, threatens: tuple[str, ...] | None = None) -> None:
    challenge = move.challenge
    if len(challenge.cards) >= MAX_CARDS:
        raise Refusal(f"A challenge holds at most {MAX_CARDS} cards.")
    move.record(e.CardAdded(_checked(move, replace(card, number=challenge.cards_dealt + 1), threatens)))


def _checked(move: Move, card: Card, threatens: tuple[str, ...] | None) -> Card:
    if threatens and card.kind != "risk":
        raise Refusal("Only a risk threatens anyone.")
    if card.prize and card.kind != "reward":
        raise Refusal("Only a reward can carry a special Prize.")
    return replace(
        card,
        text=tidy(card.text, "A card", needed=True),
        place=tidy_name(card.place, "A place"),
        span=tidy_name(card.span, "A span of time"),
        prize=tidy_name(card.prize, "A Prize's name"),
        short=tidy_name(card.short, "A card's short name"),
        effects=tuple(map(_checked_effect, card.effects)),
        threatens=card.threatens if threatens is None else move.group(threatens, move.in_scene),
    )


def _checked_effect(effect: Effect) -> Effect:
    name = tidy_name(effect.name, "An effect's name", needed=True)
    return replace(effect, name=name, value=tidy_name(effect.value, "A status"))


def checked_as_prepared(move: Move, card: PreparedCard) -> PreparedCard:
    return as_prepared(_checked(move, Card(**asdict(card)), None))


def lay_out(move: Move, cards: Iterable[PreparedCard], tables: tuple[Table, ...], loose: bool = False) -> None:
    provide(move, tables)
    for card in cards:
        put_down(move, Card(**asdict(card), loose=loose))


def provide(move: Move, tables: tuple[Table, ...]) -> None:
    """Keeps the tables that cards roll on. Where the scenario has one of the same name, it stands."""
    if not tables:
        return
    own = {folded(table.name) for table in move.night.scenario.tables} if move.night.scenario else set()
    keep(move, tuple(table for table in tables if folded(table.name) not in own))


def keep(move: Move, tables: tuple[Table, ...]) -> None:
    """Copies tables into the session, so that its file stands alone."""
    if tables and len({table.name for table in move.night.tables + tables}) > MAX_KEPT_TABLES:
        raise Refusal(f"A night keeps at most {MAX_KEPT_TABLES} tables from outside its scenario.")
    latest = {table.name: table for table in tables}
    move.record(*(e.TableKept(table) for table in latest.values() if table != move.night.table(table.name)))


def hold(move: Move, command: c.Hold) -> str:
    if not command.cards:
        raise Refusal("There are no cards to hold.")
    if len(move.night.held) + len(command.cards) > MAX_HELD:
        raise Refusal(f"At most {MAX_HELD} cards can wait for the next scene.")
    move.record(*(e.CardHeld(checked_as_prepared(move, card)) for card in taken_in(move, command.cards)))
    return "the cards for the next scene"


def add(move: Move, new: c.AddCard) -> str:
    fields = {field: value for field, value in asdict(new).items() if field in PreparedCard.__struct_fields__}
    put_down(move, taken_in(move, [Card(**fields, loose=new.hidden)])[0], new.threatens)
    return f"the new {new.kind}"


def deal(move: Move, command: c.Deal) -> str:
    if not command.cards:
        raise Refusal("There are no cards to deal.")
    if not move.challenge.title and command.title:
        move.record(e.SceneRetitled(tidy_name(command.title, "A title")))
    traits.provide(move, command.party)
    provide(move, command.tables)
    for card in taken_in(move, command.cards):
        put_down(move, Card(**asdict(card), loose=card.hidden))
    return "the new cards" if len(command.cards) > 1 else f"the new {command.cards[0].kind}"


def edit(move: Move, command: c.EditCard) -> str:
    card = move.card(command.card)
    if command.kind not in (None, card.kind):
        card = replace(card, threatens=(), prize="")
    if command.text is not None and folded(card.short) not in folded(command.text):
        card = replace(card, short="")  # it named what the card used to offer
    fields = ("text", "kind", "effects", "place", "span", "prize", "needs", "short")
    changes = {field: value for field in fields if (value := getattr(command, field)) is not None}
    provide(move, command.tables)
    (changed,) = taken_in(move, [same_but(card, **changes)], own=[card])
    move.record(e.CardChanged(_checked(move, changed, command.threatens)))
    return "the change to a card"


def reorder(move: Move, command: c.MoveCard) -> str:
    card, cards = move.card(command.card), move.challenge.cards
    if not 1 <= command.position <= len(cards):
        raise Refusal(f"The places go from 1 to {len(cards)}.")
    if cards[command.position - 1] == card:
        raise Refusal("The card is already there.")
    move.record(e.CardMoved(card.number, command.position))
    return "moving a card"


def hide(move: Move, command: c.Hide) -> str:
    card = move.card(command.card)
    if card.hidden:
        raise Refusal("That card is already hidden.")
    _return_dice(move, card)
    move.record(e.CardChanged(replace(card, hidden=True, ruled_won=None)))
    return "hiding a card"


def reveal(move: Move, command: c.Reveal) -> str:
    card = move.card(command.card)
    if not card.hidden:
        raise Refusal("That card is already in play.")
    move.record(e.CardChanged(replace(card, hidden=False)))
    return "revealing a card"


def remove(move: Move, command: c.RemoveCard) -> str:
    card = move.card(command.card)
    _return_dice(move, card)
    move.record(e.CardRemoved(card.number))
    return "removing a card"


def _return_dice(move: Move, card: Card) -> None:
    move.record(*(e.Placed(die.number) for die in move.challenge.dice_on(card.number)))
