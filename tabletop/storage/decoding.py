"""Our JSON files as typed data, with each mistake and its place in people's terms."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tabletop.storage.errors import FileError

T = TypeVar("T")

SESSION, PREP = "tabletop-session", "tabletop-prep"
_KINDS = {SESSION: "a session", PREP: "a scenario, templates or tables"}
_ONE = {"dice": "die", "party": "party trait"}
_PLAIN = {
    "Object missing required field": "it needs the field",
    "Object contains unknown field": "there is no such field as",
    "Invalid enum value": "it cannot be",
    "Invalid value": "it cannot be",
    "Expected": "expected",
    ", got": ", not",
    " of length <=": " no longer than",
    ">=": "of at least",
    "<=": "of at most",
}
_TYPES = {
    "str": "text",
    "int": "a whole number",
    "float": "a decimal number",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}


class _Label(msgspec.Struct):
    format: Any = None
    version: Any = None


def check_label(path: Path, data: bytes, kind: str, version: int) -> None:
    """Before the rest is judged: a file of another kind or a newer version is not a damaged one."""
    if not data.strip(b"\0 \t\r\n"):
        raise FileError(f"{path}: It is empty.")
    label = decode(path, data, _Label) if re.match(rb"\s*\{", data) or kind.encode() in data else _Label()
    if label.format != kind:
        other = next((words for name, words in _KINDS.items() if name == label.format), None)
        if other:
            raise FileError(f"{path}: It holds {other}, not {_KINDS[kind]}.")
        raise FileError(f'{path}: It is another kind of file. Tabletop looked for JSON with "format": "{kind}".')
    if isinstance(label.version, int) and label.version > version:
        raise FileError(
            f"{path}: It was saved by a newer version of Tabletop (format {label.version}; this one reads up to "
            f"{version}). Update Tabletop to open it."
        )


def decode(path: Path, data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        problem = _misfit(str(error))
    except msgspec.DecodeError as error:
        problem = _malformed(str(error), data)
    except UnicodeError:
        problem = "It holds bytes that are not UTF-8 text"
    except RecursionError:
        problem = "Its brackets are nested too deeply"
    raise FileError(f"{path}: {problem}.")


def _malformed(message: str, data: bytes) -> str:
    match = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", message)
    before = data[: int(match[2])] if match else data.rstrip()
    line, column = before.count(b"\n") + 1, len(before[before.rfind(b"\n") + 1 :].decode(errors="replace")) + 1
    place = f"line {line}, column {column}"
    return f"At {place}, it is not valid JSON: {match[1]}" if match else f"It is cut short at {place}"


def _misfit(message: str) -> str:
    """`$.scenes[2].cards[0].kind` is "scene 3, card 1, “kind”"."""
    cause, _, where = message.partition(" - at `$")
    cause = cause[:200].rstrip(".")
    for theirs, ours in _PLAIN.items():
        cause = cause.replace(theirs, ours, 1)
    cause = re.sub(r"`([^`]*)`", lambda quoted: _quoted(quoted[1], cause), cause)
    places = [
        f"{_ONE.get(name, name.removesuffix('s'))} {int(index) + 1}" if index else f"“{name}”"
        for name, index in re.findall(r"\.(\w+)(?:\[(\d+)\])?", where)
        if name != "history"
    ]
    return f"At {', '.join(places) or 'the top level'}: {cause}"


def _quoted(words: str, cause: str) -> str:
    if cause.startswith("expected"):
        return " or ".join(_TYPES.get(word, word) for word in words.split(" | "))
    return f"“{words}”"
