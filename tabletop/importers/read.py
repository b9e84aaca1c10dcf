"""Other people's tables, from a file or the clipboard."""

import re
from bisect import bisect_right
from collections import Counter
from pathlib import PurePath

from tabletop.importers.delimited import read_delimited
from tabletop.importers.documents import read_documents, read_json
from tabletop.importers.draft import Draft, FileLine, TableError
from tabletop.importers.finish import Reading, finish
from tabletop.importers.gm_only import gm_warning, split_lines
from tabletop.importers.lists import read_lists
from tabletop.importers.markdown import read_markdown
from tabletop.limits import MAX_NAME
from tabletop.words import decoded, listed, quoted

__all__ = ["Reading", "TableError", "read_pasted", "read_tables"]

MAX_BYTES = 20_000_000
# Of anything but JSON, whose rule books are larger and quicker to read.
MAX_CHARACTERS = 1_000_000
MAX_LINES = 20_000
_ADVICE = {
    "save the sheet as CSV UTF-8": (".xlsx", ".xls", ".ods", ".numbers"),
    "copy the table and paste it": (".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm"),
    "export the table as JSON": (".xml",),
}
_AS_UNICODE = "save it as UTF-8 (in a spreadsheet, as CSV UTF-8)"
# In a paste, "---" and "dock:" may as well begin a list.
_FRONT_MATTER = re.compile(r"\A\s*---+ *\n[\w-]+:(?P<value> *\S)?.*?\n---+ *(?=\n|\Z)", re.DOTALL)
# A fence's marks, whatever follows them; a block's id; and Dice Roller's button for a table.
_NOT_WORDS = re.compile(
    r"^(?: *>)* *(?:```+|~~~+(?=[\w-]* *$)) ?(?:[a-zA-Z][\w-]* *$)?|^\^[\w-]+ *$|^ *`dice: *\[\[[^`]*` *$"
)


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
    if found is None:
        raise TableError(f"{quoted(path.name)} is not text in UTF-8, UTF-16 or Windows-1252: {_AS_UNICODE}.")
    if "\0" in found.text:
        line = found.text.count("\n", 0, found.text.index("\0")) + 1
        raise TableError(f"{quoted(path.name)} is not text, as line {line} holds a zero byte: {_AS_UNICODE}.")
    return _read(found.text, path.stem, suffix, found.is_unicode)


def read_pasted(text: str) -> list[Reading]:
    """As `read_tables`, for text with no file name to go by."""
    return _read(text.encode(errors="replace").decode(), "", "", is_unicode=True)


def _read(text: str, stem: str, suffix: str, is_unicode: bool) -> list[Reading]:
    text = re.sub("\r\n?|[\f\x85\u2028\u2029]", "\n", text.strip("\ufeff\x1a"))
    drafts, warnings_by_line = _drafts(text, suffix)
    if not drafts:
        raise TableError("There are no rows to read.")
    _attach(drafts, warnings_by_line)
    _name(drafts, stem)
    readings, failures = [], []
    for draft in drafts:
        if not is_unicode:
            draft.warnings.append(_not_unicode(draft))
        try:
            readings.append(finish(draft))
        except TableError as cause:
            failures.append((quoted(draft.name), cause))
    if not readings:
        raise TableError("{} cannot be read: {}.".format(*failures[0]))
    table, warnings = readings[0]
    skipped = (f"{name} was skipped: {cause}." for name, cause in failures)
    return [Reading(table, (*warnings, *skipped)), *readings[1:]]


def _drafts(text: str, suffix: str) -> tuple[list[Draft], list[FileLine]]:
    """The tables, and warnings that belong to a line."""
    unfenced = re.sub(r"(?m)^```\w* *$", "", text)
    is_yaml = suffix in (".yaml", ".yml")
    if suffix == ".json" or (not is_yaml and re.match(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*"', unfenced)):
        return read_documents(read_json(unfenced)), []
    if len(text) > MAX_CHARACTERS or text.count("\n") >= MAX_LINES:
        raise TableError(f"The text is over {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines: split it up.")
    if is_yaml:
        from tabletop.importers.yaml_text import read_yaml  # PyYAML is slow to import

        documents, warnings = read_yaml(unfenced)
        return read_documents(documents), warnings
    is_markdown = suffix in (".md", ".markdown")
    warnings = []
    if (front := _FRONT_MATTER.match(text)) and (is_markdown or front["value"]):
        breaks = front[0].count("\n")
        text = "\n" * breaks + text[front.end() :]
        if not is_markdown:
            warnings.append((1, f"The lines up to line {breaks + 1} were skipped as front matter."))
    lines, secrets = split_lines(text)
    lines = [(number, _NOT_WORDS.sub("", line)) for number, line in lines]
    drafts = (
        read_markdown(lines, named_so=is_markdown)
        or read_delimited(lines, spreadsheet=suffix in (".csv", ".tsv"))
        or read_lists(lines)
    )
    rows = {entry.place: entry.text for draft in drafts for entry in draft.entries}
    if secrets and not drafts:
        raise TableError(f"There are no rows to read, but for what is marked as the GM’s from line {secrets[0][0]} on.")
    for line, words in secrets:
        place = f"line {line}"
        warnings.append((line, gm_warning(place, rows.get(place, ""), words)))
    return drafts, warnings


def _attach(drafts: list[Draft], warnings: list[FileLine]) -> None:
    """Gives each warning to the table whose row is on its line, or nearest above."""
    owners = {
        int(entry.place.removeprefix("line ")): draft
        for draft in drafts
        for entry in draft.entries
        if entry.place.startswith("line ")
    }
    starts = sorted(owners)
    for line, warning in warnings:
        above = bisect_right(starts, line)
        (owners[starts[above - 1]] if above else drafts[0]).warnings.append(warning)


def _not_unicode(draft: Draft) -> str:
    places = [entry.place for entry in draft.entries if not entry.text.isascii()]
    where = f" ({listed(places, 8)})" if places else ""
    return f"The file is not Unicode, and is read as Windows-1252. If letters look wrong{where}, {_AS_UNICODE}."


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
