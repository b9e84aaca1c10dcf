"""What a challenge brings if it is resolved now. The board's forecast and the result both come from here."""

from msgspec.structs import replace

from tabletop.rules.events import Resolved
from tabletop.rules.state import GM, Card, Challenge, Night, Outcome, Reason, Result


def is_ready(challenge: Challenge) -> bool:
    return challenge.rolled or len(challenge.ignoring) == len(challenge.who)


def judge(night: Night, challenge: Challenge) -> Resolved:
    if challenge.kind == "last turn":
        return Resolved(results=(_last_turn(night, challenge),))
    if challenge.kind == "pool":
        outcomes = tuple((card.number, outcome(challenge, card)) for card in challenge.in_play)
        results = [_mixed(challenge, who) for who in challenge.who if night.has_rounds]
        return Resolved(outcomes, _with_deaths(night, results))
    duel = _contest if challenge.kind == "contest" else _endgame
    return Resolved(results=_with_deaths(night, [duel(night, challenge, who) for who in challenge.who]))


def outcome(challenge: Challenge, card: Card) -> Outcome:
    """C4."""
    won = any(challenge.succeeds(die) for die in challenge.dice_on(card.number))
    if card.kind == "risk":
        return "stopped" if won else "happened"
    return "claimed" if won else "lost"


def unused_successes(challenge: Challenge) -> int:
    return sum(map(challenge.succeeds, challenge.dice_on(None)))


def open_cards(challenge: Challenge) -> int:
    return sum(outcome(challenge, card) in ("happened", "lost") for card in challenge.in_play)


def _faces(challenge: Challenge) -> dict[int, int]:
    return {die.owner: die.face for die in challenge.dice}


def _contest(night: Night, challenge: Challenge, who: int) -> Result:
    """E5, E6 and E9."""
    if who in challenge.ignoring:
        return Result(who, stress_lost=1, reasons=("ignored",))
    faces = _faces(challenge)
    prizes: list[str] = []
    reasons: list[Reason] = []
    if faces[who] == max(faces.values()):
        prizes.append(next((card.prize for card in challenge.in_play if card.prize), ""))
        reasons.append("highest")
    if faces[who] == 6 and night.rules.six_bonus:
        prizes.append("")
        reasons.append("six")
    if faces[who] <= faces[GM]:
        reasons.append("tie" if faces[who] == faces[GM] else "lower")
    return Result(who, int(faces[who] <= faces[GM]), tuple(prizes), tuple(reasons))


def _endgame(_: Night, challenge: Challenge, who: int) -> Result:
    """E11."""
    faces = _faces(challenge)
    if faces[who] == max(faces.values()):
        return Result(who, reasons=("highest",))
    return Result(who, stress_lost=1, reasons=("lower",))


def _last_turn(night: Night, challenge: Challenge) -> Result:
    """E13."""
    who, faces = challenge.who[0], _faces(challenge)
    reason: Reason = "highest" if faces[who] > faces[GM] else "tie" if faces[who] == faces[GM] else "lower"
    if reason == "highest" or (reason == "tie" and night.rules.last_turn_tie == "escapes"):
        return Result(who, reasons=(reason,), fate="escapes")
    return Result(who, night.character(who).stress, reasons=(reason,), fate="dies")


def _mixed(challenge: Challenge, who: int) -> Result:
    """M1 and M2."""
    hurt, prizes = False, []
    for card in challenge.in_play:
        match outcome(challenge, card):
            case "happened":
                hurt = hurt or not card.threatens or who in card.threatens
            case "claimed":
                dice = challenge.dice_on(card.number)
                highest = max(die.face for die in dice)
                if any(die.owner == who and die.face == highest for die in dice):
                    prizes.append(card.prize)
    reasons: tuple[Reason, ...] = ("claimed",) if prizes else ()
    return Result(who, int(hurt), tuple(prizes), (*reasons, "threatened") if hurt else reasons)


def _with_deaths(night: Night, results: list[Result]) -> tuple[Result, ...]:
    """E10 and E12."""
    dying = {r.who for r in results if r.stress_lost and r.stress_lost >= night.character(r.who).stress}
    hang_on = dying == set(night.living) and night.rules.wipe_out == "hang on"
    for at, result in enumerate(results):
        if result.who in dying:
            # Someone who spent their last Stress in a last turn that was then undone by a revival has none to lose.
            lost = 0 if hang_on else night.character(result.who).stress
            results[at] = replace(result, stress_lost=lost, fate="hangs on" if hang_on else "dies")
    return tuple(results)
