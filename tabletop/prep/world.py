"""The people, places and clues of a story."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.limits import MAX_ENTRIES
from tabletop.prep.fields import Name, Notes, Record, Text
from tabletop.prep.pictures import PictureHash

EntryKind = Literal["person", "place", "clue"]


class Entry(Record, frozen=True):
    name: Name
    kind: EntryKind = "person"
    text: Text = ""  # for the players, once it is known
    notes: Notes = ""  # for the GM alone
    status: Name = ""  # such as "dead"
    known: bool = False
    picture: PictureHash = ""


World = Annotated[tuple[Entry, ...], Meta(max_length=MAX_ENTRIES)]
