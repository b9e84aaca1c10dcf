"""How simulated players spend Prizes and use a pool. Every choice is a command to the real rules."""

from random import Random

from tabletop.lab.setting import Setting
from tabletop.odds import contest, last_turn
from tabletop.rules import commands as c
from tabletop.rules.decide import decide
from tabletop.rules.state import PARTY, Challenge, Character, Die, Night
from tabletop.words import Refusal

_SKILL_FITS = {"none": 0, "sparing": 1 / 4, "free": 1 / 2}  # each skill's chance to be relevant to a challenge
_ASSETS_A_CHALLENGE = {"none": 0, "sparing": 1, "free": 2}


class Players:
    def __init__(self, night: Night, setting: Setting, rng: Random) -> None:
        self.night, self.setting, self.rng = night, setting, rng

    def do(self, command: c.Command) -> None:
        self.night = decide(self.night, command, lambda _, sides: self.rng.randint(1, sides)).night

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
        return [self.night.character(who) for who in self.rng.sample(self.challenge.who, len(self.challenge.who))]

    def meddlers(self) -> list[Character]:
        return [s for s in self.night.characters if s.prizes and not s.alive and self.setting.dead != "idle"]

    def play_challenge(self) -> None:
        """From the open scene, or the Endgame's next roll, to its result."""
        pool = bool(self.night.open_challenge) and self.challenge.kind == "pool"
        if pool:
            self._bring_skills()
        if pool and not self.night.rules.boost_after_roll:
            self._bring_assets()
        self.do(c.Roll())
        if self.challenge.kind == "last turn":
            self._last_turn()
        else:
            if pool:
                self._after_the_pool_is_rolled()
            if self.night.has_rounds:
                self._spend_prizes()
            if pool:
                self._place()
        self.do(c.Resolve())
        if self.setting.prizes == "heal-early":
            for sheet in self.night.characters:
                if sheet.alive and sheet.prizes and sheet.stress < self.night.rules.starting_stress:
                    self.attempt(c.Heal(sheet.name, sheet.name))

    # Prizes

    def _spend_prizes(self) -> None:
        """The dead spend a Prize each, keeping one for the last turn. The living answer until nobody would go on."""
        for sheet in self.meddlers():
            kind, free = self.setting.dead == "kind", self._rerollable()
            targets = [die for die in free if die.owner and self._wins(die) != kind]
            if targets and len(sheet.prizes) > 1 and (not kind or self._in_danger(targets[0].owner)):
                victim = min(targets, key=lambda die: (self.night.character(die.owner).stress, self.rng.random()))
                self.do(c.Reroll(sheet.name, victim.number))
        while self.setting.prizes != "hoard" and sum(map(self._defend, self.cast())):
            pass

    def _defend(self, sheet: Character) -> bool:
        freely = self.setting.prizes == "reroll-freely"
        if not sheet.prizes or not (freely or sheet.stress == 1) or not self._in_danger(sheet.id):
            return False
        if not freely and self.attempt(c.Heal(sheet.name, sheet.name)):
            return True
        die = self._best_reroll(sheet.id)
        return die is not None and self.attempt(c.Reroll(sheet.name, die.number))

    def _rerollable(self) -> list[Die]:
        return [die for die in self.challenge.dice if not die.rerolls or self.challenge.kind == "endgame"]

    def _wins(self, die: Die) -> bool:
        return self.challenge.succeeds(die) if self.challenge.kind == "pool" else not self._in_danger(die.owner)

    def _in_danger(self, who: int) -> bool:
        challenge = self.challenge
        if challenge.kind == "pool":
            return self._successes() < self._cards(risks_only=self.setting.placing == "together") and self._cards() > 0
        safe = contest.who_is_safe([die.face for die in challenge.dice], challenge.kind == "endgame")
        return challenge.who.index(who) + 1 not in safe

    def _best_reroll(self, who: int) -> Die | None:
        challenge, free = self.challenge, self._rerollable()
        if challenge.kind == "pool":
            failures = [die for die in free if not challenge.succeeds(die)]
            return failures[0] if failures and self._successes() + len(failures) >= self._cards() else None
        gm, own = challenge.dice[0], challenge.dice[challenge.who.index(who) + 1]
        if challenge.kind == "endgame":
            return own
        saving_faces = {die: 6 - gm.face if die is own else own.face - 1 for die in (own, gm) if die in free}
        return max(filter(saving_faces.get, saving_faces), key=saving_faces.__getitem__, default=None)

    def _last_turn(self) -> None:
        """The survivor plays perfectly, the kind pay first, and the spiteful reroll every escape while they can."""
        tie = self.night.rules.last_turn_tie == "escapes"
        while True:
            (gm, own), survivor = self.challenge.dice, self.night.character(self.challenge.who[0])
            in_hand, winning = len(survivor.prizes) + survivor.stress, last_turn.escapes(own.face, gm.face, tie)
            payers = self.meddlers() if winning == (self.setting.dead == "spiteful") else []
            payers += [survivor] * (in_hand > 0 and not winning)
            if not payers:
                return
            odds = last_turn.choice(own.face, gm.face, max(0, in_hand - 1), tie)
            self.do(c.Reroll(payers[0].name, (own if (odds.own >= odds.gm) != winning else gm).number))

    # The pool

    def _successes(self) -> int:
        return sum(map(self.challenge.succeeds, self.challenge.dice))

    def _cards(self, risks_only: bool = True) -> int:
        return sum(card.kind == "risk" or not risks_only for card in self.challenge.in_play)

    def _bring_skills(self) -> None:
        for sheet in self.cast():
            for trait in sheet.traits:
                if trait.kind == "skill" and self.rng.random() < _SKILL_FITS[self.setting.extras]:
                    self.attempt(c.Boost(sheet.name, skill=trait.name))

    def _bring_assets(self) -> None:
        for _ in range(_ASSETS_A_CHALLENGE[self.setting.extras]):
            holders = (PARTY, *self.challenge.who)
            assets = [(who, t.name) for who in holders for t in self.night.traits(who) if t.kind == "asset"]
            if assets and self._successes() < self._cards(risks_only=self.setting.extras == "sparing"):
                who, name = self.rng.choice(assets)
                self.attempt(c.Boost(self.night.name(who or self.challenge.who[0]), name, party=who == PARTY))

    def _after_the_pool_is_rolled(self) -> None:
        if self.night.rules.boost_after_roll:
            self._bring_assets()
        # In Mixed a push's risk costs what any other does, so it could never save anyone.
        if self.setting.extras == "free" and not self.night.has_rounds and self._successes() < self._cards():
            self.attempt(c.Push(self.cast()[0].name, "Overreach"))

    def _place(self) -> None:
        """In Mixed, one open risk costs as much as all of them: a group that cannot stop them all takes Prizes."""
        successes = [die for die in self.challenge.dice if self.challenge.succeeds(die)]
        self.rng.shuffle(successes)
        grab = self.night.has_rounds and (self.setting.placing == "greedy" or len(successes) < self._cards())
        cards = sorted(self.challenge.in_play, key=lambda card: ((card.kind == "risk") == grab, self.rng.random()))
        for die, card in zip(successes, cards, strict=False):
            self.do(c.Place(die.number, card.number))
