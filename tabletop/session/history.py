"""All that a session's file holds: how the night began, every step since, and the undo cursor."""

from typing import Annotated

from msgspec import Meta

from tabletop.limits import MAX_STEPS
from tabletop.prep.fields import Guarded, Name, Record, Secret, Text
from tabletop.rules.events import Event
from tabletop.rules.state import Night


class Step(Record, frozen=True):
    """One command's events, and the name that Undo shows."""

    name: Secret[Text]
    events: Guarded[tuple[Event, ...]]


class History(Record, frozen=True):
    seed: Secret[Text]
    start: Guarded[Night]
    steps: Guarded[Annotated[tuple[Step, ...], Meta(max_length=MAX_STEPS)]] = ()
    cursor: Secret[Annotated[int, Meta(ge=0)]] = 0  # the steps from here on are undone
    copy: Secret[Name] = ""  # what tells a duplicate from the night that it was made of
