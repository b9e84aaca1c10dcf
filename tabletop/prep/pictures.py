"""Pictures, as documents and sessions know them: by a name, and by the hash under which the store keeps their bytes."""

from typing import Annotated

from msgspec import Meta

from tabletop.limits import MAX_PICTURES
from tabletop.prep.fields import Name, Public, Record

PictureHash = Annotated[str, Meta(pattern=r"^([0-9a-f]{32})?$", max_length=32)]  # "" is no picture


class Picture(Record, frozen=True):
    name: Public[Name]
    hash: Public[PictureHash]


Pictures = Annotated[tuple[Picture, ...], Meta(max_length=MAX_PICTURES)]
