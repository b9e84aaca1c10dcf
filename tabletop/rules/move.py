"""One command while it is being decided: the events so far, and the night that they give."""

from collections.abc import Callable, Iterable

from tabletop.rules.challenges import rules_of
from tabletop.rules.events import Event
from tabletop.rules.evolve import evolve
from tabletop.rules.state import PARTY, Card, Challenge, Character, Die, Group, Night, Subject
from tabletop.words import Refusal, folded, listed

# (the die's identity, its sides) -> its face
Roller = Callable[[tuple[int | str, ...], int], int]
# (a step, an event in it) -> the deed that its line of story tells of
Subjects = Callable[[int, int], Subject | None]


class Move:
    """The look-ups refuse, with the reason, when what they are asked for is not there."""

    def __init__(self, night: Night, roller: Roller, subjects: Subjects | None = None) -> None:
        self.night = night
        self.roller = roller
        self.subjects = subjects
        self.events: list[Event] = []
        self.name = ""

    def record(self, *events: Event) -> None:
        for event in events:
            self.events.append(event)
            self.night = evolve(self.night, event)

    def face(self, typed: int | None, *identity: int | str) -> int:
        if typed is None:
            return self.roller((self.night.rolls, *identity), 6)
        if not 1 <= typed <= 6:
            raise Refusal(f"A die shows 1 to 6, not {typed}.")
        return typed

    def character(self, name: str) -> Character:
        everyone = self.night.characters
        for character in everyone:
            if character.name == name:
                return character
        for character in everyone:
            if folded(character.name) == folded(name):
                return character
        names = listed(character.name for character in self.night.seated)
        raise Refusal(f"Nobody is called “{name[:40]}”. The characters are {names}.")

    def present(self, name: str) -> Character:
        character = self.character(name)
        if character.presence != "here":
            raise Refusal(f"{character.name} is {'away' if character.presence == 'away' else 'written out'}.")
        return character

    def living(self, name: str) -> Character:
        character = self.present(name)
        if not character.alive:
            raise Refusal(f"{character.name} is dead.")
        return character

    def in_scene(self, name: str) -> Character:
        character = self.living(name)
        if character.id not in self.challenge.who:
            raise Refusal(f"{character.name} is not in this scene.")
        return character

    def group(self, names: Iterable[str], find: Callable[[str], Character]) -> Group:
        """In seat order."""
        found = sorted(find(name).id for name in names)
        for who in found:
            if found.count(who) > 1:
                raise Refusal(f"{self.night.name(who)} is named twice.")
        return tuple(found)

    def holder(self, name: str | None) -> int:
        return PARTY if name is None else self.character(name).id

    @property
    def challenge(self) -> Challenge:
        challenge = self.night.open_challenge
        if challenge is None:
            raise Refusal("No challenge is open.")
        return challenge

    @property
    def pool(self) -> Challenge:
        self.need_pool()
        return self.challenge

    def need_pool(self) -> None:
        if not rules_of(self.challenge).has_pool:
            raise Refusal("This challenge has no dice pool: each die is rolled against the GM's.")

    def card(self, number: int) -> Card:
        try:
            return self.challenge.card(number)
        except LookupError:
            raise Refusal(f"There is no card {number}.") from None

    def die(self, number: int) -> Die:
        try:
            return self.challenge.die(number)
        except LookupError:
            raise Refusal(f"There is no die {number}.") from None

    def need_stress(self) -> None:
        if not self.night.has_stress:
            raise Refusal(f"{self.night.plays.title} has no rounds, Stress or Prizes.")

    def need_no_challenge(self) -> None:
        if self.night.open_challenge:
            raise Refusal("A challenge is still open. Resolve it or call it off first.")
