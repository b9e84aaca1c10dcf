"""Tables in JSON and YAML: Foundry VTT RollTables, Datasworn oracles, 5etools, named lists, and Tabletop's own."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tabletop.importers.dice import dice_in
from tabletop.importers.draft import PASTE_ONE, Draft, DraftRow, Place, TableError
from tabletop.importers.gm_only import is_gm_heading, readable, split_field
from tabletop.importers.grid import is_number, row_text
from tabletop.importers.lists import with_keys_in_text
from tabletop.importers.plain import joined, plain
from tabletop.prep.rolls import read_key
from tabletop.words import listed, quoted

Fields = dict[str, Any]

_WORDS = ("name", "text", "result", "text2", "text3", "summary", "detail", "description", "entry", "entries")
_ROLLS = ("range", "roll", "weight", "min", "max", "low", "high")
_ROW_LISTS = ("entries", "items", "options", "results", "rows", "table", "values")
_TABLE_FIELDS = ("name", "caption", "dice", "formula", "diceExpression")
_OTHER_ODDS = {"chance", "probability", "percent", "floor", "ceiling"}
_SPACE = re.compile(r"\s*")


def read_json(text: str) -> list[object]:
    """Several documents, as Foundry's older packs hold one a line."""
    documents, end = [], 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            document, end = json.JSONDecoder(strict=False, object_pairs_hook=_fields).raw_decode(text, space.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        raise TableError(f"The JSON breaks at line {error.lineno}, column {error.colno}: {cause}.") from None
    except TableError:
        raise
    except (RecursionError, ValueError):
        raise TableError("The JSON is nested too deeply, or holds a number that is too long.") from None
    return documents


def _fields(pairs: list[tuple[str, object]]) -> Fields:
    """Refuses a roll or a list that is given twice, as JSON would keep only the last."""
    fields = dict(pairs)
    for field, value in pairs:
        if fields[field] is not value and (isinstance(value, list) or is_number(field)):
            raise TableError(f"The JSON uses {quoted(field)} twice in one place: give each its own name or roll.")
    return fields


def read_documents(documents: list[object]) -> list[Draft]:
    """Any list is a table, unless the file has tables in a known format: its other lists are then tags and the like."""
    try:
        drafts = list(_known_tables(documents, ())) if any(map(_has_records, documents)) else []
        drafts = drafts or [draft for document in documents for draft in _named_lists(document, "", {})]
    except RecursionError:
        raise TableError("The file is nested too deeply.") from None
    if not any(draft.entries for draft in drafts):
        raise TableError("The file holds no list of rows, no Foundry RollTable and no Datasworn oracle.")
    return sorted(drafts, key=lambda draft: not draft.entries)


def _has_records(node: object) -> bool:
    """Whether any list holds more than words."""
    if isinstance(node, dict):
        return any(map(_has_records, node.values()))
    return isinstance(node, list) and any(isinstance(row, dict | list) for row in node)


def _known_tables(node: object, names: tuple[str, ...]) -> Iterator[Draft]:
    """Tables lie at any depth: in packs, adventures, collections, moves and truths."""
    if isinstance(node, dict):
        if name := _name(node):
            names = (*names, name)
        for field, rows in node.items():
            if isinstance(rows, list) and (field in ("results", "rows") or _has_rolls(rows)):
                # A Delve site's features and dangers, or a table inside one of a truth's options.
                title = names if name and field not in ("features", "dangers") else (*names, field)
                if len(title) > 1 and title[-1] != name:
                    title = (*title[:-2], f"{title[-2]}: {title[-1]}")
                draft = _draft(node, rows)
                if names:
                    draft.name, draft.label = title[-1], ", ".join(title[-3:-1])
                yield draft
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _known_tables(child, names)


def _named_lists(node: object, name: str, parent: Fields) -> Iterator[Draft]:
    """Lists such as `dock: [tar, rope]`, and mappings from rolls to words."""
    if isinstance(node, dict) and node and 2 * sum(map(is_number, node)) > len(node):
        node = [_row_with("roll", roll, words) for roll, words in node.items()]
    if isinstance(node, dict):
        for field, child in node.items():
            own = (_name(node) or name) if field in _ROW_LISTS else plain(_public(field))
            if not isinstance(child, list | dict) and field not in _TABLE_FIELDS:
                yield Draft(own, fault=f"it holds {quoted(_markup(child)) if child else 'nothing'}, and no list")
            elif field != "tags":
                yield from _named_lists(child, own, node)
    elif isinstance(node, list) and node:
        if all(map(_holds_rows, node)):
            for child in node:
                yield from _named_lists(child, name, {})
            return
        draft = _draft(parent, [_from_pair(row) for row in node])
        draft.name, draft.prose = name, name
        fields = {field for row in map(_from_pair, node) if isinstance(row, dict) for field in row}
        if unread := sorted(field for field in fields - {*_WORDS, *_ROLLS} if not is_gm_heading(field)):
            draft.warnings.append(f"Fields that are not a row’s words were skipped: {listed(map(quoted, unread), 8)}.")
            if not any(entry.text for entry in draft.entries) or _OTHER_ODDS & {*map(str.lower, unread)}:
                draft.fault = f"its field {quoted(unread[0])} is of another program’s format. {PASTE_ONE}"
        yield draft


def _holds_rows(node: object) -> bool:
    """Whether an item of a list is a table, and not a row."""
    if not isinstance(node, dict):
        return False
    fields = node if len(node) == 1 else _ROW_LISTS
    return any(isinstance(node.get(field), list | dict) and not is_number(field) for field in fields)


def _from_pair(row: object) -> object:
    """YAML makes a mapping of the rows `- 1-3: Fog` and `- Trap: a pit`."""
    if not isinstance(row, dict) or len(row) != 1 or row.keys() & {*_WORDS}:
        return row
    ((field, words),) = row.items()
    if is_number(field):
        return _row_with("roll", field, words)
    if isinstance(words, dict):
        return _row_with("name", field, words)
    return f"{field}: {', '.join(map(_markup, words)) if isinstance(words, list) else _markup(words)}"


def _row_with(field: str, value: str, words: object) -> Fields:
    return {field: value} | (words if isinstance(words, dict) else {"text": words})


def _has_rolls(rows: list[Any]) -> bool:
    """Whether these are Datasworn's rows."""
    rows = [row for row in rows if isinstance(row, dict)]
    return any(("min" in row or isinstance(row.get("roll"), dict)) and _markup(row) for row in rows)


def _draft(table: Fields, listed_rows: list[Any]) -> Draft:
    draft = Draft(dice=_text(table, "formula") or _text(table, "dice") or _text(table, "diceExpression"))
    if not draft.dice and _has_rolls(listed_rows):
        draft.dice = "d100"  # Datasworn's default
    labels = table.get("colLabels")
    header = [plain(_public(_markup(label))) for label in labels] if isinstance(labels, list) else []
    rows = [row.get("row", row) if isinstance(row, dict) else row for row in listed_rows]
    if 2 * sum(isinstance(row, list) for row in rows) > len(rows):
        rows = [row if isinstance(row, list) and row else [row] for row in rows]
        firsts = [_key(row[0]) if isinstance(row[0], dict) else plain(_markup(row[0])) for row in rows]
        draft.dice = draft.dice or dice_in("".join(header[:1]))
        if draft.dice or 2 * sum(map(is_number, firsts)) > len(rows):
            header = header[1:]
            rows = [{"roll": first, "cells": row[1:]} for first, row in zip(firsts, rows, strict=True)]
    rows = [row if isinstance(row, dict) else {"cells" if isinstance(row, list) else "text": row} for row in rows]

    keys = _keys(draft, table, rows)
    has_keys, unrolled = any(keys), []
    for number, (row, key) in enumerate(zip(rows, keys, strict=True), 1):
        place = Place(line=0, row=number)
        text, secrets = _words(row, header)
        if any(value is True and is_gm_heading(field) for field, value in row.items()):
            text, secrets = "", [text, *secrets]
        draft.secrets += [DraftRow(place, key, words) for words in secrets]
        if key or not has_keys:
            draft.entries.append(DraftRow(place, key, text))
        else:
            unrolled.append(str(place))
    if unrolled:
        draft.warnings.append(f"Rows with no roll were left out: {listed(unrolled, 8)}.")
    return draft if has_keys else with_keys_in_text(draft)


def _keys(draft: Draft, table: Fields, rows: list[Fields]) -> list[str]:
    """Each row's rolls, or else its weight, which the draft then notes."""
    keys = [_key(row) for row in rows]
    weights = [_text(row, "weight") for row in rows]
    # Foundry deals the ranges out afresh, by weight, when a table has no formula.
    if not any(weights) or (any(keys) and (draft.dice or "results" not in table)):
        return keys
    draft.weights, weights = "weight", [weight or "1" for weight in weights]
    sizes = [str(sum(high - low + 1 for low, high in read_key(key))) for key in keys]
    if any(keys) and sizes != [weight.removesuffix(".0") for weight in weights]:
        draft.warnings.append("The formula is empty, so the weights count and the ranges do not, as in Foundry.")
    return weights


def _key(row: Fields) -> str:
    roll = row.get("range", row.get("roll", row))
    if isinstance(roll, dict):
        fields = [("min", "max"), ("low", "high"), ("rangeL", "rangeH"), ("exact", "exact")]
        roll = next(([roll.get(low), roll.get(high)] for low, high in fields if low in roll or high in roll), [])
    ends = roll if isinstance(roll, list) else [roll]
    return "" if all(end is None for end in ends) else " to ".join(str(end).removesuffix(".0") for end in ends)


def _words(row: Fields, header: list[str]) -> tuple[str, list[str]]:
    """A row's text, and what it holds for the GM alone."""
    cells = row.get("cells")
    parts = [split_field(_markup(part)) for part in (cells if isinstance(cells, list) else map(row.get, _WORDS))]
    public = [text for text, _ in parts]
    secrets = [*(words for _, hidden in parts for words in hidden), *_gm_fields(row)]
    if isinstance(cells, list):
        text, columns = row_text(header, [plain(cell) for cell in public])
        return text, secrets + columns
    denizen = _text(row, "npc").rpartition("/")[2].replace("_", " ").capitalize()
    return joined(*public) or denizen, secrets


def _gm_fields(node: object, is_gms: bool = False) -> Iterator[str]:
    """The words under fields such as `gmNotes`, at any depth: Foundry's modules keep theirs in `flags`."""
    if isinstance(node, dict):
        for field, child in node.items():
            yield from _gm_fields(child, is_gms or is_gm_heading(field))
    elif is_gms and isinstance(node, str | list) and (words := readable(_markup(node))):
        yield words


def _markup(node: object) -> str:
    """The words in a value, which 5etools may nest."""
    if isinstance(node, dict):
        node = [node.get(field) for field in (*_WORDS, "items")]
    if isinstance(node, list):
        return " ".join(filter(None, map(_markup, node)))
    return "" if node is None else str(node).strip().encode(errors="replace").decode()


def _name(node: Fields) -> str:
    return plain(_public(_text(node, "name") or _text(node, "caption")))


def _public(text: str) -> str:
    return split_field(text)[0]


def _text(node: Fields, field: str) -> str:
    value = node.get(field)
    return _markup(value) if isinstance(value, str | int | float) else ""
