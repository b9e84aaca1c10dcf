"""One file of preparation: a scenario, a set of templates, or a set of tables."""

from typing import Annotated, Final, Literal

from msgspec import Meta
from msgspec.structs import force_setattr, replace

from tabletop.limits import MAX_BEATS, MAX_CHARACTERS, MAX_SCENES, MAX_TABLES
from tabletop.prep.cards import PreparedScene
from tabletop.prep.fields import Name, Notes, Record, Text
from tabletop.prep.pictures import PictureHash, Pictures
from tabletop.prep.sheets import Clocks, PreparedCharacter, Traits
from tabletop.prep.tables import Table
from tabletop.prep.world import World

VERSION: Final = 2

GameName = Literal["escape", "crisis", "mixed"]
DocumentKind = Literal["scenario", "templates", "tables"]


class Document(Record, frozen=True):
    """Templates use `scenes`, with the `tables` and `party` counters that their cards need. Tables use `tables`."""

    format: Literal["tabletop-prep"]
    version: Literal[1, 2]
    kind: DocumentKind
    title: Name
    game: GameName = "crisis"  # an Escape scenario can be played as Mixed too
    premise: Text = ""  # read out, and shown on the wall before the first scene
    credit: Text = ""
    notes: Notes = ""  # for the GM alone
    characters: Annotated[tuple[PreparedCharacter, ...], Meta(max_length=MAX_CHARACTERS)] = ()
    party: Traits = ()
    clocks: Clocks = ()
    scenes: Annotated[tuple[PreparedScene, ...], Meta(max_length=MAX_SCENES)] = ()
    tables: Annotated[tuple[Table, ...], Meta(max_length=MAX_TABLES)] = ()
    sighting: Text = ""  # the way out, shown as round 4 begins
    endgame: Text = ""  # shown as the Endgame begins
    last_turn: Text = ""  # shown as the last turn begins
    epilogue: Text = ""  # shown at the end; in rounds, only if someone escapes
    picture: PictureHash = ""  # behind the title and the premise
    way_out_picture: PictureHash = ""  # behind the way out, the Endgame and the last turn
    ending_picture: PictureHash = ""
    pictures: Pictures = ()  # those that the GM can show by name
    world: World = ()
    source: Text = ""  # the absolute path of the Markdown note that it was read from
    source_digest: Name = ""  # of the note's bytes then
    players: Name = ""  # how many it suits, such as "3–6"
    tone: Name = ""  # such as "horror"
    warnings: Text = ""  # what a table may want to know that it holds
    beats: Annotated[tuple[Text, ...], Meta(max_length=MAX_BEATS)] = ()  # one for each roll of the Endgame, in order

    def __post_init__(self) -> None:
        """The migration from version 1. Version 2 only adds fields, and their defaults are what version 1 meant."""
        force_setattr(self, "version", VERSION)


def without_source(document: Document) -> Document:
    """A copy that is tied to no note: one from a friend, one for a friend, or a second on the shelf."""
    return replace(document, source="", source_digest="")
