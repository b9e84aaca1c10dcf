"""Numbered lists, whose rows may wrap, or come apart when pasted from a PDF."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tabletop.importers.dice import DICE
from tabletop.importers.draft import Draft, DraftRow, Place
from tabletop.importers.items import ListItem, titled
from tabletop.prep.rolls import KEY, follows, in_sequence, starts_again

_INNER_KEY = re.compile(r" (\d{1,4}(?:[-–]\d{1,4})?)[.:)]? (?![a-z])")


def read_numbered(items: list[ListItem]) -> Iterator[Draft]:
    keyed = [index for index, item in enumerate(items) if item.key]
    rows: list[int] = []  # where the rows of the table at hand start
    top = 0
    for index, after in zip(keyed, [*keyed[1:], None], strict=False):
        item, next_key = items[index], "" if after is None else items[after].key
        if not rows:
            # A title such as "20 Things in a Pocket".
            if item.marked or not (next_key in ("1", "01") or re.match("0?1[-–]", next_key)) or item.key == "0":
                rows.append(index)
        elif _is_wrapped(item, items[rows[-1]], next_key):
            continue
        elif starts_again(items[rows[0]].key, items[rows[-1]].key, item.key):
            between = range(rows[-1] + (1 if items[rows[-1]].text else 2), index)
            cut = next((i for i in between if items[i].after_blank), between[-1] if between else index)
            yield _rows(items[top:cut], [row - top for row in rows])
            top, rows = cut, [index]
        else:
            rows.append(index)
    if rows:
        yield _rows(items[top:], [row - top for row in rows])


def _is_wrapped(item: ListItem, row: ListItem, next_key: str) -> bool:
    """Whether a line that starts with a number is the rest of the row above: "10 feet deep"."""
    if item.indent >= row.indent + 2 and len(item.key) >= len(row.key):
        return True
    if follows(item.key, row.key) and not follows(row.key, next_key) and item.marked == row.marked:
        return False  # the table counts down
    if follows(row.key, item.key):
        return not item.marked and follows(row.key, next_key) and item.text[:1].islower()
    unlike_row = (row.marked and row.key.isdigit()) or (item.text[:1].islower() and not row.text[:1].islower())
    if item.marked:
        return item.text[:1].islower() and follows(row.key, next_key)
    return unlike_row or follows(row.key, next_key)


def _rows(items: list[ListItem], starts: list[int]) -> Draft:
    draft = titled(items[: starts[0]])
    rest = items[starts[-1] + 1 :]
    if len(rest) == len(starts) and starts[-1] - starts[0] < len(starts) and not any(items[i].text for i in starts):
        # A PDF may give up the whole column of numbers first.
        pairs = zip(starts, rest, strict=True)
        draft.entries = [DraftRow(Place(item.line), items[start].key, item.whole) for start, item in pairs]
        return draft
    for start, stop in pairwise([*starts, len(items)]):
        row = items[start]
        draft.add(row.line, row.key, row.text)
        for item in items[start + 1 : stop]:
            if draft.entries[-1].text and stop == len(items) and item.after_blank and item.indent <= row.indent:
                break
            draft.extend_last(item.line, item.whole)
    _drop_other_rolls(draft)
    _unfold(draft)
    # Two rows on one line leave a gap, which is named, unless they are the last.
    last = draft.entries[-1]
    if any(follows(last.key, match[1]) for match in _INNER_KEY.finditer(last.text)):
        draft.warnings.append(f"There may be two rows on {last.place}.")
    return draft


def _drop_other_rolls(draft: Draft) -> None:
    """Takes out the rolls of a second die that the title names, as in "1-28 2-5 surly"."""
    matches = [match for entry in draft.entries if (match := re.fullmatch(rf"({KEY}) (.+)", entry.text))]
    is_column = len(matches) == len(draft.entries) and in_sequence([match[1] for match in matches])
    if is_column and len(DICE.findall(draft.dice)) > 1:
        draft.entries = [entry._replace(text=match[2]) for entry, match in zip(draft.entries, matches, strict=True)]
    elif is_column and not all(match[1].isdigit() for match in matches):
        draft.warnings.append("A second column of rolls is kept as text: only the first is rolled.")


def _unfold(draft: Draft) -> None:
    """Parts a table printed in columns, whose lines paste as "1 Rats 4 Bats"."""
    column = draft.entries
    while len(column) > 1:
        kept, moved = list(column), list[DraftRow]()
        for index, entry in enumerate(column):
            last = (moved or column)[-1].key
            match = next((m for m in _INNER_KEY.finditer(entry.text) if follows(last, m[1])), None)
            if not match:
                break
            kept[index] = entry._replace(text=entry.text[: match.start()])
            moved.append(DraftRow(entry.place, match[1], entry.text[match.end() :]))
        if len(moved) < max(2, len(column) - 1):
            return
        draft.warnings.append(
            f"The lines are read as columns, with one that starts at {moved[0].key} on {moved[0].place}."
        )
        draft.entries, column = draft.entries[: -len(column)] + kept + moved, moved
