"""The last check, which trusts no reader: no line goes missing, and no two tables pass for one."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from tabletop.importers.dice import DICE
from tabletop.importers.draft import Draft, FileLine
from tabletop.importers.grid import COLUMN_NAME
from tabletop.importers.plain import plain
from tabletop.prep.rolls import in_sequence, starts_again

_ONLY_TITLE = re.compile(rf"(?i)^\W*(?:roll(?: an?)?\b|(?:{COLUMN_NAME.pattern})\W*$)")
_MOST_QUOTED = 4_000  # characters of a passage


def parted(draft: Draft) -> list[Draft]:
    """Makes a table of each run of rolls, if they start again."""
    keys = [entry.key for entry in draft.entries]
    starts = [0]
    for index in range(1, len(keys)):
        if starts_again(keys[starts[-1]], keys[index - 1], keys[index]) and in_sequence(keys[index : index + 2]):
            starts.append(index)
    if draft.weights or len(starts) == 1:
        return [draft]
    first, *others = (draft.entries[start:stop] for start, stop in pairwise([*starts, len(keys)]))
    again = "The rolls start again on {}, so this is read as a table of its own."
    return [
        replace(draft, entries=first),
        *(Draft(draft.name, rows, header=draft.header, warnings=[again.format(rows[0].place)]) for rows in others),
    ]


def left_out(lines: list[FileLine], drafts: list[Draft]) -> list[FileLine]:
    """Gives each passage whose words are not all in the drafts' rows and titles: its first line, and how to name it."""
    rows = [row for draft in drafts for row in (*draft.entries, *draft.secrets) if row.place.line]
    held = Counter(word for row in rows for word in _words(f"{row.key} {row.text}"))
    titles = {word for draft in drafts for word in _words(f"{draft.name} {draft.header}")}
    starts = {row.place.line for row in rows}
    texts = [(number, text) for number, line in lines if re.search(r"[^\W_]", text := plain(line))]
    missing = set()
    # Rows claim their words first, so that a remark which repeats them is the one that is named.
    for number, text in sorted(texts, key=lambda line: line[0] not in starts):
        words = Counter(_words(text if number in starts else _ONLY_TITLE.sub("", text)))
        if number in starts:  # its numbers are rolls, which are rewritten, and checked against the die
            words = Counter({word: count for word, count in words.items() if not word.isdigit()})
        if any(count > held[word] and word not in titles for word, count in words.items()):
            missing.add(number)
        else:
            held.subtract({word: min(count, held[word]) for word, count in words.items()})
    runs = groupby(texts, key=lambda line: line[0] in missing)
    return [_named(list(passage)) for is_missing, passage in runs if is_missing]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", DICE.sub(" ", text).casefold())


def _named(passage: list[FileLine]) -> FileLine:
    first, last = passage[0][0], passage[-1][0]
    words = " ".join(text for _, text in passage)
    if len(words) > _MOST_QUOTED:
        words = words[:_MOST_QUOTED] + "…"
    return first, f"line {first} (“{words}”)" if first == last else f"lines {first} to {last} (“{words}”)"
