"""Pictures, as documents and sessions know them: by a name, and by the hash under which the store keeps their bytes."""

from typing import Annotated, get_args

from msgspec import Meta

from tabletop.areas import SIDE
from tabletop.limits import MAX_COVERS, MAX_NAME, MAX_PICTURES
from tabletop.prep.fields import Name, Public, Record

PictureHash = Annotated[str, Meta(pattern=r"^([0-9a-f]{32})?$", max_length=32)]  # "" is no picture
_Edge = Annotated[int, Meta(ge=0, le=SIDE)]
StoredArea = tuple[_Edge, _Edge, _Edge, _Edge]
StoredAreas = Annotated[tuple[StoredArea, ...], Meta(max_length=MAX_COVERS)]
Turn = Annotated[int, Meta(ge=0, le=270, multiple_of=90)]  # degrees, clockwise


def holds_hashes(annotation: object) -> bool:
    """Says whether a type has PictureHash in it."""
    return annotation == get_args(PictureHash)[1] or any(map(holds_hashes, get_args(annotation)))


def page_name(stem: str, page: int, most: int = MAX_NAME) -> str:
    """Names a picture after its file, and after its page if that is not the first."""
    number = "" if page == 1 else f", page {page}"
    return stem[: most - len(number)] + number


class Picture(Record, frozen=True):
    name: Public[Name]
    hash: Public[PictureHash]


Pictures = Annotated[tuple[Picture, ...], Meta(max_length=MAX_PICTURES)]
