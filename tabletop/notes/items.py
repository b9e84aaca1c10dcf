"""Reads what one line of a note holds: a card, a character, traits, a clock or an entry of the world.

Each reader adds the words that it has no place for to `asides`, and raises Refusal for a line past a limit.
"""

import re
from typing import TypeVar

from msgspec.structs import replace

from tabletop.notes.fields import INLINE_FIELD, ROUND_FIELD, field_types, with_fields
from tabletop.notes.markup import BULLET, as_note, shielded_words, unshielded, words
from tabletop.prep import shorthand
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.fields import Record
from tabletop.prep.sheets import Clock, PreparedCharacter, Trait
from tabletop.prep.world import Entry
from tabletop.words import Refusal

Fields = list[tuple[str, str]]
P = TypeVar("P", Effect, Trait)

# Only a labelled line is a card: the shorthand alone would make one of every bullet.
CARD = re.compile(
    rf"(?:{BULLET}|[ \t]*+)(?P<card>[*_]{{0,2}}(?:(?:hidden|secret) )?(?P<kind>risk|reward)(?: \d{{1,2}})?"
    r"(?: \(needs [1-3]\))?[*_]{0,2}[ \u202f]?:(?!:)[*_]{0,2}+\s*+\S.*)",
    re.IGNORECASE,
)
ITALICS = r"(?P<mark>[*_])(?P<italics>[^\s*_][^*_]*+)(?P=mark)(?![\w*])"
NAMED = re.compile(
    rf"{BULLET}(?P<bold>\*\*|__)(?P<name>[^*_]++)(?P=bold)(?:(?<!:..)[ ,–—-]*+{ITALICS})?[ ,:–—]*+(?:- )?(?P<rest>.*)"
)


def read_card(line: str, known: shorthand.Known, asides: list[str]) -> PreparedCard:
    labelled = CARD.match(line)
    fields, pieces = _split_fields(labelled["card"] if labelled else "", PreparedCard, Effect, asides)
    (first, first_fields), *others = pieces
    cards = shorthand.cards(shielded_words(first, asides), known=known)
    if not cards:
        raise Refusal("The card has no words.")
    effects = _finished(list(cards[0].effects), first_fields, asides)
    for markup, its_fields in others:
        effects += _finished(shorthand.effects(shielded_words(markup, asides), cards[0], known), its_fields, asides)
    return with_fields(replace(cards[0], text=unshielded(cards[0].text), effects=tuple(effects)), fields, asides)


def read_traits(markup: str, asides: list[str]) -> tuple[Trait, ...]:
    return _traits(_split_fields(markup, Record, Trait, asides)[1], asides)


def read_character(line: str, asides: list[str]) -> PreparedCharacter:
    named = _named(line)
    fields, pieces = _split_fields(named["rest"], PreparedCharacter, Trait, asides)
    concept = words(named["italics"] or "", asides)
    character = PreparedCharacter(_name(named, asides), concept, traits=_traits(pieces, asides))
    return with_fields(character, fields, asides)


def read_clock(line: str, steps: list[str], asides: list[str]) -> Clock:
    named = _named(line)
    fields, [(rest, _)] = _split_fields(named["rest"], Clock, Record, asides)
    name = _name(named, asides)
    if remark := f"{named['italics'] or ''} {as_note(rest)}".strip():
        asides.append(f"**{name}**: {remark}")
    clock = Clock(name, len(steps), steps=tuple(words(step, asides) for step in steps)) if steps else Clock(name)
    return with_fields(clock, fields, asides)


def read_entry(line: str, entry: Entry, is_ours: bool, asides: list[str]) -> Entry:
    """Fills in `entry`. Its notes are the `asides`, and in a stranger's note so is all but its name."""
    named = _named(line)
    name = _name(named, asides)
    if not is_ours:
        asides.append(as_note(line[named.end("name") + 2 :].lstrip(" ,:–—")))
        return with_fields(replace(entry, name=name), [], asides)
    fields, [(rest, _)] = _split_fields(named["rest"], Entry, Record, asides)
    asides.append(as_note(rest).strip())
    return with_fields(replace(entry, name=name, text=words(named["italics"] or "", asides)), fields, asides)


def _named(line: str) -> re.Match[str]:
    if not (named := NAMED.match(line)):
        raise Refusal("It has no name.")
    return named


def _name(named: re.Match[str], asides: list[str]) -> str:
    return words(named["name"].rstrip(": "), asides)


def _split_fields(
    markup: str, whole: type[Record], part: type[Record], asides: list[str]
) -> tuple[Fields, list[tuple[str, Fields]]]:
    """The fields of the whole item, and the rest of its markup, cut after each of its parts that has fields."""
    fields: Fields = []
    pieces: list[tuple[list[str], Fields]] = [([], [])]
    first, *others = INLINE_FIELD.split(ROUND_FIELD.sub(r"[\1]", markup))
    pieces[0][0].append(first)
    for name, value, after in zip(others[::3], others[1::3], others[2::3], strict=True):
        key = name.lower()
        if key in field_types(whole) and key != "notes":
            fields.append((key, value))
        elif key in field_types(part):
            pieces[-1][1].append((key, value))
        else:
            asides.append(f"{name}: {as_note(value).strip()}")
        if pieces[-1][1] and after.strip():
            pieces.append(([], []))
        pieces[-1][0].append(after)
    return fields, [("".join(texts), its_fields) for texts, its_fields in pieces]


def _traits(pieces: list[tuple[str, Fields]], asides: list[str]) -> tuple[Trait, ...]:
    found = (_finished(shorthand.traits(shielded_words(markup, asides)), fields, asides) for markup, fields in pieces)
    return tuple(trait for traits in found for trait in traits)


def _finished(parts: list[P], fields: Fields, asides: list[str]) -> list[P]:
    """With their names as plain text, and the fields set on the last."""
    parts = [replace(part, name=unshielded(part.name)) for part in parts]
    if fields and not parts:
        raise Refusal(f"“{fields[0][0]}” follows nothing that has such a field.")
    if fields:
        parts[-1] = with_fields(parts[-1], fields, asides)
    return parts
