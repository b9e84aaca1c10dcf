"""Lists: where one ends and the next begins, and those that have no numbers."""

import re
from collections.abc import Iterator

from tabletop.importers.dice import DICE, dice_in, usable, warn_of_heading
from tabletop.importers.draft import Draft, DraftRow, FileLine, joined_above, on_lines
from tabletop.importers.grid import COLUMN_NAME
from tabletop.importers.items import ListItem, is_numbered, names_dice, read_items, titled
from tabletop.importers.numbered import read_numbered
from tabletop.prep.rolls import KEY, follows, in_sequence

_KEYS_IN_TEXT = (
    re.compile(rf"(?P<key>{KEY})[.:)]? (?P<text>.+)"),
    re.compile(r"(?P<key>[\d.]+ ?%)[ :–-]+(?P<text>.+)"),
    re.compile(r"(?P<text>.*?[^ :])[ :]{1,2}\(?(?P<key>[\d.]{1,5} ?%|\d{1,4}(?:[-–]\d{1,4})?)\)?"),
)


def read_lists(lines: list[FileLine]) -> list[Draft]:
    drafts, skipped = _read(read_items(lines), in_prose=False)
    for draft in drafts:
        if draft.unread:
            draft.warnings.append(f"Text above the table was skipped {on_lines(draft.unread)}.")
    if drafts and skipped:
        drafts[0].warnings.append(f"Text that is not a row was skipped {on_lines(skipped)}.")
    return drafts


def read_prose(lines: list[FileLine]) -> tuple[list[Draft], list[ListItem]]:
    """The lists among sentences, and the sentences, which are not rows as they have neither number nor bullet."""
    items = read_items(lines)
    drafts, skipped = _read(items, in_prose=True)
    unread = {*skipped, *(line for draft in drafts for line in draft.unread)}
    return drafts, [item for item in items if item.line in unread]


def _read(items: list[ListItem], in_prose: bool) -> tuple[list[Draft], list[int]]:
    """The lists, and the lines that are in none."""
    drafts: list[Draft] = []
    skipped: list[int] = []
    for section in _sections(items):
        keyed = [item for item in section if item.key]
        if len(keyed) > 1 and all(item.whole.startswith("1. ") for item in keyed):
            # Markdown lets every item be "1."
            drafts += _bulleted([i._replace(whole=i.text, bullet=True) if i.key else i for i in section])
        elif keyed and is_numbered([item.whole for item in section]):
            drafts += read_numbered(section)
        elif sum(item.bullet for item in section) > (0 if in_prose else len(section) // 4):
            drafts += map(with_keys_in_text, _bulleted(section))
        elif (draft := _bare(section)).entries and not (in_prose and _is_prose(draft)):
            drafts.append(with_keys_in_text(draft))
        else:
            skipped += [item.line for item in section]
    return drafts, skipped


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
    lists: list[tuple[Draft, list[int]]] = []  # each with the lines that were joined to its rows
    above: list[ListItem] = []
    for item in items:
        if item.bullet and item.indent < margin + 2:
            if not lists or above:
                lists.append((titled(above), []))
                above = []
            lists[-1][0].entries.append(DraftRow(f"line {item.line}", "", item.whole))
        elif lists and not above and (item.indent > margin or not (item.after_blank or item.whole[-1] == ":")):
            lists[-1][0].extend_last(item.whole)
            lists[-1][1].append(item.line)
        else:
            above.append(item)
    for draft, wrapped in lists:
        if wrapped:
            draft.warnings.append(joined_above(wrapped))
    if lists and above:
        lists[-1][0].warnings.append(f"Text after the table was skipped {on_lines([i.line for i in above])}.")
    return [draft for draft, _ in lists]


def _bare(items: list[ListItem]) -> Draft:
    """Each line is a row, but for a title that shows itself to be one."""
    start = 0
    while start < min(3, len(items)) and _is_title(items[start], items[start + 1 :]):
        start += 1
    draft, rows = titled(items[:start]), items[start:]
    draft.entries = [DraftRow(f"line {item.line}", "", item.whole) for item in rows]
    if start == 1 and rows and dice_in(items[0].whole) and not (draft.dice or draft.unread or rows[0].after_blank):
        warn_of_heading(draft)  # "Lose 2d6" above eleven lines could as well be the first of twelve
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
    if names_dice(first):
        return counts_rest or not any(names_dice(item) for item in rest[2:])  # and so may "Wolves (d4)"
    # A title has its die at one end. Elsewhere it is a row's own, as in "Slates fall, 2d6 harm to all."
    words = first.whole.split()
    return counts_rest and any(DICE.fullmatch(word.strip("[]")) for word in (words[0], words[-1]))


def _is_prose(draft: Draft) -> bool:
    sentences = any(len(entry.text) > 40 or entry.text.endswith(".") for entry in draft.entries)
    counted = in_sequence([number for entry in draft.entries for number in re.findall(rf"^{KEY}", entry.text)])
    return len(draft.entries) < 2 or (sentences and not draft.dice and not counted)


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
