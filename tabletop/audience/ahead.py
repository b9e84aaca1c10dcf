"""A prepared scene as the GM reads it before it is played."""

import re

from tabletop.audience.mentions import mentions
from tabletop.audience.public import View
from tabletop.audience.reasons import Reason, because, before_the_scene
from tabletop.audience.stakes import effect_words
from tabletop.odds import pool
from tabletop.prep.cards import PreparedCard, PreparedScene
from tabletop.prep.world import Entry
from tabletop.rules.play import scenes
from tabletop.rules.play.outlook import outlook
from tabletop.rules.scoring import Scoring
from tabletop.rules.state import Challenge, Night
from tabletop.rules.story import course
from tabletop.rules.story.facts import all_hold
from tabletop.words import counted, isolated, listed, quoted, searchable


class CardAhead(View, frozen=True):
    id: int  # its place in the scene, from 0
    kind: str
    text: str
    aside: str
    hidden: bool
    applies: bool  # C21: its tests hold, so it would be dealt
    why: str


class SceneAhead(View, frozen=True):
    number: int
    kicker: str
    title: str
    read: str
    notes: str
    picture: str
    cards: tuple[CardAhead, ...]
    also: str  # cards that it gets from elsewhere
    likely: str
    entries: tuple[Entry, ...]
    reasons: tuple[Reason, ...]


def scene_ahead(night: Night, number: int) -> SceneAhead | None:
    if night.scenario is None or not 1 <= number <= len(night.scenario.scenes):
        return None
    scene = night.scenario.scenes[number - 1]
    more = _also_dealt(night, number, scene)
    also = isolated(f"It also gets {listed((quoted(card.text) for card in more), most=3)}") if more else ""
    return SceneAhead(
        number=number,
        kicker=_kicker(night, number, scene),
        title=scene.title or f"Scene {number}",
        read="\n".join(filter(None, (scene.change, scene.read))),
        notes=scene.notes,
        picture=scene.picture,
        cards=tuple(_card(night, at, card) for at, card in enumerate(scene.cards)),
        also=also,
        likely=_likely(night, [card for card in (*scene.cards, *more) if all_hold(night, card.when)]),
        entries=mentioned(night, scene),
        reasons=before_the_scene(night, scene),
    )


def _kicker(night: Night, number: int, scene: PreparedScene) -> str:
    if scene.identity in night.played:
        return "Played"
    if number != course.coming(night):
        if number not in outlook(night).scenes:
            return "Off their path"
        return f"Round {scene.round}" if scene.round and night.has_rounds else "Later"
    if night.in_rounds and not night.open_challenge:
        return isolated(f"Up next: {listed(map(night.name, scenes.next_cast(night)), most=4)}")
    return "Up next"


def _card(night: Night, at: int, card: PreparedCard) -> CardAhead:
    applies = all_hold(night, card.when)
    return CardAhead(at, card.kind, card.text, _aside(night, card), card.hidden, applies, because(night, card.when))


def _aside(night: Night, card: PreparedCard) -> str:
    parts = (
        "hidden" if card.hidden else "",
        f"needs {card.needs}" if card.needs > 1 else "",
        card.place,
        f"Prize: {card.prize}" if card.prize else "",
        ", ".join(effect_words(night.known.as_called_now(effect)) for effect in card.effects),
    )
    return isolated(" · ".join(filter(None, parts)))


def _also_dealt(night: Night, number: int, scene: PreparedScene) -> list[PreparedCard]:
    """Into the coming scene: held cards, and the round's special Prizes (E9)."""
    if number != course.coming(night):
        return []
    own = {card.prize for card in (*scene.cards, *night.held)}
    return [*night.held, *(offer for offer in course.special_prizes(night) if offer.prize not in own)]


def _likely(night: Night, cards: list[PreparedCard]) -> str:
    """With the dice that they get for nothing."""
    needs = [card.needs for card in cards if not card.hidden]
    if not night.has_pool or not needs or night.stage == "over":
        return ""
    cast = night.open_challenge.who if night.open_challenge else scenes.next_cast(night)
    dice = len(cast) * night.rules.dice_per_character
    won = pool.cards_won(Scoring(night.rules.success_on), needs, [pool.FRESH] * dice).mean
    about = f"{float(won):.1f}".removesuffix(".0")
    return f"{counted(dice, 'die wins', 'dice win')} {about} of {counted(len(needs), 'card')}, on average"


def mentioned(night: Night, scene: PreparedScene | Challenge) -> tuple[Entry, ...]:
    """The entries that the scene names, with or without "the". A person also goes by any one of their names."""
    texts = (scene.title, scene.change, scene.read, scene.notes, *(card.text for card in scene.cards))
    words = _words(" ".join(texts)) if night.world else ""

    def names(entry: Entry) -> list[str]:
        name = _words(entry.name).split()
        name = name[1:] if len(name) > 1 and name[0] in ("the", "a", "an") else name
        surname = entry.kind == "person" and len(name) > 1 and entry.name.split()[-1].istitle()
        return [" ".join(name), *(name[-1:] if surname else ())] if name else []

    def found(name: str) -> bool:
        """Scripts from Thai onward may have no spaces between their words."""
        return f" {name} " in words or (name[0] >= "\u0e00" and name in words)

    named = {at for _, _, at in mentions(night.world, "\n".join(texts))}
    return tuple(entry for at, entry in enumerate(night.world) if at in named or any(map(found, names(entry))))


def _words(text: str) -> str:
    words = re.findall(r"[^\W_]+", searchable(text))
    return f" {' '.join(words)} "
