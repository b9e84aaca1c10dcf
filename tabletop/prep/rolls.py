"""The rolls that a row is for, as people write them: 7, 01-08, 97–00, 10+, 13,14."""

import re
from functools import lru_cache
from itertools import pairwise

from tabletop.limits import MAX_COUNT

Span = tuple[int, int]
OPEN = MAX_COUNT + 1  # the far end of "10+" and, negated, of "6 or less"

_DASH = "[-‐‑‒–—−]"
_NUMBER = r"[-−]?[0-9]{1,4}(?![0-9])"
_RANGE = rf"({_NUMBER}) ?(?:{_DASH}{{1,2}}|to|\.\.) ?({_NUMBER})"
_UP = rf"({_NUMBER})(?: ?\+| (?:or|and) (?:more|higher|above|over|up|greater)\b)|(?:≥|>=) ?({_NUMBER})"
_DOWN = rf"({_NUMBER})(?:{_DASH}(?!\w)| (?:or|and) (?:less|lower|below|under|fewer)\b)|(?:≤|<=) ?({_NUMBER})"
_PART = rf"(?:{_RANGE}|{_UP}|{_DOWN}|[<>] ?{_NUMBER}|{_NUMBER})"
_COMMA = r" ?, ?| (?:or|&) (?=[0-9])"
# Without its groups, so that other patterns can hold it.
KEY = re.sub(r"\((?!\?)", "(?:", rf"{_PART}(?:(?:{_COMMA}){_PART}){{0,20}}")

_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|janv|févr|mars|avr|juin|sept|ene)\.?"
DATE = (
    rf"\d\d?(?:[-/]|\. ?){_MONTH}(?:-\d{{2,4}})?|{_MONTH}[-/ ]\d\d?|\d\d?/\d\d?/\d{{2,4}}"
    r"|\d\d?[.-]\d\d?[.-]\d{4}|\d{4}[-/]\d\d[-/]\d\d(?:[ T][\d:]+)?"
)


def is_date(key: str) -> bool:
    """Also a day and month alone, and the serial number that a spreadsheet keeps for a date."""
    return bool(re.fullmatch(rf"{DATE}|\d\d?/\d\d?|[34]\d{{4}}", key, re.IGNORECASE))


@lru_cache(maxsize=4096)
def read_key(key: str) -> tuple[Span, ...]:
    """Empty if this is no key. A span written backwards stays so."""
    key = re.sub(r"\.0+$", "", key.lower()).strip("()[].:'=\" ")
    if not re.fullmatch(KEY, key):
        return ()
    return tuple(span for part in re.split(_COMMA, key) for span in _read_part(part))


def read_pair(key: str) -> tuple[Span, Span] | None:
    """The faces of two dice, as in "2-3;1-6". None if this is no such key."""
    match = re.fullmatch(rf"([1-9])(?:{_DASH}([1-9]))? ?; ?([1-9])(?:{_DASH}([1-9]))?", key)
    if not match:
        return None
    first, last, low, high = map(int, (match[1], match[2] or match[1], match[3], match[4] or match[3]))
    return ((first, last), (low, high)) if first <= last and low <= high else None


def _read_part(part: str) -> list[Span]:
    if match := re.fullmatch(_RANGE, part):
        low, high = _number(match[1]), _number(match[2])
        if match[1] == "00" and high < 100:
            return [(1, high), (100, 100)]
        return [(low, 10 ** len(str(low)) if high == 0 < low else high)]
    number = _number(re.findall(_NUMBER, part)[0])
    if re.fullmatch(_UP, part):
        return [(number, OPEN)]
    if re.fullmatch(_DOWN, part):
        return [(-OPEN, number)]
    return [{">": (number + 1, OPEN), "<": (-OPEN, number - 1)}.get(part[0], (number, number))]


def _number(digits: str) -> int:
    return {"00": 100, "000": 1000}.get(digits) or int(digits.replace("−", "-"))


def follows(before: str, after: str) -> bool:
    """Whether one key starts where the other ends, as 21 does after 16 on d66."""
    first, second = read_key(before), read_key(after)
    if not (first and second):
        return False
    high, low = first[-1][1], second[0][0]
    if high == 100 and len(first) > 1:
        high = first[-2][1]
    return low == high + 1 or (high > 10 and (high % 10, low - high) == (6, 5)) or (high, low) == (9, 0)


def in_sequence(keys: list[str]) -> bool:
    return len(keys) > 1 and all(follows(*pair) for pair in pairwise(keys))


def starts_again(first: str, last: str, key: str) -> bool:
    """Whether a key goes back to the start, after rows that ran from `first` to `last`."""
    keys = [read_key(each) for each in (first, last, key)]
    if not all(keys) or follows(last, key):
        return False
    start, end, low = (spans[0][0] for spans in keys)
    return start < end and (low <= start or (low in (1, 2, 11) and low < end - 1))
