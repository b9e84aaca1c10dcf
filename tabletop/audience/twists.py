"""Rerolls that change someone's fate."""

from msgspec.structs import replace

from tabletop.audience import results
from tabletop.audience.public import Phrase, Twist
from tabletop.audience.sentences import payer
from tabletop.audience.telling import Telling
from tabletop.rules.challenges import rules_of
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.state import GM, Challenge, Die, Night, Result
from tabletop.words import short


def twist(night: Night, challenge: Challenge, die: Die, standing: Standing, telling: Telling) -> Twist | None:
    """What a die's last reroll did, if someone would fare otherwise with its face before."""
    if die.was is None or die.paid_by is None or challenge.resolved:
        return None
    dice = tuple(replace(each, face=die.was) if each is die else each for each in challenge.dice)
    before = rules_of(challenge).standing(night, replace(challenge, dice=dice))
    swings = {who: _harm(now) - _harm(before.results[who]) for who, now in standing.results.items()}
    if not any(swings.values()):
        return None
    subject = max(swings, key=lambda who: (abs(swings[who]), who == die.owner, who == die.paid_by))
    return Twist(
        words=f"{short(payer(night, die.paid_by))} turns {whose(night, die)} {die.was} into a {die.face}.",
        payer=die.paid_by,
        subject=subject,
        fate=results.fate(standing.results[subject], telling, pending=True) or Phrase("Safe", "good"),
        better=swings[subject] < 0,
        was=die.was,
        was_success=before.dice[die.number].counts,
    )


def whose(night: Night, die: Die) -> str:
    """A rerolled die's owner, in a sentence about whoever paid."""
    if die.owner == GM:
        return "the GM's"
    return "the" if die.owner == die.paid_by else f"{short(night.name(die.owner))}'s"


def _harm(result: Result) -> int:
    return 2 if result.fate == "dies" else int(result.fate == "hangs on" or result.stress_lost > 0)
