"""Changing several sheets in one step, as the cast's grid does."""

from tabletop.limits import MAX_TRAITS
from tabletop.prep.sheets import Trait
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.characters import sheets, traits
from tabletop.rules.move import Move
from tabletop.words import Refusal, counted, folded, tidy_name


def set_sheets(move: Move, command: c.SetSheets) -> str:
    seats = [None if change.who is None else move.character(change.who).id for change in command.sheets]
    for who, change in zip(seats, command.sheets, strict=True):
        if who is None:
            sheets.join(move, c.Join(change.name or ""))
            who = len(move.night.characters)
        heading = (change.name, change.player, change.concept, change.portrait, change.face)
        if any(part is not None for part in heading):
            describe = c.Describe(
                move.night.name(who), change.name, change.player, change.concept, None, change.portrait, change.face
            )
            sheets.describe(move, describe)
        if change.prizes is not None:
            _name_prizes(move, who, change.prizes)
        if change.traits is not None:
            _set_traits(move, who, traits.as_held(change.traits))
    if not move.events:
        raise Refusal("The sheets already say that.")
    return "the change to the sheets"


def _name_prizes(move: Move, who: int, given: tuple[str, ...]) -> None:
    move.need_stress()
    sheet, names = move.night.character(who), tuple(tidy_name(name, "A Prize's name") for name in given)
    if len(names) > len(sheet.prizes):
        raise Refusal(f"{sheet.name} has {counted(len(sheet.prizes), 'Prize')}, and that is {len(names)} names.")
    prizes = names + ("",) * (len(sheet.prizes) - len(names))
    if prizes != sheet.prizes:
        move.record(e.PrizesNamed(who, prizes))


def _set_traits(move: Move, who: int, wanted: tuple[Trait, ...]) -> None:
    if len(wanted) > MAX_TRAITS:
        raise Refusal(f"A sheet holds {MAX_TRAITS} things.")
    kept = {(trait.kind, folded(trait.name)) for trait in wanted}
    move.record(*(e.TraitChanged(who, x) for x in move.night.traits(who) if (x.kind, folded(x.name)) not in kept))
    for trait in wanted:
        traits.put(move, who, traits.find(move.night, who, trait.kind, trait.name), trait)
