"""A table of simulated players. Every choice of theirs is a command to the real rules."""

from random import Random

from tabletop.lab.setting import Setting
from tabletop.rules import commands as c
from tabletop.rules.decide import decide
from tabletop.rules.move import Roller
from tabletop.rules.state import Challenge, Character, Night
from tabletop.words import Refusal


class Players:
    def __init__(self, night: Night, setting: Setting, rng: Random) -> None:
        self.night, self.setting, self.rng = night, setting, rng
        self.have_abilities = any(trait.kind == "ability" for sheet in night.characters for trait in sheet.traits)
        self._dice: Roller = lambda _, sides: rng.randrange(sides) + 1

    def do(self, command: c.Command) -> None:
        self.night = decide(self.night, command, self._dice).night

    def attempt(self, command: c.Command) -> bool:
        """The rules say what is allowed, so a habit need not know."""
        try:
            self.do(command)
        except Refusal:
            return False
        return True

    @property
    def challenge(self) -> Challenge:
        assert self.night.challenge
        return self.night.challenge

    def cast(self) -> list[Character]:
        """In no fixed order, so that no seat always has the last word."""
        who = self.challenge.who
        return list(map(self.night.character, self.rng.sample(who, len(who))))

    def meddlers(self) -> list[Character]:
        everyone = () if self.setting.dead == "idle" else self.night.characters
        return [sheet for sheet in everyone if sheet.prizes and not sheet.alive and sheet.presence == "here"]
