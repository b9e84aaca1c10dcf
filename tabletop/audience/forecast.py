"""What a challenge brings a character, and why, in a few words."""

from tabletop.audience.public import Phrase
from tabletop.audience.telling import Telling
from tabletop.rules.state import Challenge, Night, Result
from tabletop.rules.verdict import is_ready, judge
from tabletop.words import counted


def results(night: Night) -> dict[int, Result]:
    """Final once resolved. Before that, what resolving now would give."""
    challenge = night.challenge
    if challenge is None:
        return {}
    if challenge.resolved:
        return {result.who: result for result in challenge.results}
    if is_ready(challenge):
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


def to_come(result: Result, telling: Telling) -> tuple[Phrase, ...]:
    """On a sheet, while the dice can still be moved: it must not read as done."""
    pending = {"Dies": "faces death", "Out": "would be out", "Hangs on": "would hang on", "Safe": "safe so far"}
    return tuple(
        x if x.tone == "prize" else Phrase(pending.get(x.text, f"faces {x.text}"), x.tone)
        for x in headline(result, telling)
    )


def in_the_past(result: Result, telling: Telling) -> tuple[Phrase, ...]:
    """On a sheet whose numbers already count it, where "−1 Stress" would seem to be still to come."""
    past = {"+": "won ", "−": "lost "}
    return tuple(Phrase(past[x.text[0]] + x.text[1:], "quiet") for x in headline(result, telling) if x.text[0] in past)


def explained(challenge: Challenge, result: Result, telling: Telling) -> tuple[Phrase, ...]:
    """The headline, with its reason in a quiet phrase after each part."""
    phrases = []
    for phrase in headline(result, telling):
        why = _why_a_prize(result) if phrase.tone == "prize" else _why(challenge, result)
        phrases += [phrase, *(Phrase(reason, "quiet") for reason in why)]
    return tuple(phrases)


def _why_a_prize(result: Result) -> list[str]:
    return ["highest, and a 6" if "six" in result.reasons else "highest", *(f"“{x}”" for x in result.prizes if x)]


def _why(challenge: Challenge, result: Result) -> list[str]:
    endgame = challenge.kind == "endgame"
    words = {
        "ignored": "ignores it",
        "tie": "a tie escapes" if result.fate == "escapes" else "a tie loses",
        "lower": "not the highest" if endgame else "below the GM",
    }
    why = next(
        (words[reason] for reason in result.reasons if reason in words), "highest" if endgame else "beats the GM"
    )
    return [why, "the last Stress"] if result.fate == "dies" and challenge.kind != "last turn" else [why]
