"""The base of every stored type, and the limits on what one may hold."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_NAME = 200
MAX_TEXT = 2_000
MAX_CARDS = 16
MAX_COUNT = 9_999
MAX_CLOCK = 12

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Count = Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Defaults are left out of files, so a field's default is part of the format and never changes."""
