"""Finds the mistakes in a document that would go wrong at the table."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from tabletop.limits import MAX_WAYS
from tabletop.prep.address import Address, cards_of, get, noun, picture_uses
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.coverage import faults
from tabletop.prep.document import Document
from tabletop.prep.givens import Givens
from tabletop.prep.identity import with_name
from tabletop.prep.names import Known, known_in, near_name, nearest_name
from tabletop.prep.reach import Reach
from tabletop.prep.when import Test, read_test, words_of
from tabletop.words import folded, quoted

_MOST_WARNINGS = 50

table_faults = lru_cache(maxsize=512)(faults)


class Problem(NamedTuple):
    at: Address
    place: str
    text: str
    stops_play: bool = False


def problems(document: Document, is_missing: Callable[[str], bool] = lambda picture: False) -> list[Problem]:
    """`is_missing` says whether the store lacks the picture or the sound with that hash."""
    found = [*story_problems(document)]
    for section in ("characters", "clocks", "tables", "pictures", "world"):
        seen, one = set(), noun((section,))
        for number, item in enumerate(getattr(document, section)):
            name, place = folded(item.name), item.name.strip() or f"{one.title()} {number + 1}"
            reserved = section == "characters" and name == "gm"
            if not name or name in seen or reserved:
                text = "That name belongs to the GM’s die." if reserved else f"This {one} needs a name of its own."
                found.append(Problem((section, number), place, text, section == "characters"))
            seen.add(name)
            if section == "tables":
                found += [Problem((section, number), place, fault) for fault in table_faults(item)]
    return [
        *found,
        *_of_abilities(document),
        *_missing_pictures(document, is_missing),
        *_missing_sounds(document, is_missing),
    ]


def _missing_sounds(document: Document, is_missing: Callable[[str], bool]) -> Iterator[Problem]:
    places = {scene.sound: ("scenes", number) for number, scene in enumerate(document.scenes)}
    for sound in document.own_sounds:
        if is_missing(sound.hash):
            yield Problem(places.get(sound, ()), sound.name, "This sound’s file is missing.")


@lru_cache(maxsize=1)  # each pane of the editor asks, at every key
def story_problems(document: Document) -> tuple[Problem, ...]:
    """Finds those of its cards, tests, ways and endings, which a note or a file can be warned of as it is read."""
    reach = Reach(document)
    doubt_about_effect = cache(partial(_doubt_about_effect, known_in(document), _counters(document)))
    doubt_about_test = cache(partial(_doubt_about_test, reach.givens))
    found: list[tuple[Address, str, bool]] = []
    for at, card in cards_of(document):
        found += [(at, mistake, True) for mistake in _mistakes_in(card)]
        found += [(at, doubt_about_effect(effect), False) for effect in card.effects if folded(effect.name)]
    for at in _tested_parts(document):
        tests = enumerate(get(document, at).when)
        found += [((*at, "when", number), doubt_about_test(test), False) for number, test in tests]
    found += [(at, text, False) for at, text in (*_of_ways(document, reach), *_of_endings(document, reach))]
    return tuple(Problem(at, _place(document, at), text, stops_play) for at, text, stops_play in found if text)


def warnings_about(document: Document) -> list[str]:
    """Gives the first of those as sentences."""
    found = [f"{problem.place}: {problem.text}" for problem in story_problems(document)]
    more = len(found) - _MOST_WARNINGS
    return [*found[:_MOST_WARNINGS], f"The editor lists {more:,} more things to check."] if more > 1 else found


def _place(document: Document, at: Address) -> str:
    """Words an address, as in “The reef, card 2”."""
    part = get(document, at[:2]).title or f"{noun(at[:2]).title()} {at[1] + 1}"
    return part if len(at) < 4 or at[2] == "when" else f"{part}, {noun(at[:4])} {at[3] + 1}"


def _tested_parts(document: Document) -> Iterator[Address]:
    for number, scene in enumerate(document.scenes):
        yield "scenes", number
        for key in ("cards", "asides", "ways"):
            yield from (("scenes", number, key, place) for place in range(len(getattr(scene, key))))
    yield from (("endings", number) for number in range(len(document.endings)))


def _offer(near: str) -> str:
    return f" Did you mean {quoted(near)}?" if near else ""


def _doubt_about_test(givens: Givens, test: Test) -> str:
    reading = givens.reading(test)
    if not folded(words_of(test)):
        return "A test is blank."
    if not (lacking := givens.lacking(reading)):
        return ""
    if reading.form == "is":
        near = nearest_name(reading.value, givens.statuses[folded(reading.names[0])].values())
        return f"Nothing gives {reading.names[0]} the status {quoted(reading.value)}.{_offer(near)}"
    near = nearest_name(lacking[0], (given.name for given in givens.things.values()))
    if not near and (as_typed := read_test(test)).form == "is":
        near = nearest_name(as_typed.names[0], givens.entries.values())
    return f"A test asks for {quoted(lacking[0])}, which nothing here has or gives.{_offer(near)}"


def _of_ways(document: Document, reach: Reach) -> Iterator[tuple[Address, str]]:
    for number, links in enumerate(reach.links):
        for place, (way, to) in enumerate(links):
            at = ("scenes", number, "ways", place)
            if to is None and way.scene:
                near = nearest_name(way.scene, (scene.title for scene in document.scenes))
                yield at, f"There is no scene called {quoted(way.scene)}, so this way is never open.{_offer(near)}"
            elif to is None:
                yield at, "This way leads to no scene, so it is never open."
            elif to == number:
                yield at, "This way leads back to its own scene, so it is never open."
        if reach.has_too_many_ways(number):
            text = f"More than {MAX_WAYS} ways can be open at once, and the wall shows only the first {MAX_WAYS}."
            yield ("scenes", number, "ways"), text
        if number in reach.lost_scenes:
            yield ("scenes", number), f"This scene cannot be reached: {reach.lost_scenes[number]}."


def _of_endings(document: Document, reach: Reach) -> Iterator[tuple[Address, str]]:
    for number, ending in enumerate(document.endings):
        if not folded(ending.title) or folded(ending.title) in (folded(x.title) for x in document.endings[:number]):
            yield ("endings", number), "This ending needs a title of its own."
        if number in reach.lost_endings:
            yield ("endings", number), f"This ending cannot be reached: {reach.lost_endings[number]}."


def _of_abilities(document: Document) -> Iterator[Problem]:
    for number, trait in enumerate(document.party):
        if trait.kind == "ability":
            yield Problem(("party", number), trait.name, "An ability belongs to a character: the party rolls no die.")
    for seat, sheet in enumerate(document.characters):
        for number, trait in enumerate(sheet.traits):
            if trait.kind == "ability" and not trait.on:
                at = ("characters", seat, "traits", number)
                yield Problem(at, f"{sheet.name}, {trait.name}", "This ability needs a face to work on.", True)


def _missing_pictures(document: Document, is_missing: Callable[[str], bool]) -> Iterator[Problem]:
    """Each once: in the list, or else where it is used."""
    places = {picture: (at, "A picture") for at, picture in picture_uses(document).items()}
    places |= {one.hash: (("pictures", number), one.name) for number, one in enumerate(document.pictures)}
    for picture, (at, place) in places.items():
        if is_missing(picture):
            yield Problem(at, place, "This picture’s file is missing.")


def _mistakes_in(card: PreparedCard) -> Iterator[str]:
    if not folded(card.text):
        yield "This card has no words."
    if card.prize and card.kind == "risk":
        yield "Only a reward can carry a special Prize."
    yield from ("An effect has no name." for effect in card.effects if not folded(effect.name))


def _doubt_about_effect(known: Known, counters: set[str], effect: Effect) -> str:
    if effect.kind in ("clock", "table"):
        things = known.things(effect.kind)
        if with_name(things, effect.name):
            return ""
        near = nearest_name(effect.name, (thing.label for thing in things))
        return f"There is no {effect.kind} called {quoted(effect.name)} here.{_offer(near)}"
    if near := near_name(known, effect):
        return f"Nothing is called {quoted(effect.name)}.{_offer(near)}"
    subject, verb, _ = effect.name.partition(" is ")
    if verb and effect.hits_a_sheet and (near := nearest_name(subject, (entry.name for entry in known.world))):
        return f"Nothing is called {quoted(subject)}, so this sets no status.{_offer(near)}"
    if effect.kind == "counter" and effect.amount < 0 and folded(effect.name) not in counters:
        return f"Nobody has a counter called {quoted(effect.name)} to take from. Give the party one."
    return ""


def _counters(document: Document) -> set[str]:
    """Those that are on a sheet, or that a card can raise."""
    held = (*document.party, *(trait for sheet in document.characters for trait in sheet.traits))
    raised = (effect for _, card in cards_of(document) for effect in card.effects if effect.amount > 0)
    names = [each.name for each in held if each.kind == "counter"] + [x.name for x in raised if x.kind == "counter"]
    return set(map(folded, names))
