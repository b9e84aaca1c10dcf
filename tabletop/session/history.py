"""All that a session's file holds: how the night began, every step since, and the undo cursor."""

from typing import Annotated

from msgspec import Meta

from tabletop.limits import MAX_STEPS
from tabletop.prep.fields import Record, Text
from tabletop.rules.events import Event
from tabletop.rules.state import Night


class Step(Record, frozen=True):
    """One command's events, and the name that Undo shows."""

    name: Text
    events: tuple[Event, ...]


class History(Record, frozen=True):
    seed: Text
    start: Night
    steps: Annotated[tuple[Step, ...], Meta(max_length=MAX_STEPS)] = ()
    cursor: Annotated[int, Meta(ge=0)] = 0  # the steps from here on are undone
