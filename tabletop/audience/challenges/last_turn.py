"""The last turn, in words."""

from fractions import Fraction

from tabletop.audience.challenges.kind import ChallengeWords, affordable_rerolls, or_more
from tabletop.audience.public import Advice, Phrase
from tabletop.odds import last_turn
from tabletop.odds.words import percent
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.state import Challenge, Die, Night
from tabletop.words import counted, short

_PLENTY = 40  # rerolls past these change no figure that is shown


class LastTurnWords(ChallengeWords):
    title = "The last turn"
    task = "One roll against the GM decides it"
    hint = "Drag a Prize onto either die to reroll it. With no Prizes left, the survivor pays in Stress."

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
        holders = [sheet for sheet in night.seated if not sheet.alive and sheet.prizes and sheet.presence == "here"]
        held = [Phrase(f"{short(sheet.name)}: {counted(len(sheet.prizes), 'Prize')}", "prize") for sheet in holders]
        own = [Phrase(counted(len(survivor.prizes), "Prize"), "prize")] if survivor.prizes else []
        if survivor.stress:
            own.append(Phrase(f"then {survivor.stress} Stress" if own else f"{survivor.stress} Stress", "bad"))
        return (
            (Phrase(f"{short(survivor.name)} can spend", "quiet"), *(own or [Phrase("Nothing more")])),
            (Phrase("To help or hinder", "quiet"), *(held or [Phrase("Nothing is left")])),
        )

    def odds(self, night: Night, standing: Standing, patient: bool) -> Advice:
        challenge = night.open_challenge
        survivor, tie = night.character(night.living[0]), night.rules.last_turn_tie == "escapes"
        in_hand = len(survivor.prizes) + survivor.stress
        rerolls, dice = min(in_hand, _PLENTY), {}
        meddlers = any(sheet.prizes and not sheet.alive and sheet.presence == "here" for sheet in night.characters)
        if challenge and challenge.rolled:
            gm, own = challenge.dice
            winning = standing.dice[own.number].counts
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
