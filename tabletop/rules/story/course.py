"""The course of a scenario: which of its scenes are behind the players, and which comes next (C22, E9)."""

from tabletop.limits import MAX_WAYS
from tabletop.prep.branches import Way
from tabletop.prep.cards import PreparedCard, PreparedScene
from tabletop.prep.identity import Id, with_identity
from tabletop.rules.state import Night
from tabletop.rules.story.facts import all_hold


def unplayed(night: Night) -> dict[int, PreparedScene]:
    """Gives the prepared scenes that are not yet played, by their numbers from 1."""
    played = set(night.played)
    return {number: scene for number, scene in enumerate(night.prepared_scenes, 1) if scene.identity not in played}


def number_of(night: Night, scene: Id) -> int | None:
    return next((number for number, each in enumerate(night.prepared_scenes, 1) if each.identity == scene), None)


def last_played(night: Night) -> PreparedScene | None:
    """Where the story branches, a scene that was brought in during play is a detour, and moves it nowhere."""
    own = night.as_read.scenes if night.as_read and branches(night) else night.prepared_scenes
    played = (identity for identity in reversed(night.played) if with_identity(own, identity))
    scenes = (with_identity(night.prepared_scenes, identity) for identity in played)
    return next(filter(None, scenes), None)


def is_open(night: Night, way: Way) -> bool:
    """Says whether a way's tests hold, and it leads to a scene that can still be played."""
    scene = with_identity(unplayed(night).values(), way.leads_to)
    return scene is not None and all_hold(night, (*way.when, *scene.when))


def _chosen(night: Night) -> Way | None:
    """Gives the prepared way that was taken. A made-up one is a detour, which leaves the others open."""
    return night.way_taken if night.way_taken and night.way_taken.leads_to else None


def _open_ways(night: Night) -> list[Way]:
    scene = None if _chosen(night) else last_played(night)
    return [way for way in scene.ways if is_open(night, way)] if scene else []


def ways_due(night: Night) -> tuple[Way, ...]:
    """Gives the last scene's ways that can be offered, until one is taken."""
    return tuple(way for way in _open_ways(night) if way.text)[:MAX_WAYS]


def in_line(night: Night) -> dict[int, PreparedScene]:
    """Gives the unplayed scenes that come in their turn: their tests hold, and no way leads to them."""
    led_to = {way.leads_to for scene in night.prepared_scenes for way in scene.ways}
    left = unplayed(night).items()
    return {number: scene for number, scene in left if scene.identity not in led_to and all_hold(night, scene.when)}


def _led_to(night: Night) -> int | None:
    """Gives the scene that the chosen way leads to, or a jump."""
    way = _chosen(night) or (None if ways_due(night) else next(iter(_open_ways(night)), None))
    return number_of(night, way.leads_to) if way and way.leads_to not in night.played else None


def next_prepared(night: Night) -> int | None:
    """Proposes a scene: where a way leads; or else the first for this round, or the first after the last played."""
    if night.has_rounds and not night.in_rounds:
        return None
    if number := _led_to(night):
        return number
    left = in_line(night)
    if night.has_rounds:
        return next((number for number, scene in left.items() if scene.round in (night.round, None)), None)
    last = last_played(night)
    place = (last and number_of(night, last.identity)) or 0
    return next((number for number in left if number > place), next(iter(left), None))


def is_mid_adventure(night: Night) -> bool:
    """Says whether the adventure has further to go. A game in rounds is never taken up again."""
    if night.has_rounds or night.scenario is None or night.conclusion:
        return False
    last = last_played(night)
    if last is None:
        return True
    behind = (last.identity,) if branches(night) else night.played  # a branch may be listed after the scene it rejoins
    place = max(number_of(night, scene) or 0 for scene in behind)
    has_later = any(number > place for number in in_line(night))
    return has_later or bool(ways_due(night) or _led_to(night))


def branches(night: Night) -> bool:
    """Says whether the scenario is more than a plain list, of which every scene is there to be played."""
    return any(scene.ways or scene.when for scene in night.prepared_scenes)


def is_at_a_fork(night: Night) -> bool:
    return bool(night.ways or (ways_due(night) and (night.in_rounds or not night.has_rounds)))


def has_run_its_course(night: Night) -> bool:
    """Says whether only the ending is left of an adventure that has been begun."""
    if night.has_rounds or not night.played or night.ways:
        return False
    return not (is_mid_adventure(night) if branches(night) else unplayed(night))


def coming(night: Night) -> int | None:
    """Gives the scene that is played next, unless the players have still to choose, or the ending comes first."""
    return None if is_at_a_fork(night) or has_run_its_course(night) else next_prepared(night)


def special_prizes(night: Night) -> list[PreparedCard]:
    """Gives the round's special Prizes (E9), with those of its scenes to come: each must be open to everyone."""
    if not night.in_rounds:
        return []
    coming = (scene for scene in in_line(night).values() if scene.round == night.round)
    cards = (x for scene in coming for x in scene.cards if x.prize and not x.hidden and all_hold(night, x.when))
    first: dict[str, PreparedCard] = {}
    for card in (*night.offers, *cards):
        first.setdefault(card.prize, card)
    return list(first.values())
