"""Strips records by what their fields declare: Public, Secret or Guarded (`prep/fields.py`)."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args

from msgspec import NODEFAULT
from msgspec.structs import fields, replace

from tabletop.prep.fields import Record

R = TypeVar("R", bound=Record)


class Declared(NamedTuple):
    """What the fields of one kind of record say."""

    blanks: dict[str, Any]  # the secret ones, with their defaults
    guarded: frozenset[str]
    nested: tuple[str, ...]  # public ones that hold records with something to keep back

    @property
    def is_wholly_secret(self) -> bool:
        return any(blank is NODEFAULT for blank in self.blanks.values())


@cache
def declared(kind: type[Record]) -> Declared:
    """Reads a record's declarations. Raises TypeError for a field that has none."""
    blanks, guarded, nested = {}, set(), []
    for field in fields(kind):
        audience = getattr(field.type, "__metadata__", ())[-1:]
        if audience == ("secret",):
            blanks[field.name] = field.default
        elif audience == ("guarded",):
            guarded.add(field.name)
        elif audience != ("public",):
            raise TypeError(f"{kind.__name__}.{field.name} must be declared Public, Secret or Guarded")
        elif any(any(declared(inner)) for inner in records_in(field.type)):
            nested.append(field.name)
    return Declared(blanks, frozenset(guarded), tuple(nested))


def records_in(annotation: object) -> Iterator[type[Record]]:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        yield annotation
    for inner in get_args(annotation):
        yield from records_in(inner)


def stripped(record: R, **let_through: Any) -> R:
    """Gives a record without its secrets. The caller says what is let through of each guarded field, and no other."""
    blanks, guarded, nested = declared(type(record))
    if let_through.keys() != guarded:
        raise TypeError(f"{type(record).__name__} needs a rule for just these: {', '.join(sorted(guarded))}")
    return replace(record, **blanks, **let_through, **{name: _stripped(getattr(record, name)) for name in nested})


def stripped_each(records: tuple[R, ...]) -> tuple[R, ...]:
    """Strips records of one kind, unless all its fields are public."""
    return tuple(map(stripped, records)) if records and any(declared(type(records[0]))) else records


def _stripped(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_stripped, value))
    return stripped(value) if isinstance(value, Record) else value
