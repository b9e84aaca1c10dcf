"""Events as the sentences of a story. Wording varies by public facts alone, and never guesses a gender."""

from collections.abc import Iterable
from typing import NamedTuple

from tabletop.audience.telling import Telling
from tabletop.export.beats import Beat, PlayedScene
from tabletop.prep.sheets import Clock
from tabletop.rules import events as e
from tabletop.rules.challenges import rules_of
from tabletop.rules.state import GM, PARTY, Challenge, Die, Night, Result
from tabletop.words import counted, isolated, listed, stopped

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def spelled(number: int, thing: str = "") -> str:
    word = _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)
    return counted(number, thing).replace(str(number), word, 1) if thing else word


def quoted_all(texts: Iterable[str]) -> str:
    return listed(f"“{text.removesuffix('.')}”" for text in texts)


def _one_of(turn: int, *wordings: str) -> str:
    return wordings[turn % len(wordings)]


def _as_they_happen(*risks: str) -> str:
    """Most risks are written as sentences, and then tell themselves. Those of a word or two are only named."""
    brief = [risk for risk in risks if len(risk.split()) < 4]
    told = [stopped(risk) for risk in risks if risk not in brief]
    return " ".join([*told, f"There is no stopping {quoted_all(brief)}."] if brief else told)


class _Change(NamedTuple):
    holder: int
    deed: str
    words: str


def _change(event: e.TraitChanged) -> _Change | None:
    before, after = event.before, event.after
    trait, count = after or before, after.count if after else 0
    by = count - (before.count if before else 0)
    if trait is None or not by:
        return None
    if trait.kind == "counter":
        return _Change(event.holder, "count", f"{trait.name} at {count}")
    if trait.kind == "condition":
        return _Change(event.holder, "is left" if by > 0 else "is no longer", f"“{trait.name}”")
    deed = "lose~" if by < 0 else "learn~" if trait.kind == "skill" else "gain~"
    return _Change(event.holder, deed, f"“{trait.name}”{f' ×{abs(by)}' if abs(by) > 1 else ''}")


class Narrator:
    """Calls everyone by their latest name, so that a mended typo is mended throughout."""

    def __init__(self, night: Night, telling: Telling) -> None:
        self.name, self.telling = night.name, telling
        self.beyond = "From the sidelines" if telling.gentle else "From beyond the grave"

    def they(self, who: list[int], deed: str) -> str:
        return f"{listed(map(self.name, who))} {_agreeing(deed, len(who))}"

    def tell(self, beat: Beat) -> str:
        """Empty for bookkeeping."""
        words = self._tell(beat)
        return words if isinstance(beat.event, e.Noted | e.CircumstancesChanged | e.LastWordsSaid) else isolated(words)

    def _tell(self, beat: Beat) -> str:
        turn = beat.scene.number if beat.scene else 0
        match beat.event:
            case e.Showed() if beat.line:
                return beat.line.text
            case e.Noted(text):
                return text
            case e.CircumstancesChanged(text):
                return stopped(text)
            case e.Ended("escaped", int(winner)):
                return f"{self.name(winner)} escapes."
            case e.Ended(ending):
                return "Nobody escapes." if ending == "nobody" else "Here the night ends."
            case e.Died(who):
                return f"{self.name(who)} {self.telling.dies()}."
            case e.LastWordsSaid(_, text):
                return text if text.startswith(("“", '"')) else f"“{text}”"
            case e.Revived(who):
                return f"But it is not the end of {self.name(who)} after all."
            case e.Joined(sheet) if beat.scene:
                return f"{self.name(sheet.id)} arrives{'' if sheet.alive else ', too late to get out'}."
            case e.PresenceChanged(who, "gone"):
                return f"Here {self.name(who)} leaves the story."
            case e.Healed(payment, who):
                own = _one_of(turn + who, "to recover", "on a moment’s rest", "to keep going")
                other = _one_of(turn + who, "to heal {}", "to keep {} going", "to get {} back up")
                return f"{self._pays(payment)} {own if who == payment.by else other.format(self.name(who))}."
            case e.ClockChanged(before, Clock() as after):
                if after.filled == after.size:
                    return f"The clock “{after.name}” is full."
                way = "falls back" if before and after.filled < before.filled else "moves on"
                where = f"{spelled(after.filled)} of {spelled(after.size)}" if after.filled else "its start"
                return f"The clock “{after.name}” {way} to {where}."
            case e.TraitChanged() if beat.scene:
                bookkeeping = beat.comes_with(e.DieAdded, e.Opened, e.CardAdded)
                return "" if bookkeeping else self._traits(beat)
        challenge = beat.night.open_challenge
        return self._in_challenge(beat, beat.scene, challenge) if beat.scene and challenge else ""

    def _traits(self, beat: Beat) -> str:
        """A step's changes that are alike share a sentence, which the first of them tells."""
        changes = {at: c for at, x in enumerate(beat.step) if isinstance(x, e.TraitChanged) and (c := _change(x))}
        own = changes.get(beat.id[1])
        if own is None:
            return ""

        def words(holder: int) -> list[str]:
            return [c.words for c in changes.values() if (c.holder, c.deed) == (holder, own.deed)]

        alike = {
            at: c.holder for at, c in changes.items()
            if c.deed == own.deed and words(c.holder) == words(own.holder) and bool(c.holder) == bool(own.holder)
        }  # fmt: skip
        if beat.id[1] != min(alike):
            return ""
        who, what = list(dict.fromkeys(alike.values())), listed(words(own.holder))
        names = "The party" if own.holder == PARTY else listed(map(self.name, who))
        if own.deed == "count":
            return f"That leaves {what}{'' if own.holder == PARTY else f' for {names}'}."
        deed = own.deed.replace("is ", "are ") if len(who) > 1 else own.deed
        return f"{names} {_agreeing(deed, len(who))} {what}."

    def _pays(self, payment: e.Payment) -> str:
        what = "Stress" if payment.stress else f"“{payment.prize}”" if payment.prize else "a Prize"
        return f"{self.name(payment.by)} {'burns' if payment.stress else 'spends'} {what}"

    def _in_challenge(self, beat: Beat, scene: PlayedScene, challenge: Challenge) -> str:
        match beat.event:
            case e.Ignoring(who, True) if who in scene.challenge.ignoring:
                last = [b for b in scene.beats if b.event == beat.event][-1]
                return f"{self.name(who)} will have no part in it." if last is beat else ""
            case e.DieAdded(die):
                return self._boost(beat, scene, die)
            case e.Rerolled(payment, number):
                return self._reroll(beat, scene, payment, challenge.die(number))
            case e.Placed(number, int(card), actor):
                return self._deed(beat, scene, challenge, challenge.die(number), card, actor)
            case e.Overruled():
                return beat.line.text if beat.line else ""
            case e.Resolved(_, results) if beat.night.stage == "last turn":
                faces = {die.owner == GM: die.face for die in challenge.dice}
                tie = ", and a tie is enough" if results[0].fate == "escapes" else ", and a tie is not enough"
                duel = f"{self.name(results[0].who)}’s {faces[False]} against the GM’s {faces[True]}"
                return f"It all comes down to {duel}{tie if faces[True] == faces[False] else ''}."
            case e.Resolved(_, results):
                return " ".join(self._aftermath(scene) + self._results(beat.night, scene, results))
            case e.CalledOff() if not beat.comes_with(e.Ended):
                return "It is never settled." if challenge.rolled else "In the end, it never comes to the dice."
        return ""

    def _boost(self, beat: Beat, scene: PlayedScene, die: Die) -> str:
        risks = [scene.words(x.card.number) for x in beat.step if isinstance(x, e.CardAdded)]
        risk = quoted_all(risks) if any(risks) else ""
        deed = {
            "push": f"pushes harder, at the risk of {risk}" if risk else "pushes harder",
            "asset": f"{_one_of(die.number, 'brings out', 'reaches for')} “{die.label}”",
            "ability": f"uses {die.label}",
            "skill": f"{_one_of(die.number, 'calls on', 'falls back on')} {die.label}",
            "escalation": f"raises the stakes with “{die.label}”",
        }[die.source]
        face = scene.face(die)
        roll = f"and rolls a {face}" if scene.counts(face) else f"but rolls only a {face}"
        answer = f" The answer is a new danger: {risk}." if risk and die.source == "escalation" else ""
        return f"{self.name(die.owner)} {deed}, {roll}.{answer}"

    def _reroll(self, beat: Beat, scene: PlayedScene, payment: e.Payment, die: Die) -> str:
        old, new = scene.faces[die.number][die.rerolls : die.rerolls + 2]
        whose = "the GM’s" if die.owner == GM else "the" if die.owner == payment.by else f"{self.name(die.owner)}’s"
        turn = f"but {whose} {old} stays a {new}" if old == new else f"and {whose} {old} becomes a {new}"
        if die.card and scene.counts(old) != scene.counts(new):
            turn += ": a success after all" if scene.counts(new) else ": the success is gone"
        beyond = "" if beat.night.character(payment.by).alive else f"{self.beyond}, "
        return f"{beyond}{self._pays(payment)}, {turn}."

    def _deed(
        self, beat: Beat, scene: PlayedScene, challenge: Challenge, die: Die, card: int, actor: int | None
    ) -> str:
        name, face, what = self.name(actor or die.owner), scene.face(die), quoted_all([scene.words(card)])
        risk, turn = scene.cards[card].kind == "risk", scene.number + len(challenge.dice_on(None))
        verb, there = "stop" if risk else "claim", scene.challenge.dice_on(card)
        if all(other.number != die.number for other in there):
            return f"At first {name} sets out to {verb} {what}."
        stands = scene.standing.cards.get(card)
        if stands is None or stands.needs != 1 or scene.counts(face) != scene.standing.dice[die.number].counts:
            return f"{name} puts a {face} toward {'stopping' if risk else 'claiming'} {what}."
        if not scene.counts(face):
            if risk and scene.last_try(card) is beat:
                effort = _one_of(
                    turn, f"{name}’s {face} is not enough.", f"{name} steps in, but a {face} will not do.",
                    f"With only a {face}, {name} is too late.",
                )  # fmt: skip
                return f"{effort} {_as_they_happen(scene.words(card))}"
            return _one_of(
                turn, f"{name} {'fights' if risk else 'tries for'} {what}, but a {face} is not enough.",
                f"{name}’s {face} is no match for {what}." if risk else f"{what} is beyond {name}’s {face}.",
            )  # fmt: skip
        if any(scene.counts(x.face) and x in there and x.number != die.number for x in challenge.dice_on(card)):
            return f"{name} adds a {face} to {what}."
        if risk:
            return _one_of(
                turn, f"{name} heads off a danger with a {face}: {what}.", f"{what}? Not against {name}’s {face}.",
                f"With a {face}, {name} keeps this from happening: {what}.",
            )  # fmt: skip
        return _one_of(
            turn, f"With a {face}, {name} seizes a chance: {what}.", f"{name} puts a {face} to good use: {what}.",
            f"{name} sees an opening, and takes it with a {face}: {what}.",
        )  # fmt: skip

    def _aftermath(self, scene: PlayedScene) -> list[str]:
        """Of the cards that went badly with no line of their own."""
        outcomes = {card.outcome for card in scene.stakes if card.outcome}
        if not outcomes & {"happened", "lost"}:
            return ["Nothing goes wrong, and nothing is left behind."] if outcomes else []
        untold = [card for card in scene.stakes if not scene.last_try(card.number)]
        happened, lost = ([c.text for c in untold if c.outcome == outcome] for outcome in ("happened", "lost"))
        price = _one_of(scene.number, "Something has to give.", "There is a price.", "Not everything can be helped.")
        if not outcomes & {"stopped", "claimed"}:
            price = "Nothing goes right."
        sentences = [price, _as_they_happen(*happened)] if happened else []
        if lost:
            gone = _agreeing(_one_of(scene.number, "slip~ away", "stay~ out of reach"), len(lost))
            sentences.append(f"{spelled(len(lost), 'chance').capitalize()} {gone}.")  # the stakes name them
        return sentences

    def _results(self, night: Night, scene: PlayedScene, results: tuple[Result, ...]) -> list[str]:
        """Those who fare alike share a sentence; the best off come first."""
        alike: dict[tuple[tuple[str, ...], str], list[int]] = {}
        for result in sorted(results, key=lambda r: (r.fate != "lives", r.stress_lost, -len(r.prizes))):
            left = night.character(result.who).stress - result.stress_lost
            harm: str = result.fate if result.fate != "lives" else "" if not result.stress_lost else "hurt"
            alike.setdefault((result.prizes, "brink" if harm == "hurt" and left == 1 else harm), []).append(result.who)
        sentences = []
        for (prizes, harm), who in alike.items():
            turn, each = scene.number + who[0], " each" if len(who) > 1 else ""
            hurt = {
                "hurt": _one_of(turn, f"lose~ a point of Stress{each}", "pay~ a price in Stress"),
                "brink": _one_of(turn, "drop~ to a last point of Stress", "come~ to the very brink"),
                "hangs on": "hang~ on by a thread",
                "dies": _one_of(turn, "run~ out of luck", "can go no further"),
            }.get(harm, "")
            if prizes:
                won = listed([f"“{prize}”" for prize in prizes if prize] + unnamed(prizes))
                wins = "win~" if hurt else _one_of(turn, "come~ away with", "get~ through, and win~", "make~ off with")
                sentences.append(f"{self.they(who, wins)} {won}{each}{_agreeing(hurt and f', but {hurt}', len(who))}.")
            elif harm == "hurt" and rules_of(scene.challenge).can_be_ignored:
                names, cost = listed(map(self.name, who)), _agreeing(f"lose~ a point of Stress{each}", len(who))
                how = _one_of(turn, "It goes badly for", "It is too much for", "Luck is against")
                sentences.append(f"{how} {names}, who {cost}.")
            elif hurt or not rules_of(scene.challenge).has_pool:
                safe = "hold~ firm" if night.stage == "endgame" else "come~ through unharmed"
                sentences.append(self.they(who, hurt or safe) + ".")
        return sentences


def _agreeing(deed: str, subjects: int) -> str:
    """~ marks where a verb takes an s after a single subject."""
    return deed.replace("~", "s" if subjects == 1 else "")


def unnamed(prizes: tuple[str, ...]) -> list[str]:
    number = prizes.count("")
    return ["a Prize" if number == 1 else spelled(number, "Prize")] if number else []
