"""What is left of an adventure, as things stand. Branches that were not taken are no part of it (C22)."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, takewhile
from typing import NamedTuple

from tabletop.prep.cards import PreparedScene
from tabletop.prep.identity import with_identity
from tabletop.prep.pointers import pointers_in
from tabletop.prep.when import When
from tabletop.rules.play.circumstances import countdown_due
from tabletop.rules.play.effects import due
from tabletop.rules.state import Night
from tabletop.rules.story import course
from tabletop.rules.story.facts import all_hold


class Outlook(NamedTuple):
    scenes: dict[int, PreparedScene]  # that may still be played, by their numbers
    fewest: int  # on the shortest path to the end
    most: int


def outlook(night: Night, count_parts: bool = True) -> Outlook:
    """`count_parts` counts a later part of a long scene (C11) as a scene of its own."""
    left = course.unplayed(night)
    counted = {number for number, scene in left.items() if count_parts or not scene.continues}
    if night.has_rounds or not course.branches(night):
        return Outlook(left, len(counted), len(counted))
    if night.conclusion:
        return Outlook({}, 0, 0)
    holds = cache(partial(all_hold, night))
    playable = {scene.identity: number for number, scene in left.items() if holds(scene.when)}
    in_line = list(course.in_line(night))
    lengths: dict[int, tuple[int, int]] = {}
    path: set[int] = set()

    def following(number: int) -> list[int]:
        ways = [way for way in left[number].ways if way.leads_to in playable and holds(way.when)]
        ways = [way for way in ways if playable[way.leads_to] not in path]
        ways = [way for way in ways if way.text] or ways[:1]
        later = [each for each in in_line if each > number and each not in path]
        return [playable[way.leads_to] for way in ways] or later[:1]

    def length_from(numbers: list[int]) -> tuple[int, int]:
        for number in numbers:
            if number not in lengths:
                path.add(number)
                fewest, most = length_from(following(number))
                path.remove(number)
                own = int(number in counted)
                lengths[number] = fewest + own, most + own
        return min((lengths[x][0] for x in numbers), default=0), max((lengths[x][1] for x in numbers), default=0)

    at_the_fork = [playable[way.leads_to] for way in course.ways_due(night)]
    coming = course.next_prepared(night) if course.is_mid_adventure(night) else None
    fewest, most = length_from(at_the_fork or ([coming] if coming else []))
    return Outlook({number: left[number] for number in sorted(lengths)}, fewest, most)


def still_open(night: Night) -> When:
    """Gives the tests that pick the next scene, if this one's cards or its countdown may yet turn them."""
    challenge, last = night.challenge, course.last_played(night)
    if challenge is None or last is None or night.way_taken or night.ways or not course.branches(night):
        return ()
    cards = challenge.cards if night.open_challenge else [each.card for each in due(night)]
    touched = {effect.identity for card in cards for effect in card.effects}
    if clock := countdown_due(night):
        touched.add(clock.identity)
    tests = (test for when in _gates(night, last) for test in when)
    return tuple(test for test in tests if any(pointer.identity in touched for pointer in pointers_in(test)))


def _gates(night: Night, last: PreparedScene) -> Iterator[When]:
    """Gives the tests of each scene that could follow, until one is sure to."""
    left = course.unplayed(night)
    ways = [(way, scene) for way in last.ways if (scene := with_identity(left.values(), way.leads_to))]
    if any(way.text and not (way.when or scene.when) for way, scene in ways):
        return  # the players will choose, whatever happens
    led_to = {way.leads_to for scene in night.prepared_scenes for way in scene.ways}
    place = course.number_of(night, last.identity) or 0
    by_a_way = ((*way.when, *scene.when) for way, scene in sorted(ways, key=lambda each: not each[0].text))
    in_turn = (scene.when for number, scene in left.items() if number > place and scene.identity not in led_to)
    yield from takewhile(bool, chain(by_a_way, in_turn))
