"""Each game, once: what it is called, what is said of it, and which rules it has."""

from typing import Literal, NamedTuple

from tabletop.prep.document import GameName
from tabletop.prep.sheets import Colour

ChallengeKind = Literal["contest", "pool", "endgame", "last turn"]


class GameRules(NamedTuple):
    title: str
    blurb: str  # one line, for a GM who is choosing
    pitch: str  # for the players, where a night has no premise
    occasion: str  # as in "A night of Escape for five"
    credit: str
    colour: Colour
    fewest_characters: int
    challenge: ChallengeKind  # of its scenes
    has_rounds: bool  # four, and then an Endgame and a last turn. Without them, scenes follow freely
    has_stress: bool  # and with it Prizes and death
    has_traits: bool  # assets, skills, conditions, counters and abilities, also on a sheet of the party's

    @property
    def has_pool(self) -> bool:
        return self.challenge == "pool"

    @property
    def has_contests(self) -> bool:
        return self.challenge == "contest"


_ESCAPE = "an untitled 200-word RPG, written for David J Prokopetz’s 200-word challenge"
_CRISIS = "the iterated crisis phases of the playtest notes for Protoplastic, after the scramble in Deathmatch Island"
_ONLY_ONE = "You are all trapped, and only one of you gets out."

GAMES: dict[GameName, GameRules] = {
    "escape": GameRules(
        title="Escape",
        blurb="Four rounds against the GM's die, then an Endgame. Only one character gets out.",
        pitch=_ONLY_ONE,
        occasion="night of Escape",
        credit=f"Escape comes from {_ESCAPE}; the name is ours.",
        colour="amber",
        fewest_characters=2,
        challenge="contest",
        has_rounds=True,
        has_stress=True,
        has_traits=False,
    ),
    "crisis": GameRules(
        title="Crisis",
        blurb="Roll a pool of dice, then choose together which risks to stop and which rewards to claim.",
        pitch="More trouble than good dice. What will you save, and what will you let go?",
        occasion="night of Crisis",
        credit=f"Crisis comes from {_CRISIS}.",
        colour="sky",
        fewest_characters=1,
        challenge="pool",
        has_rounds=False,
        has_stress=False,
        has_traits=True,
    ),
    "mixed": GameRules(
        title="Mixed",
        blurb="Our own house game: Escape's rounds and Prizes, with each scene played as a Crisis.",
        pitch=_ONLY_ONE,
        occasion="Mixed game",
        credit=f"Mixed is Tabletop’s own house game. It joins Escape ({_ESCAPE}) to Crisis ({_CRISIS}).",
        colour="violet",
        fewest_characters=2,
        challenge="pool",
        has_rounds=True,
        has_stress=True,
        has_traits=True,
    ),
}

ALL_GAMES = tuple(GAMES)
WITH_ROUNDS = tuple(name for name, game in GAMES.items() if game.has_rounds)
WITH_OPEN_SCENES = tuple(name for name, game in GAMES.items() if not game.has_rounds)
WITH_STRESS = tuple(name for name, game in GAMES.items() if game.has_stress)
WITH_POOL = tuple(name for name, game in GAMES.items() if game.has_pool)
WITH_CONTEST = tuple(name for name, game in GAMES.items() if game.has_contests)


def paced_alike(one: GameName, other: GameName) -> bool:
    """Says whether a scenario for one can be played as the other."""
    return GAMES[one].has_rounds == GAMES[other].has_rounds
