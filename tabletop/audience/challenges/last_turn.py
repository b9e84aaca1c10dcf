"""The last turn, in words."""

from fractions import Fraction

from tabletop.audience.challenges.kind import ChallengeWords, affordable_rerolls, or_more
from tabletop.audience.public import Advice, Phrase
from tabletop.audience.sentences import spender
from tabletop.odds import last_turn
from tabletop.odds.words import percent
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.state import Challenge, Character, Die, Night
from tabletop.words import counted, short

_PLENTY = 40  # rerolls past these change no figure that is shown, unless the dead hinder
_MOST_POSITIONS = 1500  # about a frame's work
_NEARLY = Fraction(99, 100)


class LastTurnWords(ChallengeWords):
    title = "The last turn"
    layout = "tug"
    task = "One roll against the GM decides it"

    def offers(self, night: Night) -> tuple[str, ...]:
        return "reroll", "die"

    def target(self, night: Night, gm_die: Die, standing: Standing) -> Phrase:
        least = gm_die.face if night.rules.last_turn_tie == "escapes" else gm_die.face + 1
        return Phrase(f"{or_more(least)} escapes" if least <= 6 else "nothing beats a 6", "quiet")

    def once_rolled(self, night: Night, challenge: Challenge, standing: Standing) -> str:
        if affordable_rerolls(night, challenge, standing):
            return "Either die can be rerolled, for as long as anyone can pay. Anyone?"
        return "Nobody can pay for another reroll."

    def wings(self, night: Night) -> tuple[tuple[Phrase, ...], ...]:
        """What the survivor can still spend, and what the dead hold."""
        if night.stage == "over" or (night.challenge and night.challenge.resolved):
            return ()
        survivor = night.character(night.living[0])
        held = [Phrase(f"{counted(len(x.prizes), 'Prize')}: {short(spender(x))}", "prize") for x in _meddlers(night)]
        own = [Phrase(counted(len(survivor.prizes), "Prize"), "prize")] if survivor.prizes else []
        if survivor.stress:
            own.append(Phrase(f"then {survivor.stress} Stress" if own else f"{survivor.stress} Stress", "bad"))
        return (
            (Phrase(f"{short(survivor.name)} can spend", "quiet"), *(own or [Phrase("Nothing more")])),
            (Phrase("To help or hinder", "quiet"), *(held or [Phrase("Nothing is left")])),
        )

    def odds(self, night: Night, standing: Standing, patient: bool) -> Advice:
        challenge, survivor = night.open_challenge, night.character(night.living[0])
        rolled = challenge if challenge and challenge.rolled else None
        in_hand, against = len(survivor.prizes) + survivor.stress, sum(len(x.prizes) for x in _meddlers(night))
        tie = night.rules.last_turn_tie == "escapes"
        chance, dice = _chances(rolled, min(in_hand, _PLENTY), 0, tie)
        means = f"with {counted(in_hand, 'reroll')} well used" if in_hand else "with no reroll left"
        if not against:
            line = "Escapes as the dice lie" if chance == 1 else f"Escapes {percent(chance)} of the time, {means}"
            return Advice((line,), dice)
        held = counted(against, "Prize")
        unhindered = "escapes" if chance == 1 else "all but certain" if chance > _NEARLY else percent(chance)
        if max(in_hand * against, 10 * against) > _MOST_POSITIONS:
            return Advice((f"The dead hold {held}, too many to work out", f"If they spend none: {unhindered}"))
        worst, dice = _chances(rolled, in_hand, against, tie)
        line = f"Escapes {percent(worst)} of the time if the dead hinder ({held})"
        return Advice((line, f"If they spend none: {unhindered}"), dice)


def _meddlers(night: Night) -> list[Character]:
    return [sheet for sheet in night.seated if not sheet.alive and sheet.prizes and sheet.presence == "here"]


def _chances(rolled: Challenge | None, rerolls: int, against: int, tie: bool) -> tuple[Fraction, dict[int, str]]:
    """Of escape; and in words for each die, if whoever is losing rerolls that one."""
    if rolled is None:
        return last_turn.before_the_roll(rerolls, tie, against), {}
    gm, own = rolled.dice
    winning = last_turn.escapes(own.face, gm.face, tie)
    if not (against if winning else rerolls):
        return Fraction(winning), {}
    odds = last_turn.choice(own.face, gm.face, rerolls - (not winning), tie, against - winning)
    dice = {own.number: odds.own, gm.number: odds.gm}
    return min(odds) if winning else max(odds), {n: f"if rerolled: {percent(x)} to escape" for n, x in dice.items()}
