"""The cast as it is typed, and the sheets that it stands for."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import msgspec
from msgspec.structs import replace

from tabletop.limits import MAX_TRAITS
from tabletop.prep import shorthand
from tabletop.prep.dealt_faces import another_face
from tabletop.prep.document import GameName
from tabletop.prep.fields import FaceCode
from tabletop.prep.pictures import PictureHash
from tabletop.prep.sheets import Colour, PreparedCharacter, Trait, colours_of
from tabletop.rules.characters.traits import as_held
from tabletop.rules.games import GAMES
from tabletop.rules.state import Character
from tabletop.words import Refusal, tidy_name

Column = Literal["name", "player", "concept", "prizes", "traits"]
COLUMNS: tuple[Column, ...] = ("name", "player", "concept", "prizes", "traits")


class CastRow(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str = ""
    player: str = ""
    concept: str = ""
    prizes: str = ""
    traits: str = ""
    portrait: PictureHash = ""
    colour: Colour | None = None
    seat: int = 0  # the character's id, once they are in play
    face: FaceCode = ""

    @property
    def is_blank(self) -> bool:
        return not (self.seat or self.portrait or any(getattr(self, column).strip() for column in COLUMNS))

    @property
    def is_only_a_name(self) -> bool:
        return self == CastRow(self.name, face=self.face)


class BadCell(Refusal):
    def __init__(self, sentence: str, row: int, column: Column) -> None:
        super().__init__(sentence)
        self.row, self.column = row, column


def columns_of(game: GameName) -> tuple[Column, ...]:
    used = {"prizes": GAMES[game].has_stress, "traits": GAMES[game].has_traits}
    return tuple(column for column in COLUMNS if used.get(column, True))


def row_of(sheet: PreparedCharacter | Character, face: str = "") -> CastRow:
    """`face` is the one that the night has dealt them."""
    prizes = shorthand.written_names([name for name in sheet.prizes if name])
    traits = ", ".join(map(shorthand.written_trait, sheet.traits))
    seat = sheet.id if isinstance(sheet, Character) else 0
    return CastRow(
        sheet.name, sheet.player, sheet.concept, prizes, traits, sheet.portrait, sheet.colour, seat, sheet.face or face
    )


def with_a_face(row: CastRow) -> CastRow:
    return row if row.face or row.seat or row.is_blank else replace(row, face=another_face())


def coloured(rows: Sequence[CastRow]) -> list[CastRow]:
    """Each with a colour of its own. Of two that chose the same, the first keeps it."""
    chosen = [row.colour for row in rows]
    wishes = [PreparedCharacter("", colour=None if x in chosen[:at] else x) for at, x in enumerate(chosen)]
    return [replace(row, colour=colour) for row, colour in zip(rows, colours_of(wishes), strict=True)]


def sheets_of(rows: Sequence[CastRow], game: GameName) -> tuple[PreparedCharacter, ...]:
    """From the columns that the game uses. Raises BadCell."""
    return tuple(_sheet(row, at, columns_of(game)) for at, row in enumerate(coloured(rows)))


def _sheet(row: CastRow, at: int, columns: Sequence[Column]) -> PreparedCharacter:
    if not row.name.strip():
        raise BadCell(f"Row {at + 1} needs a name.", at, "name")
    sheet = PreparedCharacter("", colour=row.colour, portrait=row.portrait, face=row.face)
    for column in columns:
        try:
            sheet = replace(sheet, **{column: _read(column, getattr(row, column))})
        except Refusal as refusal:
            raise BadCell(f"{row.name.strip()[:30]}: {refusal}", at, column) from None
    return sheet


def _read(column: Column, text: str) -> str | tuple[str, ...] | tuple[Trait, ...]:
    if column == "prizes":
        return tuple(tidy_name(name, "A Prize's name") for name in shorthand.names(text))
    if column == "traits":
        traits = as_held(tuple(shorthand.traits(text)))
        if len(traits) > MAX_TRAITS:
            raise Refusal(f"A sheet holds {MAX_TRAITS} things, and this one has {len(traits)}.")
        return traits
    return tidy_name(text, {"name": "A name", "player": "A player's name", "concept": "A concept"}[column])


def holdings(row: CastRow, game: GameName) -> str:
    """Its Prizes and traits by name alone, to read at a glance. One that is half typed is left out."""
    names = shorthand.names(row.prizes) if GAMES[game].has_stress else []
    for item in shorthand.items(row.traits) if GAMES[game].has_traits else ():
        with suppress(Refusal):
            names += [trait.name for trait in shorthand.traits(item)]
    return ", ".join(names)


def as_draft(rows: Sequence[CastRow]) -> str:
    sound = [replace(row, **{x: getattr(row, x).encode(errors="replace").decode() for x in COLUMNS}) for row in rows]
    return msgspec.json.encode(sound).decode() if rows else ""


def from_draft(text: str) -> list[CastRow]:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(text, type=list[CastRow])
    return []
