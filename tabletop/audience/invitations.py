"""What the table is invited to narrate, just after a step (C3, E17)."""

from tabletop.audience.sentences import spender
from tabletop.audience.telling import Telling
from tabletop.rules import events as e
from tabletop.rules.state import Night
from tabletop.words import listed, short


def invitation(night: Night, events: tuple[e.Event, ...], telling: Telling) -> str:
    """A question about the step that led to `night`, or nothing."""
    if dead := [short(night.name(event.who)) for event in events if isinstance(event, e.Died)]:
        return f"How {'does' if len(dead) == 1 else 'do'} {listed(dead)} {'fall' if telling.gentle else 'die'}?"
    match events:
        case (e.Placed(die=number, card=int(), says=""),) if night.challenge:
            return f"What does {short(night.name(night.challenge.die(number).doer))} do?"
        case (e.Rerolled(payment) | e.Healed(payment), *_):
            payer = night.character(payment.by)
            if not payer.alive:  # the Prize is the player's, and has nothing to do with the character
                return f"What twist does {short(spender(payer))} bring?"
            if payment.prize:
                return f"How does {short(payer.name)} use {short(payment.prize)}?"
            return f"How does {short(payer.name)} do it?"
        case (e.AbilityUsed(who, ability), *_):
            return f"How does {short(night.name(who))} use {short(ability)}?"
    return ""
