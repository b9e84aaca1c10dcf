"""The Endgame, in words."""

from fractions import Fraction

from tabletop.audience.challenges.kind import ChallengeWords, reroll_odds
from tabletop.audience.public import Advice, Phrase
from tabletop.odds import contest, endgame
from tabletop.odds.words import percent
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.state import Challenge, Die, Night


class EndgameWords(ChallengeWords):
    title = "The Endgame"
    task = "Every die below the highest loses 1 Stress"
    safe, unsafe = "highest", "not the highest"
    offers_before_roll = ("heal",)

    def once_rolled(self, night: Night, challenge: Challenge, standing: Standing) -> str:
        highest = max(die.face for die in challenge.dice)
        return f"Only a {highest} is safe. {super().once_rolled(night, challenge, standing)}"

    def lift(self, challenge: Challenge, die: Die) -> int:
        """The highest dice clear the bar, whoever rolled them."""
        return die.face - max(each.face for each in challenge.dice) or 1

    def target(self, night: Night, gm_die: Die, standing: Standing) -> Phrase:
        beaten = night.challenge and any(die.face > gm_die.face for die in night.challenge.dice)
        return Phrase(self.unsafe if beaten else self.safe, "quiet")

    def odds(self, night: Night, standing: Standing, patient: bool) -> Advice:
        challenge = night.open_challenge
        # Someone who spent all their Stress in a last turn that a revival undid falls at the next loss, as with 1.
        stress = {who: max(1, night.character(who).stress) for who in night.living}
        if challenge and challenge.rolled:
            lines = ["“Last standing” assumes these dice, and no Prize spent"]
            dice = reroll_odds(night, challenge, standing, highest_only=True)
            for who, result in standing.results.items():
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
