"""A whole table that is pasted among a table's rows, read by the importer."""

import re

from msgspec.structs import replace

from tabletop.importers.read import Reading, TableError, read_pasted
from tabletop.prep.notation import read_dice
from tabletop.prep.tables import Table
from tabletop.words import Refusal

_SIGNS_OF_COLUMNS = (
    r"^[ >]*\|.*\n[ >]*\|",  # two lines of a Markdown table
    r"^[ :]*-+[ :]*\|",  # the rule under its headings, with no outer pipes
    r"\A\s*\d*d(?:\d+|%)[\t,;].*\n.",  # a spreadsheet's headings, of which the first is a die
)
_COLUMNS = re.compile("|".join(_SIGNS_OF_COLUMNS), re.MULTILINE | re.IGNORECASE)


def has_columns(text: str) -> bool:
    """Whether the text is laid out as a table, and not typed as a row a line."""
    return bool(_COLUMNS.search(text))


def with_pasted(table: Table, text: str) -> Reading:
    """Adds the pasted rows to the table. A table with no rows takes their dice too. Raises Refusal."""
    try:
        (pasted, warnings), *others = read_pasted(text)
    except TableError as error:
        raise Refusal(str(error)) from None
    if others:
        raise Refusal(f"That is {len(others) + 1} tables. Paste one here, or all of them into File > Import tables.")
    if not table.rows:
        return Reading(replace(pasted, name=table.name), warnings)
    if read_dice(pasted.dice) != read_dice(table.dice):
        warnings = (f"The pasted rows are for {pasted.dice}, and this table rolls {table.dice}.", *warnings)
    return Reading(replace(table, rows=table.rows + pasted.rows), warnings)
