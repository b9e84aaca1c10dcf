"""The last turn: the survivor rolls against the GM, to escape or to die (E13)."""

from tabletop.rules.challenges.kind import ChallengeRules, faces
from tabletop.rules.state import GM, Challenge, Night, Reason, Result


class LastTurn(ChallengeRules):
    is_finale = True
    most_rerolls = None
    stress_buys_rerolls = True

    def why_no_healing(self, night: Night) -> str | None:
        return "There is no healing in the last turn."

    def result(self, night: Night, challenge: Challenge, who: int) -> Result:
        face = faces(challenge)
        reason: Reason = "highest" if face[who] > face[GM] else "tie" if face[who] == face[GM] else "lower"
        if reason == "highest" or (reason == "tie" and night.rules.last_turn_tie == "escapes"):
            return Result(who, reasons=(reason,), fate="escapes")
        return Result(who, night.character(who).stress, reasons=(reason,), fate="dies")

    def results(self, night: Night, challenge: Challenge) -> list[Result]:
        """Nobody hangs on here."""
        return [self.result(night, challenge, challenge.who[0])]
