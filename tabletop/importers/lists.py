"""Lists: where one ends and the next begins, and those that have no numbers."""

import re
from collections.abc import Iterator

from tabletop.importers.dice import DICE, dice_in, usable
from tabletop.importers.draft import Draft, DraftRow, FileLine, on_lines
from tabletop.importers.grid import COLUMN_NAME
from tabletop.importers.items import ListItem, is_numbered, names_dice, read_items, titled
from tabletop.importers.numbered import read_numbered
from tabletop.prep.rolls import follows, in_sequence

_KEYS_IN_TEXT = (
    re.compile(r"(?P<key>[\d.]+ ?%)[ :–-]+(?P<text>.+)"),
    re.compile(r"(?P<text>.*?[^ :])[ :]{1,2}\(?(?P<key>[\d.]{1,5} ?%|\d{1,4}(?:[-–]\d{1,4})?)\)?"),
)


def read_lists(lines: list[FileLine], in_prose: bool = False) -> list[Draft]:
    """`in_prose` says that sentences with neither number nor bullet are not rows."""
    drafts: list[Draft] = []
    skipped: list[int] = []
    for section in _sections(read_items(lines)):
        keyed = [item for item in section if item.key]
        if len(keyed) > 1 and all(item.whole.startswith("1. ") for item in keyed):
            # Markdown lets every item be "1."
            drafts += _bulleted([i._replace(whole=i.text, bullet=True) if i.key else i for i in section])
        elif keyed and is_numbered([item.whole for item in section]):
            drafts += read_numbered(section)
            above = [item.line for item in section if item.line < keyed[0].line]
            if len(above) > 2 and not in_prose:  # more than a title and a header
                skipped += above
        elif sum(item.bullet for item in section) > (0 if in_prose else len(section) // 4):
            drafts += map(_with_keys_in_text, _bulleted(section))
        elif (draft := _bare(section)).entries and not (in_prose and _is_prose(draft)):
            drafts.append(_with_keys_in_text(draft))
        elif not in_prose and len(section) > 1:
            skipped += [item.line for item in section]
    if drafts and skipped:
        drafts[0].warnings.append(f"Text that is not a row was skipped {on_lines(skipped)}.")
    return drafts


def _sections(items: list[ListItem]) -> Iterator[list[ListItem]]:
    section: list[ListItem] = []
    last_key = ""
    spaced = all(item.after_blank for item in items)
    for item, after in zip(items, [*items[1:], None], strict=False):
        is_title = names_dice(item) or (item.whole.endswith(":") and not item.key and not item.bullet)
        runs_on = after is not None and follows(last_key, after.key)
        if is_title and item.after_blank and not runs_on and len(section) > 1 and not spaced:
            yield section
            section, last_key = [], ""
        section.append(item)
        last_key = item.key or last_key
    if section:
        yield section


def _bulleted(items: list[ListItem]) -> Iterator[Draft]:
    margin = min(item.indent for item in items if item.bullet)
    draft: Draft | None = None
    above: list[ListItem] = []
    for item in items:
        if item.bullet and item.indent < margin + 2:
            if not draft or above:
                if draft:
                    yield draft
                draft, above = titled(above), []
            draft.entries.append(DraftRow(f"line {item.line}", "", item.whole))
        elif draft and not above and (item.indent > margin or not (item.after_blank or item.whole[-1] == ":")):
            draft.extend_last(item.whole)
        else:
            above.append(item)
    if draft:
        if above:
            draft.warnings.append(f"Text after the table was skipped {on_lines([i.line for i in above])}.")
        yield draft


def _bare(items: list[ListItem]) -> Draft:
    """Each line is a row, but for a title that shows itself to be one."""
    start = 0
    while start < min(3, len(items)) and _is_title(items[start], items[start + 1 :]):
        start += 1
    draft, rows = titled(items[:start]), items[start:]
    draft.entries = [DraftRow(f"line {item.line}", "", item.whole) for item in rows]
    if (breaks := [item.line for item in rows[1:] if item.after_blank]) and len(breaks) < len(rows) - 1:
        draft.warnings.append(f"The list is read as one table, though it starts afresh {on_lines(breaks)}.")
    if rows and all(item.key for item in rows):
        draft.warnings.append("The numbers are in no order, so they are read as part of each row's text.")
    return draft


def _is_title(first: ListItem, rest: list[ListItem]) -> bool:
    stands_apart = len(rest) > 1 and rest[0].after_blank and not rest[1].after_blank
    if stands_apart or first.whole.endswith(":") or COLUMN_NAME.fullmatch(first.whole):
        return True
    dice = usable(dice_in(first.whole))
    counts_rest = dice is not None and len(dice.results()) == len(rest)
    if DICE.match(first.whole) and any(DICE.match(item.whole) for item in rest):
        # "d4 Wolves" may be one row of many.
        return counts_rest and names_dice(first) and not any(map(names_dice, rest))
    return counts_rest or names_dice(first)


def _is_prose(draft: Draft) -> bool:
    sentences = any(len(entry.text) > 40 or entry.text.endswith(".") for entry in draft.entries)
    return len(draft.entries) < 2 or (sentences and not draft.dice)


def _with_keys_in_text(draft: Draft) -> Draft:
    """Finds what every row says of its own odds: "25% Fog", "Fog (25%)", "Fog (1-3)"."""
    for pattern in _KEYS_IN_TEXT:
        matches = [match for entry in draft.entries if (match := pattern.fullmatch(entry.text))]
        keys = [match["key"] for match in matches]
        percent = all(key.endswith("%") for key in keys)
        ranges = in_sequence(keys) and not all(map(str.isdigit, keys))
        if len(keys) == len(draft.entries) and (percent or ranges):
            draft.weights = "%" * percent
            pairs = zip(draft.entries, matches, strict=True)
            draft.entries = [DraftRow(entry.place, match["key"], match["text"]) for entry, match in pairs]
    return draft
