"""Cards, dice and sheets, as the board shows them."""

from functools import lru_cache

from tabletop.audience import forecast
from tabletop.audience.public import CardView, Chip, DieView, Phrase, SheetView
from tabletop.audience.telling import Telling, isolated, short
from tabletop.prep.sheets import Trait
from tabletop.rules import rolling, rounds
from tabletop.rules.state import GM, Card, Challenge, Character, Die, Night, Result
from tabletop.rules.verdict import outcome
from tabletop.words import listed

_CHIP_ORDER = ("condition", "asset", "counter", "skill")


def card_view(night: Night, challenge: Challenge, card: Card, card_id: int) -> CardView:
    pool = challenge.kind == "pool"
    headings = ("RISK", "REWARD") if pool else ("YOU FACE", "YOU CAN GET")
    notes = ["Special Prize" + f": {card.prize}" * (card.prize != card.text)] if card.prize else []
    if card.threatens:
        notes.append(f"Threatens {listed(short(night.name(who)) for who in card.threatens)}")
    if card.span:
        notes.append(card.span)
    return CardView(
        id=card_id,
        kind=card.kind,
        heading=headings[card.kind == "reward"],
        text=card.text,
        verdict=_verdict(night, challenge, card) if pool and not card.hidden else Phrase(""),
        stamp=card.outcome or "",
        takes_dice=pool and not card.hidden,
        place=card.place,
        note=" · ".join(notes),
        hidden=card.hidden,
    )


def _verdict(night: Night, challenge: Challenge, card: Card) -> Phrase:
    dice, became = challenge.dice_on(card.number), card.outcome or outcome(challenge, card)
    won = became in ("stopped", "claimed")
    doers = list(dict.fromkeys(short(night.name(die.doer)) for die in dice if challenge.succeeds(die) == won))
    if won:
        return Phrase(f"{became.title()} by {listed(doers)}", "good")
    if challenge.resolved:
        return Phrase("It happened" if card.kind == "risk" else "It is lost", "bad")
    if dice:
        fate = "happens" if card.kind == "risk" else "lost"
        return Phrase(f"{listed(doers)} {'fails' if len(doers) == 1 else 'fail'}: still {fate}", "bad")
    return Phrase("Happens unless stopped" if card.kind == "risk" else "Lost unless claimed", "quiet")


def _colour(night: Night, who: int) -> str:
    return "gm" if who == GM else night.character(who).colour


def dice_views(night: Night, typed: tuple[int, ...], card_ids: dict[int, int], telling: Telling) -> tuple[DieView, ...]:
    """The challenge's dice, then a place for each one still to be rolled, filled with the digits typed so far."""
    challenge = night.challenge
    results = forecast.results(night)
    views = []
    if challenge:
        views = [_die_view(night, challenge, die, card_ids, results, telling) for die in challenge.dice]
    if night.open_challenge or not challenge:
        bankers = rolling.bankers(night) if rolling.rollers(night) else ()
        for at, who in enumerate(bankers or rolling.rollers(night)):
            bank = "" if who == GM else " or ".join(map(str, night.character(who).bank))
            face = typed[at] if at < len(typed) else None
            views.append(
                DieView(
                    id=-100 - at if bankers else (challenge.dice_dealt if challenge else 0) + at + 1,
                    owner=night.name(who),
                    colour=_colour(night, who),
                    face=face,
                    success=not (face and challenge and challenge.kind == "pool" and face < challenge.success_on),
                    origin="for the bank" if bankers else bank if rolling.uses_bank(night) else "",
                    awaited=at == len(typed),
                )
            )
    if challenge:
        views += [_no_die(night, challenge, who, results.get(who), telling) for who in challenge.ignoring]
    return tuple(views)


def _no_die(night: Night, challenge: Challenge, who: int, result: Result | None, telling: Telling) -> DieView:
    """Whether it is a death depends on the others' dice (E12), so that is not said before the roll."""
    headline = forecast.explained(challenge, result or Result(who, 1, reasons=("ignored",)), telling)
    doomed = result is not None and result.fate == "dies"
    return DieView(-who, night.name(who), _colour(night, who), headline=headline, doomed=doomed, absent=True)


def _die_view(
    night: Night,
    challenge: Challenge,
    die: Die,
    card_ids: dict[int, int],
    results: dict[int, Result],
    telling: Telling,
) -> DieView:
    result = None if challenge.kind == "pool" else results.get(die.owner)
    headline: tuple[Phrase, ...] = ()
    details = []
    if result:
        headline = forecast.explained(challenge, result, telling)
    elif die.owner == GM:
        headline = (_target(night, challenge, die),)
    if die.paid_by:
        details.append(f"was {die.was}, {short(night.name(die.paid_by))} paid")
    safe = result is None or (not result.stress_lost and result.fate in ("lives", "escapes"))
    return DieView(
        id=die.number,
        owner=night.name(die.owner),
        colour=_colour(night, die.owner),
        face=die.face,
        success=challenge.succeeds(die) if challenge.kind == "pool" else safe,
        card=None if die.card is None else card_ids[die.card],
        rerolls=die.rerolls,
        paid_by=die.paid_by,
        origin=die.label or ("push" if die.source == "push" else ""),
        headline=headline,
        details=tuple(details),
        doomed=result is not None and result.fate == "dies",
    )


def _target(night: Night, challenge: Challenge, gm_die: Die) -> Phrase:
    endgame = challenge.kind == "endgame"
    if endgame and any(die.face > gm_die.face for die in challenge.dice):
        return Phrase("not the highest", "quiet")
    ties_win = endgame or (challenge.kind == "last turn" and night.rules.last_turn_tie == "escapes")
    return Phrase(f"{'Match' if ties_win else 'Beat'} {gm_die.face}", "bad")


@lru_cache(maxsize=64)
def chips(traits: tuple[Trait, ...]) -> tuple[Chip, ...]:
    return tuple(
        Chip(trait.kind, trait.name, _chip_text(trait))
        for trait in sorted(traits, key=lambda trait: _CHIP_ORDER.index(trait.kind))
    )


def _chip_text(trait: Trait) -> str:
    name = short(trait.name) if trait.kind == "counter" or trait.count > 1 else isolated(trait.name)
    if trait.kind == "counter":
        return f"{name} {trait.count}"
    return name + (f" ×{trait.count}" if trait.count > 1 else "") + (" ∞" if trait.reusable else "")


def sheet_views(night: Night, telling: Telling) -> tuple[SheetView, ...]:
    challenge = night.challenge
    results = forecast.results(night) if challenge and challenge.kind == "pool" else {}
    words = forecast.to_come if night.open_challenge else forecast.in_the_past
    up_next = next(iter(rounds.groups(night)), ())
    return tuple(
        SheetView(
            id=sheet.id,
            name=sheet.name,
            colour=sheet.colour,
            concept=sheet.concept,
            player=sheet.player,
            status=_status(night, sheet, up_next),
            stress=sheet.stress if night.has_rounds else None,
            full_stress=night.rules.starting_stress,
            prizes=len(sheet.prizes),
            fallen="" if sheet.alive else telling.dead,
            away=sheet.presence == "away",
            chips=(
                *(Chip("bank", "", f"Bank {' · '.join(map(str, sheet.bank))}") for _ in sheet.bank[:1]),
                *chips(sheet.traits),
                *(Chip("prize", prize, prize) for prize in dict.fromkeys(sheet.prizes) if prize),
            ),
            last_words=sheet.last_words,
            forecast=words(results[sheet.id], telling) if sheet.id in results else (),
        )
        for sheet in night.seated
    )


def _status(night: Night, sheet: Character, up_next: tuple[int, ...]) -> Phrase:
    challenge = night.open_challenge
    if night.stage == "over":
        return Phrase("escaped", "good") if night.winner == sheet.id else Phrase("")
    if sheet.presence == "away":
        return Phrase("away", "quiet")
    if not sheet.alive:
        return Phrase("can meddle" if sheet.prizes else "", "quiet")
    if challenge and sheet.id in challenge.who and (night.in_rounds or challenge.who != night.living):
        return Phrase("in scene", "prize")
    return Phrase("next" if sheet.id in up_next else "", "quiet")
