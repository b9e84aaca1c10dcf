"""What a table of players can expect of a prepared scene, from its pool alone: no skill, asset, ability or Prize."""

from functools import lru_cache
from typing import NamedTuple

from tabletop.odds import pool
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import GameName
from tabletop.prep.house import HouseRules
from tabletop.rules import commands as c
from tabletop.rules.decide import decide
from tabletop.rules.games import GAMES
from tabletop.rules.nights.night import begin
from tabletop.rules.play import scenes
from tabletop.rules.scoring import Scoring

SELDOM = 1 / 3  # a real choice that comes less often than this is flagged


class Balance(NamedTuple):
    dice: int
    chances: pool.CardChances

    @property
    def lacks_choice(self) -> bool:
        return self.chances.real_choice < SELDOM


def balance(scene: PreparedScene, game: GameName, players: int, rules: HouseRules) -> Balance | None:
    """Escape's scenes are taken as Mixed. None if no card starts in play."""
    needs = tuple(sorted(card.needs for card in scene.cards if not card.hidden))
    cast = _cast_size(players, scene.round or 1) if GAMES[game].has_rounds else players
    return (
        _balance(needs, cast * rules.dice_per_character, Scoring(rules.success_on, rules.cost_up_to)) if needs else None
    )


@lru_cache(maxsize=1024)
def _balance(needs: tuple[int, ...], dice: int, scoring: Scoring) -> Balance:
    return Balance(dice, pool.cards_won(scoring, needs, [pool.FRESH] * dice))


@lru_cache
def _cast_size(players: int, round: int) -> int:
    """Of the round's first scene."""
    night = begin(c.New("mixed", tuple(map(str, range(max(players, GAMES["mixed"].fewest_characters))))))
    for _ in range(round - 1):
        night = decide(night, c.SkipRound(), lambda _, sides: sides).night
    return len(scenes.next_cast(night))
