"""The board that the players see, built from what is public alone."""

from msgspec.structs import replace

from tabletop.audience import forecast, pieces
from tabletop.audience.banners import banner
from tabletop.audience.public import Board, CardView, ClockView, GroupView, Member, Phrase, Progress, Stop
from tabletop.audience.telling import Telling, short
from tabletop.rules import rolling, rounds
from tabletop.rules.state import Card, Challenge, Group, Night
from tabletop.rules.verdict import is_ready, open_cards, unused_successes
from tabletop.words import counted, listed

_STOPS = ("1  Alone", "2  Pairs", "3  Fours", "4  Together", "Endgame", "Last turn")
_TITLES = {"endgame": "The Endgame", "last turn": "The last turn"}


def public_ids(night: Night) -> dict[int, int]:
    """Each visible card's number, and what the wall calls it."""
    return {card.number: at for at, card in enumerate(night.challenge.in_play if night.challenge else (), 1)}


def public_board(night: Night, telling: Telling, typed: tuple[int, ...] = (), caption: str = "") -> Board:
    return replace(board_of(night, public_ids(night), telling, typed), caption=caption)


def board_of(night: Night, card_ids: dict[int, int], telling: Telling, typed: tuple[int, ...]) -> Board:
    """A board that holds the cards in `card_ids`. `typed` is the digits of a roll that is not yet complete."""
    next_roll = bool(typed) and not night.open_challenge
    if next_roll:  # the Endgame's next roll sweeps the last one away
        night = replace(night, challenge=None, fallen=(), news="")
    challenge = night.challenge
    dice = pieces.dice_views(night, typed, card_ids, telling)
    swept = bool(night.news and challenge and challenge.kind == "pool" and challenge.resolved)
    return Board(
        title=_title(night),
        subtitle=_subtitle(night),
        layout="pool" if challenge and challenge.kind == "pool" else "contest" if dice else "empty",
        track=_track(night),
        groups=_groups(night),
        banner=None if next_roll else banner(night, telling),
        cards=_cards(night, challenge, card_ids) if challenge else (),
        dice=tuple(die for die in dice if die.card or not swept),  # the news needs the tray's room
        status=() if swept else _status(night),
        wings=_wings(night),
        sheets=pieces.sheet_views(night, telling),
        party=pieces.chips(night.party),
        clocks=tuple(ClockView(clock.name, clock.filled, clock.size) for clock in night.clocks if not clock.hidden),
        lines=night.lines,
        veils=night.veils,
    )


def _cards(night: Night, challenge: Challenge, card_ids: dict[int, int]) -> tuple[CardView, ...]:
    """C12: cards of one place stand together."""
    shown: list[Card] = [card for card in challenge.cards if card.number in card_ids]
    places = list(dict.fromkeys(card.place for card in shown))
    shown.sort(key=lambda card: places.index(card.place))
    return tuple(pieces.card_view(night, challenge, card, card_ids[card.number]) for card in shown)


def _title(night: Night) -> str:
    challenge = night.challenge
    if challenge is None:
        return _TITLES.get(night.stage) or night.title or night.game.title()
    together = len(challenge.who) > 2 and set(night.living) <= set(challenge.who)
    cast = "All together" if together else listed(short(night.name(who)) for who in challenge.who)
    return challenge.title or _TITLES.get(challenge.kind) or (cast if night.has_rounds else f"Scene {night.scenes}")


def _subtitle(night: Night) -> str:
    challenge = night.challenge
    if night.has_rounds or challenge is None:
        return ""
    parts = (f"Scene {night.scenes}" if challenge.title else "", f"Part {challenge.part}" * (challenge.part > 1))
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


def _status(night: Night) -> tuple[Phrase, ...]:
    challenge = night.challenge
    if challenge and challenge.kind == "pool":
        return _pool_status(night, challenge)
    if night.stage == "over":
        return ()
    if any(result.fate == "hangs on" for result in forecast.results(night).values()):
        return (Phrase("Nobody would be left, so all hang on at 1 Stress", "prize"),)
    if challenge and challenge.resolved:
        return (Phrase(_coming(night, challenge), "quiet"),)
    if challenge and challenge.rolled:
        highest = f"The highest is {max(die.face for die in challenge.dice)}. " * (challenge.kind == "endgame")
        return (Phrase(f"{highest}Anyone spending a Prize?", "quiet"),)
    if challenge and is_ready(challenge):
        return (Phrase("Nothing is rolled", "quiet"),)
    if night.stage == "last turn":
        return (Phrase("One roll against the GM decides it", "quiet"),)
    if night.stage == "endgame":
        return (Phrase("Every die below the highest loses 1 Stress", "quiet"),)
    return (Phrase("Beat the GM's die, or lose 1 Stress. The highest die wins a Prize.", "quiet"),)


def _coming(night: Night, played: Challenge) -> str:
    if night.in_rounds:
        new_round = f", in {night.stage}" * (played.stage != night.stage)
        return f"Next{new_round}: {listed(short(night.name(who)) for who in rounds.groups(night)[0])}"
    return "Roll again" if played.stage == night.stage else f"Next: {_TITLES[night.stage].replace('The', 'the')}"


def _wings(night: Night) -> tuple[tuple[Phrase, ...], ...]:
    """What the survivor can still spend, and what the dead hold."""
    if night.stage != "last turn" or (night.challenge and night.challenge.resolved):
        return ()
    survivor = night.character(night.living[0])
    holders = [sheet for sheet in night.seated if not sheet.alive and sheet.prizes and sheet.presence == "here"]
    held = [Phrase(f"{short(sheet.name)}: {counted(len(sheet.prizes), 'Prize')}", "prize") for sheet in holders]
    own = [Phrase(counted(len(survivor.prizes), "Prize"), "prize")] if survivor.prizes else []
    own += [Phrase(f"{'then ' * bool(own)}{survivor.stress} Stress", "bad")] if survivor.stress else []
    return (
        (Phrase(f"{short(survivor.name)} can spend", "quiet"), *(own or [Phrase("Nothing more")])),
        (Phrase("To help or hinder", "quiet"), *(held or [Phrase("Nothing is left")])),
    )


def _pool_status(night: Night, challenge: Challenge) -> tuple[Phrase, ...]:
    if challenge.resolved:
        outcomes = [str(card.outcome) for card in challenge.in_play]
        return tuple(
            Phrase(", ".join(words))
            for pair in (("stopped", "happened"), ("claimed", "lost"))
            if (words := [f"{outcomes.count(word)} {word}" for word in pair if word in outcomes])
        )
    if not challenge.rolled:
        task = "Roll the bank" if rolling.bankers(night) else "Pick from the bank"
        return (
            Phrase(task if rolling.uses_bank(night) else "Roll the pool"),
            Phrase(f"{challenge.success_on}{' or more' * (challenge.success_on < 6)} succeeds", "quiet"),
        )
    left, still_open = unused_successes(challenge), open_cards(challenge)
    return (
        Phrase(f"{counted(left, 'success', 'successes')} left", "prize" if left and still_open else "plain"),
        Phrase(f"{counted(still_open, 'card')} open"),
    )
