"""What the lab is asked to play: a game, a table of players with their habits, and house rules."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from tabletop.limits import MAX_CHARACTERS
from tabletop.prep.document import Document, GameName
from tabletop.prep.house import HouseRules
from tabletop.prep.sheets import AbilityEffect, Trait
from tabletop.rules.games import ALL_GAMES, WITH_OPEN_SCENES, WITH_POOL, WITH_ROUNDS
from tabletop.rules.house import HOUSE_RULES, HouseRule, RuleValue

_TRIAL_NAMES = {"twin": "Twin", "extra": "Extra die", "reroll": "Reroll", "nudge": "Nudge"}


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
    first: Literal["risks", "rewards"] = "risks"
    ability: Literal["own", "none"] | AbilityEffect = "own"
    ability_on: str = "6"
    ability_for: Literal["everyone", "one"] = "everyone"

    @property
    def trial(self) -> Trait | None:
        """The ability that is added to the sheets, to try it out."""
        if self.ability == "own" or self.ability == "none":
            return None
        faces = range(int(self.ability_on[0]), int(self.ability_on[-1]) + 1)
        return Trait("ability", _TRIAL_NAMES[self.ability], on=tuple(faces), does=self.ability)

    def value(self, name: str) -> Any:
        return getattr(self.rules if name in HouseRules.__struct_fields__ else self, name)

    def changed(self, values: Mapping[str, RuleValue]) -> "Setting":
        """A new ability comes with the face that suits it, unless one is given."""
        rules = {name: value for name, value in values.items() if name in HouseRules.__struct_fields__}
        others = {name: value for name, value in values.items() if name not in rules}
        changed = replace(self, rules=replace(self.rules, **rules), **others)
        if changed.ability == self.ability or "ability_on" in values:
            return changed
        suits = {"reroll": 1, "nudge": changed.rules.success_on - 1}.get(changed.ability, 6)
        return replace(changed, ability_on=str(suits))

    def playing(self, scenario: Document | None) -> "Setting":
        """Takes up a scenario with its own house rules, but for those that were set otherwise."""
        before, after = (each.rules if each else HouseRules() for each in (self.scenario, scenario))
        chosen = {name: value for name, value in asdict(self.rules).items() if value != getattr(before, name)}
        return replace(self, scenario=scenario, rules=replace(after, **chosen))

    def uses(self, option: HouseRule) -> bool:
        if option.name in ("ability_on", "ability_for") and not self.trial:
            return False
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
    HouseRule("first", "Successes go", "Which cards they see to first in Crisis, when they cannot win them all.",
              WITH_OPEN_SCENES, (("risks", "To risks first"), ("rewards", "To rewards first"))),
)  # fmt: skip
_FACES = (*"123456", "1-2", "1-3", "2-3", "3-4", "4-5", "4-6", "5-6")
ABILITY = (
    HouseRule("ability", "Ability", "One to try, besides those on the sheets. Once a challenge, on its face, twin "
              "copies the die, extra rolls one more, reroll rolls it again, and nudge raises it by one.", WITH_POOL,
              (("own", "Only their own"), ("none", "None at all"), ("twin", "Twin the die"),
               ("extra", "Extra die"), ("reroll", "Reroll the die"), ("nudge", "Nudge it up"))),
    HouseRule("ability_on", "On a", "The faces that let the ability be used.", WITH_POOL,
              tuple((on, on.replace("-", "–")) for on in _FACES)),
    HouseRule("ability_for", "Held by", "Who has the ability.", WITH_POOL,
              (("everyone", "Everyone"), ("one", "One character"))),
)  # fmt: skip
OPTIONS = (*TABLE, *HABITS, *HOUSE_RULES, *ABILITY)


def labels(settings: tuple[Setting, ...]) -> list[str]:
    """Words for what sets each setting apart: from the other of two, or else from the defaults."""
    others = settings[::-1] if len(settings) > 1 else (Setting(settings[0].game, settings[0].players),)
    return [
        ", ".join(
            _words(option, mine.value(option.name))
            for option in OPTIONS
            if mine.uses(option) and _differs(option, mine, other)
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
        if (a.uses(option) or b.uses(option)) and not (_differs(option, a, b) or _differs(option, b, a))
        if _differs(option, a, usual)
    ]
    return f"In both, {', '.join(words)}" if words and len(settings) > 1 else ""


def _differs(option: HouseRule, mine: Setting, other: Setting) -> bool:
    """An ability is always named with its faces."""
    new_ability = option.name == "ability_on" and mine.trial is not None and mine.ability != other.ability
    return new_ability or mine.value(option.name) != other.value(option.name)


def _words(option: HouseRule, value: RuleValue) -> str:
    choice = dict(option.choices).get(value, str(value))  # a script may have set a value that is not offered
    if option.name == "ability_on":
        return f"on a {choice}"
    return choice if option.name == "game" else f"{option.label}: {choice[0].lower()}{choice[1:]}"
