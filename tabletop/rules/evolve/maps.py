"""Keeps track of which pictures the wall has shown, and of how much of each."""

from msgspec.structs import replace

from tabletop.areas import WHOLE, Area, around, merged
from tabletop.limits import MAX_COVERS, MAX_PICTURES
from tabletop.rules import events as e
from tabletop.rules.state import Map, Night


def with_seen(night: Night, picture: str, area: Area = WHOLE) -> Night:
    if not picture:
        return night
    if area != WHOLE or any(each.picture == picture for each in night.maps):
        its = night.map_of(picture)
        shown = merged((*its.shown, *merged((area,), without=its.covers)))
        largest = sorted(shown, key=lambda x: (x[0] - x[2]) * (x[3] - x[1]))[:MAX_COVERS]
        night = _with_map(night, replace(its, shown=tuple(largest), frame=around((area, its.frame or area))))
    if picture in night.pictures_seen:
        return night
    return replace(night, pictures_seen=(*night.pictures_seen, picture)[-MAX_PICTURES:])


def with_map_changed(night: Night, event: e.MapChanged) -> Night:
    """What is uncovered counts as shown only if its picture is on the wall."""
    picture = event.picture
    night = _with_map(night, replace(night.map_of(picture), covers=event.covers, turn=event.turn))
    for handout in (night.spotlight.handout, night.beside):
        if handout and handout.picture == picture:
            night = with_seen(night, picture, handout.area)
    entry = night.entry_shown
    portraits = (sheet.portrait for sheet in night.seated)
    whole = (night.backdrop, entry and entry.picture, *portraits, *(way.picture for way in night.ways))
    return with_seen(night, picture) if picture in whole else night


def _with_map(night: Night, its: Map) -> Night:
    return replace(night, maps=(*(each for each in night.maps if each.picture != its.picture), its))
