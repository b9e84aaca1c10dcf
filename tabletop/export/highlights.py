"""The lines that a recap can be made of, each with a guess at how much the table will care."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from tabletop.audience.deaths import where
from tabletop.export.beats import Beat, PlayedScene, is_veiled
from tabletop.export.chapters import last_words
from tabletop.limits import MAX_TEXT
from tabletop.rules import events as e
from tabletop.rules.state import PARTY, Card, Night
from tabletop.words import folded, isolated, listed

Part = Literal["ending", "won", "cost", "fell", "said", "cast"]
_MOST_PLACES = 4  # with deaths in more scenes than this, they are told by round
_LONGEST_QUOTE = 220  # characters; a longer one is offered a sentence at a time
_SENTENCE_END = re.compile(r"(?<=[.!?…؟])(?<!\b[A-Z][a-z]\.)(?<!\bMrs\.)\s+(?![a-z])|(?<=[。！？])(?![」”])")


class Highlight(NamedTuple):
    part: Part
    text: str
    worth: float  # at 0 or less it is only offered
    when: float = 0  # from 0 at the first scene to 1 at the last
    by: str = ""  # whose line it is
    scene: PlayedScene | None = None
    last_words: bool = False


def highlights(night: Night, beats: list[Beat]) -> list[Highlight]:
    """`night` and `beats` are the players'. Each wording comes once, and later scenes are worth more."""
    scenes = {scene: at for at, scene in enumerate(dict.fromkeys(beat.scene for beat in beats if beat.scene), 1)}
    resolved = [scene for scene in scenes if scene.challenge.resolved]
    found = [
        *_ending(night),
        *(line for scene in resolved for line in _cards(night, scene)),
        *(line for scene in resolved for line in _contest(night, scene)),
        *_prizes(night, resolved),
        *_marks(night, beats),
        *_fallen(night, beats),
        *_said(night, beats),
        Highlight("cast", isolated(f"With {listed(x.name for x in night.seated if x.presence == 'here')}."), 1),
    ]
    best: dict[str, Highlight] = {}
    for at, line in enumerate(found):
        late = scenes[line.scene] / len(scenes) if line.scene else 0
        text = " ".join(line.text.split())
        worth = line.worth + 1.5 * late if line.worth > 0 else line.worth
        line = line._replace(text=text, worth=worth, when=late + at / 1e9)
        if folded(text) and len(text) <= MAX_TEXT and worth > best.get(folded(text), line._replace(worth=-99)).worth:
            best[folded(text)] = line
    return sorted(best.values(), key=lambda line: (get_args(Part).index(line.part), line.when))


def _ending(night: Night) -> Iterator[Highlight]:
    if night.winner:
        yield Highlight("ending", isolated(f"{night.name(night.winner)} escapes."), 1)
    elif night.ending == "nobody":
        yield Highlight("ending", "Nobody escapes.", 1)


def _cards(night: Night, scene: PlayedScene) -> Iterator[Highlight]:
    for card in scene.stakes:
        if stands := scene.standing.cards.get(card.number):
            dice = scene.challenge.dice_on(card.number)
            fought = min(len(dice), 3) / 3 + any(die.says for die in dice) / 2 + (card.needs - 1) / 2
            fought += bool(card.effects) / 2 + bool(card.pushed_by)
            text = card.text + (" (at a cost)" if stands.cost else "")
            doers = list(dict.fromkeys(stands.succeeded))
            match stands.outcome:
                case "claimed" if not _takers(scene, card):
                    yield Highlight("won", _with_names(night, card.text, doers, stands.cost), 4 + fought, scene=scene)
                case "stopped":
                    by = f" by {listed(map(night.name, doers), most=4)}" if doers else ""
                    yield Highlight("won", f"Stopped{isolated(by)}: {isolated(text)}", 1 + fought, scene=scene)
                case "happened":
                    hurt = [who for who in _hurt(scene) if not card.threatens or who in card.threatens]
                    yield Highlight("cost", _with_names(night, text, hurt), 4 + fought, scene=scene)
                case "lost" if card.text not in night.won:
                    yield Highlight("cost", isolated(f"Lost: {text}"), 0.5 + fought, scene=scene)


def _contest(night: Night, scene: PlayedScene) -> Iterator[Highlight]:
    """Its risks have no outcomes: they are what those who lost Stress faced. Of several, the first is the likeliest."""
    risks, hurt = [card for card in scene.stakes if card.kind == "risk"], _hurt(scene)
    if hurt and not scene.standing.cards:
        for at, card in enumerate(risks):
            yield Highlight("cost", _with_names(night, card.text, hurt), 0 if at else 3 + len(hurt) / 2, scene=scene)


def _hurt(scene: PlayedScene) -> list[int]:
    return [result.who for result in scene.challenge.results if result.stress_lost]


def _with_names(night: Night, text: str, who: list[int], at_a_cost: bool = False) -> str:
    names = isolated(listed(map(night.name, who), most=4)) + (", at a cost" if at_a_cost else "")
    return f"{isolated(text.removesuffix('.'))} ({names})" if who else text


def _prizes(night: Night, scenes: list[PlayedScene]) -> Iterator[Highlight]:
    """A special Prize is offered in several scenes, and has one line."""
    holders: dict[str, list[int]] = {}
    latest: dict[str, PlayedScene] = {}
    for scene in scenes:
        for card in scene.stakes:
            for name, who in _takers(scene, card).items():
                holders[name], latest[name] = list(dict.fromkeys(holders.get(name, []) + who)), scene
    for name, who in holders.items():
        worth = (4.5 if latest[name].challenge.taken else 3.5) + (night.winner in who)
        yield Highlight("won", _with_names(night, name, who), worth, scene=latest[name])


def _takers(scene: PlayedScene, card: Card) -> dict[str, list[int]]:
    """Who has a Prize from that reward, by its name. In a contest with one reward, its winners have that."""
    challenge, takers = scene.challenge, dict[str, list[int]]()
    for taken in challenge.taken:
        if taken.card == card.number:
            takers.setdefault(taken.name, []).append(taken.who)
    is_the_only = [x.number for x in challenge.in_play if x.kind == "reward"] == [card.number]
    for result in challenge.results:
        if card.prize and card.prize in result.prizes:
            takers.setdefault(card.prize, []).append(result.who)
        elif result.prizes and is_the_only and not (challenge.taken or card.outcome or card.prize):
            takers.setdefault(card.text, []).append(result.who)
    return takers


def _at_the_start(beats: list[Beat]) -> dict[tuple[int, str, str], int]:
    """For each trait that has changed in play, by its latest name and holder: how many there were before any did."""
    counts: dict[tuple[int, str, str], int] = {}
    for beat in beats:
        match beat.event:
            case e.TraitChanged(holder, before, after, handed) if beat.scene and after:
                was = counts.get((holder, before.kind, before.name), before.count) if before else 0
                if handed and not before:  # it is no gain, unless it was one for whoever gave it
                    was = counts.get((handed[0], after.kind, after.name), after.count)
                key = holder, after.kind, after.name
                counts[key] = was if before else max(was, counts.get(key, 0))
            case e.TraitChanged(holder, before) if beat.scene and before:
                counts.setdefault((holder, before.kind, before.name), before.count)
    return counts


def _marks(night: Night, beats: list[Beat]) -> Iterator[Highlight]:
    """What the night has left on the sheets, and the named Prizes that it used up."""
    had, last = _at_the_start(beats), beats[-1].scene if beats else None
    rewards = folded(" ".join(night.won))
    conditions: dict[str, list[str]] = {}
    for holder in (PARTY, *(sheet.id for sheet in night.seated)):
        whose = "" if holder == PARTY else f"{night.name(holder)}’s "
        for trait in night.traits(holder):
            was = had.get((holder, trait.kind, trait.name), trait.count)
            if trait.kind == "condition" and not was:
                conditions.setdefault(trait.name, []).append(night.holder_name(holder))
            elif trait.kind == "asset" and not was:
                text = "Gained: " + _with_names(night, trait.name, [holder] if holder else [])
                yield Highlight("won", text, 0 if folded(trait.name) in rewards else 1, scene=last)  # its card says it
            elif trait.kind == "counter" and trait.count < was:
                yield Highlight("cost", isolated(f"{whose}{trait.name}: {was} → {trait.count}"), 2, scene=last)
    for name, who in conditions.items():
        yield Highlight("cost", isolated(f"{listed(who, most=4)}: {name}"), 3.5, scene=last)
    for beat in beats:
        if isinstance(beat.event, e.Rerolled | e.Healed) and beat.event.payment.prize and not beat.touched:
            spent = f"{night.name(beat.event.payment.by)} spent “{beat.event.payment.prize}”"
            yield Highlight("cost", isolated(spent), 0, scene=beat.scene)


def _fallen(night: Night, beats: list[Beat]) -> Iterator[Highlight]:
    deaths = {beat.event.who: beat for beat in beats if isinstance(beat.event, e.Died)}
    by_scene: dict[str, list[tuple[int, Beat]]] = {}
    by_stage: dict[str, list[tuple[int, Beat]]] = {}
    for who, beat in sorted(deaths.items(), key=lambda death: death[1].id):
        if not night.character(who).alive:
            scene, stage = beat.scene if beat.comes_with(e.Resolved) else None, where(beat.night.stage)
            title = scene.beats[0].told(scene.challenge.title) if scene else ""
            by_scene.setdefault(f"in “{title}”" if 0 < len(title) <= 50 else stage, []).append((who, beat))
            by_stage.setdefault(stage, []).append((who, beat))
    for place, fallen in (by_scene if len(by_scene) <= _MOST_PLACES else by_stage).items():
        names = listed(night.name(who) for who, _ in fallen)
        yield Highlight("fell", isolated(f"{names}, {place}"), 9, scene=fallen[0][1].scene)


def _said(night: Night, beats: list[Beat]) -> Iterator[Highlight]:
    """A line is likelier to be a good one if it was typed on a death, on a spend or for a die, or closes the night."""
    closing = max((beat.id for beat in beats if isinstance(beat.event, e.Resolved)), default=None)
    final_words = {beat.id for beat in last_words(beats).values()}
    before: e.Event | None = None
    for beat in beats:
        if beat.line is None or is_veiled(beat):
            continue
        who: int | None = None
        words, worth = "", 2.0
        match beat.event:
            case e.Noted(words):
                is_closing = closing is not None and beat.id > closing
                worth += 1.5 if is_closing else isinstance(before, e.Rerolled | e.Healed | e.Died)
            case e.LastWordsSaid(dead, words) if beat.id in final_words and not night.character(dead).alive:
                who, worth = dead, worth + 2
            case e.LastWordsSaid() | e.Opened() | e.CardChanged() | e.RoundBegan() | e.StageChanged():
                continue
            case e.Placed(die, _, actor, words) if beat.night.challenge:
                who, worth = actor or beat.night.challenge.die(die).owner, worth + 0.5
            case e.Overruled(says=words):
                pass
        before = beat.event
        text = beat.told(words)
        by = night.name(who) if who and night.name(who) not in text else ""
        is_long, is_last = len(text) > _LONGEST_QUOTE, beat.id in final_words
        for each in _SENTENCE_END.split(text) if is_long else [text]:
            yield Highlight("said", each, worth - is_long + _ring(night, each), 0, by, beat.scene, is_last)


def _ring(night: Night, text: str) -> float:
    """A line that stands alone is neither a jotting nor a paragraph, and has someone in it."""
    if len(text) < (12 if text.isascii() else 5) or len(text) > _LONGEST_QUOTE or "://" in text:
        return -9
    length = min(len(text), 70) / 35 - max(0, len(text) - 130) / 60
    names = any(x.name in text for x in night.characters) or any(x.name in text for x in night.world)
    if text[0].islower() and len(text) < 40 and not names:
        return -9
    return length + names + bool(re.search('["“!！]', text)) / 2 - text[0].islower()
