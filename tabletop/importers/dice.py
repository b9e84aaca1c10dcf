"""Which dice a table is rolled with."""

import re
from contextlib import suppress

from tabletop.importers.draft import Draft, TableError
from tabletop.limits import MAX_COUNT
from tabletop.prep.notation import Dice, read_dice
from tabletop.prep.rolls import OPEN, Span
from tabletop.words import quoted

# Takes in the whole of d8+d12 and 2d20kh, so that neither passes for its first die. German writes 2W6.
DICE = re.compile(
    r"(?<!\w)\d{0,3}(?:d|(?<=\d)(?-i:W))(?:\d{1,5}|%)(?:k[hl]?\d?)?(?:(?: ?[+*×] ?|-)(?:\d?d)?\d{1,4}){0,4}(?![^\W_])",
    re.I,
)
SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
_DIGITS = [read_dice(notation) for notation in ("d66", "d44", "d88", "d666")]


def dice_in(text: str) -> str:
    """All that the text names, as in "d6 or d12"."""
    return " or ".join(DICE.findall(text)[:10])


def stated_dice(draft: Draft) -> list[Dice]:
    """Those that the table states, if they can be rolled."""
    return [dice for notation in draft.dice.split(" or ") if (dice := usable(notation))]


def usable(notation: str) -> Dice | None:
    notation = "".join(notation.lower().replace("w", "d").split())
    notation = re.sub(r"^\(?1?d6[*×]10\)?\+1?d6$", "d66", re.sub("d00$", "d100", notation))
    with suppress(ValueError):
        dice = read_dice(notation)
        if dice.number * dice.sides + dice.bonus <= MAX_COUNT:
            return dice
    return None


def dice_for_count(draft: Draft) -> Dice:
    """For rows without keys: a die with one result for each."""
    count = len(draft.entries)
    for dice in (*stated_dice(draft), *named_dice(draft.prose)):
        if len(dice.results()) == count:
            return dice
    dice = Dice(1, count)
    if said := draft.dice or dice_in(draft.prose):
        draft.warnings.append(f"The table says {said}, but its rows make it {dice}.")
    elif count not in SIDES:
        first = quoted(draft.entries[0].text)
        draft.warnings.append(f"The rows have no numbers and are read as {dice}, with {first} as the first.")
    return dice


def dice_for_spans(draft: Draft, spans: list[Span]) -> Dice:
    """The stated dice, or else those that the keys suggest. A guess adds a warning to the draft."""
    ends = {end for span in spans for end in span if abs(end) != OPEN}
    low, high = min(ends), max(ends)
    open_low, open_high = (any(edge in span for span in spans) for edge in (-OPEN, OPEN))

    def holds(dice: Dice) -> bool:
        return ends <= set(dice.results())

    def fits(dice: Dice) -> bool:
        results = dice.results()
        return holds(dice) and (open_low or results[0] == low) and (open_high or results[-1] == high)

    if stated := stated_dice(draft):
        chosen = next(filter(fits, stated), None) or next(filter(holds, stated), stated[0])
        if len(set(draft.dice.split(" or "))) > 1:
            draft.warnings.append(f"The table names {draft.dice}, and is rolled with {chosen}.")
        # Foundry's 1d66 is one die of 66 sides.
        return Dice(1, chosen.results()[-1]) if chosen.digits and 1 in ends else chosen
    named = named_dice(draft.prose)
    usual = [Dice(2, 6), *(Dice(1, sides) for sides in SIDES), *_DIGITS, Dice(3, 6)]
    rare = [Dice(number, sides) for number in range(2, 7) for sides in SIDES[2:8]]
    dice = next(filter(fits, named + usual), None)
    sure = dice in named or (dice is not None and not open_low and not open_high)
    dice = dice or next(filter(fits, rare), None) or next(filter(holds, named), None)
    if not dice and low > 10 and high > 20:
        dice = next(filter(holds, _DIGITS), None)
    if not dice:
        dice = Dice(1, high) if low > 0 and high in SIDES else Dice(1, high - low + 1, low - 1)
    if not usable(str(dice)):
        raise TableError(f"its rolls run from {low} to {high}, which is more than any die covers")
    if draft.dice:
        draft.warnings.append(f"{quoted(draft.dice)} cannot be rolled here, so {dice} is used: the odds may differ.")
    elif named and dice not in named:
        draft.warnings.append(f"The table says {named[0]}, but its rows make it {dice}.")
    elif not sure:
        draft.warnings.append(f"No die is stated, so {dice} is a guess from the rows.")
    return dice


def named_dice(prose: str) -> list[Dice]:
    """Those that words above a table name, the nearest first."""
    return [dice for notation in DICE.findall(prose)[::-1][:10] if (dice := usable(notation))]
