"""Where the words of the line go: a note, the wall, a card, or a person, place or clue."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.audience.beats import beat_prompt
from tabletop.audience.invitations import invitation
from tabletop.limits import MAX_NOTES
from tabletop.prep import shorthand
from tabletop.prep.cards import PreparedCard
from tabletop.rules import commands as c
from tabletop.rules.events import Placed
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows.dealing import dealing, known
from tabletop.words import Refusal, short


class Where(Enum):
    ME = auto()
    WALL = auto()
    RISK = auto()
    REWARD = auto()
    HIDDEN = auto()
    ENTRY = auto()


class Destination(NamedTuple):
    name: str  # on the chip
    sign: str
    example: str
    verb: str  # what Enter does
    secret: bool


DESTINATIONS = {
    Where.ME: Destination("Only me", "", "A note for you alone", "keeps the note", True),
    Where.WALL: Destination("The wall", '"', "Words for the players to read", "puts it on the wall", False),
    Where.RISK: Destination("Risk", "-", "What happens unless it is stopped?", "adds the risk", False),
    Where.REWARD: Destination("Reward", "+", "What can they get?", "adds the reward", False),
    Where.HIDDEN: Destination(
        "Hidden card", "?", "A risk that only you see, or + and a reward", "adds it, hidden", True
    ),
    Where.ENTRY: Destination(
        "Person", "@", "“Renée: the contact”, “place: Pier 4” or “clue: Ash”", "jots it down", True
    ),
}


class Invitation(NamedTuple):
    """What the table is asked to tell. Words for the wall answer it."""

    question: str = ""
    answer: Callable[[str], c.Command] = c.Note


def invited(desk: Desk) -> Invitation:
    night = desk.night
    unmourned = [sheet for sheet in map(night.character, night.spotlight.dead) if not sheet.last_words]
    if unmourned:
        name = unmourned[0].name
        question = f"How does {short(name)} {'fall' if desk.telling.gentle else 'die'}?"
        return Invitation(question, lambda words: c.LastWords(name, words))
    question = invitation(night, desk.last_events, desk.telling)
    match desk.last_events:
        case (Placed(die=die, card=int(card), says=""),):
            return Invitation(question, lambda words: c.Place(die, card, says=words))
    if not question and (prompt := beat_prompt(night)):
        return Invitation(prompt, c.Change)
    return Invitation(question)


def as_cards(words: str) -> tuple[PreparedCard, ...]:
    """Gives the cards that the words would be, or none if the shorthand refuses them."""
    try:
        return shorthand.cards(words[:MAX_NOTES])
    except Refusal:
        return ()


def command(desk: Desk, where: Where, words: str, answering: str = "") -> c.Command:
    """Gives the command for the words. `answering` is the invitation that stood as they began. Raises Refusal."""
    if where is Where.ME:
        return c.Note(words, secret=True)
    if where is Where.WALL:
        now = invited(desk)
        return now.answer(words) if now.question == answering else c.Note(words)
    if where is Where.ENTRY:
        new = shorthand.entry(words)
        return c.SetEntry(new.name, new.kind, notes=new.notes, known=False, new=True)
    typed = shorthand.cards(words, "reward" if where is Where.REWARD else "risk", known(desk))
    if not typed:
        raise Refusal("A card needs some words.")
    return dealing(desk, tuple(replace(card, hidden=card.hidden or where is Where.HIDDEN) for card in typed))
