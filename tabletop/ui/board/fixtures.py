"""All on the board that is no card, die or sheet, as the rows of one more model."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF

from tabletop.audience.public import Board, Paying
from tabletop.limits import MAX_CARDS
from tabletop.ui.board import cards, dice, header, sheets
from tabletop.ui.board.layout import Layout
from tabletop.ui.board.piece import Layer, Painter
from tabletop.ui.board.targets import Target
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import Look

_NEW_CARDS = ("risk", "reward", "hidden")


class Fixture(NamedTuple):
    id: Hashable  # a Target, if it can be pointed at
    rect: QRectF
    paint: Painter
    details: tuple[Any, ...]
    layer: Layer = Layer.FLAT


def fixtures(board: Board, layout: Layout, look: Look) -> Iterator[Fixture]:
    for at, (stop, rect) in enumerate(zip(board.track, layout.track, strict=False)):
        key = Target("stop", stop.prepared) if stop.prepared else ("stop", at)
        yield Fixture(key, rect, header.paint_stop, (look, stop))
    if layout.subtitle:
        yield Fixture("subtitle", layout.subtitle, header.paint_subtitle, (look, board.subtitle))
    for at, (chip, rect) in enumerate(layout.party):
        yield Fixture(("party", at), rect, sheets.paint_chip, (look, chip, look.theme.chip))
    yield Fixture(Target("title"), layout.title, header.paint_title, (look, board.title))
    for at, (clock, rect) in enumerate(zip(board.clocks, layout.clocks, strict=False)):
        yield Fixture(Target("clock", at, clock.name), rect, header.paint_clock, (look, clock))
    for at, (group, rect, members) in enumerate(layout.groups):
        inside = [member.translated(-rect.topLeft()) for member in members]
        yield Fixture(Target("group", at), rect, header.paint_group, (look, group, inside))
    if layout.banner:
        yield Fixture(Target("banner"), layout.banner, header.paint_banner, (look, board.banner), Layer.CARD)
    if layout.tip:
        yield Fixture("tip", layout.tip, header.paint_tip, (look, board.tip))
    for at, (place, rect) in enumerate(layout.places):
        yield Fixture(("place", at), rect, cards.paint_place, (look, place))
    if layout.new_card and len(board.cards) < MAX_CARDS:
        columns = len(_NEW_CARDS) if layout.new_card.width() > layout.new_card.height() else 1
        cells = shapes.grid(layout.new_card, len(_NEW_CARDS), columns, 10 * layout.unit)
        for kind, cell in zip(_NEW_CARDS, cells, strict=True):
            yield Fixture(Target("new card", name=kind), cell, cards.paint_new_card, (look, kind))
    if layout.tray and layout.status:
        pool = board.layout == "pool"
        radius = (80 if pool else 24) * layout.unit
        yield Fixture(Target("pool"), layout.tray, dice.paint_tray, (look, radius, board.climax), Layer.TRAY)
        odds = () if layout.odds else board.odds
        yield Fixture("status", layout.status, dice.paint_status, (look, board.status, odds, pool))
    if layout.odds:
        yield Fixture("odds", layout.odds, dice.paint_odds, (look, board.odds))
    for at, (phrases, rect) in enumerate(zip(board.wings, layout.wings, strict=False)):
        yield Fixture(("wing", at), rect, dice.paint_wing, (look, phrases))


def caption(rect: QRectF, look: Look, words: str, paying: Paying | None) -> Fixture:
    if paying:
        return Fixture("paying", rect, header.paint_paying, (look, paying))
    return Fixture("caption", rect, header.paint_caption, (look, words))
