"""The kinds of challenge, a file each. Only they judge: everything else reads a standing."""

from tabletop.rules.challenges.contest import Contest
from tabletop.rules.challenges.endgame import Endgame
from tabletop.rules.challenges.kind import ChallengeRules, Standing
from tabletop.rules.challenges.last_turn import LastTurn
from tabletop.rules.challenges.pool import Pool
from tabletop.rules.games import GAMES, ChallengeKind
from tabletop.rules.state import Challenge, Night

_KINDS: dict[ChallengeKind, ChallengeRules] = {
    "pool": Pool(),
    "contest": Contest(),
    "endgame": Endgame(),
    "last turn": LastTurn(),
}


def rules_of(challenge: Challenge) -> ChallengeRules:
    return _KINDS[challenge.kind]


def next_kind(night: Night) -> ChallengeKind:
    """Of the open challenge, or else of the next."""
    return night.stage if night.stage == "endgame" or night.stage == "last turn" else GAMES[night.game].challenge


def rules_now(night: Night) -> ChallengeRules:
    return _KINDS[next_kind(night)]


def standing(night: Night) -> Standing:
    """How the night's challenge ended, or would end if it were resolved now."""
    return (
        rules_of(night.challenge).standing(night, night.challenge)
        if night.challenge and not night.challenge.talk
        else Standing()
    )
