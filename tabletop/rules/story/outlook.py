"""What is left of an adventure, as things stand. Branches that were not taken are no part of it (C22)."""

from typing import NamedTuple

from tabletop.prep.cards import PreparedScene
from tabletop.rules.state import Night
from tabletop.rules.story import course
from tabletop.rules.story.facts import all_hold


class Outlook(NamedTuple):
    scenes: dict[int, PreparedScene]  # that may still be played, by their numbers
    fewest: int  # on the shortest path to the end
    most: int


def outlook(night: Night) -> Outlook:
    left = course.unplayed(night)
    if night.has_rounds or not course.branches(night):
        return Outlook(left, len(left), len(left))
    if night.conclusion:
        return Outlook({}, 0, 0)
    playable = {scene.identity: number for number, scene in left.items() if all_hold(night, scene.when)}
    in_line = list(course.in_line(night))
    lengths: dict[int, tuple[int, int]] = {}
    path: set[int] = set()

    def following(number: int) -> list[int]:
        ways = [way for way in left[number].ways if way.leads_to in playable and all_hold(night, way.when)]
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
                lengths[number] = fewest + 1, most + 1
        return min((lengths[x][0] for x in numbers), default=0), max((lengths[x][1] for x in numbers), default=0)

    at_the_fork = [playable[way.leads_to] for way in course.ways_due(night)]
    coming = course.next_prepared(night) if course.is_mid_adventure(night) else None
    fewest, most = length_from(at_the_fork or ([coming] if coming else []))
    return Outlook({number: left[number] for number in sorted(lengths)}, fewest, most)
