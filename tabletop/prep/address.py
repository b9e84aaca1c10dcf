"""Places in a document, such as ("scenes", 2, "title"), and new documents that differ at one."""

from functools import cache
from typing import Any

from msgspec import inspect
from msgspec.structs import asdict, replace

from tabletop.limits import MAX_NAME
from tabletop.prep.cards import PreparedCard
from tabletop.prep.document import Document
from tabletop.prep.sheets import Clock
from tabletop.words import Refusal, folded

Address = tuple[Any, ...]

SECTIONS = ("scenes", "characters", "clocks", "tables")  # each of their items has a page
ENDING = ("sighting", "endgame", "last_turn")


def get(thing: Any, at: Address) -> Any:
    for key in at:
        thing = thing[key] if isinstance(key, int) else getattr(thing, key)
    return thing


def put(thing: Any, at: Address, value: Any) -> Any:
    """Raises Refusal."""
    if not at:
        return value
    key, value = at[0], put(get(thing, at[:1]), at[1:], value)
    if isinstance(key, int):
        return (*thing[:key], value, *thing[key + 1 :])
    fields = asdict(thing) | {key: value}
    if isinstance(thing, PreparedCard) and key == "kind":
        fields["prize"] = ""
    if isinstance(thing, Clock) and key == "steps":
        fields["size"] = max(thing.size, len(value))
    if isinstance(thing, Clock) and key == "size":
        fields["filled"] = min(thing.filled, value)
        if value < len(thing.steps):
            raise Refusal(f"This countdown has {len(thing.steps)} steps. Remove a step to make it shorter.")
    try:
        changed = type(thing)(**fields)
    except ValueError as error:
        raise Refusal(str(error).rstrip(".") + ".") from None
    if isinstance(thing, Document) and key in ("clocks", "tables") and at[2:] == ("name",):
        return _effects_follow(changed, noun(at[:1]), get(thing, at), get(changed, at))
    return changed


def _effects_follow(document: Document, kind: str, old: str, new: str) -> Document:
    """A clock or table has been renamed. A namesake that is left keeps the effects."""
    if any(folded(other.name) == folded(old) for other in getattr(document, kind + "s")):
        return document
    for at, card in cards_of(document):
        for number, effect in enumerate(card.effects):
            if effect.kind == kind and folded(effect.name) == folded(old):
                document = put(document, (*at, "effects", number), replace(effect, name=new))
    return document


def cards_of(document: Document) -> list[tuple[Address, PreparedCard]]:
    return [
        (("scenes", s, "cards", c), card)
        for s, scene in enumerate(document.scenes)
        for c, card in enumerate(scene.cards)
    ]


def nearest(document: Document, at: Address) -> Address:
    """The address, or the closest one that exists."""
    for depth, key in enumerate(at):
        if isinstance(key, int) and key >= (size := len(get(document, at[:depth]))):
            return (*at[:depth], size - 1) if size else at[:depth]
    return at


def page_of(at: Address) -> Address:
    if len(at) > 1 and at[0] in SECTIONS:
        return at[:2]
    return ENDING[:1] if at and at[0] in ENDING else at[:1] if at[:1] == ("party",) else ()


def noun(at: Address) -> str:
    """What one item of the address's innermost list is called."""
    key: str = next(key for key in reversed(at) if isinstance(key, str))
    return {"party": "trait", "prizes": "Prize"}.get(key, key.removesuffix("s"))


def unused(name: str, taken: list[str]) -> str:
    known, free, number = set(map(folded, taken)), name, 1
    while folded(free) in known:
        number += 1
        free = f"{name[: MAX_NAME - 5]} {number}"
    return free


def shape_at(at: Address) -> Any:
    """The declared type, from which editors take their choices and limits."""
    return _shape(tuple(0 if isinstance(key, int) else key for key in at))


@cache
def _shape(at: Address) -> Any:
    if not at:
        return inspect.type_info(Document)
    owner = _shape(at[:-1])
    return owner.item_type if at[-1] == 0 else next(field.type for field in owner.fields if field.name == at[-1])


def check_limits(value: Any, was: Any = None, at: Address = ()) -> None:
    """Raises Refusal if a file could not hold it. Parts shared with `was` are passed over."""
    if value is was:
        return
    match shape_at(at):
        case inspect.StrType(max_length=int(most)) if len(value) > most:
            raise Refusal(f"That is {len(value):,} characters long, and there is room for {most:,}.")
        case inspect.IntType(ge=int(least), le=int(most)) if not least <= value <= most:
            raise Refusal(f"That number must be from {least:,} to {most:,}.")
        case inspect.VarTupleType(max_length=int(most)):
            if len(value) > most:
                raise Refusal(f"That would make {len(value):,} {noun(at)}s, and there is room for {most:,}.")
            for number, item in enumerate(value):
                check_limits(item, was[number] if number < len(was or ()) else None, (*at, number))
        case inspect.StructType(fields=fields):
            for field in sorted(fields, key=lambda field: field.name != "steps"):  # steps stretch a clock's size
                check_limits(getattr(value, field.name), getattr(was, field.name, None), (*at, field.name))
