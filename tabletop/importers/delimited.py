"""CSV and its kin."""

import csv
import io
import re
from contextlib import suppress

from tabletop.importers.draft import Draft, TableError
from tabletop.importers.grid import Cells, is_number, read_grid
from tabletop.importers.items import is_numbered
from tabletop.importers.lists import read_lists
from tabletop.importers.plain import plain
from tabletop.prep.rolls import follows

MAX_COLUMNS = 100


def read_delimited(text: str, spreadsheet: bool) -> list[Draft]:
    """Empty if the text is not in columns. `spreadsheet` says that the file's name promises them."""
    text = re.sub(r'\A"?sep=.+', "", text)
    splits = {mark: _split(text, mark) for mark in "\t|;," if mark in text or mark == ","}
    mark = max(splits, key=lambda mark: _keyed_rows(splits[mark]))
    wide = sum(len(row.filled()) > 1 for row in splits[mark])
    # Without that promise, every line counts against columns, but for a title and a header.
    if 2 * _keyed_rows(splits[mark]) < max(2, wide, 0 if spreadsheet else len(splits[mark]) - 2):
        even = [mark for mark, rows in splits.items() if _is_even(rows) and (spreadsheet or mark in "\t|")]
        if even and not is_numbered([row.cells[0] for row in splits[even[0]]]):
            mark = even[0]
        elif spreadsheet:
            _check_quotes(text, splits[","], ",")
            return read_lists([(row.line, ", ".join(row.filled()).rstrip(";\t")) for row in splits[","]])
        else:
            return []
    rows = splits[mark]
    _check_quotes(text, rows, mark)
    if mark == ",":
        rows = _gather_keys(rows)
    return read_grid([as_cells(line, cells) for line, cells in rows])


def as_cells(line: int, cells: list[str]) -> Cells:
    if any(cell.strip() for cell in cells[MAX_COLUMNS:]):
        raise TableError(f"Line {line} has more than {MAX_COLUMNS} columns.")
    return Cells(line, [plain(cell) for cell in cells[:MAX_COLUMNS]])


def _split(text: str, mark: str) -> list[Cells]:
    reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if re.search(r"[^-:=+\s]", "".join(cells)):
                rows.append(Cells(line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        raise TableError(f"Line {line} starts a cell that is too long; is a closing quote missing?") from None
    return rows


def _keyed_rows(rows: list[Cells]) -> int:
    def keyed(cells: list[str]) -> bool:
        # "13,14 Rats" is a line of a list, and so is "3 Rats, 2".
        if len(cells) < 2 or follows(cells[0], "".join(re.findall(r"^\d+(?=[.:)]? )", cells[1]))):
            return False
        return any(is_number(cell.strip("*_")) for cell in cells[: 1 if cells[0][0].isdigit() else 4])

    return sum(keyed(row.filled()) for row in rows)


def _is_even(rows: list[Cells]) -> bool:
    widths = {len(row.cells) for row in rows[1:]}
    return len(widths) == 1 and any(len(row.filled()) > 1 for row in rows)


def _check_quotes(text: str, rows: list[Cells], mark: str) -> None:
    with suppress(csv.Error):
        list(csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True))
        return
    swallowed_row = re.compile(rf"\n *\d[-–+\d]* *{re.escape(mark)}")
    for line, cells in rows:
        if any(swallowed_row.search(cell) for cell in cells):
            raise TableError(f"Line {line} opens a quote that is not closed before the next row.")


def _gather_keys(rows: list[Cells]) -> list[Cells]:
    """Mends `13,14,Rats`, typed without quotes among rows of two cells."""
    if not any(len(row.cells) == 2 for row in rows):
        return rows
    mended = []
    for line, cells in rows:
        count = 1
        while count < len(cells) - 1 and follows(cells[count - 1], cells[count]):
            count += 1
        mended.append(Cells(line, [",".join(cells[:count]), *cells[count:]]))
    return mended
