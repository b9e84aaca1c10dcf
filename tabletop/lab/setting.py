"""What the lab is asked to play: a game, a table of players with their habits, and house rules."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from tabletop.limits import MAX_CHARACTERS
from tabletop.prep.document import Document, GameName
from tabletop.rules.games import ALL_GAMES, WITH_POOL, WITH_ROUNDS
from tabletop.rules.house import HOUSE_RULES, HouseRule, HouseRules, RuleValue


class Setting(Struct, frozen=True):
    game: GameName = "escape"
    players: int = 4
    scenario: Document | None = None
    cards: str = "typical"  # or risks+rewards, for scenes that the scenario does not give
    prizes: Literal["last-moment", "hoard", "heal-early", "reroll-freely"] = "last-moment"
    dead: Literal["idle", "kind", "spiteful"] = "idle"
    extras: Literal["sparing", "none", "free"] = "sparing"
    placing: Literal["together", "greedy"] = "together"
    rules: HouseRules = HouseRules()

    def value(self, name: str) -> Any:
        return getattr(self.rules if name in HouseRules.__struct_fields__ else self, name)

    def changed(self, values: Mapping[str, RuleValue]) -> "Setting":
        rules = {name: value for name, value in values.items() if name in HouseRules.__struct_fields__}
        others = {name: value for name, value in values.items() if name not in rules}
        return replace(self, rules=replace(self.rules, **rules), **others)

    def uses(self, option: HouseRule) -> bool:
        return self.game in option.games and not (option.name == "cards" and self.scenario and self.scenario.scenes)


TABLE = (
    HouseRule("game", "Game", "Mixed is our own house game: Escape's rounds with Crisis's pool.", ALL_GAMES,
              (("escape", "Escape"), ("mixed", "Mixed (house game)"), ("crisis", "Crisis"))),
    HouseRule("players", "Players", "Not counting the GM.", ALL_GAMES,
              tuple((n, str(n)) for n in range(1, MAX_CHARACTERS + 1))),
    HouseRule("cards", "Risks + rewards", "Typical is 3 + 2 in Crisis; in Mixed, one of each for every two in a scene.",
              WITH_POOL,
              (("typical", "Typical"), *((f"{a}+{b}", f"{a} + {b}") for a in range(1, 6) for b in range(1, 6)))),
)  # fmt: skip
HABITS = (
    HouseRule("prizes", "The living", "When they spend their Prizes. Hoarders keep them for the last turn.",
              WITH_ROUNDS,
              (("last-moment", "Spend to survive"), ("hoard", "Hoard"), ("heal-early", "Heal early"),
               ("reroll-freely", "Reroll freely"))),
    HouseRule("dead", "The dead", "The kind reroll losing dice, and the spiteful winning ones.", WITH_ROUNDS,
              (("idle", "Stay out of it"), ("kind", "Kind"), ("spiteful", "Spiteful"))),
    HouseRule("extras", "Assets and skills", "How readily they add dice to a pool. The free also push.", WITH_POOL,
              (("sparing", "Used sparingly"), ("none", "Never used"), ("free", "Used freely"))),
    HouseRule("placing", "Successes go", "To the risks that threaten everyone, or to one's own Prize.", ("mixed",),
              (("together", "To risks first"), ("greedy", "To Prizes first"))),
)  # fmt: skip
OPTIONS = (*TABLE, *HABITS, *HOUSE_RULES)


def labels(settings: tuple[Setting, ...]) -> list[str]:
    """Words for what sets each setting apart: from the other of two, or else from the defaults."""
    others = settings[::-1] if len(settings) > 1 else (Setting(settings[0].game, settings[0].players),)
    return [
        ", ".join(
            _words(option, mine.value(option.name))
            for option in OPTIONS
            if mine.uses(option) and mine.value(option.name) != other.value(option.name)
        )
        or ("The same setting" if mine == other and len(settings) > 1 else "The usual rules and habits")
        for mine, other in zip(settings, others, strict=True)
    ]


def shared(settings: tuple[Setting, ...]) -> str:
    """What two settings have in common that is not the default, as their labels leave it out."""
    a, b = settings[0], settings[-1]
    usual = Setting(a.game, a.players)
    words = [
        _words(option, a.value(option.name))
        for option in OPTIONS
        if (a.uses(option) or b.uses(option))
        and b.value(option.name) == a.value(option.name) != usual.value(option.name)
    ]
    return f"In both, {', '.join(words)}" if words and len(settings) > 1 else ""


def _words(option: HouseRule, value: RuleValue) -> str:
    choice = dict(option.choices)[value]
    return choice if option.name == "game" else f"{option.label}: {choice[0].lower()}{choice[1:]}"
