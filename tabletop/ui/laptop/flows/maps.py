"""Working on the map that is in hand: the one that the GM has taken up, or else the one on the wall."""

from typing import NamedTuple

from tabletop.areas import WHOLE, Area, Areas, as_fractions, turned
from tabletop.audience.board import public_ids
from tabletop.audience.public import Pointing
from tabletop.rules import commands as c
from tabletop.sights import sight_of
from tabletop.ui.desk.desk import Desk
from tabletop.ui.desk.maps import Tool
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import ENTER, Flow
from tabletop.words import Refusal


class OpenMap(NamedTuple):
    name: str
    picture: str  # its hash; or, where players can see, their sight of it
    turn: int
    covers: Areas  # of the stored picture
    view: Area  # what the wall sees or will, of the picture as it is turned
    is_shown: bool


def open_map(desk: Desk) -> OpenMap | None:
    night, hand = desk.night, desk.maps
    handout = night.spotlight.handout
    picture = hand.unshown or (handout.picture if handout else "")
    name = next((each.name for each in night.pictures if each.hash == picture), None) if picture else None
    if name is None or desk.reading or desk.dice.faces:
        return None
    its = sight_of(picture) if desk.shared else night.map_of(picture)
    area = handout.area if handout and not hand.unshown else hand.area
    return OpenMap(name, picture, its.turn, its.covers, turned(area, its.turn), not hand.unshown)


def _need_map(desk: Desk) -> OpenMap:
    if held := open_map(desk):
        return held
    raise Refusal("No picture is open. F3 lists them.")


def take_up(desk: Desk, picture: str) -> None:
    handout, beside = desk.night.spotlight.handout, desk.night.beside
    desk.read(None)
    if handout and handout.picture == picture:
        desk.maps.put_down()
        desk.maps.choose("cover")
    else:
        desk.maps.take_up(picture, beside.area if beside and beside.picture == picture else WHOLE)


def put_away(desk: Desk) -> None:
    desk.maps.put_down()
    desk.maps.changed.emit()


def choose_tool(desk: Desk, tool: Tool) -> Flow:
    _need_map(desk)
    yield from asking.at_once(lambda: desk.maps.choose(tool))


def turn(desk: Desk) -> Flow:
    yield from asking.perform(desk, c.EditPicture(_need_map(desk).name, turn=90))


def cover(desk: Desk, area: Area, covering: bool) -> Flow:
    command = c.Cover if covering else c.Uncover
    yield from asking.perform(desk, command(_need_map(desk).name, as_fractions(area)))


def uncover_all(desk: Desk) -> Flow:
    """Asks first if the wall has the map, as Undo cannot take back what the players have seen."""
    held, beside = _need_map(desk), desk.night.beside
    uncover = cover(desk, WHOLE, covering=False)
    if held.is_shown or (beside and beside.picture == held.picture):
        choice = asking.option(desk, "Uncover all", uncover, key=ENTER)
        yield from asking.menu(desk, "Let the players see all of it?", [choice], shape="row")
    else:
        yield from uncover


def zoom(desk: Desk, view: Area) -> Flow:
    held = _need_map(desk)
    if not held.is_shown:
        desk.maps.take_up(held.picture, turned(view, -held.turn), desk.maps.tool)
    elif view != held.view:
        yield from asking.perform(desk, c.Show(held.name, area=as_fractions(view)))


def show(desk: Desk, beside: bool = False) -> Flow:
    held = _need_map(desk)
    yield from asking.perform(desk, c.Show(held.name, area=as_fractions(held.view), beside=beside))
    put_away(desk)


def point_at_card(desk: Desk, number: int) -> None:
    """Rings it on the wall, unless it is hidden or is ringed already."""
    card = public_ids(desk.night).get(number)
    desk.maps.point(Pointing(card=None if card == desk.maps.pointing.card else card))
