"""Other people's tables, from a file or the clipboard."""

import re
from collections import Counter
from pathlib import PurePath

from tabletop.importers.delimited import read_delimited
from tabletop.importers.documents import read_json
from tabletop.importers.draft import Draft, TableError
from tabletop.importers.finish import Reading, finish
from tabletop.importers.lists import read_lists
from tabletop.importers.markdown import read_markdown
from tabletop.limits import MAX_NAME
from tabletop.words import decoded, quoted

__all__ = ["Reading", "TableError", "read_pasted", "read_tables"]

MAX_BYTES = 20_000_000
# Of anything but JSON, whose rule books are larger and quicker to read.
MAX_CHARACTERS = 1_000_000
MAX_LINES = 20_000
_ADVICE = {
    "save the sheet as CSV": (".xlsx", ".xls", ".ods", ".numbers"),
    "copy the table and paste it": (".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm"),
    "export the table as JSON": (".yaml", ".yml", ".xml"),
}


def read_tables(data: bytes, name: str) -> list[Reading]:
    """Every table in a file, and at least one. `name` is the file's. Raises TableError."""
    path = PurePath(name.encode(errors="replace").decode())
    suffix = path.suffix.lower()
    for advice, suffixes in _ADVICE.items():
        if suffix in suffixes:
            raise TableError(f"{quoted(path.name)} is a kind of file that cannot be read here: {advice}.")
    if len(data) > MAX_BYTES:
        raise TableError(f"{quoted(path.name)} is larger than {MAX_BYTES // 1_000_000} MB.")
    found = decoded(data)
    if found is None or "\0" in found.text:
        raise TableError(f"{quoted(path.name)} is not text in UTF-8, UTF-16 or Windows-1252.")
    return _read(found.text, path.stem, suffix)


def read_pasted(text: str) -> list[Reading]:
    """As `read_tables`, for text with no file name to go by."""
    return _read(text.encode(errors="replace").decode(), "", "")


def _read(text: str, stem: str, suffix: str) -> list[Reading]:
    text = re.sub("\r\n?|[\f\u2028\u2029]", "\n", text.strip("\ufeff\x1a"))
    text = re.sub(r"(?m)^```\w* *$", "", text)
    drafts = _drafts(text, suffix)
    _name(drafts, stem)
    readings, failures = [], []
    for draft in drafts:
        try:
            readings.append(finish(draft))
        except TableError as cause:
            failures.append((quoted(draft.name), cause))
    if not readings:
        raise TableError("{} cannot be read: {}.".format(*failures[0]) if failures else "There are no rows to read.")
    table, warnings = readings[0]
    skipped = (f"{name} was skipped: {cause}." for name, cause in failures)
    return [Reading(table, (*warnings, *skipped)), *readings[1:]]


def _drafts(text: str, suffix: str) -> list[Draft]:
    if suffix == ".json" or re.match(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*"', text):
        return read_json(text)
    if len(text) > MAX_CHARACTERS or text.count("\n") >= MAX_LINES:
        raise TableError(f"The text is over {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines: split it up.")
    return (
        read_markdown(text, named_so=suffix in (".md", ".markdown"))
        or read_delimited(text, spreadsheet=suffix in (".csv", ".tsv"))
        or read_lists(list(enumerate(text.split("\n"), 1)))
    )


def _name(drafts: list[Draft], stem: str) -> None:
    """Gives each table a name of its own."""
    names = [draft.name or stem.strip() or draft.label or "Pasted table" for draft in drafts]
    shared, seen = Counter(names), Counter[str]()
    for draft, name in zip(drafts, names, strict=True):
        if shared[name] > 1 and draft.label not in ("", name):
            name = f"{name} ({draft.label})"
        name = name[: MAX_NAME - 10]
        seen[name] += 1
        draft.name = name if seen[name] == 1 else f"{name} {seen[name]}"
