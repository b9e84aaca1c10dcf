"""How each kind of challenge is told, a file each: its words, its odds and the actions on offer."""

from tabletop.audience.challenges.contest import ContestWords
from tabletop.audience.challenges.endgame import EndgameWords
from tabletop.audience.challenges.kind import ChallengeWords
from tabletop.audience.challenges.last_turn import LastTurnWords
from tabletop.audience.challenges.pool import PoolWords
from tabletop.rules.challenges import next_kind
from tabletop.rules.games import ChallengeKind
from tabletop.rules.state import Challenge, Night

_KINDS: dict[ChallengeKind, ChallengeWords] = {
    "pool": PoolWords(),
    "contest": ContestWords(),
    "endgame": EndgameWords(),
    "last turn": LastTurnWords(),
}


def words_of(challenge: Challenge) -> ChallengeWords:
    return _KINDS[challenge.kind]


def words_now(night: Night) -> ChallengeWords:
    """For the open challenge, or else for the next."""
    return _KINDS[next_kind(night)]
