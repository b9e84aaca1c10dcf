"""What a challenge brings a character, and why, in a few words."""

from tabletop.audience.public import Phrase
from tabletop.audience.telling import Telling
from tabletop.rules.state import Challenge, Night, Result
from tabletop.rules.verdict import judge
from tabletop.rules.words import counted


def results(night: Night) -> dict[int, Result]:
    """Final once resolved. Before that, what resolving now would give."""
    challenge = night.challenge
    if challenge is None:
        return {}
    if challenge.resolved:
        return {result.who: result for result in challenge.results}
    if challenge.rolled or len(challenge.ignoring) == len(challenge.who):
        return {result.who: result for result in judge(night, challenge).results}
    return {}


def headline(result: Result, telling: Telling) -> tuple[Phrase, ...]:
    phrases = [Phrase(f"+{counted(len(result.prizes), 'Prize')}", "prize")] if result.prizes else []
    if result.fate == "escapes":
        phrases.append(Phrase("Escapes", "good"))
    elif result.fate == "dies":
        phrases.append(Phrase("Out" if telling.gentle else "Dies", "bad"))
    elif result.fate == "hangs on":
        phrases.append(Phrase("Hangs on", "bad"))
    elif result.stress_lost:
        phrases.append(Phrase(f"−{result.stress_lost} Stress", "bad"))
    return tuple(phrases) or (Phrase("Safe", "good"),)


def reasons(challenge: Challenge, result: Result) -> list[str]:
    why = result.reasons
    if challenge.kind == "last turn":
        tie = "a tie escapes" if result.fate == "escapes" else "a tie loses"
        return [tie if "tie" in why else "beats the GM" if "highest" in why else "below the GM"]
    lower = "below the highest" if challenge.kind == "endgame" else "below the GM"
    highest = "highest, and a 6" if "six" in why else "highest"
    words = {"highest": highest, "tie": "a tie loses", "lower": lower, "ignored": "ignores it"}
    lines = [words[reason] for reason in why if reason in words] or ["beats the GM"]
    lines += [f"“{prize}”" for prize in result.prizes if prize]
    if result.fate == "dies":
        lines.append("the last Stress")
    elif result.fate == "hangs on":
        lines.append("or none would be left")
    return lines
