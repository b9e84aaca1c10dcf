"""Each game, once. A game is a pacing and a kind of challenge."""

from typing import Literal, NamedTuple

from tabletop.prep.document import GameName

ChallengeKind = Literal["contest", "pool", "endgame", "last turn"]


class GameRules(NamedTuple):
    title: str
    fewest_characters: int
    pacing: Literal["rounds", "open scenes"]
    challenge: ChallengeKind  # of its scenes. Rounds end in an Endgame and a last turn, whatever this is

    @property
    def has_rounds(self) -> bool:
        return self.pacing == "rounds"

    @property
    def has_pool(self) -> bool:
        return self.challenge == "pool"


GAMES: dict[GameName, GameRules] = {
    "escape": GameRules("Escape", 2, "rounds", "contest"),
    "crisis": GameRules("Crisis", 1, "open scenes", "pool"),
    "mixed": GameRules("Mixed", 2, "rounds", "pool"),
}

ALL_GAMES = tuple(GAMES)
WITH_ROUNDS = tuple(name for name, game in GAMES.items() if game.has_rounds)
WITH_OPEN_SCENES = tuple(name for name, game in GAMES.items() if not game.has_rounds)
WITH_POOL = tuple(name for name, game in GAMES.items() if game.has_pool)
WITH_CONTEST = tuple(name for name, game in GAMES.items() if not game.has_pool)


def paced_alike(one: GameName, other: GameName) -> bool:
    """Whether a scenario for one can be played as the other."""
    return GAMES[one].pacing == GAMES[other].pacing
