"""Fields given by their names in the scenario's JSON, as in `round:: 2` and `[prize:: Jeep]`."""

import json
import re
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from tabletop.notes.door import escaped, let_through, words
from tabletop.notes.markup import escape_each, shielded, unshielded
from tabletop.prep.fields import Record
from tabletop.typed_json import read_json
from tabletop.words import Refusal, quoted

R = TypeVar("R", bound=Record)

FIELD_LINE = re.compile(r"[ \t]*+(?:[-*+] ++)?(\w++)::(.*)")
INLINE_FIELD = re.compile(r"\[(\w++)::((?:[^\[\]]|\[\[[^\[\]]*+\]\])*+)\]")
ROUND_FIELD = re.compile(r"\((\w++::[^()\[\]]*+)\)")  # Dataview's other way to write one
ONE_A_LINE = ("beats",)  # lists of sentences: the field is given again for each
_NEVER_SET = ("format", "version", "source", "source_digest", "id", "target")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


@cache
def field_types(kind: type[Record]) -> dict[str, inspect.Type]:
    """The fields that a note may set."""
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.name: field.type for field in info.fields if field.name not in _NEVER_SET}


def checked(record: R) -> R:
    """Raises Refusal if it is past a limit, which its constructor does not look at."""
    return read_json(msgspec.json.encode(record), type(record))


def with_fields(record: R, fields: list[tuple[str, str]], asides: list[str]) -> R:
    """Sets fields from their markup. Words that a field replaces are added to `asides`. Raises Refusal."""
    values = msgspec.to_builtins(record)
    for name, markup in fields:
        kind, old = field_types(type(record))[name], values.get(name)
        if name in ONE_A_LINE and not re.match(r'\s*+(?:\[|&#91;)"', markup):
            values[name] = [*(old or ()), words(markup.strip(), asides)]
            continue
        if old and isinstance(kind, inspect.VarTupleType):
            raise Refusal(f"{quoted(name)} is given twice.")
        if old and isinstance(kind, inspect.StrType) and re.search(r"\w", old):
            asides.append(old)
        values[name] = _value(kind, markup.strip(), asides)
    return read_json(json.dumps(values).encode(), type(record))


def _value(kind: inspect.Type, markup: str, asides: list[str]) -> Any:
    if isinstance(kind, inspect.StrType):
        return words(markup, asides)
    if isinstance(kind, inspect.VarTupleType):
        text = unshielded(shielded(markup.replace("\\", "&#92;")))  # its backslashes are JSON's
        if re.match(r'\[\s*+(?:["{\d]|\]$)', text):
            return read_json(text.encode(), list[Any])
        return [unshielded(item.strip()) for item in let_through(markup, asides).split(",")]
    text = markup.lower()
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else _TRUTHS.get(text, text)


def lines_of(name: str, value: Any) -> tuple[Any, ...]:
    """The values of the lines that a field is written on."""
    if name not in ONE_A_LINE:
        return (value,)
    return tuple(value) if all(item and item[0] != "[" for item in value) else (list(value),)  # a list is JSON


def field_markup(value: object) -> str:
    """A value as `with_fields` reads it."""
    if isinstance(value, str):
        return escaped(value)
    if isinstance(value, tuple) and all(isinstance(item, str) and item for item in value):
        return ", ".join(escaped(item, also=",") for item in value) if value[0][0] != "[" else _json(value)
    return _json(value)


def _json(value: object) -> str:
    text = msgspec.json.encode(value).decode()
    return escape_each(text, lambda at: text[at] in "[]%<&`\xa0\ufdd0")
