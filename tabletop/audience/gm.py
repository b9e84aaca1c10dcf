"""The board that the GM sees: the players' board, with whatever secrets the night that it is given holds."""

from msgspec.structs import replace

from tabletop.audience.board import board_of
from tabletop.audience.challenges import words_now
from tabletop.audience.public import Board, CardView, Stop
from tabletop.audience.reasons import because
from tabletop.audience.stakes import effect_words
from tabletop.audience.telling import Telling
from tabletop.rules.challenges import rules_of
from tabletop.rules.play.outlook import outlook
from tabletop.rules.state import Card, Night
from tabletop.rules.story import course
from tabletop.rules.story.facts import all_hold
from tabletop.secrecy.night import is_stake
from tabletop.words import isolated, quoted


def gm_board(night: Night, telling: Telling, typed: tuple[int | None, ...] = ()) -> Board:
    """Cards go by their real numbers."""
    cards = {card.number: card for card in night.challenge.cards} if night.challenge else {}
    board = board_of(Board, night, {number: number for number in cards}, telling, typed)
    if _is_bare(night, board) and not typed:
        board = replace(board, layout="empty", cards=(), dice=(), status=(), wings=())
        if not night.open_challenge and night.has_rounds:
            board = replace(board, title=words_now(night).title or night.title or board.title)
    if not night.has_rounds:
        board = replace(board, track=_scene_track(night, board.title), subtitle="")
    return replace(board, cards=tuple(_for_the_gm(night, view, cards[view.id]) for view in board.cards))


def _is_bare(night: Night, board: Board) -> bool:
    """In a scene of talk; or once the last result is swept away or the ending is read, if anything can follow."""
    if challenge := night.open_challenge:
        return challenge.framed and not challenge.cards and not challenge.cards_dealt
    is_over = night.conclusion is not None and not night.has_rounds
    return (night.swept or is_over) and bool(board.banner or course.next_prepared(night))


def _for_the_gm(night: Night, view: CardView, card: Card) -> CardView:
    """Adds what only the GM knows of a card: its effects that are no stakes, and why it was dealt."""
    is_open = night.challenge is not None and rules_of(night.challenge).has_pool
    kept_back = (x for x in card.effects if x.name and not (is_open and is_stake(night, x)))
    effects = ", ".join(effect_words(night.known.as_called_now(effect)) for effect in kept_back)
    why = because(night, card.when) if all_hold(night, card.when) else ""
    return replace(view, aside=isolated(effects), why=why)


def _scene_track(night: Night, title: str) -> tuple[Stop, ...]:
    to_come = {number: scene for number, scene in outlook(night).scenes.items() if scene.title or scene.cards}
    first = course.coming(night) or 0
    part = f", part {night.challenge.part}" if night.challenge and night.challenge.part > 1 else ""
    return (
        *(Stop(past or "A scene", "done") for past in night.past[-2:]),
        *([Stop(title + part, "now")] if night.challenge else []),
        *(
            Stop(to_come[number].title or f"Scene {number}", "next" if number == first else "later", number)
            for number in sorted(to_come, key=lambda number: (number < first, number))
        ),
    )


def briefing(night: Night) -> list[str]:
    """What the GM must not forget, for the panel that only the GM sees."""
    notes = [f"{quoted(clock.name)} is full." for clock in night.clocks if clock.filled == clock.size]
    notes += [f"Waiting for the next scene: {card.text}" for card in night.held]
    return notes
