"""Works out which scenes and endings of a scenario can be reached. When in doubt, it says that they can."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tabletop.limits import MAX_WAYS
from tabletop.prep.branches import Way
from tabletop.prep.document import Document
from tabletop.prep.givens import Givens, givens_of
from tabletop.prep.names import Known
from tabletop.prep.pointers import Pointer
from tabletop.prep.when import SIGNS, Reading, When
from tabletop.words import folded, quoted

_CANNOT_HOLD = "its tests can never all hold"
_MOST_SKIPPED = 4  # scenes with tests that a chart draws a line past


class Link(NamedTuple):
    """A way, with the place of the scene that it leads to."""

    way: Way
    to: int | None


class Reach:
    """`lost_scenes` and `lost_endings` say, by its place, why each one cannot be reached."""

    def __init__(self, document: Document) -> None:
        self._scenes = document.scenes
        self.givens = givens_of(document)
        self._so_far = Givens(document)  # by the scenes that have been reached
        self.links = _links(document)
        self.sources: dict[int, set[int]] = defaultdict(set)  # the scenes whose ways lead to each
        for number, links in enumerate(self.links):
            for link in links:
                if link.to is not None:
                    self.sources[link.to].add(number)
        reached = self._reached()
        self.lost_scenes = {n: self._why_lost(n, reached) for n in range(len(self._scenes)) if n not in reached}
        reasons = ((number, self._why_no_ending(document, number)) for number in range(len(document.endings)))
        self.lost_endings = {number: reason for number, reason in reasons if reason}

    def _reached(self) -> set[int]:
        """Plays every scene that can open, until no more can: each may give what another's tests ask for."""
        reached: set[int] = set()
        waiting = {(n, scene.when) for n, scene in enumerate(self._scenes) if n not in self.sources}
        while opened := {number for number, when in waiting if self._can_hold(when)}:
            reached |= opened
            for number in opened:
                self._so_far.add_cards(self._scenes[number].cards)
                waiting |= {(x.to, self._tests_of(x)) for x in self._usable(number) if x.to is not None}
            waiting = {(number, when) for number, when in waiting if number not in reached}
        return reached

    def _tests_of(self, link: Link) -> When:
        return link.way.when if link.to is None else (*link.way.when, *self._scenes[link.to].when)

    def _usable(self, number: int) -> list[Link]:
        """Leaves out the jumps that never get their turn, as some other way is always open."""
        links = self.links[number]
        always = [
            link
            for link in links
            if link.to is not None and link.to != number and self.sources[link.to] == {number}
            if not self._tests_of(link)
        ]
        if any(link.way.text for link in always):
            return [link for link in links if link.way.text]
        last_jump = links.index(always[0]) if always else len(links)
        return [link for at, link in enumerate(links) if link.way.text or at <= last_jump]

    def _can_hold(self, when: When) -> bool:
        readings = [self.givens.reading(test) for test in when]
        return not any(map(self._waits, readings)) and self._agree(readings)

    def _waits(self, reading: Reading) -> bool:
        """Says whether a test asks for what only a scene that is not reached gives."""
        asks_for_it = reading.form != "compares" and not reading.negated
        # What nothing gives has a warning of its own, and may come from an earlier night.
        return asks_for_it and bool(self._so_far.lacking(reading)) and not self.givens.lacking(reading)

    def _why_lost(self, number: int, reached: set[int]) -> str:
        if not self._can_hold(self._scenes[number].when):
            return _CANNOT_HOLD
        if self.sources[number] & reached:
            return "no way to it can ever be open"
        return "the only ways to it are from scenes that cannot come before it"

    def _why_no_ending(self, document: Document, number: int) -> str:
        """Says why an ending cannot come, if so. The first that holds is proposed, so all before it must fail."""
        when = document.endings[number].when
        if not self._can_hold(when):
            return _CANNOT_HOLD
        sure = self._first_that_cannot_fail([ending.when for ending in document.endings[:number]], when)
        if sure is None:
            return ""
        earlier = document.endings[sure]
        why = "it or one before it holds whenever this one could" if earlier.when else "has no tests"
        return f"{quoted(earlier.title)} comes before it, and {why}"

    def _first_that_cannot_fail(self, whens: Sequence[When], granted: When = ()) -> int | None:
        """Finds the list of tests that must hold, if those before it have failed."""
        must_hold = [self.givens.reading(test) for test in granted]
        for number, when in enumerate(whens):
            opposites = (_opposite(self.givens.reading(test)) for test in when)
            ways_to_fail = [opposite for opposite in opposites if self._agree([*must_hold, opposite])]
            if not ways_to_fail:
                return number
            if len(ways_to_fail) == 1:
                must_hold += ways_to_fail
        return None

    def next_in_line(self, number: int) -> list[int]:
        """Lists the scenes that may follow this one with no way taken, if that can happen."""
        ways = [self._tests_of(link) for link in self.links[number] if link.to is not None and link.to > number]
        later = [n for n in range(number + 1, len(self._scenes)) if not self.sources.get(n)][:_MOST_SKIPPED]
        sure = self._first_that_cannot_fail([*ways, *(self._scenes[n].when for n in later)])
        return later if sure is None else later[: max(0, sure + 1 - len(ways))]

    def has_too_many_ways(self, number: int) -> bool:
        """Says whether more of a scene's ways can be open at once than the wall shows."""
        offered = [self._tests_of(link) for link in self.links[number] if link.way.text and link.to is not None]
        readings = [[self.givens.reading(test) for test in when] for when in offered]
        return self._can_add(MAX_WAYS + 1, readings, [])

    def _can_add(self, count: int, ways: list[list[Reading]], holding: list[Reading]) -> bool:
        """Says whether the tests of that many of the ways can hold, beside those that do."""
        return count == 0 or any(
            self._agree([*holding, *way]) and self._can_add(count - 1, ways[at + 1 :], [*holding, *way])
            for at, way in enumerate(ways)
            if len(ways) - at >= count
        )

    def _agree(self, readings: Iterable[Reading]) -> bool:
        """Says whether some state of things lets them all hold. Tests of different things never disagree."""
        by_subject: dict[tuple[str, ...], list[Reading]] = defaultdict(list)
        for reading in map(self._as_comparison, readings):
            by_subject[(reading.form, *map(folded, reading.names))].append(reading)
        return all(
            any(all(_holds(reading, state) for reading in about_one) for state in self._states(about_one))
            for about_one in by_subject.values()
        )

    def _as_comparison(self, reading: Reading) -> Reading:
        """Turns the bare name of a counter or a clock into what it means, so that it meets the other tests of it."""
        given = self.givens.things.get(folded(reading.names[0]))
        if reading.form == "has" and given and given.kind in ("counter", "clock"):
            return reading._replace(form="compares", sign=">=", value=str(given.size or 1))
        return reading

    def _states(self, readings: Sequence[Reading]) -> list[bool | int | str]:
        """Lists enough states of one thing to tell its tests apart."""
        first = readings[0]
        if first.form == "has":
            return [False, True]
        if first.form == "is":
            return ["", *(folded(reading.value) for reading in readings)]
        if len(first.names) == 2:
            return [-1, 0, 1]  # the difference between them
        given = self.givens.things.get(folded(first.names[0]))
        near = {0, *(int(reading.value) + step for reading in readings for step in (-1, 0, 1))}
        return [number for number in near if 0 <= number <= (given.size if given and given.size else number)]


def _holds(reading: Reading, state: bool | int | str) -> bool:
    if reading.form == "compares":
        return bool(SIGNS[reading.sign](int(state), int(reading.value or 0))) != reading.negated
    is_so = state == folded(reading.value) if reading.form == "is" else bool(state)
    return is_so != reading.negated


def _opposite(reading: Reading) -> Reading:
    return reading._replace(negated=not reading.negated)


def _links(document: Document) -> list[list[Link]]:
    places = {scene.identity: number for number, scene in reversed([*enumerate(document.scenes)])}
    known = Known(scenes=document.scenes)

    def place_of(way: Way) -> int | None:
        place = places.get(way.leads_to)
        if not way.leads_to or (place is not None and document.scenes[place].title == way.scene):
            return place
        return places.get(known.linked(Pointer("scene", way.scene, way.leads_to)).identity)

    return [[Link(way, place_of(way)) for way in scene.ways] for scene in document.scenes]
