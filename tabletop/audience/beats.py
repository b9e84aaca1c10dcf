"""The Endgame's story: a beat for each roll, from the scenario or else from the GM."""

from tabletop.rules.play.rounds import roll_number
from tabletop.rules.state import Night

_PROMPTS = (
    "What small thing shows that time is short?",
    "What makes them doubt each other?",
    "What comes closer?",
    "What does the way out ask of them?",
    "What breaks?",
    "What were they running from, and how does it arrive?",
    "What starts to close the way out?",
    "What is the last thing left to lose?",
)
_FROM_THEN_ON = ("What is worse than the last time?", "Who is slipping?", "What will not hold much longer?")


def beat(night: Night) -> str:
    """The scenario's, for the roll that is on the table."""
    roll = roll_number(night)
    beats = night.scenario.beats if night.scenario else ()
    return beats[roll - 1] if 0 < roll <= len(beats) else ""


def beat_prompt(night: Night) -> str:
    """A question for the GM, while a roll that has no beat is open. Each asks for worse than the last."""
    roll = roll_number(night)
    if not roll or not night.open_challenge or beat(night) or night.news:
        return ""
    return _PROMPTS[roll - 1] if roll <= len(_PROMPTS) else _FROM_THEN_ON[roll % len(_FROM_THEN_ON)]
