"""The lines of a list, each taken apart into bullet, number and words."""

import re
from itertools import pairwise
from typing import NamedTuple

from tabletop.importers.dice import DICE, dice_in
from tabletop.importers.draft import Draft, FileLine
from tabletop.importers.grid import COLUMN_NAME
from tabletop.importers.plain import plain
from tabletop.prep.rolls import DATE, KEY, follows, in_sequence

_BULLET = re.compile(r"\s*[-*+–] \s*")
_NUMBERED = re.compile(rf"[(\[]?({DATE}|{KEY})(?:([.:)\]]+(?!\d)| ?[-–—=|:](?= )|—)| |$) ?(.*)", re.I)


class ListItem(NamedTuple):
    line: int
    whole: str
    key: str
    text: str
    marked: bool  # "3." and "3-4" are surely keys; a bare "3" may begin "3 goblins"
    bullet: bool
    indent: int
    after_blank: bool


def read_items(lines: list[FileLine]) -> list[ListItem]:
    items: list[ListItem] = []
    after_blank = True
    for line, raw in lines:
        bullet = _BULLET.match(raw)
        whole = plain(raw[bullet.end() :] if bullet else raw)
        if not re.search(r"[^-=_*\s]", whole):
            after_blank = True
            continue
        match = _NUMBERED.fullmatch(whole)
        key, mark, text = match.groups("") if match else ("", "", whole)
        indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
        marked = bool(mark or (key and not key.isdigit()))
        if re.match(r"\s*#+\s", raw):
            whole, key = whole.rstrip(":") + ":", ""
        items.append(ListItem(line, whole, key, text, marked, bool(bullet), indent, after_blank))
        after_blank = False
    _part_false_ranges(items)
    return items


def _part_false_ranges(items: list[ListItem]) -> None:
    """Makes "1 - 10 coins" row 1, if row 2 comes next or the row above set its dash the same way."""
    keyed = [index for index, item in enumerate(items) if item.key]
    dashed = False
    for index, after in zip(keyed, [*keyed[1:], None], strict=False):
        item = items[index]
        match = re.fullmatch(r"(\d+) (?:[-–—] |(?=[-−]\d))(.*)", item.whole)
        if match and not item.key.isdigit():
            next_key = "" if after is None else items[after].key
            if follows(match[1], next_key) or (dashed and not next_key and not re.match(r"\d+ [-–—] ", match[2])):
                items[index] = item._replace(key=match[1], text=match[2])
        dashed = bool(match) and items[index].key.isdigit()


def is_numbered(lines: list[str]) -> bool:
    """Whether the numbers that start lines are keys, and not counts as in "3 goblins"."""
    matches = [match for line in lines if (match := _NUMBERED.fullmatch(line))]
    counts = all(match[1].isdigit() and not match[2] and match[3][:1].islower() for match in matches)
    if counts and any(line[:1].isupper() for line in lines[1:]):
        return False
    if in_sequence([number for line in lines for number in re.findall(r"^(\d+) ", line)]):
        return True
    in_order = sum(follows(a[1], b[1]) or follows(b[1], a[1]) for a, b in pairwise(matches))
    marked = sum(bool(match[2]) for match in matches)
    ranges = sum(not match[1].isdigit() for match in matches)
    capitals = sum(match[3][:1].isupper() for match in matches) if matches and matches[0][1] == "1" else 0
    evidence = max(in_order + 1 if in_order else 0, marked)
    if 2 * len(matches) > len(lines):
        evidence = max(evidence, ranges, capitals)
    return evidence > 1 and 2 * evidence > len(matches)


def names_dice(item: ListItem) -> bool:
    """True of "d6 Weather" and "Weather (d6)", but not of "d6 goblins"."""
    shape = DICE.sub("\0", item.whole)
    title = re.search(r"^\0(?:$|:| [^a-z])|\(\0\)$|^(?i:roll) (?:an? )?\0|\0.*(?::|\.\.\.|…)$", shape)
    return bool(title) and not item.key and not item.bullet


def titled(above: list[ListItem]) -> Draft:
    """A draft with the name and dice that the lines above its rows give."""
    draft = Draft(prose=" ".join(item.whole for item in above))
    stating = [item for item in above[-2:] if names_dice(item)]
    if stating:
        draft.dice = dice_in(stating[-1].whole)
    for item in stating + above[::-1]:
        name = re.sub(r"(?i)\( *\)|^roll(?: an?)?\b(?: *:|\s*$)?", "", DICE.sub("", item.whole)).strip(" :-–—")
        is_sentence = re.search(r"(?i)^roll\b|[^.]\.$", item.whole) or len(name) > 60
        if name and not is_sentence and not COLUMN_NAME.fullmatch(name):
            draft.name = name
            break
    return draft
