"""A scene of Escape, in words."""

from tabletop.audience.challenges.kind import ChallengeWords, reroll_odds
from tabletop.audience.public import Advice
from tabletop.odds import contest
from tabletop.odds.words import percent
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.play import rolling
from tabletop.rules.state import Night


class ContestWords(ChallengeWords):
    task = "Roll higher than the GM, or lose 1 Stress. The highest die wins a Prize."
    offers_before_roll = ("risk", "reward", "ignore", "heal", "special", "who")

    def odds(self, night: Night, standing: Standing, patient: bool) -> Advice:
        challenge = night.open_challenge
        if challenge is None:
            return Advice()
        if challenge.rolled:
            dice = reroll_odds(night, challenge, standing, highest_only=False)
            return Advice(("Each chance is for that one reroll alone",) if dice else (), dice)
        characters = len(rolling.rollers(night)) - 1
        if characters < 1:
            return Advice()
        stress, prize = percent(contest.STRESS), percent(contest.highest(characters))
        return Advice((f"Each, with no rerolls: loses Stress {stress}, wins a Prize {prize}",))
