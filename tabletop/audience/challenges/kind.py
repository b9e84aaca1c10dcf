"""What is said of every kind of challenge. All of it comes from a standing, and nothing is judged here."""

from abc import ABC, abstractmethod
from itertools import combinations

from msgspec.structs import replace

from tabletop.audience import results
from tabletop.audience.public import Advice, BoardLayout, Phrase
from tabletop.audience.telling import Telling
from tabletop.odds import contest
from tabletop.odds.words import percent
from tabletop.rules.challenges import next_kind, rules_of
from tabletop.rules.challenges.kind import Standing, faces
from tabletop.rules.commands import Heal
from tabletop.rules.decide import why_not
from tabletop.rules.play import rounds
from tabletop.rules.state import GM, Card, Challenge, Die, Night, Result
from tabletop.words import listed, short


class ChallengeWords(ABC):
    """The defaults are those of a roll against the GM's die."""

    title = ""  # of one that is no scene
    layout: BoardLayout = "contest"
    task = ""  # before the roll
    safe, unsafe = "beats the GM", "below the GM"
    offers_before_roll: tuple[str, ...] = ()  # the actions that lead More's list, by name

    def offers(self, night: Night) -> tuple[str, ...]:
        """Once it is rolled."""
        return "reroll", "heal", "die"

    @abstractmethod
    def odds(self, night: Night, standing: Standing, patient: bool) -> Advice: ...

    def status(self, night: Night, standing: Standing) -> tuple[Phrase, ...]:
        challenge = night.challenge
        if night.stage == "over":
            return ()
        if words := hanging_on(standing):
            return (Phrase(words, "prize"),)
        if challenge and challenge.resolved:
            return (Phrase(_coming(night, challenge), "quiet"),)
        if challenge and challenge.rolled:
            return (Phrase(self.once_rolled(night, challenge, standing), "prize"),)
        return (Phrase("Nothing is rolled" if standing.ready else self.task, "quiet"),)

    def once_rolled(self, night: Night, challenge: Challenge, standing: Standing) -> str:
        doomed = [who for who, result in standing.results.items() if result.fate == "dies"]
        if len(doomed) == 1 and (rescue := self.rescue(night, challenge, doomed[0])).startswith("needs"):
            return f"{short(night.name(doomed[0]))} {rescue}. Will anyone spend a Prize?"
        uses = ["reroll any die"] if affordable_rerolls(night, challenge, standing) else []
        uses += ["heal 1 Stress"] if any(can_be_healed(night, challenge, who) for who in challenge.who) else []
        return f"A Prize can {' or '.join(uses)}. Anyone?" if uses else "No Prize can change this."

    def tip(self, night: Night, standing: Standing, telling: Telling) -> str:
        """What the players can do now, where the status does not say."""
        return ""

    def wings(self, night: Night) -> tuple[tuple[Phrase, ...], ...]:
        """Either side of the dice."""
        return ()

    def lift(self, challenge: Challenge, die: Die) -> int:
        """How far a die hangs above the bar, or below it. The GM's die is the bar, and a tie falls short."""
        if die.owner == GM:
            return 0
        lead = die.face - faces(challenge)[GM]
        return lead if lead > 0 else lead - 1

    def heading(self, challenge: Challenge, card: Card) -> str:
        if card.kind == "risk":
            return "You faced" if challenge.resolved else "You face"
        return "At stake" if challenge.resolved else "You can get"

    def afterwards(self, night: Night, challenge: Challenge, card: Card) -> list[str]:
        """What became of a card that takes no dice."""
        if not challenge.resolved or card.hidden:
            return []
        if any(each.card == card.number for each in challenge.taken):
            return []
        if card.kind == "risk":
            touched = [x.who for x in challenge.results if x.stress_lost]
        else:
            touched = [x.who for x in challenge.results if _may_have_won(challenge, x, card)]
            if not touched and any(x.prizes for x in challenge.results):
                return []
        names = [short(night.name(who)) for who in touched]
        return [f"It hurt {listed(names, most=3)}" if card.kind == "risk" else f"The Prize goes to {listed(names)}"]

    def on_card(self, night: Night, card: Card, standing: Standing) -> Phrase:
        return Phrase("")

    def on_sheet(self, night: Night, result: Result, telling: Telling) -> tuple[Phrase, ...]:
        return ()

    def under_die(self, night: Night, die: Die, standing: Standing, telling: Telling) -> tuple[Phrase, ...]:
        if die.owner == GM:
            return (self.target(night, die, standing),)
        return self.explained(night, standing.results[die.owner], telling) if die.owner in standing.results else ()

    def target(self, night: Night, gm_die: Die, standing: Standing) -> Phrase:
        return Phrase("nothing beats a 6" if gm_die.face == 6 else f"{or_more(gm_die.face + 1)} is safe", "quiet")

    def explained(self, night: Night, result: Result, telling: Telling) -> tuple[Phrase, ...]:
        """Each part of the result, with its reason in a quiet phrase after it."""
        phrases, pending = [], night.open_challenge
        if won := results.gain(result):
            why = ["highest, and a 6" if "six" in result.reasons else "highest"]
            phrases += [won, *(Phrase(x, "quiet") for x in why + [f"“{name}”" for name in result.prizes if name])]
        if (fate := results.fate(result, telling, bool(pending))) or not won:
            phrases += [fate or Phrase("Safe", "good"), Phrase(self._reason(result), "quiet")]
        if pending and result.fate == "dies":
            first, *second = self.rescue(night, pending, result.who).split(" or ")
            phrases += [Phrase(first, "quiet"), *(Phrase(f"or {way}", "quiet") for way in second)]
        return tuple(phrases)

    def _reason(self, result: Result) -> str:
        words = {
            "ignored": "ignores it",
            "tie": "a tie escapes" if result.fate == "escapes" else "a tie loses",
            "lower": self.unsafe,
        }
        return next((words[reason] for reason in result.reasons if reason in words), self.safe)

    def rescue(self, night: Night, challenge: Challenge, who: int) -> str:
        """What could still prevent a death."""
        rerolls = _rerolls_that_save(night, challenge, who)
        ways = [("a reroll", "two rerolls")[rerolls - 1]] if rerolls else []
        ways += ["a heal"] if can_be_healed(night, challenge, who) else []
        return f"needs {' or '.join(ways)}" if ways else "no Prize can help"


def _may_have_won(challenge: Challenge, result: Result, card: Card) -> bool:
    """A special Prize comes from its own card. A plain one is from any other, until its winner has taken one."""
    if card.prize:
        return card.prize in result.prizes
    special = {each.prize for each in challenge.cards if each.prize}
    return sum(name not in special for name in result.prizes) > sum(x.who == result.who for x in challenge.taken)


def hanging_on(standing: Standing) -> str:
    """Why nobody dies (E12), if that is so."""
    hangs_on = any(result.fate == "hangs on" for result in standing.results.values())
    return "Nobody would be left, so all hang on at 1 Stress" if hangs_on else ""


def or_more(face: int) -> str:
    return "a 6" if face == 6 else f"{face} or more"


def can_be_healed(night: Night, challenge: Challenge, who: int) -> bool:
    return any(
        not why_not(night, Heal(night.name(by), night.name(who))) for by in challenge.who if night.character(by).prizes
    )


def _coming(night: Night, played: Challenge) -> str:
    if not night.in_rounds:
        return "Roll again" if played.stage == night.stage else f"Next: the {_FINALES[next_kind(night)]}"
    cast = listed(short(night.name(who)) for who in rounds.groups(night)[0])
    return f"Next: {cast}" if played.stage == night.stage else f"Next, in {night.stage}: {cast}"


_FINALES = {"endgame": "Endgame", "last turn": "last turn"}


def affordable_rerolls(night: Night, challenge: Challenge, standing: Standing) -> list[Die]:
    """The dice that someone could pay to roll again."""
    stress_pays = rules_of(challenge).stress_buys_rerolls
    payers = (x for x in night.characters if (x.prizes or (stress_pays and x.stress)) and x.presence == "here")
    if not any(rules_of(challenge).may_reroll(challenge, sheet) for sheet in payers):
        return []
    return [die for die in challenge.dice if standing.dice[die.number].rerollable]


def _rerolls_that_save(night: Night, challenge: Challenge, who: int) -> int:
    """Says how few rerolls, of those that the table can pay for, could spare a character. 0 if none could."""
    kind = rules_of(challenge)
    payers = [sheet for sheet in night.characters if sheet.presence == "here" and kind.may_reroll(challenge, sheet)]
    purse = sum(len(sheet.prizes) + (sheet.stress if kind.stress_buys_rerolls else 0) for sheet in payers)
    # The best that can happen is a 6 on their own die, and a 1 on the GM's.
    hopes = [die for die in challenge.dice if die.owner in (who, GM) and kind.is_rerollable(die)]
    for count in range(1, min(purse, len(hopes)) + 1):
        for rerolled in combinations(hopes, count):
            dice = (replace(x, face=1 if x.owner == GM else 6) if x in rerolled else x for x in challenge.dice)
            result = kind.result(night, replace(challenge, dice=tuple(dice)), who)
            if not result.stress_lost and result.fate != "dies":
                return count
    return 0


def reroll_odds(night: Night, challenge: Challenge, standing: Standing, highest_only: bool) -> dict[int, str]:
    rolled = [die.face for die in challenge.dice]
    words = {}
    for die in affordable_rerolls(night, challenge, standing):
        odds = contest.reroll(rolled, challenge.dice.index(die), highest_only)
        if die.owner != GM:
            words[die.number] = f"reroll: {percent(odds.safe)} safe"
        elif odds.saves_someone:
            words[die.number] = f"reroll: {percent(odds.saves_someone)} helps"
        elif odds.hurts_someone:
            words[die.number] = f"reroll: {percent(odds.hurts_someone)} hurts"
        elif not highest_only and (chance := contest.changes_a_prize(rolled, challenge.dice.index(die))):
            words[die.number] = f"reroll: {percent(chance)} changes a Prize"
        else:
            words[die.number] = "reroll: no effect"
    return words
