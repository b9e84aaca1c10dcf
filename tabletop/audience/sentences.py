"""Each event as a sentence. Sentences use names, and never guess anyone's gender."""

from typing import Literal, NamedTuple

from tabletop.audience.telling import Telling
from tabletop.prep.sheets import Clock, Trait
from tabletop.rules import events as e
from tabletop.rules.state import GM, PARTY, Challenge, Die, Night, Result
from tabletop.words import counted, listed, stopped

Topic = Literal["stage", "scene", "roll", "action", "outcome", "death", "sheet", "change", "note", "ending"]

STAGE_OPENINGS = {
    "round 1": "Round 1: each alone.",
    "round 2": "Round 2: they meet in pairs.",
    "round 3": "Round 3: the pairs join up.",
    "round 4": "Round 4: all together, and the way out comes into sight.",
    "endgame": "The Endgame begins. Only one can get out.",
}


class Sentence(NamedTuple):
    text: str
    topic: Topic
    who: int | None = None
    secret: bool = False


def sentence(night: Night, event: e.Event, telling: Telling) -> Sentence | None:
    """`night` is the one just before the event. Most changes to cards get no sentence: the board shows them."""
    match event:
        case e.Noted(text, secret):
            return Sentence(text, "note", secret=secret)
        case e.RoundBegan(_, stage, skipping):
            return Sentence(f"Round {night.round} is skipped. " * skipping + STAGE_OPENINGS[stage], "stage")
        case e.StageChanged("last turn"):
            return Sentence(f"Only {listed(map(night.name, night.living))} is left: the last turn.", "stage")
        case e.StageChanged(stage):
            return Sentence(f"It is not the last turn after all. Back to {stage.replace('end', 'the End')}.", "stage")
        case e.Ended("escaped", int(winner)):
            return Sentence(f"{night.name(winner)} escapes.", "ending", winner)
        case e.Ended(ending):
            return Sentence("Nobody escapes." if ending == "nobody" else "The night ends here.", "ending")
        case e.RulesChanged():
            return Sentence("The house rules change.", "sheet")
        case e.Opened(challenge):
            return opening(night, challenge)
        case e.CircumstancesChanged(text):
            return Sentence(text, "change")
        case e.ClockChanged(before, Clock() as after) if after.filled != (before.filled if before else 0):
            full = " It is full." if after.filled == after.size else ""
            return Sentence(f"{after.name}: {after.filled} of {after.size}.{full}", "change", secret=after.hidden)
        case e.Drawn(draw):
            return Sentence(f"{draw.table}, {draw.roll}: {draw.text or 'no row.'}", "change", secret=True)
    about_dice = _about_dice(night, night.challenge, event) if night.challenge else None
    return about_dice or _about_sheets(night, event, telling)


def opening(night: Night, challenge: Challenge) -> Sentence | None:
    if challenge.kind in ("endgame", "last turn") and not challenge.title:
        return None
    title = challenge.title or "A new scene"
    if challenge.part > 1 and challenge.kind == "pool":
        return Sentence(f"{title}, part {challenge.part}. {challenge.change}".strip(), "scene")
    if challenge.who == night.living and len(challenge.who) > 1:
        return Sentence(stopped(title), "scene")
    lead = title if stopped(title) == title else f"{title}:"
    return Sentence(f"{lead} {listed(map(night.name, challenge.who))}.", "scene")


def _about_sheets(night: Night, event: e.Event, telling: Telling) -> Sentence | None:
    match event:
        case e.Joined(sheet):
            how = "" if sheet.alive else ", too late to get out but with Prizes to spend"
            return Sentence(f"{sheet.name} joins{how}.", "sheet", sheet.id)
        case e.PresenceChanged(who, presence):
            verb = {"here": "returns", "away": "steps out", "gone": "is written out"}[presence]
            return Sentence(f"{night.name(who)} {verb}.", "sheet", who)
        case e.Described(who, name) if name != night.name(who):
            return Sentence(f"{night.name(who)} is now called {name}.", "sheet", who)
        case e.Corrected(who, stress, prizes):
            sheet = night.character(who)
            numbers = (("Stress", sheet.stress, stress), ("Prizes", len(sheet.prizes), len(prizes)))
            changes = [f"{what} from {old} to {new}" for what, old, new in numbers if old != new]
            return Sentence(f"The GM corrects {sheet.name}'s {listed(changes or ['Stress to 0'])}.", "sheet", who)
        case e.Died(who, gains):
            gift = f", and gains {counted(len(gains), 'Prize')}" if gains else ""
            return Sentence(f"{night.name(who)} {telling.dies()}{gift}.", "death", who)
        case e.LastWordsSaid(who, text) if text:
            return Sentence(f"{night.name(who)}'s last words: “{text}”", "death", who)
        case e.Revived(who):
            return Sentence(f"{night.name(who)} is back among the living.", "sheet", who)
        case e.Healed(payment, who):
            whom = "recover 1 Stress" if who == payment.by else f"heal {night.name(who)}"
            return Sentence(f"{_spends(night, payment)} to {whom}.", "action", payment.by)
        case e.TraitChanged(holder, before, after):
            name = "The party" if holder == PARTY else night.name(holder)
            return Sentence(_trait_change(name, before, after), "sheet", holder or None)
    return None


def _trait_change(name: str, before: Trait | None, after: Trait | None) -> str:
    if before and after:
        if before.name != after.name:
            return f"{name}'s {before.name} is now {after.name}."
        if before.count != after.count:
            return f"{name}'s {after.name}: {before.count} → {after.count}."
        return f"{name}'s {after.name} is {'now' if after.reusable else 'no longer'} reusable."
    if after:
        if after.kind == "counter":
            return f"{name}'s {after.name}: {after.count}."
        verb = "has a new condition:" if after.kind == "condition" else "gains"
        return f"{name} {verb} {after.name}{f' ×{after.count}' if after.count > 1 else ''}."
    return f"{name} no longer has {before.name if before else 'it'}."


def _about_dice(night: Night, challenge: Challenge, event: e.Event) -> Sentence | None:
    match event:
        case e.Rolled(dice):
            faces = ", ".join(f"{night.name(die.owner)} {die.face}" for die in dice if die.owner != GM)
            lead = f"The GM rolls {dice[0].face}." if dice and dice[0].owner == GM else "The pool:"
            return Sentence(f"{lead} {faces}.", "roll")
        case e.CardChanged(card) if challenge.card(card.number).hidden and not card.hidden:
            return Sentence(f"A new {card.kind} comes to light: “{card.text}”", "sheet")
        case e.Ignoring(who, ignores):
            verb = "ignores the challenge" if ignores else "faces it after all"
            return Sentence(f"{night.name(who)} {verb}.", "action", who)
        case e.DieAdded(die):
            return Sentence(
                f"{night.name(die.owner)} {_brings(challenge, die)}, and rolls a {die.face}.", "action", die.owner
            )
        case e.Rerolled(payment, number, face):
            die = challenge.die(number)
            whose = (
                "The GM's" if die.owner == GM else "The" if die.owner == payment.by else f"{night.name(die.owner)}'s"
            )
            turn = "stays" if face == die.face else "becomes"
            return Sentence(f"{_spends(night, payment)}. {whose} {die.face} {turn} a {face}.", "action", payment.by)
        case e.FaceCorrected(number, face):
            return Sentence(f"The GM corrects a die: the {challenge.die(number).face} is a {face}.", "sheet")
        case e.Placed(number, int(card_number), actor, says):
            die, card = challenge.die(number), challenge.card(card_number)
            verb = "stop" if card.kind == "risk" else "claim"
            deed = f"{verb}s “{card.text}”" if challenge.succeeds(die) else f"fails to {verb} “{card.text}”"
            text = f"{night.name(actor or die.owner)} {deed}. {stopped(says) if says else ''}"
            return Sentence(text.strip(), "action", actor or die.owner)
        case e.Resolved(outcomes, results):
            parts = [
                f"{outcome.title()}: {stopped('; '.join(texts))}"
                for outcome in ("stopped", "happened", "claimed", "lost")
                if (texts := [challenge.card(card).text for card, became in outcomes if became == outcome])
            ]
            if challenge.kind == "last turn":
                return None
            parts += filter(None, (_result(night, result) for result in results))
            return Sentence(" ".join(parts) or "Nothing changes.", "outcome")
        case e.CalledOff():
            return Sentence("The challenge is called off.", "outcome")
    return None


def _brings(challenge: Challenge, die: Die) -> str:
    if die.source == "push":
        return f"pushes, risking “{challenge.cards[-1].text}”"
    return {"asset": "brings in", "skill": "calls on", "escalation": "escalates with"}[die.source] + f" {die.label}"


def _result(night: Night, result: Result) -> str:
    deeds = []
    if result.prizes:
        names = [prize for prize in result.prizes if prize]
        deeds.append(f"wins {counted(len(result.prizes), 'Prize')}" + (f" ({listed(names)})" if names else ""))
    if result.fate == "hangs on":
        deeds.append("hangs on")
    elif result.stress_lost:
        deeds.append(f"loses {result.stress_lost} Stress")
    return f"{night.name(result.who)} {listed(deeds)}." if deeds else ""


def _spends(night: Night, payment: e.Payment) -> str:
    what = "1 Stress" if payment.stress else f"“{payment.prize}”" if payment.prize else "a Prize"
    return f"{night.name(payment.by)} spends {what}"
