"""A scene of Escape: each rolls against the GM (E5, E6, E9)."""

from tabletop.rules.challenges.kind import ChallengeRules, faces
from tabletop.rules.state import GM, Challenge, Night, Reason, Result


class Contest(ChallengeRules):
    can_be_ignored = True

    def result(self, night: Night, challenge: Challenge, who: int) -> Result:
        if who in challenge.ignoring:
            return Result(who, stress_lost=1, reasons=("ignored",))
        face = faces(challenge)
        prizes: list[str] = []
        reasons: list[Reason] = []
        if face[who] == max(face.values()):
            prizes.append(next((card.prize for card in challenge.in_play if card.prize), ""))
            reasons.append("highest")
        if face[who] == 6 and night.rules.six_bonus:
            prizes.append("")
            reasons.append("six")
        if face[who] > face[GM]:
            return Result(who, 0, tuple(prizes), tuple(reasons))
        return Result(who, 1, tuple(prizes), (*reasons, "tie" if face[who] == face[GM] else "lower"))
