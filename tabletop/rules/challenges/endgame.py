"""The Endgame: all the living roll, again and again, and only the highest are safe (E11)."""

from tabletop.rules.challenges.kind import ChallengeRules, faces
from tabletop.rules.state import Challenge, Night, Result


class Endgame(ChallengeRules):
    is_finale = True
    repeats = True
    most_rerolls = None

    def why_no_healing(self, night: Night) -> str | None:
        return None if night.rules.endgame_healing else "By your house rules, there is no healing in the Endgame."

    def result(self, night: Night, challenge: Challenge, who: int) -> Result:
        face = faces(challenge)
        if face[who] == max(face.values()):
            return Result(who, reasons=("highest",))
        return Result(who, stress_lost=1, reasons=("lower",))
