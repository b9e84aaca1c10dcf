"""Finds and removes the paths of the GM's notes, wherever a night holds a scenario. A path gives away a user's name."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from tabletop.prep.document import Document, without_source

T = TypeVar("T")


def note_paths(value: object) -> set[str]:
    """The paths that a record, or a tuple of records, holds at any depth."""
    if isinstance(value, Document):
        return {value.source} - {""}
    if isinstance(value, Struct):
        return note_paths(astuple(value))
    if isinstance(value, tuple):
        return {path for part in value for path in note_paths(part)}
    return set()


def without_note_paths(record: T) -> T:
    """The record with every scenario in it untied from its note."""
    untied: T = _untied(record)
    return untied


def _untied(value: Any) -> Any:
    if isinstance(value, Document):
        return without_source(value) if value.source else value
    if not isinstance(value, Struct | tuple):
        return value
    parts = astuple(value) if isinstance(value, Struct) else value
    untied = tuple(map(_untied, parts))
    if all(new is old for new, old in zip(untied, parts, strict=True)):
        return value
    if isinstance(value, Struct):
        return replace(value, **dict(zip(value.__struct_fields__, untied, strict=True)))
    return untied
