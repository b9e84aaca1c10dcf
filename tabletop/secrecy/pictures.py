"""Covered parts stay on the laptop: wherever the players' night names a picture, it names a sight of it instead."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec.structs import fields, replace

from tabletop.areas import WHOLE, merged
from tabletop.prep.fields import Record
from tabletop.prep.pictures import holds_hashes
from tabletop.rules.state import Night
from tabletop.secrecy.fields import records_in
from tabletop.sights import Sight

R = TypeVar("R", bound=Record)


def under_covers(night: Night, record: R) -> R:
    """Gives a record with that night's covers on all its pictures. Their type finds them, so no list is kept."""
    sights = {x.picture: Sight(x.picture, x.turn, covers=x.covers).name for x in night.maps if x.covers or x.turn}
    return _renamed(record, sights) if sights else record


def as_it_was_shown(night: Night, picture: str) -> str:
    """Names what the players may keep of a picture: what the wall has shown, less what is covered now."""
    its = night.map_of(picture)
    if its.frame is None:
        return Sight(picture, its.turn, WHOLE, its.covers).name
    unseen = merged((its.frame,), without=its.shown)
    return Sight(picture, its.turn, its.frame, merged((*unseen, *its.covers))).name


def _renamed(value: Any, sights: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        return sights.get(value, value)
    if isinstance(value, tuple):
        return tuple([_renamed(item, sights) for item in value])
    if isinstance(value, Record):
        held = [name for name in _with_pictures(type(value)) if getattr(value, name)]
        return replace(value, **{name: _renamed(getattr(value, name), sights) for name in held}) if held else value
    return value


@cache
def _with_pictures(kind: type[Record]) -> tuple[str, ...]:
    return tuple(x.name for x in fields(kind) if holds_hashes(x.type) or any(map(_with_pictures, records_in(x.type))))
