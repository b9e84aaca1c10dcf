"""Turning typed cards into the command that deals them."""

from collections.abc import Iterable

from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.names import Known
from tabletop.prep.tables import Table
from tabletop.rules import commands as c
from tabletop.ui.desk.desk import Desk


def known(desk: Desk) -> Known:
    night = desk.night
    return night.known._replace(tables=desk.tables)


def tables_of(desk: Desk, effects: Iterable[Effect]) -> tuple[Table, ...]:
    named = {effect.name for effect in effects if effect.kind == "table"}
    return tuple(table for table in desk.tables if table.name in named and table.rows)


def dealing(desk: Desk, cards: tuple[PreparedCard, ...]) -> c.Command:
    """With no challenge open, cards open one, but hidden ones alone wait for the next."""
    tables = tables_of(desk, (effect for card in cards for effect in card.effects))
    if desk.night.open_challenge:
        return c.Deal(cards, tables=tables)
    return c.Hold(cards) if all(card.hidden for card in cards) else c.Scene(cards=cards, tables=tables)
