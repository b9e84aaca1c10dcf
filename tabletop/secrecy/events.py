"""An event as the players have it: the rule for each of its guarded fields."""

from tabletop.prep.pictures import Picture
from tabletop.prep.sheets import Clock
from tabletop.prep.world import Entry
from tabletop.rules import events as e
from tabletop.rules.state import Card, Night
from tabletop.secrecy.fields import declared, stripped
from tabletop.secrecy.night import is_in_sight, public_challenge, public_entry


def public_event(night: Night, event: e.Event) -> e.Event | None:
    """Gives what the players know of an event, or None. `night` is the one just before it.

    A card has no words here. Whether it is public is settled later, so they come from the redacted night.
    """
    if declared(type(event)).is_wholly_secret:
        return None
    match event:
        case e.Noted(text, secret):
            return None if secret else stripped(event, text=text)
        case e.Opened(challenge):
            return stripped(event, challenge=public_challenge(night, challenge))
        case e.CardAdded(card) | e.CardChanged(card):
            return stripped(event, card=Card(card.kind, "", card.hidden, number=card.number))
        case e.ClockChanged(before, after):
            if after and not is_in_sight(after):
                return None
            return stripped(event, before=_clock(before, after), after=after and stripped(after))
        case e.EntryChanged(before, after):
            return stripped(event, before=_entry(night, before), after=_entry(night, after))
        case e.PictureChanged(before, after):
            return stripped(event, before=before and Picture("", before.hash), after=after and Picture("", after.hash))
    return stripped(event)


def _clock(before: Clock | None, after: Clock | None) -> Clock | None:
    """Gives a clock as it was. One that comes out of hiding has no past."""
    shown = after if before and not is_in_sight(before) else before
    return shown and stripped(shown)


def _entry(night: Night, entry: Entry | None) -> Entry | None:
    return public_entry(entry, night.pictures_seen) if entry and is_in_sight(entry) else None
