"""Where a character died, and whose reroll brought it about."""

from msgspec.structs import replace

from tabletop.audience.sentences import payer
from tabletop.audience.twists import whose
from tabletop.rules.challenges import rules_of
from tabletop.rules.state import Challenge, Character, Die, Night, Stage
from tabletop.words import short


def where(stage: Stage) -> str:
    return {"endgame": "in the Endgame", "last turn": "in the last turn"}.get(stage, f"in {stage}")


def cause_of_death(night: Night, dead: list[Character]) -> str:
    challenge, stage = night.challenge, dead[0].fell_in or night.stage
    killed = {result.who for result in challenge.results if result.fate == "dies"} if challenge else set()
    if challenge is None or not killed >= {sheet.id for sheet in dead}:
        return where(stage)
    place = f"in “{challenge.title}”" if challenge.title else where(stage)
    die = next((die for sheet in dead if (die := _fatal_reroll(night, challenge, sheet.id))), None)
    if die is None or die.paid_by is None:
        return place
    spent = f"{short(payer(night, die.paid_by))} spent a Prize"
    return f"{place}, after {spent} to turn {whose(night, die)} {die.was} into a {die.face}"


def _fatal_reroll(night: Night, challenge: Challenge, who: int) -> Die | None:
    """A rerolled die whose face before would have kept that character safe."""
    undecided = tuple(replace(card, outcome=None) for card in challenge.cards)
    for die in challenge.dice:
        if die.was is not None:
            dice = tuple(replace(each, face=die.was) if each is die else each for each in challenge.dice)
            if not rules_of(challenge).result(night, replace(challenge, cards=undecided, dice=dice), who).stress_lost:
                return die
    return None
