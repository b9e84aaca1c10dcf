"""Tables in JSON: Foundry VTT RollTables, Datasworn oracles, and Tabletop's own."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tabletop.importers.draft import Draft, DraftRow, TableError
from tabletop.importers.plain import joined, plain
from tabletop.words import listed

_WORDS = ("name", "text", "result", "text2", "text3", "summary", "detail", "description")
_SPACE = re.compile(r"\s*")


def read_json(text: str) -> list[Draft]:
    drafts: list[Draft] = []
    end = 0
    try:
        # Foundry's older packs hold one document a line.
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            document, end = json.JSONDecoder(strict=False).raw_decode(text, space.end())
            if isinstance(document, list) and document and all(isinstance(row, str) for row in document):
                document = {"results": document}
            drafts += _search(document, ())
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        raise TableError(f"The JSON breaks at line {error.lineno}, column {error.colno}: {cause}.") from None
    except (RecursionError, ValueError):
        raise TableError("The JSON is nested too deeply, or holds a number that is too long.") from None
    if not drafts:
        raise TableError("The JSON holds no Foundry RollTable (“results”) and no Datasworn oracle (“rows”).")
    return drafts


def _search(node: object, names: tuple[str, ...]) -> Iterator[Draft]:
    """Tables lie at any depth: in packs, adventures, collections, moves and truths."""
    if isinstance(node, dict):
        if name := plain(_text(node, "name")):
            names = (*names, name)
        for field, rows in node.items():
            if isinstance(rows, list) and (field in ("results", "rows") or _has_rolls(rows)):
                # A Delve site's features and dangers, or a table inside one of a truth's options.
                title = names if name and field not in ("features", "dangers") else (*names, field)
                yield _draft(node, rows, title if names else ())
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _search(child, names)


def _has_rolls(rows: list[Any]) -> bool:
    """Whether these are Datasworn's rows."""
    rows = [row for row in rows if isinstance(row, dict)]
    return any(("min" in row or isinstance(row.get("roll"), dict)) and _words(row) for row in rows)


def _draft(table: dict[str, Any], rows: list[Any], names: tuple[str, ...]) -> Draft:
    if len(names) > 1 and names[-1] != plain(_text(table, "name")):
        names = (*names[:-2], f"{names[-2]}: {names[-1]}")
    draft = Draft("".join(names[-1:]), dice=_text(table, "formula") or _text(table, "dice"))
    draft.label = ", ".join(names[-3:-1])
    if not draft.dice and _has_rolls(rows):
        draft.dice = "d100"  # Datasworn's default
    rows = [row if isinstance(row, dict) else {"text": row} for row in rows]
    keys = [_key(row) for row in rows]
    if not any(keys) and any("weight" in row for row in rows):
        draft.weights, keys = "weight", [_text(row, "weight") or "1" for row in rows]
    unrolled = []
    for number, (row, key) in enumerate(zip(rows, keys, strict=True), 1):
        if key or not any(keys):
            draft.entries.append(DraftRow(f"row {number}", key, _words(row)))
        else:
            unrolled.append(f"row {number}")
    if unrolled:
        draft.warnings.append(f"Rows with no roll were left out: {listed(unrolled, 8)}.")
    return draft


def _key(row: dict[str, Any]) -> str:
    roll = row.get("range", row.get("roll", row))
    if isinstance(roll, dict):
        fields = [("min", "max"), ("low", "high"), ("rangeL", "rangeH")]
        roll = next(([roll.get(low), roll.get(high)] for low, high in fields if low in roll or high in roll), [])
    ends = roll if isinstance(roll, list) else [roll]
    return "" if all(end is None for end in ends) else " to ".join(str(end).removesuffix(".0") for end in ends)


def _words(row: dict[str, Any]) -> str:
    denizen = _text(row, "npc").rpartition("/")[2].replace("_", " ").capitalize()
    return joined(*(_text(row, field) for field in _WORDS)) or denizen


def _text(node: dict[str, Any], field: str) -> str:
    value = node.get(field)
    return str(value).strip().encode(errors="replace").decode() if isinstance(value, str | int | float) else ""
