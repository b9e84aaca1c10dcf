"""Assets, skills, conditions, counters and abilities, on a character's sheet or the party's."""

from typing import get_args

from msgspec.structs import replace

from tabletop.limits import MAX_OF_A_TRAIT, MAX_TRAITS
from tabletop.prep.cards import Whom
from tabletop.prep.sheets import Trait, TraitKind
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.state import PARTY, Night
from tabletop.words import Refusal, folded, tidy_name


def find(night: Night, holder: int, kind: TraitKind, name: str) -> Trait | None:
    return next((t for t in night.traits(holder) if t.kind == kind and folded(t.name) == folded(name)), None)


def adjust(move: Move, holder: int, change: Trait) -> None:
    """Adds the change's count to what is held. Only a counter stays on the sheet at 0, and none goes below."""
    before = find(move.night, holder, change.kind, change.name)
    base = replace(before, reusable=before.reusable or change.reusable) if before else replace(change, count=0)
    _set(move, holder, before, replace(base, count=base.count + change.count))


def provide(move: Move, needed: tuple[Trait, ...]) -> None:
    for trait in needed:
        if not find(move.night, PARTY, trait.kind, trait.name):
            adjust(move, PARTY, trait)


def as_held(prepared: tuple[Trait, ...]) -> tuple[Trait, ...]:
    """A prepared sheet keeps to the same bounds as one that is changed in play."""
    sheet: dict[tuple[str, str], Trait] = {}
    for trait in prepared:
        name = tidy_name(trait.name, f"The {trait.kind}'s name", needed=True)
        trait = _with_faces(trait)
        earlier = sheet.get((trait.kind, folded(name)), replace(trait, name=name, count=0))
        sheet[trait.kind, folded(name)] = replace(earlier, count=earlier.count + trait.count)
    return tuple(held for trait in sheet.values() if (held := _bounded(trait)))


def _with_faces(trait: Trait) -> Trait:
    if trait.kind != "ability":
        if trait.on or trait.does:
            raise Refusal(f"Only an ability has faces, and {trait.name[:40]} is none.")
        return trait
    if not trait.on:
        raise Refusal(f"The ability {trait.name[:40]} needs the faces that it works on.")
    return replace(trait, on=tuple(sorted(set(trait.on))))


def _bounded(wanted: Trait) -> Trait | None:
    count = max(0, min(wanted.count, MAX_OF_A_TRAIT[wanted.kind]))
    return replace(wanted, count=count) if count or wanted.kind == "counter" else None


def _set(move: Move, holder: int, before: Trait | None, wanted: Trait) -> None:
    after = _bounded(wanted)
    if after and not before and len(move.night.traits(holder)) >= MAX_TRAITS:
        raise Refusal(f"{move.night.holder_name(holder)}'s sheet is full: it holds {MAX_TRAITS} things.")
    if after != before:
        move.record(e.TraitChanged(holder, before, after))


def give(move: Move, command: c.Give) -> str:
    holder = move.holder(command.who)
    given = [(kind, name) for kind in get_args(TraitKind) if (name := getattr(command, kind)) is not None]
    if len(given) != 1:
        raise Refusal("Give one thing: an asset, a skill, a condition, a counter or an ability.")
    kind, name = given[0]
    name = tidy_name(name, f"The {kind}'s name", needed=True)
    if command.count < 1 and kind != "counter":
        raise Refusal(f"Give at least 1, not {command.count}.")
    if kind == "ability" and holder == PARTY:
        raise Refusal("An ability belongs to a character, as the party rolls no die.")
    trait = _with_faces(
        Trait(kind, name, command.count, command.reusable and kind == "asset", command.on, command.does)
    )
    if kind == "ability":
        _set(move, holder, find(move.night, holder, kind, name), trait)
    else:
        adjust(move, holder, trait)
    if not move.events:
        raise Refusal(f"{move.night.holder_name(holder)} already has {name}.")
    return f"giving {name}"


def hand(move: Move, command: c.Hand) -> str:
    night, giver, taker, count = move.night, move.holder(command.by), move.holder(command.who), command.count
    held = find(night, giver, "asset", command.asset)
    if held is None:
        raise Refusal(f"{night.holder_name(giver)} has no asset called “{command.asset[:40]}”.")
    if giver == taker:
        raise Refusal(f"{night.holder_name(giver)} already has {held.name}.")
    if taker != PARTY and night.character(taker).presence == "gone":
        raise Refusal(f"{night.name(taker)} is written out.")
    if not 1 <= count <= held.count:
        raise Refusal(f"{night.holder_name(giver)} can hand over 1 to {held.count}, not {count}.")
    had = find(night, taker, "asset", held.name)
    has = replace(had, count=had.count + count, reusable=had.reusable or held.reusable) if had else None
    if has != (has and _bounded(has)) or (had is None and len(night.traits(taker)) >= MAX_TRAITS):
        raise Refusal(f"{night.holder_name(taker)} has no room for more.")
    move.record(
        e.TraitChanged(giver, held, _bounded(replace(held, count=held.count - count)), (giver, taker)),
        e.TraitChanged(taker, had, has or replace(held, count=count), (giver, taker)),
    )
    return f"handing over {held.name}"


def edit(move: Move, command: c.EditTrait) -> str:
    holder = move.holder(command.who)
    before = find(move.night, holder, command.kind, command.name)
    if before is None:
        raise Refusal(f"{move.night.holder_name(holder)} has no {command.kind} called “{command.name[:40]}”.")
    if command.remove:
        move.record(e.TraitChanged(holder, before))
        return f"removing {before.name}"
    name = before.name if command.rename is None else tidy_name(command.rename, "A name", needed=True)
    if find(move.night, holder, before.kind, name) not in (None, before):
        raise Refusal(f"{move.night.holder_name(holder)} already has {name}.")
    count = before.count if command.count is None else command.count
    reusable = before.reusable if command.reusable is None else command.reusable
    _set(move, holder, before, replace(before, name=name, count=count, reusable=reusable and before.kind == "asset"))
    if not move.events:
        raise Refusal("The sheet already says that.")
    if name != before.name and before.kind != "skill" and before.kind != "ability":
        aimed = _aims_that_follow(move.night, holder, before)
        move.record(*([e.EffectsRenamed(before.kind, before.name, name, aimed)] if aimed else []))
    return f"the change to {before.name}"


def _aims_that_follow(night: Night, holder: int, was: Trait) -> tuple[Whom, ...]:
    """Which effects take a trait's new name: all but those that could mean a namesake on another sheet."""
    aims: tuple[Whom, ...] = () if find(night, PARTY, was.kind, was.name) else ("party",)
    if any(find(night, sheet.id, was.kind, was.name) for sheet in night.seated):
        return aims if holder == PARTY else ()
    return *aims, "one", "all"
