"""A night's events, each with its line of story and with hindsight about its challenge."""

from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.audience.story import Line, LineId, Story
from tabletop.audience.telling import Telling
from tabletop.rules import events as e
from tabletop.rules.challenges import rules_of, standing
from tabletop.rules.challenges.kind import Standing
from tabletop.rules.evolve import evolve
from tabletop.rules.state import Card, Challenge, Die, Night
from tabletop.session.session import Session


@dataclass(eq=False)
class PlayedScene:
    """A challenge as it closed, or as it stands."""

    number: int
    challenge: Challenge
    night: Night  # the last in which that challenge stood
    cards: dict[int, Card] = field(default_factory=dict)  # removed ones too; a struck one has no text
    dealt: dict[int, LineId] = field(default_factory=dict)
    faces: dict[int, list[int]] = field(default_factory=dict)  # each die's faces in turn, with slips corrected
    beats: list["Beat"] = field(default_factory=list)  # from its opening to its close

    @cached_property
    def standing(self) -> Standing:
        return standing(self.night)

    def counts(self, face: int) -> bool:
        """Whether a die with this face is shown as a success."""
        return rules_of(self.challenge).counts(self.challenge, Die(0, 0, face), None)

    def face(self, die: Die) -> int:
        return self.faces[die.number][die.rerolls]

    def words(self, card: int) -> str:
        """Empty for a card that is struck out, or that was hidden at the close."""
        return "" if self.cards[card].hidden or self.challenge.framed else self.cards[card].text

    @property
    def stakes(self) -> list[Card]:
        return [self.cards[card.number] for card in self.challenge.cards if self.words(card.number)]

    def last_try(self, card: int) -> "Beat | None":
        """For a card that went badly, the failed die whose line tells of it, so that the aftermath need not."""
        stands = self.standing.cards.get(card)
        if not (stands and self.challenge.resolved) or stands.won or stands.needs != 1 or self.is_reworded:
            return None
        there = [die.number for die in self.challenge.dice_on(card)]
        tries = [
            (beat, event) for beat in self.beats
            if isinstance(event := beat.event, e.Placed) and event.card == card and event.die in there and beat.line
        ]  # fmt: skip
        if not tries:
            return None
        beat, placed = tries[-1]
        was_rerolled = any(isinstance(b.event, e.Rerolled) and b.id > beat.id for b in self.beats)
        return None if beat.retold or placed.says or was_rerolled else beat

    @property
    def is_reworded(self) -> bool:
        """Whether the GM has put the outcome in other words, which nothing else may then contradict."""
        return any(isinstance(beat.event, e.Resolved) and beat.retold for beat in self.beats)


class Beat(NamedTuple):
    id: LineId
    event: e.Event
    step: tuple[e.Event, ...]
    night: Night  # just before the event
    scene: PlayedScene | None
    line: Line | None  # None if the story has none for it, or none that this reader may see
    retold: str | None  # "" if struck out

    def comes_with(self, *kinds: type) -> bool:
        return any(isinstance(event, kinds) for event in self.step)


def beats_of(session: Session, telling: Telling, gm: bool, retold: dict[LineId, str]) -> list[Beat]:
    """`retold` is applied here and not by the story, as the chronicle has more lines, such as one for each card."""
    steps = session.steps[: session.cursor]
    as_played = copy(session)
    as_played.steps = [
        replace(step, events=()) if any(isinstance(x, e.Retold) for x in step.events) else step for step in steps
    ]
    lines = {line.id: line for line in Story(as_played, telling).lines(secrets=gm) if retold.get(line.id) != ""}
    beats: list[Beat] = []
    night, scene = session.states[0], None
    for at, step in enumerate(steps):
        for index, event in enumerate(step.events):
            if isinstance(event, e.Opened):
                scene = PlayedScene(scene.number + 1 if scene else 1, event.challenge, night)
            beat = Beat((at, index), event, step.events, night, scene, lines.get((at, index)), retold.get((at, index)))
            beats.append(beat)
            night = evolve(night, event)
            if scene and (night.open_challenge or beat.night.open_challenge):
                scene.beats.append(beat)
            if scene and night.challenge:
                scene.challenge, scene.night = night.challenge, night
                _remember(scene, beat, retold)
    return beats


def _remember(scene: PlayedScene, beat: Beat, retold: dict[LineId, str]) -> None:
    match beat.event:
        case e.CardAdded(card):
            scene.dealt[card.number] = beat.id
        case e.Rolled(dice):
            scene.faces |= {die.number: [die.face] for die in dice}
        case e.DieAdded(die):
            scene.faces[die.number] = [die.face]
        case e.Rerolled(_, number, face):
            scene.faces[number].append(face)
        case e.FaceCorrected(number, face):
            scene.faces[number][-1] = face
    if isinstance(beat.event, e.CardAdded | e.CardChanged | e.Overruled | e.Resolved):
        for card in scene.challenge.cards:
            scene.cards[card.number] = replace(card, text=retold.get(scene.dealt[card.number], card.text))
