"""Which short sound a step earns. The whole room hears it, so it follows from the redacted night alone."""

from typing import Literal

from tabletop.rules.state import Night
from tabletop.secrecy.night import redacted

Cue = Literal["dice", "death", "clock"]


def cue_between(before: Night, after: Night, real_dice: bool = False) -> Cue | None:
    """Gives the weightiest, if there are several. Real dice make their own noise."""
    before = redacted(before)
    after = redacted(after)
    if set(after.spotlight.dead) - set(before.spotlight.dead):
        return "death"
    if after.spotlight.full_clock not in ("", before.spotlight.full_clock):
        return "clock"
    if _throws(after) - _throws(before) and not (real_dice or after.types_dice):
        return "dice"
    return None


def _throws(night: Night) -> set[tuple[int, int, int]]:
    dice = night.challenge.dice if night.challenge else ()
    return {(night.opened, die.number, die.rerolls) for die in dice}
