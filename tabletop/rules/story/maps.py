"""Covering, uncovering and turning a picture."""

from tabletop.areas import WHOLE, Area, Fractions, from_fractions, merged, turned
from tabletop.limits import MAX_COVERS
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.pictures import need_picture
from tabletop.rules.state import Map
from tabletop.words import Refusal

_SLACK = 1.001  # thirds and sevenths do not add up exactly


def stored_area(its: Map, fractions: Fractions | None) -> Area:
    """Gives an area of the picture as it is turned now, as one of the picture that is stored."""
    if fractions is None:
        return WHOLE
    x, y, width, height = fractions
    if all(0 <= each <= 1 for each in fractions) and max(x + width, y + height) <= _SLACK:
        left, top, right, bottom = area = from_fractions(fractions)
        if left < right and top < bottom:
            return turned(area, -its.turn)
    raise Refusal(
        "An area is x, y, width and height, in fractions of the picture. It must have a size, and lie within."
    )


def cover(move: Move, command: c.Cover | c.Uncover) -> str:
    its = move.night.map_of(need_picture(move.night, command.picture).hash)
    area = stored_area(its, command.area)
    is_covering = isinstance(command, c.Cover)
    covers = merged((*its.covers, area)) if is_covering else merged(its.covers, without=(area,))
    if len(covers) > MAX_COVERS:
        raise Refusal(f"A picture's cover can be in {MAX_COVERS} pieces. Cover or uncover a larger part.")
    move.record(e.MapChanged(its.picture, covers, its.turn))
    return f"{'covering' if is_covering else 'uncovering'} {'a picture' if area == WHOLE else 'a part'}"


def turn(move: Move, picture: str, degrees: int) -> None:
    its = move.night.map_of(picture)
    move.record(e.MapChanged(picture, its.covers, (its.turn + degrees) % 360))
