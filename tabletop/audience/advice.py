"""The odds of the moment in plain words. They may go on the wall, so they come from what is public alone."""

from typing import TypeVar

from msgspec.structs import replace

from tabletop.audience.challenges import words_now
from tabletop.audience.public import Advice, Board
from tabletop.rules.challenges import standing
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.state import Night
from tabletop.secrecy.night import redacted

B = TypeVar("B", bound=Board)


def advice(night: Night, patient: bool = False) -> Advice:
    """With `patient`, it also works out what takes too long for the interface thread."""
    night = redacted(night)
    return words_now(night).odds(night, standing(night) if night.open_challenge else Standing(), patient)


def with_odds(board: B, odds: Advice) -> B:
    return replace(
        board,
        odds=odds.lines,
        dice=tuple(
            replace(die, details=(*die.details, odds.dice[die.id])) if die.id in odds.dice else die
            for die in board.dice
        ),
        sheets=tuple(replace(sheet, odds=odds.sheets.get(sheet.id, "")) for sheet in board.sheets),
    )
