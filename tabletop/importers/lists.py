"""Lists: where one ends and the next begins, and those that have no numbers."""

import re
from collections.abc import Iterator

from tabletop.importers.dice import DICE, dice_in, usable
from tabletop.importers.draft import Draft, DraftRow, FileLine
from tabletop.importers.grid import COLUMN_NAME
from tabletop.importers.items import ListItem, is_numbered, names_dice, read_items, titled
from tabletop.importers.numbered import read_numbered
from tabletop.prep.rolls import KEY, follows, in_sequence

_KEYS_IN_TEXT = (
    re.compile(rf"(?P<key>{KEY})[.:)]? (?P<text>.+)"),
    re.compile(r"(?P<key>[\d.]+ ?%)[ :–-]+(?P<text>.+)"),
    re.compile(r"(?P<text>.*?[^ :])[ :]{1,2}\(?(?P<key>[\d.]{1,5} ?%|\d{1,4}(?:[-–]\d{1,4})?)\)?"),
)


def read_lists(lines: list[FileLine], in_prose: bool = False) -> list[Draft]:
    """`in_prose` says that lines with neither number nor bullet are rows only under a die."""
    drafts: list[Draft] = []
    for section in _sections(read_items(lines)):
        keyed = [item for item in section if item.key]
        if len(keyed) > 1 and all(item.whole.startswith("1. ") for item in keyed):
            # Markdown lets every item be "1."
            drafts += _bulleted([i._replace(whole=i.text, bullet=True) if i.key else i for i in section])
        elif keyed and is_numbered([item.whole for item in section]):
            drafts += read_numbered(section)
        elif sum(item.bullet for item in section) > (0 if in_prose else len(section) // 4):
            drafts += map(with_keys_in_text, _bulleted(section))
        elif (draft := _bare(section)).entries and (draft.dice or not in_prose):
            drafts.append(with_keys_in_text(draft))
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


def _bulleted(items: list[ListItem]) -> list[Draft]:
    margin = min(item.indent for item in items if item.bullet)
    drafts: list[Draft] = []
    above: list[ListItem] = []
    for item in items:
        if item.bullet and item.indent < margin + 2:
            if not drafts or above:
                drafts.append(titled(above))
                above = []
            drafts[-1].add(item.line, "", item.whole)
        elif drafts and not above and (item.indent > margin or not (item.after_blank or item.whole[-1] == ":")):
            drafts[-1].extend_last(item.line, item.whole)
        else:
            above.append(item)
    return drafts


def _bare(items: list[ListItem]) -> Draft:
    """Each line is a row, but for a title that shows itself to be one."""
    start = 0
    while start < min(3, len(items)) and _is_title(items[start], items[start + 1 :]):
        start += 1
    draft, rows = titled(items[:start]), items[start:]
    for item in rows:
        draft.add(item.line, "", item.whole)
    if start == 1 and rows and dice_in(items[0].whole) and not (draft.dice or rows[0].after_blank):
        # "Lose 2d6" above eleven lines could as well be the first of twelve.
        draft.warnings.append(f"Line {items[0].line} is read as a heading, not as a row.")
    if (breaks := [item.line for item in rows[1:] if item.after_blank]) and len(breaks) < len(rows) - 1:
        draft.warnings.append(f"The list is read as one table, though it starts afresh on line {breaks[0]}.")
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
    if names_dice(first):
        return counts_rest or not any(names_dice(item) for item in rest[2:])  # and so may "Wolves (d4)"
    # A title has its die at one end. Elsewhere it is a row's own, as in "Slates fall, 2d6 harm to all."
    words = first.whole.split()
    return counts_rest and any(DICE.fullmatch(word.strip("[]")) for word in (words[0], words[-1]))


def with_keys_in_text(draft: Draft) -> Draft:
    """Finds what every row says of its own odds: "25% Fog", "Fog (25%)", "Fog (1-3)"."""
    for pattern in _KEYS_IN_TEXT:
        matches = [match for entry in draft.entries if (match := pattern.fullmatch(entry.text))]
        keys = [match["key"] for match in matches]
        percent = all(key.endswith("%") for key in keys)
        ranges = in_sequence(keys) and not all(map(str.isdigit, keys))
        if len(keys) == len(draft.entries) and (percent or ranges):
            draft.weights = "%" if percent else ""
            pairs = zip(draft.entries, matches, strict=True)
            draft.entries = [DraftRow(entry.place, match["key"], match["text"]) for entry, match in pairs]
    return draft
