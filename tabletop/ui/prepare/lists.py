"""Adding to, reordering and removing from any list in the open document."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tabletop.prep.cards import PreparedScene
from tabletop.prep.sheets import Clock, PreparedCharacter
from tabletop.prep.tables import Table
from tabletop.rules.words import counted
from tabletop.ui.prepare.address import Address, noun, unused
from tabletop.ui.prepare.bench import Bench


def named_apart(new: Sequence[Any], others: Sequence[Any]) -> tuple[Any, ...]:
    """Play finds characters, clocks and tables by name."""
    kept: list[Any] = []
    for item in new:
        unique = isinstance(item, PreparedCharacter | Clock | Table)
        kept.append(replace(item, name=unused(item.name, [x.name for x in (*others, *kept)])) if unique else item)
    return tuple(kept)


def insert(bench: Bench, at: Address, new: Sequence[Any], after: int | None = None, verb: str = "adding") -> bool:
    items = bench.get(at)
    place = len(items) if after is None else after + 1
    what = counted(len(new), noun(at)) if len(new) > 1 else f"the {noun(at)}"
    longer = (*items[:place], *named_apart(new, items), *items[place:])
    return bench.change(f"{verb} {what}", at, longer, (*at, place + len(new) - 1))


def add_blank(bench: Bench, section: str) -> bool:
    """After the one that is open. A scene takes that one's round."""
    bench.settle()
    after = bench.page[1] if bench.page[:1] == (section,) else None
    neighbours = bench.get(("scenes",))[: None if after is None else after + 1]
    first_round = None if bench.get(("game",)) == "crisis" else 1
    blank = {
        "scenes": PreparedScene(round=neighbours[-1].round if neighbours else first_round),
        "characters": PreparedCharacter("New character"),
        "clocks": Clock("New clock"),
        "tables": Table("New table", "d6", ()),
    }[section]
    return insert(bench, (section,), [blank], after)


def duplicate(bench: Bench, at: Address) -> None:
    bench.settle()
    insert(bench, at[:-1], [bench.get(at)], at[-1], "duplicating")


def remove(bench: Bench, at: Address) -> None:
    bench.go(at)
    bench.settle()
    items, place = bench.get(at[:-1]), at[-1]
    bench.change(f"removing the {noun(at)}", at[:-1], items[:place] + items[place + 1 :], at)


def move(bench: Bench, at: Address, by: int, *, dragged: bool = False) -> None:
    if not dragged:
        bench.settle()
    items, to = list(bench.get(at[:-1])), at[-1] + by
    if 0 <= to < len(items):
        items.insert(to, items.pop(at[-1]))
        bench.change(f"moving the {noun(at)}", at[:-1], tuple(items), (*at[:-1], to), run=dragged)
