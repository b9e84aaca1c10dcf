"""The base of every stored type, and the kinds of value that one may hold."""

from typing import Annotated

from msgspec import Meta, Struct

from tabletop.limits import MAX_COUNT, MAX_NAME, MAX_NOTES, MAX_TEXT

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Notes = Annotated[str, Meta(max_length=MAX_NOTES)]
Count = Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Defaults are left out of files, so a field's default is part of the format and never changes."""
