"""The board that the GM sees: the public one, with the secrets put back."""

from msgspec.structs import replace

from tabletop.audience.board import board_of, public_ids
from tabletop.audience.public import Board, ClockView, Stop
from tabletop.audience.telling import Telling
from tabletop.prep.cards import Effect
from tabletop.rules import scenes
from tabletop.rules.state import Night


def gm_board(night: Night, telling: Telling, typed: tuple[int, ...] = (), *, secrets: bool = True) -> Board:
    """Cards go by their real numbers. With no secrets, it is fit for a screen that the players share."""
    challenge = night.challenge
    numbers = [card.number for card in challenge.cards] if challenge and secrets else public_ids(night)
    board = board_of(night, {number: number for number in numbers}, telling, typed)
    if not night.has_rounds:
        board = replace(board, track=_scene_track(night, board.title, secrets), subtitle="")
    if not secrets:
        return board
    effects = {card.number: card.effects for card in challenge.cards} if challenge else {}
    return replace(
        board,
        cards=tuple(replace(card, aside=", ".join(map(effect_words, effects[card.id]))) for card in board.cards),
        clocks=tuple(ClockView(clock.name, clock.filled, clock.size, clock.hidden) for clock in night.clocks),
    )


def _scene_track(night: Night, title: str, secrets: bool) -> tuple[Stop, ...]:
    to_come, first = scenes.unplayed(night) if secrets else {}, scenes.next_prepared(night) or 0
    part = f", part {night.challenge.part}" if night.challenge and night.challenge.part > 1 else ""
    return (
        *(Stop(past or "A scene", "done") for past in night.past[-2:]),
        *([Stop(title + part, "now")] if night.challenge else []),
        *(
            Stop(to_come[number].title or f"Scene {number}", "next" if number == first else "later", number)
            for number in sorted(to_come, key=lambda number: (number < first, number))
        ),
    )


def effect_words(effect: Effect) -> str:
    if effect.kind == "table":
        return f"roll {effect.name}"
    if effect.kind in ("counter", "clock"):
        return f"{effect.name} {effect.amount:+}".replace(" -", " −")
    count = f" ×{abs(effect.amount)}" if abs(effect.amount) > 1 else ""
    verb = "lose " if effect.amount < 0 else "gain " if effect.kind == "asset" else ""
    return f"{verb}{effect.name}{count}"


def briefing(night: Night) -> list[str]:
    """What the GM prepared for this moment, for the panel that only the GM sees."""
    notes = [f"{clock.name} is full." for clock in night.clocks if clock.filled == clock.size]
    notes += [f"Waiting for the next scene: {card.text}" for card in night.held]
    challenge = night.challenge
    if challenge and challenge.notes:
        notes.append(challenge.notes)
    return notes
