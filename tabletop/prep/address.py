"""Places in a document, such as ("scenes", 2, "title"), and new documents that differ at one."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import inspect
from msgspec.structs import asdict

from tabletop.prep.branches import Way
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.document import Document
from tabletop.prep.identity import Identified, apart, known_as
from tabletop.prep.names import linked, spelled
from tabletop.prep.pictures import Picture, Pictures
from tabletop.prep.pointers import Pointer, repointed_effect
from tabletop.prep.sheets import Clock
from tabletop.words import Refusal, counted, unused

Address = tuple[Any, ...]

SECTIONS = ("scenes", "characters", "clocks", "tables")  # each of their items has a page
WAY_OUT = ("sighting", "way_out_picture", "endgame", "beats", "last_turn")  # one page, named by its first field
ENDING = ("epilogue", "ending_picture", "endings")  # likewise
OPENING = ("read", "picture")  # of a scene
PREVIEWED = (*WAY_OUT, *ENDING, *OPENING)
PICTURES = ("pictures",)
WORLD = ("world",)
CHART = ("chart",)  # a page, but no field

_OF_THINGS_APART = ("scenes", "cards", "clocks", "tables", "world")
_PICTURE_OF_ITEM = {"scenes": "picture", "characters": "portrait", "world": "picture"}
_PICTURE_OF_PAGE: dict[Address, str] = {(): "picture", WAY_OUT[:1]: "way_out_picture", ENDING[:1]: "ending_picture"}


def get(thing: Any, at: Address) -> Any:
    for key in at:
        thing = thing[key] if isinstance(key, int) else getattr(thing, key)
    return thing


def put(thing: Any, at: Address, value: Any) -> Any:
    """A copy of `thing` with `value` at `at`, and with whatever depends on it kept in step. Raises Refusal."""
    if (
        isinstance(thing, Document)
        and at
        and at[-1] in ("name", "title")
        and isinstance(get(thing, at[:-1]), Identified)
    ):
        renamed = spelled(_put(linked(thing), at, value))
        return _spelled_for_its_holder(renamed, at[:-1]) if at[2:3] == ("traits",) else renamed
    return _put(thing, at, value)


def _spelled_for_its_holder(document: Document, at: Address) -> Document:
    """Gives a trait's new name to the cards that name its holder alone, though another still has one by the old."""
    trait = get(document, at)

    def respelled(pointer: Pointer) -> Pointer:
        is_its_own = (pointer.kind, pointer.identity) == (trait.kind, trait.identity) and not pointer.at_party
        return pointer._replace(name=trait.name) if is_its_own else pointer

    for place, card in cards_of(document):
        if [seat for seat, sheet in enumerate(document.characters) if card.names(sheet.name)] == [at[1]]:
            effects = tuple(repointed_effect(x, respelled) if x.whom == "one" else x for x in card.effects)
            document = document if effects == card.effects else _put(document, (*place, "effects"), effects)
    return document


def _put(thing: Any, at: Address, value: Any) -> Any:
    if not at:
        return value
    key = at[0]
    was = get(thing, at[:1])
    value = _put(was, at[1:], value)
    if key in _OF_THINGS_APART and len(at) == 1:
        value = apart(value, older=was)
    if isinstance(key, int):
        return (*thing[:key], value, *thing[key + 1 :])
    fields = asdict(thing) | {key: value}
    if isinstance(thing, PreparedCard) and key == "kind":
        fields["prize"] = ""
    if (type(thing), key) in ((Effect, "name"), (Effect, "kind"), (Way, "scene")):
        fields["target"] = ""
    if isinstance(thing, Effect) and key == "kind" and value != "status":
        fields["value"] = ""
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
    if isinstance(thing, Document) and key == "pictures":
        return _replace_in_uses(thing, changed, get(changed, at) if at[-1] == "hash" else "")
    return known_as(changed, thing.identity) if isinstance(thing, Identified) else changed


def picture_on(at: Address) -> Address | None:
    """The field that holds the picture of the page, entry, way or ending that the address lies in, if any."""
    if branch := chosen_way(at) or chosen_ending(at):
        return (*branch, "picture")
    page = chosen_entry(at) or page_of(at)
    if page in _PICTURE_OF_PAGE:
        return (_PICTURE_OF_PAGE[page],)
    return (*page, _PICTURE_OF_ITEM[page[0]]) if len(page) == 2 and page[0] in _PICTURE_OF_ITEM else None


def listed_picture(at: Address) -> Address | None:
    """The item of the list of pictures that the address lies in, if any."""
    return at[:2] if at[:1] == PICTURES and len(at) > 1 else None


def chosen_entry(at: Address) -> Address | None:
    """The person, place or clue that the address lies in, if any."""
    return at[:2] if at[:1] == WORLD and len(at) > 1 else None


def chosen_way(at: Address) -> Address | None:
    return at[:4] if at[2:3] == ("ways",) and len(at) > 3 else None


def chosen_ending(at: Address) -> Address | None:
    return at[:2] if at[:1] == ("endings",) and len(at) > 1 else None


def picture_uses(document: Document) -> dict[Address, str]:
    """Each field that holds a picture, outside the list, with that picture's hash."""
    places: list[Address] = [(key,) for key in _PICTURE_OF_PAGE.values()]
    for section, key in _PICTURE_OF_ITEM.items():
        places += [(section, number, key) for number in range(len(getattr(document, section)))]
    places += [("endings", number, "picture") for number in range(len(document.endings))]
    for number, scene in enumerate(document.scenes):
        places += [("scenes", number, "ways", way, "picture") for way in range(len(scene.ways))]
    return {at: picture for at in places if (picture := get(document, at))}


def with_pictures(listed: Pictures, new: Iterable[Picture]) -> Pictures:
    """The list, and after it the pictures that it lacks, each under a name of its own."""
    for picture in new:
        if all(one.hash != picture.hash for one in listed):
            listed += (Picture(unused(picture.name, [one.name for one in listed]), picture.hash),)
    return listed


def _replace_in_uses(before: Document, after: Document, successor: str) -> Document:
    """Puts `successor` wherever a picture that has left the list was used."""
    gone = {one.hash for one in before.pictures} - {one.hash for one in after.pictures}
    for at, picture in picture_uses(after).items():
        if picture in gone:
            after = put(after, at, successor)
    return after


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
    pages = (WAY_OUT, ENDING, PICTURES, WORLD, CHART, ("party",))
    return next((keys[:1] for keys in pages if at and at[0] in keys), ())


def noun(at: Address) -> str:
    """What one item of the address's innermost list is called."""
    key: str = next(key for key in reversed(at) if isinstance(key, str))
    return {"party": "trait", "prizes": "Prize", "world": "entry"}.get(key, key.removesuffix("s"))


def counted_items(count: int, at: Address) -> str:
    """As in "3 cards", for the address's innermost list."""
    return counted(count, "entry", "entries") if noun(at) == "entry" else counted(count, noun(at))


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
    """Raises Refusal if a file could not hold the value. Parts that it shares with `was` are not checked again."""
    if value is was:
        return
    match shape_at(at):
        case inspect.StrType(max_length=int(most)) if len(value) > most:
            raise Refusal(f"That is {len(value):,} characters long, and there is room for {most:,}.")
        case inspect.IntType(ge=int(least), le=int(most)) if not least <= value <= most:
            raise Refusal(f"That number must be from {least:,} to {most:,}.")
        case inspect.VarTupleType(max_length=int(most)):
            if len(value) > most:
                raise Refusal(f"That would make {counted_items(len(value), at)}, and there is room for {most:,}.")
            for number, item in enumerate(value):
                check_limits(item, was[number] if number < len(was or ()) else None, (*at, number))
        case inspect.StructType(fields=fields):
            for field in sorted(fields, key=lambda field: field.name != "steps"):  # steps stretch a clock's size
                check_limits(getattr(value, field.name), getattr(was, field.name, None), (*at, field.name))
