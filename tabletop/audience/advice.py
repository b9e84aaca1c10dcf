"""The odds of the moment in plain words. They may go on the wall, so they come from what is public alone."""

from fractions import Fraction

from msgspec import Struct

from tabletop.audience import forecast
from tabletop.odds import contest, endgame, last_turn, pool
from tabletop.odds.words import percent
from tabletop.rules import rolling
from tabletop.rules.state import GM, Challenge, Die, Night
from tabletop.words import counted

_PLENTY = 40  # rerolls past these change no figure that is shown


class Advice(Struct, frozen=True):
    lines: tuple[str, ...] = ()  # for the dice tray
    dice: dict[int, str] = {}  # by die number
    sheets: dict[int, str] = {}  # by character id
    pending: bool = False  # `sheets` needs a patient call, off the interface thread


def advice(night: Night, patient: bool = False) -> Advice:
    challenge = night.open_challenge
    if night.stage == "endgame":
        return _endgame(night, challenge, patient)
    if night.stage == "last turn":
        return _last_turn(night, challenge)
    if challenge is None:
        return Advice()
    return _pool(night, challenge) if challenge.kind == "pool" else _contest(night, challenge)


def _rerollable(night: Night, challenge: Challenge) -> list[Die]:
    """E7 and E10: the dice that someone could pay to roll again."""
    owners = {die.owner for die in challenge.dice}
    if not any(s.prizes and s.presence == "here" and (s.id in owners or not s.alive) for s in night.characters):
        return []
    return [die for die in challenge.dice if not die.rerolls or challenge.kind == "endgame"]


def _rerolls(night: Night, challenge: Challenge) -> dict[int, str]:
    faces, in_endgame = [die.face for die in challenge.dice], challenge.kind == "endgame"
    words = {}
    for die in _rerollable(night, challenge):
        at = challenge.dice.index(die)
        odds = contest.reroll(faces, at, in_endgame)
        if die.owner == GM and odds.saves_someone:
            words[die.number] = f"reroll: {percent(odds.saves_someone)} helps"
        elif die.owner == GM:
            words[die.number] = (
                f"reroll: {percent(odds.hurts_someone)} hurts" if odds.hurts_someone else "reroll: no effect"
            )
        else:
            words[die.number] = f"reroll: {percent(odds.safe)} safe"
    return words


def _contest(night: Night, challenge: Challenge) -> Advice:
    if challenge.rolled:
        dice = _rerolls(night, challenge)
        return Advice(("Each chance is for that one reroll alone",) if dice else (), dice)
    characters = len(rolling.rollers(night)) - 1
    if characters < 1:
        return Advice()
    stress, prize = percent(contest.STRESS), percent(contest.highest(characters))
    return Advice((f"Each, with no rerolls: loses Stress {stress}, wins a Prize {prize}",))


def _endgame(night: Night, challenge: Challenge | None, patient: bool) -> Advice:
    # Someone who spent all their Stress in a last turn that a revival undid falls at the next loss, as with 1.
    stress = {who: max(1, night.character(who).stress) for who in night.living}
    if challenge and challenge.rolled:
        lines, dice = ["“Last standing” assumes these dice, and no Prize spent"], _rerolls(night, challenge)
        for who, result in forecast.results(night).items():
            stress[who] = 0 if result.fate == "dies" else stress[who] - result.stress_lost
    else:
        lines, dice = [f"Each is safe on the next roll {percent(contest.highest(len(stress)))} of the time"], {}
        lines.append("“Last standing” assumes that no Prize is spent")
    left = {who: each for who, each in stress.items() if each}
    values, hang_on = list(left.values()), night.rules.wipe_out == "hang on"
    if endgame.positions(values) > endgame.MAX_POSITIONS:
        return Advice((*lines[:-1], "Too much Stress to work out who is last standing"), dice)
    if not patient and not endgame.is_quick(values, hang_on):
        return Advice(tuple(lines), dice, pending=True)
    chances = dict(zip(left, endgame.last_standing_rounded(values, hang_on), strict=True))
    # Rounding down in the fifteenth place must not turn one eighth into 12%, nor a faint hope into none.
    hair = Fraction(1, 10**12) if len(left) > 1 else 0
    sheets = {who: f"last standing {percent(chances[who] + hair if who in left else 0)}" for who in stress}
    return Advice(tuple(lines), dice, sheets)


def _last_turn(night: Night, challenge: Challenge | None) -> Advice:
    survivor, tie = night.character(night.living[0]), night.rules.last_turn_tie == "escapes"
    in_hand = len(survivor.prizes) + survivor.stress
    rerolls, dice = min(in_hand, _PLENTY), {}
    meddlers = any(sheet.prizes and not sheet.alive and sheet.presence == "here" for sheet in night.characters)
    if challenge and challenge.rolled:
        gm, own = challenge.dice
        winning = last_turn.escapes(own.face, gm.face, tie)
        paying = bool(rerolls) and not winning  # or else only the dead would reroll
        odds = last_turn.choice(own.face, gm.face, rerolls - paying, tie)
        chance = max(odds) if paying else Fraction(winning)
        if paying or meddlers:
            dice = {own.number: f"if rerolled: {percent(odds.own)} to escape"}
            dice[gm.number] = f"if rerolled: {percent(odds.gm)} to escape"
    else:
        chance = last_turn.before_the_roll(rerolls, tie)
    means = f"with {counted(in_hand, 'reroll')} well used" if in_hand else "with no reroll left"
    line = "Escapes as the dice lie" if chance == 1 else f"Escapes {percent(chance)} of the time, {means}"
    assumes = "Each chance counts later rerolls, but none by the dead" if dice else "If the dead spend nothing"
    return Advice((line, assumes) if meddlers else (line,), dice)


def _to_come(night: Night, challenge: Challenge, chance: Fraction) -> list[Fraction]:
    """Each unrolled die's chance of success. From a bank (C14), everyone picks their best."""
    if not rolling.uses_bank(night):
        return [chance] * len(rolling.rollers(night))
    chances, each = [], night.rules.dice_per_character
    for who in challenge.who:
        known = sorted(night.character(who).bank, reverse=True)[:each]
        chances += [Fraction(face >= challenge.success_on) for face in known]
        fresh = each - len(known)
        chances += [1 - (1 - chance) ** rolling.BANK_SIZE] if fresh == 1 else [chance] * fresh
    return chances


def _pool(night: Night, challenge: Challenge) -> Advice:
    chance, cards = pool.success(challenge.success_on), len(challenge.in_play)
    risks = sum(card.kind == "risk" for card in challenge.in_play)
    goals = {risks: "stop all risks"} if 0 < risks < cards else {}
    goals[cards] = "win all cards"
    if not cards:
        return Advice()
    if challenge.rolled:
        held = sum(map(challenge.succeeds, challenge.dice))
        failures = [die.number for die in _rerollable(night, challenge) if not challenge.succeeds(die)]
        return Advice(
            _at_best(held, risks, cards, chance), dict.fromkeys(failures, f"reroll: {percent(chance)} succeeds")
        )
    chances = [Fraction(challenge.succeeds(die)) for die in challenge.dice] + _to_come(night, challenge, chance)
    now, boosted = pool.successes(chances), pool.successes([*chances, chance])
    covered = ", ".join(f"{percent(pool.at_least(now, needed))} to {goal}" for needed, goal in goals.items())
    more = " and ".join(percent(pool.at_least(boosted, needed)) for needed in goals)
    given = "Best picks" if rolling.uses_bank(night) else counted(len(chances), "die", "dice")
    return Advice((f"{given}: {covered}", f"With one more die: {more}{' (no Prize spent)' * night.has_rounds}"))


def _at_best(held: int, risks: int, cards: int, chance: Fraction) -> tuple[str, ...]:
    """Wherever the dice lie now, as they can still be moved."""
    if held >= cards:
        return ("Well placed, these dice win every card",)
    deed = f"stop {held} of {counted(risks, 'risk')}" if held < risks else f"win {held} of {counted(cards, 'card')}"
    return f"Well placed, these dice {deed}", f"One more die succeeds {percent(chance)} of the time"
