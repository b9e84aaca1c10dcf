"""The board of a night. Given a redacted night, it is the one that the players see."""

from typing import TypeVar

from msgspec.structs import replace

from tabletop.audience import pieces
from tabletop.audience.banners import banner
from tabletop.audience.challenges import words_now, words_of
from tabletop.audience.public import Board, CardView, ClockView, GroupView, Member, Progress, PublicBoard, Stop
from tabletop.audience.redaction import redacted
from tabletop.audience.telling import Telling
from tabletop.rules import rounds
from tabletop.rules.challenges import standing
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.state import Challenge, Group, Night
from tabletop.words import listed, short

B = TypeVar("B", bound=Board)
_STOPS = ("1  Alone", "2  Pairs", "3  Fours", "4  Together", "Endgame", "Last turn")


def public_ids(night: Night) -> dict[int, int]:
    """Each visible card's number, and what the wall calls it."""
    return {card.number: at for at, card in enumerate(night.challenge.in_play if night.challenge else (), 1)}


def public_board(night: Night, telling: Telling, typed: tuple[int | None, ...] = (), caption: str = "") -> PublicBoard:
    return replace(board_of(PublicBoard, redacted(night), public_ids(night), telling, typed), caption=caption)


def board_of(
    kind: type[B], night: Night, card_ids: dict[int, int], telling: Telling, typed: tuple[int | None, ...]
) -> B:
    """`card_ids` is what it calls each card. `typed` is the digits of a roll that is not yet complete."""
    next_roll = bool(typed) and not night.open_challenge
    if next_roll:  # the Endgame's next roll sweeps the last one away
        night = replace(night, challenge=None, fallen=(), news="")
    challenge, stands = night.challenge, standing(night)
    words = words_of(challenge) if challenge else words_now(night)
    dice = pieces.dice_views(night, stands, typed, card_ids, telling)
    swept = bool(night.news and words.layout == "pool" and not night.open_challenge)  # the news needs the tray's room
    return kind(
        title=_title(night),
        subtitle=_subtitle(night),
        layout=words.layout if dice or (challenge and words.layout == "pool") else "empty",
        track=_track(night),
        groups=_groups(night),
        banner=None if next_roll else banner(night, telling),
        cards=_cards(night, challenge, stands, card_ids) if challenge else (),
        dice=tuple(die for die in dice if die.card or not swept),
        status=() if swept else words.status(night, stands),
        wings=words.wings(night),
        sheets=pieces.sheet_views(night, stands, telling),
        party=pieces.chips(night.party),
        clocks=tuple(ClockView(clock.name, clock.filled, clock.size, clock.hidden) for clock in night.clocks),
        lines=night.lines,
        veils=night.veils,
    )


def _cards(night: Night, challenge: Challenge, stands: Standing, card_ids: dict[int, int]) -> tuple[CardView, ...]:
    """C12: cards of one place stand together."""
    places = list(dict.fromkeys(card.place for card in challenge.cards))
    shown = sorted(challenge.cards, key=lambda card: places.index(card.place))
    return tuple(pieces.card_view(night, challenge, stands, card, card_ids[card.number]) for card in shown)


def _title(night: Night) -> str:
    challenge = night.challenge
    if challenge is None:
        return words_now(night).title or night.title or night.game.title()
    together = len(challenge.who) > 2 and set(night.living) <= set(challenge.who)
    cast = "All together" if together else listed(short(night.name(who)) for who in challenge.who)
    return challenge.title or words_of(challenge).title or (cast if night.has_rounds else f"Scene {night.scenes}")


def _subtitle(night: Night) -> str:
    challenge = night.challenge
    if night.has_rounds or challenge is None:
        return ""
    parts = (f"Scene {night.scenes}" if challenge.title else "", f"Part {challenge.part}" if challenge.part > 1 else "")
    return "  ·  ".join(filter(None, (*parts, night.title)))


def _track(night: Night) -> tuple[Stop, ...]:
    if not night.has_rounds:
        return ()
    # A round is over with its last scene, but stays lit for as long as that scene's dice are on show.
    places = {stage: at for at, stage in enumerate((*rounds.STAGES, "last turn"), 1)}
    coming = places.get(night.stage)
    now = places[night.challenge.stage] if night.challenge else coming or night.round
    return tuple(
        Stop(label, "now" if at == now else "next" if at == coming else "done" if at < now else "later")
        for at, label in enumerate(_STOPS, 1)
    )


def _groups(night: Night) -> tuple[GroupView, ...]:
    if not night.in_rounds:
        return ()

    def view(group: Group, progress: Progress) -> GroupView:
        sheets = map(night.character, group)
        return GroupView(tuple(Member(sheet.id, sheet.name, sheet.colour) for sheet in sheets), progress)

    playing = night.open_challenge
    return (
        *(view(group, "done") for group in night.had_scene),
        *([view(playing.who, "now")] if playing else []),
        *(view(group, "later" if at else "next") for at, group in enumerate(rounds.groups(night))),
    )
