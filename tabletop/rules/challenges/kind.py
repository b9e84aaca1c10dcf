"""What every kind of challenge must say, and the standing that it gives."""

from abc import ABC, abstractmethod

from msgspec import Struct
from msgspec.structs import replace

from tabletop.rules.state import GM, Challenge, Character, Die, Group, Night, Outcome, Result


class CardStanding(Struct, frozen=True):
    outcome: Outcome
    needs: int  # successes in all; none if it is overruled
    missing: int  # those that it still lacks
    overruled: bool
    succeeded: Group  # who acted on it with a success
    failed: Group
    cost: bool  # C17: it is won, at one

    @property
    def won(self) -> bool:
        return self.outcome in ("stopped", "claimed")


class DieStanding(Struct, frozen=True):
    counts: bool  # a success in a pool; against the GM, a die that keeps its owner safe
    rerollable: bool


class Standing(Struct, frozen=True):
    ready: bool = False  # it can be resolved, or it has been
    cards: dict[int, CardStanding] = {}  # by number: those in play, where cards have outcomes
    dice: dict[int, DieStanding] = {}
    results: dict[int, Result] = {}  # by character, once it is ready
    unused_successes: int = 0

    @property
    def open_cards(self) -> int:
        """Those that more successes could still win."""
        return sum(card.missing > 0 for card in self.cards.values())


class ChallengeRules(ABC):
    """The defaults are those of a roll against the GM's die."""

    has_pool = False  # its dice are placed on cards
    has_gm_die = True  # and each character has one to hold against it
    can_be_ignored = False
    is_finale = False  # it is for all the living, and a roll opens it
    repeats = False  # its rolls are the parts of one scene
    most_rerolls: int | None = 1  # of each die (E7)
    stress_buys_rerolls = False

    def rollers(self, night: Night, who: Group) -> Group:
        """The owner of each die that is thrown for these characters, in order."""
        return (GM, *who) if who else ()

    def why_no_healing(self, night: Night) -> str | None:
        return None

    def may_reroll(self, challenge: Challenge, sheet: Character) -> bool:
        """E7 and E10: those who have a die in it, and the dead."""
        return not sheet.alive or any(die.owner == sheet.id for die in challenge.dice)

    def is_rerollable(self, die: Die) -> bool:
        return self.most_rerolls is None or die.rerolls < self.most_rerolls

    @abstractmethod
    def result(self, night: Night, challenge: Challenge, who: int) -> Result:
        """What the dice bring one character, before deaths are counted."""

    def results(self, night: Night, challenge: Challenge) -> list[Result]:
        return with_deaths(night, [self.result(night, challenge, who) for who in challenge.who])

    def standing(self, night: Night, challenge: Challenge) -> Standing:
        ready = challenge.rolled or challenge.resolved or len(challenge.ignoring) == len(challenge.who)
        found = challenge.results if challenge.resolved else self.results(night, challenge) if ready else ()
        results = {result.who: result for result in found}
        dice = {
            die.number: DieStanding(self.counts(challenge, die, results.get(die.owner)), self.is_rerollable(die))
            for die in challenge.dice
        }
        return Standing(ready, dice=dice, results=results)

    def counts(self, challenge: Challenge, die: Die, result: Result | None) -> bool:
        return result is None or (not result.stress_lost and result.fate in ("lives", "escapes"))


def faces(challenge: Challenge) -> dict[int, int]:
    """By owner, where each has one die."""
    return {die.owner: die.face for die in challenge.dice}


def with_deaths(night: Night, results: list[Result]) -> list[Result]:
    """E10 and E12."""
    dying = {r.who for r in results if r.stress_lost and r.stress_lost >= night.character(r.who).stress}
    if not dying:
        return results
    if dying == set(night.living) and night.rules.wipe_out == "hang on":
        return [replace(r, stress_lost=0, fate="hangs on") if r.who in dying else r for r in results]
    # Someone who spent their last Stress in a last turn that was then undone by a revival has none to lose.
    return [
        replace(r, stress_lost=night.character(r.who).stress, fate="dies") if r.who in dying else r for r in results
    ]
