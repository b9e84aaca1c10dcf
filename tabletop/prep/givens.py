"""What a scenario has or gives, which is all that its tests can ask about."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tabletop.prep.cards import PreparedCard
from tabletop.prep.document import Document
from tabletop.prep.names import known_in
from tabletop.prep.when import ESCAPED, Reading, Test, read_test
from tabletop.words import folded


class Given(NamedTuple):
    name: str
    kind: Literal["fact", "asset", "condition", "counter", "clock"]
    size: int = 0  # of a clock


class Givens:
    """What is there at the start, and what some cards add to that. All is kept under its folded name."""

    def __init__(self, document: Document, cards: Iterable[PreparedCard] = ()) -> None:
        self.things = {ESCAPED: Given(ESCAPED, "fact")}
        self.entries: dict[str, str] = {}
        self.statuses: dict[str, dict[str, str]] = {}
        self.short_names: set[str] = set()  # the GM may put a card itself on a sheet
        known = known_in(document)
        for clock in known.clocks:
            self._add(Given(clock.name, "clock", clock.size))
        for trait in (*known.party, *known.carried):
            if trait.kind in ("asset", "condition", "counter"):
                self._add(Given(trait.name, trait.kind))
        for entry in known.world:
            self._add_status(entry.name, entry.status)
        self.add_cards(cards)

    def add_cards(self, cards: Iterable[PreparedCard]) -> None:
        for card in cards:
            self.short_names.add(folded(card.name))
            for effect in card.effects:
                if effect.kind == "status":
                    self._add_status(effect.name, effect.value)
                elif effect.kind in ("fact", "asset", "condition", "counter") and effect.amount >= 0:
                    self._add(Given(effect.name, effect.kind))

    def _add(self, given: Given) -> None:
        self.things.setdefault(folded(given.name), given)

    def _add_status(self, name: str, status: str) -> None:
        self.entries.setdefault(folded(name), name)  # an effect makes the entry that it lacks
        statuses = self.statuses.setdefault(folded(name), {})
        if status:
            statuses.setdefault(folded(status), status)

    def reading(self, test: Test) -> Reading:
        """Reads a test as play will: “Arm is broken” asks for a status only if Arm is an entry."""
        reading = read_test(test)
        is_one_name = reading.form == "is" and folded(reading.names[0]) not in self.entries
        return reading.as_one_name if is_one_name else reading

    def lacking(self, reading: Reading) -> list[str]:
        """Lists the names in a test, or the status, that nothing here has or gives."""
        if reading.form == "is":
            return [] if folded(reading.value) in self.statuses.get(folded(reading.names[0]), ()) else [reading.value]
        names = ((name, folded(name)) for name in reading.names)
        return [name for name, key in names if key not in self.things and key not in self.short_names]


def givens_of(document: Document) -> Givens:
    return Givens(document, (card for scene in document.scenes for card in scene.cards))
