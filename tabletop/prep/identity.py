"""Identities: what a thing is known by, whatever it is called by now.

A thing's identity comes from its first name. It is stored only once the name no longer gives it, so a note, a script
or a file that was written by hand needs no ids, and the same lines always give the same ones.
"""

import zlib
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Annotated, Any, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from tabletop.prep.fields import Public, Record
from tabletop.words import folded

Id = Annotated[str, Meta(max_length=16)]


@lru_cache(maxsize=4096)
def id_from(name: str) -> Id:
    return f"{zlib.crc32(folded(name).encode(errors='replace')):08x}"


class Identified(Record, frozen=True, kw_only=True):
    """A thing that others point at. Change its name with `same_but`, as `replace` would make it another thing."""

    id: Public[Id] = ""

    @property
    def label(self) -> str:
        """Its name, its title or its words."""
        raise NotImplementedError

    @property
    def identity(self) -> Id:
        return self.id or id_from(self.label)


T = TypeVar("T", bound=Identified)


def stored_id(identity: Id, name: str) -> Id:
    """Gives what must be stored beside a name for it to mean that identity."""
    return "" if identity == id_from(name) else identity


def known_as(thing: T, identity: Id) -> T:
    stored = stored_id(identity, thing.label)
    return thing if stored == thing.id else replace(thing, id=stored)


def same_but(thing: T, **changes: Any) -> T:
    """Changes some fields, and keeps the identity."""
    return known_as(replace(thing, **changes), thing.identity)


def free_id(name: str, taken: Container[Id]) -> Id:
    """Gives a new thing of that name its identity."""
    ids = (id_from(f"{name}#{nth}" if nth else name) for nth in count())
    return next(each for each in ids if each not in taken)


def with_identity(things: Iterable[T], identity: Id) -> T | None:
    return next((thing for thing in things if thing.identity == identity), None)


def with_name(things: Iterable[T], name: str) -> T | None:
    wanted = folded(name)
    return next((thing for thing in things if folded(thing.label) == wanted), None)


def apart(things: Sequence[T], older: Iterable[T] = ()) -> tuple[T, ...]:
    """Gives each thing an identity of its own. Of two that share one, the older or else the renamed one keeps it."""
    taken = {thing.identity for thing in things}
    if len(taken) == len(things):
        return tuple(things)
    were_there = {id(thing) for thing in older}
    found = list(things)
    claimed: set[Id] = set()
    for at in sorted(range(len(found)), key=lambda at: (id(found[at]) not in were_there, not found[at].id)):
        if found[at].identity in claimed:
            found[at] = known_as(found[at], free_id(found[at].label, taken))
            taken.add(found[at].identity)
        claimed.add(found[at].identity)
    return tuple(found)
