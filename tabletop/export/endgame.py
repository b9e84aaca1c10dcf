"""The Endgame can run to dozens of rolls. Those in which nobody falls are told together."""

from collections import Counter

from tabletop.export.beats import Beat, PlayedScene
from tabletop.export.prose import Narrator, quoted_all, spelled
from tabletop.rules import events as e
from tabletop.rules.challenges import rules_of
from tabletop.words import isolated, listed


def is_quiet(scene: PlayedScene) -> bool:
    """An Endgame roll that ended nobody, and that nobody put into words."""
    challenge = scene.challenge
    worded = any(b.line and not b.line.secret and (b.retold or isinstance(b.event, e.Noted)) for b in scene.beats)
    dull = challenge.resolved and all(result.fate != "dies" for result in challenge.results)
    return rules_of(challenge).repeats and dull and not (challenge.title or scene.stakes or worded)


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{spelled(number)} times"


def summary(narrator: Narrator, beats: list[Beat]) -> str:
    """Of a run of quiet rolls, and of the Prizes spent among them."""
    rolls = sum(isinstance(beat.event, e.Opened) for beat in beats)
    results = [result for beat in beats if isinstance(beat.event, e.Resolved) for result in beat.event.results]
    losses = Counter(result.who for result in results if result.stress_lost)
    firm = list(dict.fromkeys(result.who for result in results if result.who not in losses))
    worst = [who for who in sorted(losses) if losses[who] == max(losses.values())]
    sentences = ["The dice fall" if rolls == 1 else f"For {spelled(rolls, 'roll')} nobody gives way"]
    if rolls == 1 and losses:
        sentences[0] += ", and " + narrator.they(*((firm, "alone hold~ firm") if firm else (worst, "all suffer~")))
        if len(losses) <= len(firm):
            sentences[0] = "The dice fall, and " + narrator.they(worst, "lose~ ground")
    elif losses:
        sentences.append("It wears on all alike" if len(worst) == len(losses) > 1 and not firm else "")
        sentences[1] = sentences[1] or narrator.they(worst, "take~ the worst of it")
        sentences[1] += f", while {narrator.they(firm, 'never falter~')}" if firm else ""
    close = sum(any(r.fate == "hangs on" for r in b.event.results) for b in beats if isinstance(b.event, e.Resolved))
    if close:
        when = "It" if rolls == 1 else f"{_times(close).capitalize()} it"
        sentences.append(f"{when} should be the end of them all, and still they hang on")
    return isolated(". ".join(sentences + _spending(narrator, beats)) + ".")


def _spending(narrator: Narrator, beats: list[Beat]) -> list[str]:
    own: Counter[int] = Counter()
    kind: Counter[tuple[int, int]] = Counter()
    rerolls: dict[bool, Counter[int]] = {True: Counter(), False: Counter()}
    named = []
    for beat in beats:
        if isinstance(event := beat.event, e.Healed | e.Rerolled):
            by = event.payment.by
            named.append(event.payment.prize)
            if isinstance(event, e.Rerolled):
                rerolls[beat.night.character(by).alive][by] += 1
            elif event.who == by:
                own[by] += 1
            else:
                kind[by, event.who] += 1
    sentences = []
    if own:
        prizes = "a Prize" if own.total() == 1 else spelled(own.total(), "Prize")
        sentences.append(narrator.they(sorted(own), f"use~ up {prizes} just to stay standing"))
    if kind:
        heals = (
            f"{narrator.name(by)} heals {narrator.name(who)}" + (f" {_times(n)}" if n > 1 else "")
            for (by, who), n in kind.items()
        )
        sentences.append(f"Even now, {listed(heals)}")
    if living := rerolls[True]:
        sentences.append(narrator.they(sorted(living), f"force~ the dice {_times(living.total())}"))
    if dead := rerolls[False]:
        sentences.append(f"{narrator.beyond}, {narrator.they(sorted(dead), f'meddle~ {_times(dead.total())}')}")
    if names := list(dict.fromkeys(filter(None, named))):
        sentences.append(f"That is the last of {quoted_all(names)}")
    return sentences
