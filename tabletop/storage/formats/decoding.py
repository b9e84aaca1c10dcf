"""Reads our JSON files as typed data, and tells them from files of another kind or a newer version."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tabletop.storage.errors import FileError
from tabletop.typed_json import read_json
from tabletop.words import Refusal

T = TypeVar("T")

SESSION, PREP = "tabletop-session", "tabletop-prep"
_KINDS = {SESSION: "a session", PREP: "a scenario, templates or tables"}


class _Label(msgspec.Struct):
    format: Any = None
    version: Any = None


def holds_document(data: bytes) -> bool:
    """Whether the JSON says that it is a scenario, templates or tables."""
    try:
        return PREP.encode() in data and bool(read_json(data, _Label).format == PREP)
    except Refusal:
        return False  # whichever kind it is then read as, the damage gets the same sentence


def check_label(path: Path, data: bytes, kind: str, version: int) -> object:
    """Gives the file's version. Refuses another kind or a newer one, before it can be mistaken for a damaged one."""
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
    return label.version


def decode(path: Path, data: bytes, kind: type[T]) -> T:
    try:
        return read_json(data, kind)
    except Refusal as refusal:
        raise FileError(f"{path}: {refusal}") from None
