"""The letters that cards go by at the table. A card keeps its own from the moment that the players see it."""

from string import ascii_uppercase

from msgspec.structs import replace

from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.state import Card, Challenge, Night


def in_order(challenge: Challenge) -> list[Card]:
    """Lists the cards as they lie. Those of one place stand together (C12), and hidden ones come last."""
    places = list(dict.fromkeys(card.place for card in (*challenge.in_play, *challenge.cards)))
    return sorted(challenge.cards, key=lambda card: (card.hidden, places.index(card.place)))


def letters(challenge: Challenge) -> dict[int, str]:
    """Gives each card's letter, by its number. One that has none of its own yet takes the first that is free."""
    in_play = {card.number for card in challenge.in_play}
    kept = {number: letter for number, letter in challenge.letters if number in in_play}
    free = (letter for letter in ascii_uppercase if letter not in kept.values())
    return {card.number: kept.get(card.number) or next(free) for card in in_order(challenge)}


def _seen(challenge: Challenge) -> tuple[tuple[int, str], ...]:
    given = letters(challenge)
    return tuple((card.number, given[card.number]) for card in challenge.in_play)


def keep_letters(move: Move, before: Night) -> None:
    """Records the letters, if the move would otherwise have shifted one that the players have seen."""
    was, now = before.open_challenge, move.night.open_challenge
    if was and now and before.opened == move.night.opened and not was.framed and was.cards is not now.cards:
        wanted = _seen(replace(now, letters=_seen(was)))
        if wanted != _seen(now):
            move.record(e.Lettered(wanted))
