"""The base of every stored type, the kinds of value that one may hold, and who may see each."""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from tabletop.faces import MAX_CODE
from tabletop.limits import MAX_COUNT, MAX_NAME, MAX_NOTES, MAX_TEXT

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Notes = Annotated[str, Meta(max_length=MAX_NOTES)]
FaceCode = Annotated[str, Meta(max_length=MAX_CODE)]  # "" until one is chosen, and the night deals one meanwhile
Count = Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]

# Every stored field is one of these three, and `secrecy/` acts on what it says.
T = TypeVar("T")
Public = Annotated[T, "public"]  # players get it whenever they get the record that holds it
Secret = Annotated[T, "secret"]  # they never do. If it has no default, they get none of that record
Guarded = Annotated[T, "guarded"]  # they get as much of it as its rule in `secrecy/` lets through


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Defaults are left out of files, so a field's default is part of the format and never changes."""
