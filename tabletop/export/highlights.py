"""The lines that a recap can be made of, each with a guess at how much the table will care."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple, get_args

from tabletop.audience.deaths import where
from tabletop.audience.story import LineId
from tabletop.export.beats import Beat, PlayedScene, is_veiled
from tabletop.export.chapters import last_words
from tabletop.limits import MAX_TEXT
from tabletop.prep.identity import Id, with_identity
from tabletop.prep.sheets import Trait
from tabletop.prep.world import Entry
from tabletop.rules import events as e
from tabletop.rules.evolve.parts import subject_of
from tabletop.rules.state import PARTY, Card, Night
from tabletop.words import folded, isolated, listed, stopped

Part = Literal["ending", "turned", "won", "cost", "fell", "said", "cast"]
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
    sources: frozenset[e.RecapSource] = frozenset()  # several, where they come to the same words


def _from(event: LineId | None, part: str = "") -> frozenset[e.RecapSource]:
    return frozenset([e.RecapSource(event, part)])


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
        *_turns(night, beats),
        *_fallen(night, beats),
        *_said(night, beats),
        Highlight(
            "cast",
            isolated(f"With {listed(x.name for x in night.seated if x.presence == 'here')}."),
            1,
            sources=_from(None, "cast"),
        ),
    ]
    best: dict[str, Highlight] = {}
    for at, line in enumerate(found):
        late = scenes[line.scene] / len(scenes) if line.scene else 0
        text = " ".join(line.text.split())
        worth = line.worth + 1.5 * late if line.worth > 0 else line.worth
        line = line._replace(text=text, worth=worth, when=late + at / 1e9)
        if folded(text) and len(text) <= MAX_TEXT:
            same = best.get(folded(text), line)
            best[folded(text)] = (line if worth > same.worth else same)._replace(sources=line.sources | same.sources)
    return sorted(best.values(), key=lambda line: (get_args(Part).index(line.part), line.when))


def _ending(night: Night) -> Iterator[Highlight]:
    if night.winner:
        yield Highlight("ending", isolated(f"{night.name(night.winner)} escapes."), 1, sources=_from(None, "ending"))
    elif night.ending == "nobody":
        yield Highlight("ending", "Nobody escapes.", 1, sources=_from(None, "ending"))
    if night.conclusion:
        yield Highlight("ending", isolated(stopped(night.conclusion.title)), 1, sources=_from(None, "conclusion"))


def _cards(night: Night, scene: PlayedScene) -> Iterator[Highlight]:
    for card in scene.stakes:
        if stands := scene.standing.cards.get(card.number):
            dice = scene.challenge.dice_on(card.number)
            fought = min(len(dice), 3) / 3 + any(die.says for die in dice) / 2 + (card.needs - 1) / 2
            fought += any(effect.name for effect in card.effects) / 2 + bool(card.pushed_by)
            text = card.text + (" (at a cost)" if stands.cost else "")
            doers = list(dict.fromkeys(stands.succeeded))
            line = partial(Highlight, scene=scene, sources=_from(scene.dealt[card.number]))
            match stands.outcome:
                case "claimed" if not _takers(scene, card):
                    yield line("won", _with_names(night, card.text, doers, stands.cost), 4 + fought)
                case "stopped":
                    by = f" by {listed(map(night.name, doers), most=4)}" if doers else ""
                    yield line("won", f"Stopped{isolated(by)}: {isolated(text)}", 1 + fought)
                case "happened":
                    hurt = [who for who in _hurt(scene) if not card.threatens or who in card.threatens]
                    yield line("cost", _with_names(night, text, hurt), 4 + fought)
                case "lost" if card.text not in night.won:
                    yield line("cost", isolated(f"Lost: {text}"), 0.5 + fought)


def _contest(night: Night, scene: PlayedScene) -> Iterator[Highlight]:
    """Its risks have no outcomes: they are what those who lost Stress faced. Of several, the first is the likeliest."""
    risks, hurt = [card for card in scene.stakes if card.kind == "risk"], _hurt(scene)
    if hurt and not scene.standing.cards:
        for at, card in enumerate(risks):
            worth = 0 if at else 3 + len(hurt) / 2
            yield Highlight(
                "cost", _with_names(night, card.text, hurt), worth, scene=scene, sources=_from(scene.dealt[card.number])
            )


def _hurt(scene: PlayedScene) -> list[int]:
    return [result.who for result in scene.challenge.results if result.stress_lost]


def _with_names(night: Night, text: str, who: list[int], at_a_cost: bool = False) -> str:
    names = isolated(listed(map(night.name, who), most=4)) + (", at a cost" if at_a_cost else "")
    return f"{isolated(text.removesuffix('.'))} ({names})" if who else text


def _prizes(night: Night, scenes: list[PlayedScene]) -> Iterator[Highlight]:
    """A special Prize is offered in several scenes, and has one line."""
    holders: dict[str, list[int]] = {}
    latest: dict[str, PlayedScene] = {}
    sources: dict[str, frozenset[e.RecapSource]] = {}
    for scene in scenes:
        for card in scene.stakes:
            for nth, (name, who) in enumerate(_takers(scene, card).items()):
                sources.setdefault(name, _from(scene.dealt[card.number], f"prize {nth}"))
                holders[name], latest[name] = list(dict.fromkeys(holders.get(name, []) + who)), scene
    for name, who in holders.items():
        worth = (4.5 if latest[name].challenge.taken else 3.5) + (night.winner in who)
        yield Highlight("won", _with_names(night, name, who), worth, scene=latest[name], sources=sources[name])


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


def _marks(night: Night, beats: list[Beat]) -> Iterator[Highlight]:
    """Tells what the night has left on the sheets, and the named Prizes that it used up."""
    start = next((beat.night for beat in beats if beat.scene), night)
    last = beats[-1].scene if beats else None
    rewards = folded(" ".join(night.won))
    handed = _handed_over(start, beats)
    conditions: dict[str, list[tuple[int, Trait]]] = {}
    for holder in (PARTY, *(sheet.id for sheet in night.seated)):
        whose = "" if holder == PARTY else f"{night.name(holder)}’s "
        for trait in night.traits(holder):
            was = _count(start, holder, trait)
            line = partial(Highlight, scene=last, sources=_of_trait(holder, trait))
            if trait.kind == "condition" and not was:
                conditions.setdefault(trait.name, []).append((holder, trait))
            elif trait.kind == "asset" and not was and (holder, trait.identity) not in handed:
                text = "Gained: " + _with_names(night, trait.name, [holder] if holder else [])
                yield line("won", text, 0 if folded(trait.name) in rewards else 1)  # its card says it
            elif trait.kind == "counter" and trait.count < was:
                yield line("cost", isolated(f"{whose}{trait.name}: {was} → {trait.count}"), 2)
    for name, held in conditions.items():
        who = listed((night.holder_name(holder) for holder, _ in held), most=4)
        sources = frozenset[e.RecapSource]().union(*(_of_trait(*each) for each in held))
        yield Highlight("cost", isolated(f"{who}: {name}"), 3.5, scene=last, sources=sources)
    for beat in beats:
        if isinstance(beat.event, e.Rerolled | e.Healed) and beat.event.payment.prize and not beat.touched:
            spent = f"{night.name(beat.event.payment.by)} spent “{beat.event.payment.prize}”"
            yield Highlight("cost", isolated(spent), 0, scene=beat.scene, sources=_from(beat.id))


def _of_trait(holder: int, trait: Trait) -> frozenset[e.RecapSource]:
    return _from(None, f"{trait.kind} {trait.identity} of {holder}")


def _count(night: Night, holder: int, trait: Trait) -> int:
    sheet = night.traits(holder) if holder <= len(night.characters) else ()
    return sum(each.count for each in sheet if (each.kind, each.identity) == (trait.kind, trait.identity))


def _handed_over(start: Night, beats: list[Beat]) -> set[tuple[int, Id]]:
    """Finds who was only handed an asset that was there at the start, which is no gain."""
    handed: set[tuple[int, Id]] = set()
    for beat in beats:
        match beat.event:
            case e.TraitChanged(holder, None, Trait() as asset, (giver, _)):
                if _count(start, giver, asset) or (giver, asset.identity) in handed:
                    handed.add((holder, asset.identity))
    return handed


def _turns(night: Night, beats: list[Beat]) -> Iterator[Highlight]:
    """Tells where the story turned: the ways that were taken, and what became of the people in it."""
    taken = {subject_of(x.night, x.event): x.id for x in beats if isinstance(x.event, e.WayChosen)}  # minds change
    for beat in beats:
        line = partial(Highlight, "turned", scene=beat.scene, sources=_from(beat.id))
        match beat.event:
            case e.WayChosen(way) if beat.id in taken.values():
                yield line(isolated(beat.told(f"They chose: {way.text}")), 4)
            case e.EntryChanged(_, Entry() as entry) if beat.line:
                if (now := with_identity(night.world, entry.identity)) and now.status == entry.status:
                    yield line(isolated(beat.told(f"{now.name} is {now.status}")), 4.5)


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
        yield Highlight(
            "fell", isolated(f"{names}, {place}"), 9, scene=fallen[0][1].scene, sources=_from(fallen[0][1].id)
        )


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
        for nth, each in enumerate(_SENTENCE_END.split(text) if is_long else [text]):
            source = _from(beat.id, f"sentence {nth}")
            yield Highlight("said", each, worth - is_long + _ring(night, each), 0, by, beat.scene, is_last, source)


def _ring(night: Night, text: str) -> float:
    """Rates how well a line stands alone: it is neither a jotting nor a paragraph, and has someone in it."""
    if len(text) < (12 if text.isascii() else 5) or len(text) > _LONGEST_QUOTE or "://" in text:
        return -9
    names_someone = any(x.name in text for x in night.characters) or any(x.name in text for x in night.world)
    is_jotted = text[0].islower()
    if is_jotted and len(text) < 40 and not names_someone:
        return -9
    for_length = min(len(text), 70) / 35 - max(0, len(text) - 130) / 60
    for_a_name = 1 if names_someone else 0
    for_a_voice = 0.5 if re.search('["“!！]', text) else 0
    for_haste = -1 if is_jotted else 0
    return for_length + for_a_name + for_a_voice + for_haste
