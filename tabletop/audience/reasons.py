"""Why a prepared thing applies or does not, in words for the GM (C21)."""

from typing import NamedTuple

from tabletop.prep.branches import Way
from tabletop.prep.cards import PreparedCard, PreparedScene
from tabletop.prep.identity import Id, with_identity
from tabletop.prep.when import When
from tabletop.rules.state import Night
from tabletop.rules.story import course
from tabletop.rules.story.facts import all_hold, verdicts
from tabletop.words import isolated, listed, quoted


class Reason(NamedTuple):
    """Something prepared that has tests, and how they stand."""

    text: str
    why: str
    when: When
    applies: bool = True
    card: PreparedCard | None = None  # that was kept back


def because(night: Night, when: When) -> str:
    """Gives "Because Senna lived", or "Not now, as Senna is dead". With no tests, nothing."""
    judged = verdicts(night, when)
    if failing := [verdict.why for verdict in judged if not verdict.holds]:
        return isolated(f"Not now, as {listed(dict.fromkeys(failing))}")
    return isolated(f"Because {listed(dict.fromkeys(verdict.why for verdict in judged))}") if judged else ""


def asides(night: Night, scene: Id) -> list[Reason]:
    """Gives a prepared scene's asides that apply now."""
    prepared = with_identity(night.prepared_scenes, scene)
    applying = (aside for aside in (prepared.asides if prepared else ()) if all_hold(night, aside.when))
    return [Reason(aside.text, because(night, aside.when), aside.when) for aside in applying]


def before_the_scene(night: Night, scene: PreparedScene) -> tuple[Reason, ...]:
    """Says why a scene comes or does not, and gives its asides."""
    last = course.last_played(night)
    jumps = [way.when for way in (last.ways if last else ()) if way.leads_to == scene.identity and not way.text]
    holding = [when for when in jumps if all_hold(night, when)]
    when = (*next(iter(holding or jumps), ()), *scene.when)
    own = [Reason("", because(night, when), when, all_hold(night, when))] if when else []
    return (*own, *asides(night, scene.identity))


def in_the_scene(night: Night) -> tuple[Reason, ...]:
    """Gives the asides of the scene that is played or has just been, and the cards that it kept back."""
    cards = (
        Reason(f"Not dealt: {card.text}", because(night, card.when), card.when, applies=False, card=card)
        for card in kept_back(night)
    )
    return (*asides(night, night.challenge.prepared), *cards) if night.challenge else ()


def kept_back(night: Night) -> list[PreparedCard]:
    """Gives the open scene's prepared cards that have tests, and are not on the table."""
    challenge = night.open_challenge
    scene = with_identity(night.prepared_scenes, challenge.prepared) if challenge else None
    if challenge is None or scene is None:
        return []
    dealt = {card.identity for card in challenge.cards}
    return [card for card in scene.cards if card.when and card.identity not in dealt]


def ways_on(night: Night) -> list[Reason]:
    """Gives the ways that are on offer or are due, with where each leads, and then the last scene's others."""
    last = course.last_played(night)
    offered = night.ways or course.ways_due(night)
    others = [way for way in (last.ways if last else ()) if way.text and way not in offered]
    return [*(_way(night, way, True) for way in offered), *(_way(night, way, False) for way in others)]


def _way(night: Night, way: Way, is_offered: bool) -> Reason:
    scene = with_identity(night.prepared_scenes, way.leads_to) if way.leads_to else None
    if scene is None:
        return Reason(way.text, "To an empty scene" if is_offered else "It leads to no scene", (), is_offered)
    when = (*way.when, *scene.when)
    why = "It has been played" if scene.identity in night.played else because(night, when)
    leads = isolated(f"To {quoted(scene.title)}") if scene.title else "To a prepared scene"
    return Reason(way.text, " · ".join(filter(None, (leads, why))), when, is_offered)


def all_tests(night: Night) -> When:
    """Gives every test of the scenario: the last scene's first, then those of what is to come."""
    last = course.last_played(night)
    scenes = (*([last] if last else []), *course.unplayed(night).values(), *night.prepared_scenes)
    whens: list[When] = []
    for scene in scenes:
        whens += [scene.when, *(card.when for card in scene.cards)]
        whens += [*(aside.when for aside in scene.asides), *(way.when for way in scene.ways)]
    whens += [ending.when for ending in (night.scenario.endings if night.scenario else ())]
    return tuple(dict.fromkeys(test for when in whens for test in when))
