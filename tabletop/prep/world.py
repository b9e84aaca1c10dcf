"""The people, places and clues of a story."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.faces import check_face
from tabletop.limits import MAX_ENTRIES
from tabletop.prep.fields import FaceCode, Guarded, Name, Notes, Public, Secret, Text
from tabletop.prep.identity import Identified
from tabletop.prep.pictures import PictureHash

EntryKind = Literal["person", "place", "clue"]


class Entry(Identified, frozen=True):
    name: Public[Name]
    kind: Public[EntryKind] = "person"
    text: Public[Text] = ""  # for the players, once it is known
    notes: Secret[Notes] = ""  # for the GM alone
    status: Public[Name] = ""  # such as "dead"
    known: Public[bool] = False
    picture: Guarded[PictureHash] = ""
    face: Public[FaceCode] = ""

    def __post_init__(self) -> None:
        check_face(self.face)

    @property
    def label(self) -> str:
        return self.name


World = Annotated[tuple[Entry, ...], Meta(max_length=MAX_ENTRIES)]
