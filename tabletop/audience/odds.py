"""Puts the odds on a board."""

from msgspec.structs import replace

from tabletop.audience.advice import Advice
from tabletop.audience.public import Board


def with_odds(board: Board, advice: Advice) -> Board:
    return replace(
        board,
        odds=advice.lines,
        dice=tuple(
            replace(die, details=(*die.details, advice.dice[die.id])) if die.id in advice.dice else die
            for die in board.dice
        ),
        sheets=tuple(replace(sheet, odds=advice.sheets.get(sheet.id, "")) for sheet in board.sheets),
    )
