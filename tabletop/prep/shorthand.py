"""Typed lines as the items of a list. Each reader is given the text, the document and the list's owner."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace

from tabletop.prep.cards import Effect, EffectKind, PreparedCard
from tabletop.prep.document import Document
from tabletop.prep.notation import Dice, read_dice
from tabletop.prep.rolls import KEY, OPEN, read_key
from tabletop.prep.sheets import Trait, TraitKind
from tabletop.prep.tables import Row, Table
from tabletop.words import Refusal, folded, whole_number


def lines(text: str, *_: object) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _parts(text: str, kinds: tuple[str, ...]) -> Iterator[tuple[Any, str, int | None]]:
    """ "counter: Supplies -1" is a kind, a name and a number. Only the name is needed."""
    pattern = re.compile(rf"(?:({'|'.join(kinds)}) ?: *)?(.+?)(?: +(?:[x×*] ?|(?=[-−+]))([-−+]?[0-9]{{1,9}}))?", re.I)
    for match in filter(None, map(pattern.fullmatch, lines(text))):
        yield (match[1] or "").lower(), match[2], whole_number(match[3]) if match[3] else None


def traits(text: str, *_: object) -> list[Trait]:
    return [
        Trait(kind or "asset", name, 1 if count is None else count)
        for kind, name, count in _parts(text, get_args(TraitKind))
    ]


def effects(text: str, document: Document, card: PreparedCard) -> list[Effect]:
    """A name that the document knows brings its kind with it."""
    known = [
        *(Effect("clock", clock.name) for clock in document.clocks),
        *(Effect("table", table.name) for table in document.tables),
        *(Effect(trait.kind, trait.name, whom="party") for trait in document.party if trait.kind != "skill"),
    ]
    found = []
    for kind, name, amount in _parts(text, get_args(EffectKind)):
        for sheet in document.characters:  # in “Mara: Injured” the card has already said whom
            if sheet.name and sheet.name in card.text:
                name = re.sub(rf"^{re.escape(sheet.name)}:? +", "", name)
        guess: EffectKind = "counter" if amount is not None else "condition" if card.kind == "risk" else "asset"
        same = (one for one in known if folded(one.name) == folded(name) and kind in ("", one.kind))
        found.append(replace(next(same, Effect(kind or guess, name)), amount=1 if amount is None else amount))
    return found


def with_rolls(key: str, table: Table, row: Row) -> Row:
    spans, results = read_key(key.strip()), read_dice(table.dice).results()
    if len(spans) != 1 or spans[0][0] > spans[0][1]:
        raise Refusal(f"“{key[:40]}” is not a roll or a range. Write it like 7, 1-3 or 10+.")
    low, high = spans[0]
    return Row(results[0] if low == -OPEN else low, results[-1] if high == OPEN else high, row.text)


def rows(text: str, _: Document, table: Table) -> list[Row]:
    """A line with no roll takes the first free one. So does “2 guards arrive”, unless 2 is that roll."""
    results, found = read_dice(table.dice).results(), list(table.rows)
    taken = {roll for row in found for roll in range(row.low, row.high + 1)}
    for line in lines(text):
        free = next((roll for roll in results if roll not in taken), None)
        free = max(taken) + 1 if free is None else free
        row, match = Row(free, free, line), re.fullmatch(rf"({KEY})([.):] |\t| )\s*(.+)", line)
        if match and (match[2] != " " or not match[1].isdigit() or int(match[1]) == free or not match[3][0].islower()):
            row = with_rolls(match[1], table, Row(0, 0, match[3]))
        found.append(row)
        taken.update(range(row.low, row.high + 1))
    return found[len(table.rows) :]


def spread(table: Table) -> Table:
    """The rows share the rolls in order. More rows than rolls get a die with a side for each."""
    dice, count = read_dice(table.dice), len(table.rows)
    dice = Dice(1, count) if count > len(dice.results()) else dice
    results = dice.results()
    shared = (
        Row(results[at * len(results) // count], results[(at + 1) * len(results) // count - 1], row.text)
        for at, row in enumerate(table.rows)
    )
    return Table(table.name, str(dice), tuple(shared))
