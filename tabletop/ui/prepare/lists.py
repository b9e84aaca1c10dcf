"""Adding to, reordering and removing from any list in the open document."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tabletop.prep.address import Address, counted_items, noun
from tabletop.prep.cards import PreparedScene
from tabletop.prep.pictures import Picture
from tabletop.prep.sheets import Clock, PreparedCharacter
from tabletop.prep.tables import Table
from tabletop.rules.games import GAMES
from tabletop.ui.prepare.edits import Edits
from tabletop.words import unused


def named_apart(new: Sequence[Any], others: Sequence[Any]) -> tuple[Any, ...]:
    """Numbers the new characters, clocks, tables and pictures whose names are taken: play finds them by name."""
    kept: list[Any] = []
    for item in new:
        unique = isinstance(item, PreparedCharacter | Clock | Table | Picture)
        kept.append(replace(item, name=unused(item.name, [x.name for x in (*others, *kept)])) if unique else item)
    return tuple(kept)


def insert(edits: Edits, at: Address, new: Sequence[Any], after: int | None = None, verb: str = "adding") -> bool:
    items = edits.get(at)
    place = len(items) if after is None else after + 1
    what = counted_items(len(new), at) if len(new) > 1 else f"the {noun(at)}"
    longer = (*items[:place], *named_apart(new, items), *items[place:])
    return edits.change(f"{verb} {what}", at, longer, (*at, place + len(new) - 1))


def add_blank(edits: Edits, section: str) -> bool:
    """Adds a blank part after the one that is open. A scene takes that one's round."""
    edits.settle()
    after = edits.page[1] if edits.page[:1] == (section,) else None
    neighbours = edits.get(("scenes",))[: None if after is None else after + 1]
    first_round = 1 if GAMES[edits.get(("game",))].has_rounds else None
    blank = {
        "scenes": PreparedScene(round=neighbours[-1].round if neighbours else first_round),
        "characters": PreparedCharacter("New character"),
        "clocks": Clock("New clock"),
        "tables": Table("New table", "d6", ()),
    }[section]
    return insert(edits, (section,), [blank], after)


def duplicate(edits: Edits, at: Address) -> None:
    edits.settle()
    insert(edits, at[:-1], [edits.get(at)], at[-1], "duplicating")


def remove(edits: Edits, at: Address) -> None:
    edits.go(at)
    edits.settle()
    items, place = edits.get(at[:-1]), at[-1]
    edits.change(f"removing the {noun(at)}", at[:-1], items[:place] + items[place + 1 :], at)


def move(edits: Edits, at: Address, by: int, *, dragged: bool = False) -> None:
    if dragged:
        edits.rearranging.emit()
    else:
        edits.settle()
    items, to = list(edits.get(at[:-1])), at[-1] + by
    if 0 <= to < len(items):
        items.insert(to, items.pop(at[-1]))
        edits.change(f"moving the {noun(at)}", at[:-1], tuple(items), (*at[:-1], to), run=dragged)
