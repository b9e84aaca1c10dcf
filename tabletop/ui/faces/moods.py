"""What a face can show, and what each mood does to the brows, the eyes and the mouth."""

from typing import Literal, NamedTuple

from tabletop.audience.public import SheetView

Mood = Literal["calm", "firm", "strain", "dread", "shock", "pleased", "triumph", "sly", "dead", "ghost"]
GHOSTLY: tuple[Mood, ...] = ("dead", "ghost")


class Expression(NamedTuple):
    inner_brow: float  # how far each end is lowered
    outer_brow: float
    eyes: float  # how open
    smile: float
    gape: float = 0
    mouth_width: float = 14.5
    sweat: int = 0  # drops


EXPRESSIONS: dict[Mood, Expression] = {
    "calm": Expression(0, 0, 1, 2.2),
    "firm": Expression(3.2, -1.8, 0.9, -0.3),
    "strain": Expression(-3.6, 2.2, 0.86, -2.6, sweat=1),
    "dread": Expression(-6.5, 3.2, 1.15, -3.4, 4, 15.5, sweat=2),
    "shock": Expression(-8, -2.5, 1.42, -2.5, 9, 10.5),
    "pleased": Expression(-1, -2, 0.9, 4.8, 0, 15.5),
    "triumph": Expression(-2.5, -2.5, 0.9, 5.5, 7, 18),
    "sly": Expression(2.5, -4, 0.7, 4.5),
    "dead": Expression(-1, 1, 0, 1),
    "ghost": Expression(-0.5, 0, 0.92, 1.8),
}


def mood_of(sheet: SheetView) -> Mood:
    """How a character looks when nothing has just happened to them."""
    if sheet.fallen:
        return "ghost"
    if sheet.stress is None or sheet.stress >= sheet.full_stress:
        return "calm"
    return "dread" if sheet.stress <= 1 else "strain"
