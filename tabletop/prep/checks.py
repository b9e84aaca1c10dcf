"""Finds the mistakes in a document that would go wrong at the table."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tabletop.prep.address import Address, cards_of, noun, picture_uses
from tabletop.prep.cards import PreparedCard
from tabletop.prep.coverage import faults
from tabletop.prep.document import Document
from tabletop.prep.names import known_in, near_name, nearest_name
from tabletop.words import folded, quoted

table_faults = lru_cache(maxsize=512)(faults)


class Problem(NamedTuple):
    at: Address
    place: str
    text: str
    stops_play: bool = False


def problems(document: Document, is_missing: Callable[[str], bool] = lambda picture: False) -> list[Problem]:
    """`is_missing` says whether the store lacks the picture with that hash."""
    found, counters = [], _counters(document)
    for at, card in cards_of(document):
        place = f"{document.scenes[at[1]].title or f'Scene {at[1] + 1}'}, card {at[3] + 1}"
        found += [Problem(at, place, *problem) for problem in _of_card(document, card, counters)]
    for section in ("characters", "clocks", "tables", "pictures", "world"):
        seen, one = set(), noun((section,))
        for number, item in enumerate(getattr(document, section)):
            name, place = folded(item.name), item.name.strip() or f"{one.title()} {number + 1}"
            reserved = section == "characters" and name == "gm"
            if not name or name in seen or reserved:
                text = "That name belongs to the GM’s die." if reserved else f"This {one} needs a name of its own."
                found.append(Problem((section, number), place, text, section == "characters"))
            seen.add(name)
            if section == "tables":
                found += [Problem((section, number), place, fault) for fault in table_faults(item)]
    return [*found, *_of_abilities(document), *_missing_pictures(document, is_missing)]


def _of_abilities(document: Document) -> Iterator[Problem]:
    for number, trait in enumerate(document.party):
        if trait.kind == "ability":
            yield Problem(("party", number), trait.name, "An ability belongs to a character: the party rolls no die.")
    for seat, sheet in enumerate(document.characters):
        for number, trait in enumerate(sheet.traits):
            if trait.kind == "ability" and not trait.on:
                at = ("characters", seat, "traits", number)
                yield Problem(at, f"{sheet.name}, {trait.name}", "This ability needs a face to work on.", True)


def _missing_pictures(document: Document, is_missing: Callable[[str], bool]) -> Iterator[Problem]:
    """Each once: in the list, or else where it is used."""
    places = {picture: (at, "A picture") for at, picture in picture_uses(document).items()}
    places |= {one.hash: (("pictures", number), one.name) for number, one in enumerate(document.pictures)}
    for picture, (at, place) in places.items():
        if is_missing(picture):
            yield Problem(at, place, "This picture’s file is missing.")


def _of_card(document: Document, card: PreparedCard, counters: set[str]) -> Iterator[tuple[str, bool]]:
    if not folded(card.text):
        yield "This card has no words.", True
    if card.prize and card.kind == "risk":
        yield "Only a reward can carry a special Prize.", True
    for effect in card.effects:
        if not folded(effect.name):
            yield "An effect has no name.", True
        elif effect.kind in ("clock", "table"):
            known = document.clocks if effect.kind == "clock" else document.tables
            if all(folded(one.name) != folded(effect.name) for one in known):
                near = nearest_name(effect.name, (one.name for one in known))
                offer = f" Did you mean {quoted(near)}?" if near else ""
                yield f"There is no {effect.kind} called {quoted(effect.name)} here.{offer}", False
        elif near := near_name(known_in(document), effect):
            yield f"Nothing is called {quoted(effect.name)}. Did you mean {quoted(near)}?", False
        elif effect.kind == "counter" and effect.amount < 0 and folded(effect.name) not in counters:
            yield f"Nobody has a counter called {quoted(effect.name)} to take from. Give the party one.", False


def _counters(document: Document) -> set[str]:
    """Those that are on a sheet, or that a card can raise."""
    held = (*document.party, *(trait for sheet in document.characters for trait in sheet.traits))
    raised = (effect for _, card in cards_of(document) for effect in card.effects if effect.amount > 0)
    names = [each.name for each in held if each.kind == "counter"] + [x.name for x in raised if x.kind == "counter"]
    return set(map(folded, names))
