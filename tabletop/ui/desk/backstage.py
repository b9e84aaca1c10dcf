"""Commands that it takes a secret to put together. None is given away, so they serve when players can see."""

from collections.abc import Callable

from tabletop.prep.pictures import Picture
from tabletop.prep.sounds import Loop, Sound
from tabletop.prep.tables import Table
from tabletop.rules import commands as c
from tabletop.rules.state import Card, Night
from tabletop.rules.story import course, sounds
from tabletop.rules.story.facts import all_hold
from tabletop.sights import stored_as
from tabletop.words import folded, unused


class Backstage:
    def __init__(self, night: Night, tables: Callable[[Night], list[Table]]) -> None:
        self._night = night
        self._tables = tables

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self._night.challenge.cards if self._night.challenge else ()

    @property
    def coming(self) -> int | None:
        return course.coming(self._night)

    @property
    def has_run_its_course(self) -> bool:
        return course.has_run_its_course(self._night)

    @property
    def has_scenes_left(self) -> bool:
        return course.is_mid_adventure(self._night) and bool(course.unplayed(self._night))

    @property
    def loop(self) -> Loop | None:
        """The room hears it, but its name is not for a screen that players see."""
        return sounds.playing(self._night)

    def playing(self, sound: Sound) -> c.PlaySound:
        """Plays a stored sound, under the name that it has in the night or one that no other has."""
        known = {name: loop for name, loop in sounds.loops_of(self._night).items() if isinstance(loop, Sound)}
        same = (name for name, loop in known.items() if loop.hash == sound.hash)
        return c.PlaySound(name=next(same, None) or unused(sound.name, known), hash=sound.hash)

    def opening(self, number: int | None) -> c.Scene:
        """Opens a prepared scene: on its picture and words if it has any, and as talk if it has no cards."""
        if not (number and self._night.scenario):
            return c.Scene(prepared=number)
        scene = self._night.scenario.scenes[number - 1]
        has_cards = any(all_hold(self._night, card.when) for card in scene.cards)
        return c.Scene(prepared=number, framed=scene.has_opening or not has_cards)

    def reveals(self) -> list[c.Reveal]:
        """Gives a command for each hidden card, in order."""
        return [c.Reveal(card.number) for card in self._cards if card.hidden]

    def card_move(self, card: int, onto: int) -> c.MoveCard:
        """Gives a card another's place, which counts the hidden ones too."""
        return c.MoveCard(card, [each.number for each in self._cards].index(onto) + 1)

    def table_roll(self, at: int, roll: int | None = None) -> c.RollTable:
        """Rolls the table that has that place in `Desk.tables`."""
        return c.RollTable(self._tables(self._night)[at], roll)

    def ideas(self, table: str) -> list[str]:
        """Lists a table's rows, to be dealt or shown. Whoever asks must keep them off a screen that players see."""
        found = (each for each in self._tables(self._night) if folded(each.name) == folded(table))
        return list(dict.fromkeys(row.text for each in found for row in each.rows))

    def name_of(self, picture: Picture) -> str | None:
        """Gives the name that a picture has in the night, if it is there."""
        return next((each.name for each in self._night.pictures if each.hash == stored_as(picture.hash)), None)

    def taking(self, picture: Picture) -> c.TakePicture:
        """Takes a picture into the night, under a name that no other has."""
        name = unused(picture.name, (each.name for each in self._night.pictures))
        return c.TakePicture(name=name, hash=stored_as(picture.hash))
