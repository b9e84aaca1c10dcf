"""From a draft to a table that can be stored and rolled."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from typing import NamedTuple

from tabletop.importers.dice import dice_for_count, dice_for_spans, stated_dice, usable
from tabletop.importers.draft import Draft, DraftRow, TableError
from tabletop.importers.plain import UNNAMED_LINK
from tabletop.limits import MAX_COUNT, MAX_ROWS, MAX_TEXT
from tabletop.prep.coverage import faults
from tabletop.prep.notation import Dice
from tabletop.prep.rolls import OPEN, Span, is_date, read_key, read_pair
from tabletop.prep.tables import Row, Table
from tabletop.words import listed, quoted

Keyed = tuple[Dice, list[list[Span]]]  # the spans of each entry
_ROW_FAULTS: list[tuple[str, Callable[[str], bool]]] = [
    ("Rows with no text were left out", lambda text: not text),
    (f"Text was cut to {MAX_TEXT:,} characters", lambda text: len(text) > MAX_TEXT),
    ("The file holds no words for a link, only its id", lambda text: UNNAMED_LINK in text),
    ("Letters were already lost when the text was saved", lambda text: "\ufffd" in text),
]


class Reading(NamedTuple):
    table: Table
    warnings: tuple[str, ...]

    def warned(self, *more: str) -> "Reading":
        return Reading(self.table, (*self.warnings, *more))


def finish(draft: Draft) -> Reading:
    """A TableError from here is a clause, for the caller to put after the table's name."""
    entries = draft.entries
    if draft.fault:
        raise TableError(draft.fault)
    if not any(entry.text for entry in entries):
        if draft.secrets:
            raise TableError("all the words in its rows are marked as the GM’s")
        raise TableError("it is unfinished, with no text in any row")
    _check_size(len(entries))
    if draft.weights:
        dice, spans = _from_weights(draft)
    elif any(read_pair(entry.key) for entry in entries):
        dice, spans = _from_pairs(draft)
    elif any(entry.key for entry in entries):
        dice, spans = _from_keys(draft)
    else:
        dice = dice_for_count(draft)
        spans = [[(roll, roll)] for roll in dice.results()]
    rows = tuple(
        Row(low, high, entry.text if len(entry.text) <= MAX_TEXT else entry.text[: MAX_TEXT - 1] + "…")
        for entry, own in zip(entries, spans, strict=True)
        for low, high in own
        if entry.text
    )
    _check_size(len(rows))
    for warning, is_so in _ROW_FAULTS:
        if places := [str(entry.place) for entry in entries if is_so(entry.text)]:
            draft.warnings.append(f"{warning}: {listed(places, 8)}.")
    if draft.joined:
        lines = listed((f"line {line}" for line in draft.joined), 8)
        draft.warnings.append(f"Text with no roll of its own was joined to the row above: {lines}.")
    table = Table(draft.name, str(dice), rows)
    return Reading(table, (*faults(table), *draft.warnings, *_kept_out(draft)))


def _kept_out(draft: Draft) -> Iterator[str]:
    """Names each row that had words for the GM, and quotes those whole, as the table will not hold them."""
    rows = {(place, each): f" ({quoted(text)})" for place, key, text in draft.entries if text for each in (key, "")}
    for place, key, words in draft.secrets:
        yield f"Words for the GM alone were kept out of {place}{rows.get((place, key), '')}: “{words}”."


def _check_size(rows: int) -> None:
    if rows > MAX_ROWS:
        raise TableError(f"it has {rows:,} rows, and a table holds at most {MAX_ROWS:,}")


def _from_keys(draft: Draft) -> Keyed:
    entries = draft.entries
    pairs = [re.sub(r"^([1-6])[-–,./ ]+([1-6])$", r"\1\2", entry.key) for entry in entries]
    if pairs == [str(roll) for roll in Dice(2, 6, digits=True).results()]:
        draft.dice = "d66"
        entries = [entry._replace(key=pair) for entry, pair in zip(entries, pairs, strict=True)]
    keys = [_spans(entry) for entry in entries]
    spans = [span for key in keys for span in key]
    top = max(high for _, high in spans)
    stated = stated_dice(draft)
    if (0, 0) in spans and top in (9, 99) and min(spans)[0] == 0 and (not stated or Dice(1, top + 1) in stated):
        draft.warnings.append(f"The row for 0 is read as {top + 1}.")
        keys = [[(top + 1, top + 1) if span == (0, 0) else span for span in key] for key in keys]
        spans = [span for key in keys for span in key]
    dice = dice_for_spans(draft, spans)
    results = dice.results()
    if not draft.dice and _could_be_weights(spans, len(results)):
        raise TableError(
            f"the numbers from {entries[0].place} on could be rolls or weights, so head their column "
            "with a die, such as “d20”, or with “weight”"
        )

    def closed(low: int, high: int) -> Span:
        return min(results[0], high) if low == -OPEN else low, max(results[-1], low) if high == OPEN else high

    return dice, [[closed(*span) for span in key] for key in keys]


def _from_pairs(draft: Draft) -> Keyed:
    """Keys such as "2-3;1-6", which give the tens and then the units."""
    faces = []
    for entry in draft.entries:
        if not (pair := read_pair(entry.key)):
            raise TableError(f"{entry.place} has {quoted(entry.key)} where two dice such as 1;4-6 belong")
        faces.append(pair)
    sides = [max(pair[die][1] for pair in faces) for die in (0, 1)]
    stated = stated_dice(draft)
    sides = [dice.sides for dice in stated if dice.number == 1 and not dice.digits] or sides
    dice = usable(f"d{sides[0]}{sides[-1]}")
    if not dice or not dice.digits:
        raise TableError(f"from {draft.entries[0].place} on it pairs dice that are not two d4, two d6 or two d8")
    if len(stated) < 2 and dice not in stated:
        draft.warnings.append(f"Rolls such as {quoted(draft.entries[0].key)} are read as the tens and units of {dice}.")
    spans = []
    for (first, last), (low, high) in faces:
        runs = [(10 * tens + low, 10 * tens + high) for tens in range(first, last + 1)]
        spans.append([(runs[0][0], runs[-1][1])] if (low, high) == (1, dice.sides) else runs)
    return dice, spans


def _could_be_weights(spans: list[Span], results: int) -> bool:
    """Single numbers that keep repeating, or that leave most of the die without a row."""
    different = len(set(spans))
    singles = all(low == high for low, high in spans)
    return singles and (3 * different <= 2 * len(spans) or 2 * different < results)


def _spans(entry: DraftRow) -> list[Span]:
    has = f"{entry.place} has {quoted(entry.key) if entry.key else 'nothing'}"
    if is_date(entry.key):
        raise TableError(
            f"{has}, probably a range that a spreadsheet turned into a date, so format that column as text "
            "and type the range again"
        )
    spans = read_key(entry.key)
    if not spans or any(low == OPEN or high == -OPEN for low, high in spans):
        raise TableError(f"{has} where a roll such as 7 or 1-3 belongs")
    if any(low > high for low, high in spans):
        raise TableError(f"{has}, a range that runs backwards")
    merged = [spans[0]]
    for low, high in spans[1:]:
        if low == merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], high)
        else:
            merged.append((low, high))
    return merged


def _from_weights(draft: Draft) -> Keyed:
    weights = []
    for entry in draft.entries:
        match = re.fullmatch(r"([0-9]{1,6}(?:[.,][0-9]{1,2}|\.[0-9]{4,6})?|0?[.,][0-9]{1,6}) ?%?", entry.key)
        if not match:
            raise TableError(f"{entry.place} has {quoted(entry.key)} where a weight such as 3 or 12.5 belongs")
        weights.append(Fraction(match[1].replace(",", ".")))
    rises_to_100 = len(weights) > 2 and weights == sorted(set(weights)) and weights[-1] == 100
    if rises_to_100 and "weight" not in draft.weights.lower():
        raise TableError("its chances rise to 100, as each row’s highest roll would, so write them as ranges")
    if sum(weights) == 1 and len(weights) > 1:
        weights = [100 * weight for weight in weights]
    if "%" in draft.weights and sum(weights) != 100:
        draft.warnings.append(f"The percentages add up to {float(sum(weights)):g}, and are read as weights.")
    scale = lcm(*(weight.denominator for weight in weights))
    sizes = [int(weight * scale) for weight in weights]
    if sum(sizes) > MAX_COUNT:
        divisor = gcd(*sizes)
        sizes = [size // divisor for size in sizes]
    if not 0 < sum(sizes) <= MAX_COUNT:
        raise TableError(f"its weights need a die of {sum(sizes):,} sides, so use whole numbers from 1 to 100")
    if never := [str(entry.place) for entry, size in zip(draft.entries, sizes, strict=True) if not size]:
        draft.warnings.append(f"Rows with a weight of 0 were left out: {listed(never, 8)}.")
    ends = zip(sizes, accumulate(sizes), strict=True)
    return Dice(1, sum(sizes)), [[(end - size + 1, end)] if size else [] for size, end in ends]
