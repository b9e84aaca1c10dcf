"""Tables laid out in cells, whether they came from a spreadsheet or from Markdown."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from tabletop.importers.dice import DICE, dice_in
from tabletop.importers.draft import Draft, DraftRow, Place
from tabletop.importers.gm_only import is_gm_heading
from tabletop.prep.rolls import KEY, follows, in_sequence, is_date, read_key, read_pair, starts_again
from tabletop.words import quoted

_ROLL = re.compile(r"(?:(?:die|dice) )?(?:roll|die|dice|range|min|from|low)s?(?: (?:result|roll|range))?", re.I)
_HIGH = re.compile(r"(?:max|to|high)(?: roll)?", re.I)
_WEIGHT = re.compile(r"(?:% ?)?(?:%|weight(?:ing)?|chance|probability|percent(?:age)?)s?(?: ?\(?%\)?)?", re.I)
_KEY_AND_TEXT = re.compile(rf"({KEY})[ .:),;|]+(.+)", re.I)
COLUMN_NAME = re.compile(
    r"(?:result|name|item|text|description|effect|event|encounter|outcome|option|value)s?|entry|entries", re.I
)


class Cells(NamedTuple):
    line: int
    cells: list[str]

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def is_number(cell: str) -> bool:
    """A key or a weight, even a spoiled one."""
    return bool(
        read_key(cell)
        or read_pair(cell)
        or is_date(cell)
        or re.fullmatch(r"[-–.,/ ]*\d[-–.,/ \d]*(?:%|E[-+]\d+)?", cell)
    )


def read_grid(rows: list[Cells], headed: bool = False) -> list[Draft]:
    """The cells are plain text. `headed` says that the first row is known to be the header."""
    rows = _padded(_upright(_padded(_part_keys([row for row in rows if row.filled()]))))
    if not rows:
        return []
    column = _key_column(rows, len(rows[0].cells))
    if column is None:
        return [_without_keys(rows, headed)]
    return [draft for above, body in _stacked(rows, column) for draft in _with_keys(above, body, column)]


def row_text(header: list[str], cells: list[str]) -> tuple[str, list[str]]:
    """Several columns as one row, each under its heading; and apart from it, the cells that are the GM's."""
    columns = list(zip_longest(header, cells, fillvalue=""))
    public = [(name, cell) for name, cell in columns if not is_gm_heading(name)]
    secrets = [cell for name, cell in columns if cell and is_gm_heading(name)]
    if not any(name or cell for name, cell in public):
        public, secrets = columns[:1], [cell for _, cell in columns[1:] if cell]  # a table of secrets, to be rolled
    if sum(bool(name) for name, _ in public) < 2:
        return ", ".join(cell for _, cell in public if cell), secrets
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in public if cell), secrets


def _padded(rows: list[Cells]) -> list[Cells]:
    width = max((len(row.cells) for row in rows), default=0)
    return [Cells(line, cells + [""] * (width - len(cells))) for line, cells in rows]


def _part_keys(rows: list[Cells]) -> list[Cells]:
    """Parts "96-100 Storm", typed with a blank or the wrong mark, where its roll fits between its neighbours'."""
    matches = [_KEY_AND_TEXT.fullmatch(row.cells[0]) if len(row.filled()) == 1 else None for row in rows]
    keys = [match[1] if match else row.cells[0] for match, row in zip(matches, rows, strict=True)]
    if not any(len(row.filled()) > 1 and is_number(row.cells[0]) for row in rows):
        return rows
    parted = []
    for row, match, before, after in zip(rows, matches, ["", *keys], [*keys[1:], ""], strict=False):
        fits = match and (follows(match[1], after) or follows(before, match[1]))
        parted.append(Cells(row.line, list(match.groups())) if match and fits and not is_number(match[0]) else row)
    return parted


def _upright(rows: list[Cells]) -> list[Cells]:
    """Turns a sideways table, whose rolls run along one line or several, with the results under each."""
    titles: list[Cells] = []
    bands: list[list[Cells]] = []
    for row in rows:
        keys = row.filled() if is_number(row.cells[0]) else [cell for cell in row.cells[1:] if cell]
        runs_on = bands and len(keys) == 1 and follows(bands[-1][0].filled()[-1], keys[0])
        in_order = len(keys) > 1 and all(map(is_number, keys)) and sum(map(follows, keys, keys[1:])) >= len(keys) // 2
        if (in_order or runs_on) and (not bands or len(bands[-1]) > 1):
            bands.append([row])
        elif is_number(row.cells[0]) or (not bands and len(row.filled()) > 1):
            return rows
        else:
            (bands[-1] if bands else titles).append(row)
    if not bands or len(bands[-1]) == 1:
        return rows
    turned = [
        Cells(band[0].line, list(cells)) for band in bands for cells in zip(*(row.cells for row in band), strict=True)
    ]
    return [*(Cells(row.line, row.filled()) for row in titles), *(row for row in turned if row.filled())]


def _is_key_heading(cell: str) -> bool:
    return bool(DICE.search(cell) or _ROLL.fullmatch(cell))


def _is_heading(cell: str) -> bool:
    """Surely the heading of a column of keys or weights, and no title."""
    return any(pattern.fullmatch(cell) for pattern in (DICE, _ROLL, _WEIGHT))


def _key_column(rows: list[Cells], width: int) -> int | None:
    if len(wide := [row for row in rows if len(row.filled()) > 1]) > 1:
        rows = wide
    ranked, after_text = [], False
    for index in range(width):
        cells = [row.cells[index] for row in rows]
        numbers = [cell for cell in cells if is_number(cell)]
        above = cells[: cells.index(numbers[0])] if numbers else []
        heading = "".join((list(filter(_is_heading, above)) or above)[-1:])
        if not numbers or (2 * len(numbers) < len(list(filter(None, cells))) and not _is_key_heading(heading)):
            after_text = after_text or any(cells)
            continue
        weighted = bool(_WEIGHT.fullmatch(heading))
        reasons = (_is_key_heading(heading), weighted and not after_text, not after_text, weighted)
        if any(reasons) or (not heading and in_sequence(numbers)):
            ranked.append((reasons, -index))
    return -max(ranked)[1] if ranked else None


def _stacked(rows: list[Cells], column: int) -> Iterator[tuple[list[Cells], list[Cells]]]:
    """The rows above each table, and its own. A sheet may hold several, one under another."""
    above: list[Cells] = []
    body: list[Cells] = []
    between: list[Cells] = []
    for row in rows:
        key = row.cells[column]
        if not is_number(key):
            between.append(row)
            continue
        if not body:
            # What lies between a sure header and the first number is a row with a spoiled key.
            headers = [at for at, (_, cells) in enumerate(between, 1) if _is_heading(cells[column])]
            cut = headers[-1] if headers and len(between[headers[-1] - 1].filled()) > 1 else len(between)
            above, body = between[:cut], between[cut:]
        elif between and starts_again(body[0].cells[column], body[-1].cells[column], key):
            yield above, body
            above, body = between, []
        else:
            body += between
        body.append(row)
        between = []
    yield above, body + between


def _with_keys(above: list[Cells], body: list[Cells], column: int) -> list[Draft]:
    header = [""] * len(body[0].cells)
    if above and (len(above[-1].filled()) > 1 or DICE.fullmatch(above[-1].cells[column])):
        *above, (_, header) = above
    body = [row for row in body if row.cells != header]
    if not body:
        return []
    numbered = [row.cells for row in body if is_number(row.cells[column])]

    def keys(index: int) -> list[str]:
        return [cells[index] for cells in numbered if cells[index]]

    # Tables printed side by side, or one long table folded into columns.
    starts = [column]
    for index in range(column + 2, len(header) - 1):
        repeated = _is_key_heading(header[index]) and (header[index] == header[column] or dice_in(header[index]))
        runs_on = not header[index] and in_sequence(keys(starts[-1])[-1:] + keys(index))
        if keys(index) and all(map(is_number, keys(index))) and (repeated or runs_on):
            starts.append(index)

    drafts: list[Draft] = []
    for start, stop in pairwise([*starts, len(header)]):
        # Unheaded numbers to the left of the keys are a spreadsheet's row numbers.
        left = [index for index in range(start) if start == column and not in_sequence(keys(index))]
        columns = [start, *left, *range(start + 1, stop)]
        rows = [Cells(line, [cells[index] for index in columns]) for line, cells in body]
        draft = _one_table([header[index] for index in columns], [row for row in rows if row.filled()])
        if drafts and draft.entries and follows(drafts[-1].entries[-1].key, draft.entries[0].key):
            drafts[-1].entries += draft.entries
            drafts[-1].joined += draft.joined
            drafts[-1].secrets += draft.secrets
        elif draft.entries:
            drafts.append(draft)
    for draft in drafts:
        titles = [" ".join(row.filled()) for row in above]
        draft.name, draft.prose = "".join(titles[:1]), " ".join(titles)
        # Above the first roll, one word such as "No." is no spoiled row.
        is_word = len(header[column].split()) < 2 and follows("0", draft.entries[0].key)
        names = [name for index, name in enumerate(header) if keys(index) and index != column]
        draft.header = " ".join([*names, header[column] if is_word or _is_heading(header[column]) else "dice roll"])
    return drafts


def _one_table(header: list[str], rows: list[Cells]) -> Draft:
    """The keys are in the first column."""
    draft = Draft(dice=dice_in(header[0]), label=" ".join(header[1:2]))
    if header[1:] == list("123456") and [row.cells[0] for row in rows] == header[1:]:
        draft.dice, draft.label = "d66", ""
        draft.warnings.append("The grid is read as d66: the first die picks the row, the second the column.")
        draft.entries = [
            DraftRow(Place(line), cells[0] + face, cells[int(face)]) for line, cells in rows for face in "123456"
        ]
        return draft
    if _has_two_key_columns(header, rows):
        header = [header[0], *header[2:]]
        rows = [Cells(line, ["-".join(filter(None, cells[:2])), *cells[2:]]) for line, cells in rows]
    numbers = [row for row in rows if is_number(row.cells[0])]
    keys = [row.cells[0] for row in numbers]
    percentile = "%" in header[0] and (in_sequence(keys) or any(re.search(r"\d[-–—]\d", key) for key in keys))
    if all(key.endswith("%") for key in keys):
        draft.weights = "%"
    elif _WEIGHT.fullmatch(header[0]) and not percentile:
        draft.weights = header[0]

    for index, name in enumerate(header[1:-1], 1):
        column = [row.cells[index] for row in numbers]
        if in_sequence(column) and DICE.fullmatch(name):
            draft.dice += f" or {name}" if draft.dice else name
            rows = [Cells(line, [*cells[:index], "", *cells[index + 1 :]]) for line, cells in rows]
            header = [*header[:index], "", *header[index + 1 :]]
        elif in_sequence(column) and not all(map(str.isdigit, column)):
            draft.warnings.append(f"The rolls under {quoted(name)} are kept as text: only the first column is rolled.")
    last_line = numbers[-1].line if numbers else 0
    for line, (key, *cells) in rows:
        text = _text(draft, header[1:], Cells(line, cells), key)
        is_total = draft.weights and is_number(key) and re.fullmatch("(?i)total|sum|", text)
        is_spoiled_row = text and (re.match(r"\d", key) or line < last_line)
        if not key and draft.entries and not draft.weights:
            draft.extend_last(line, text)
        elif (is_number(key) or is_spoiled_row) and not is_total:
            draft.add(line, key, text)
    return draft


def _has_two_key_columns(header: list[str], rows: list[Cells]) -> bool:
    """The ends of a range, or the two dice of d66."""
    if len(header) < 3:
        return False
    pairs = ["-".join(filter(None, row.cells[:2])) for row in rows]
    ranges = in_sequence(pairs) and any(row.cells[1] for row in rows)
    return bool(_HIGH.fullmatch(header[1])) or ranges or pairs == [f"{a}-{b}" for a in "123456" for b in "123456"]


def _without_keys(rows: list[Cells], headed: bool) -> Draft:
    draft, header = Draft(), [""] * len(rows[0].cells)
    if len(rows) > 1 and len(rows[0].filled()) == 1 < len(rows[1].filled()):
        draft.name, rows = rows[0].filled()[0], rows[1:]
    if headed or any(_names_column(cell, rows[0]) for cell in rows[0].filled()):
        (_, header), *rows = rows
        draft.header = " ".join(header)
    if sum(any(row.cells[index] for row in rows) for index in range(len(header))) > 1:
        draft.warnings.append("No column holds rolls, so each line is one row and all are as likely.")
    draft.dice, draft.label = dice_in(header[0]), header[0]
    for row in rows:
        draft.add(row.line, "", _text(draft, header, row))
    return draft


def _names_column(cell: str, row: Cells) -> bool:
    beside_others = len(row.filled()) > 1 and (_is_heading(cell) or is_gm_heading(cell))
    return bool(COLUMN_NAME.fullmatch(cell) or DICE.fullmatch(cell) or beside_others)


def _text(draft: Draft, header: list[str], row: Cells, key: str = "") -> str:
    """The row's text. What is the GM's goes to the draft's secrets."""
    text, secrets = row_text(header, row.cells)
    draft.secrets += [DraftRow(Place(row.line), key, words) for words in secrets]
    return text
