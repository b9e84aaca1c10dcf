"""What a challenge brings a character, in a few words."""

from tabletop.audience.public import Phrase
from tabletop.audience.telling import Telling
from tabletop.rules.state import Result
from tabletop.words import counted


def gain(result: Result) -> Phrase | None:
    won = len(result.prizes)
    return Phrase(f"+{counted(won, 'Prize')}", "prize", f"+{won}") if won else None


def fate(result: Result, telling: Telling, pending: bool) -> Phrase | None:
    """None for someone who is safe. While it is pending, an ending must not read as a fact."""
    if result.fate == "escapes":
        return Phrase("Would escape" if pending else "Escapes", "good")
    if result.fate == "dies" and pending:
        return Phrase("Would be out" if telling.gentle else "Faces death", "bad")
    if result.fate == "dies":
        return Phrase("Out" if telling.gentle else "Dies", "bad")
    if result.fate == "hangs on":
        return Phrase("Would hang on" if pending else "Hangs on", "bad")
    return Phrase(f"−{result.stress_lost} Stress", "bad") if result.stress_lost else None


def to_come(result: Result, telling: Telling) -> tuple[Phrase, ...]:
    """For a sheet, while the dice can still be moved: it must not read as done."""
    if result.fate == "dies":
        threat = "would be out" if telling.gentle else "faces death"
    elif result.fate == "hangs on":
        threat = "would hang on"
    else:
        threat = f"faces −{result.stress_lost} Stress" if result.stress_lost else ""
    phrases = (gain(result), Phrase(threat, "bad") if threat else None)
    return tuple(filter(None, phrases)) or (Phrase("safe so far", "good"),)


def in_the_past(result: Result, telling: Telling) -> tuple[Phrase, ...]:
    """For a sheet whose numbers already count it, where "−1 Stress" would seem to be still to come."""
    words = [f"won {counted(len(result.prizes), 'Prize')}"] if result.prizes else []
    if result.stress_lost and result.fate == "lives":
        words.append(f"lost {result.stress_lost} Stress")
    return tuple(Phrase(each, "quiet") for each in words)
