"""What is said of every kind of challenge. All of it comes from a standing, and nothing is judged here."""

from abc import ABC, abstractmethod

from tabletop.audience import results
from tabletop.audience.public import Advice, BoardLayout, Phrase
from tabletop.audience.telling import Telling
from tabletop.odds import contest
from tabletop.odds.words import percent
from tabletop.rules import rounds
from tabletop.rules.challenges import next_kind, rules_of
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.state import GM, Card, Challenge, Die, Night, Result
from tabletop.words import listed, short


class ChallengeWords(ABC):
    """The defaults are those of a roll against the GM's die."""

    title = ""  # of one that is no scene
    layout: BoardLayout = "contest"
    headings = {"risk": "YOU FACE", "reward": "YOU CAN GET"}  # noqa: RUF012
    task = ""  # before the roll
    safe, unsafe = "beats the GM", "below the GM"
    hint = "Drag a Prize ◆ onto a die to reroll it, or onto a character to heal. Stress need not be injury."
    offers_before_roll: tuple[str, ...] = ()  # the actions that get a button, by name

    def offers(self, night: Night) -> tuple[str, ...]:
        """Once it is rolled."""
        return "reroll", "heal", "die"

    @abstractmethod
    def odds(self, night: Night, standing: Standing, patient: bool) -> Advice: ...

    def status(self, night: Night, standing: Standing) -> tuple[Phrase, ...]:
        challenge = night.challenge
        if night.stage == "over":
            return ()
        if any(result.fate == "hangs on" for result in standing.results.values()):
            return (Phrase("Nobody would be left, so all hang on at 1 Stress", "prize"),)
        if challenge and challenge.resolved:
            return (Phrase(_coming(night, challenge), "quiet"),)
        if challenge and challenge.rolled:
            return (Phrase(self.once_rolled(challenge), "quiet"),)
        return (Phrase("Nothing is rolled" if standing.ready else self.task, "quiet"),)

    def once_rolled(self, challenge: Challenge) -> str:
        return "Anyone spending a Prize?"

    def wings(self, night: Night) -> tuple[tuple[Phrase, ...], ...]:
        """Either side of the dice."""
        return ()

    def on_card(self, night: Night, card: Card, standing: Standing) -> Phrase:
        return Phrase("")

    def on_sheet(self, night: Night, result: Result, telling: Telling) -> tuple[Phrase, ...]:
        return ()

    def under_die(self, night: Night, die: Die, standing: Standing, telling: Telling) -> tuple[Phrase, ...]:
        if die.owner == GM:
            return (self.target(night, die, standing),)
        return self.explained(standing.results[die.owner], telling) if die.owner in standing.results else ()

    def target(self, night: Night, gm_die: Die, standing: Standing) -> Phrase:
        return Phrase(f"Beat {gm_die.face}", "bad")

    def explained(self, result: Result, telling: Telling) -> tuple[Phrase, ...]:
        """Each part of the result, with its reason in a quiet phrase after it."""
        phrases = []
        if won := results.gain(result):
            why = ["highest, and a 6" if "six" in result.reasons else "highest"]
            phrases += [won, *(Phrase(x, "quiet") for x in why + [f"“{name}”" for name in result.prizes if name])]
        if (fate := results.fate(result, telling)) or not won:
            phrases += [fate or Phrase("Safe", "good"), *(Phrase(x, "quiet") for x in self.reasons(result))]
        return tuple(phrases)

    def reasons(self, result: Result) -> list[str]:
        words = {
            "ignored": "ignores it",
            "tie": "a tie escapes" if result.fate == "escapes" else "a tie loses",
            "lower": self.unsafe,
        }
        why = next((words[reason] for reason in result.reasons if reason in words), self.safe)
        return [why, "the last Stress"] if result.fate == "dies" else [why]


def _coming(night: Night, played: Challenge) -> str:
    if not night.in_rounds:
        return "Roll again" if played.stage == night.stage else f"Next: the {_FINALES[next_kind(night)]}"
    cast = listed(short(night.name(who)) for who in rounds.groups(night)[0])
    return f"Next: {cast}" if played.stage == night.stage else f"Next, in {night.stage}: {cast}"


_FINALES = {"endgame": "Endgame", "last turn": "last turn"}


def affordable_rerolls(night: Night, challenge: Challenge, standing: Standing) -> list[Die]:
    """The dice that someone could pay a Prize to roll again."""
    payers = (sheet for sheet in night.characters if sheet.prizes and sheet.presence == "here")
    if not any(rules_of(challenge).may_reroll(challenge, sheet) for sheet in payers):
        return []
    return [die for die in challenge.dice if standing.dice[die.number].rerollable]


def reroll_odds(night: Night, challenge: Challenge, standing: Standing, highest_only: bool) -> dict[int, str]:
    faces, words = [die.face for die in challenge.dice], {}
    for die in affordable_rerolls(night, challenge, standing):
        odds = contest.reroll(faces, challenge.dice.index(die), highest_only)
        if die.owner != GM:
            words[die.number] = f"reroll: {percent(odds.safe)} safe"
        elif odds.saves_someone:
            words[die.number] = f"reroll: {percent(odds.saves_someone)} helps"
        elif odds.hurts_someone:
            words[die.number] = f"reroll: {percent(odds.hurts_someone)} hurts"
        else:
            words[die.number] = "reroll: no effect"
    return words
