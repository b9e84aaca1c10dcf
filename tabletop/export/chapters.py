"""Sets a night's beats in order as chapters, scenes and paragraphs."""

from tabletop.audience.story import LineId
from tabletop.export import endgame
from tabletop.export.beats import Beat, PlayedScene
from tabletop.export.blocks import Block, BlockKind, Passage
from tabletop.export.prose import Narrator, spelled
from tabletop.rules import events as e
from tabletop.rules.challenges import rules_of
from tabletop.rules.state import GM, Card, Night
from tabletop.words import isolated, listed, stopped

_CHAPTERS = {
    "round 1": ("Round one", "Each alone", ""),
    "round 2": ("Round two", "Paths cross", "They begin to find one another."),
    "round 3": ("Round three", "Strength in numbers", "The small bands become larger ones."),
    "round 4": ("Round four", "The way out", "They are all together now, and the way out comes into sight."),
    "endgame": ("The Endgame", "Only one can get out", "There is no more putting it off."),
    "last turn": ("The last turn", "One roll left", "One is left, and one roll."),
}
_KINDS: dict[str, BlockKind] = {
    "note": "narration",
    "handout": "narration",
    "change": "change",
    "death": "death",
    "ending": "ending",
}
_LONGEST_HEADING = 80
_LONGEST_PARAGRAPH = 560


def chapters(night: Night, beats: list[Beat], narrator: Narrator, gm: bool, parted: bool) -> list[Block]:
    """With `parted`, a run of Endgame rolls ends wherever it was once reworded, though it keeps its first words."""
    book = _Book(night, beats, narrator, gm, parted)
    for beat in beats:
        book.take(beat)
    book.sum_up()
    if night.stage != "over" and book.blocks:
        book.turn_page()
    return book.blocks


def paragraphs(kind: BlockKind, text: str, label: str = "") -> list[Block]:
    """Prepared text may run to several paragraphs."""
    parts = [Passage(part.strip()) for part in text.splitlines() if part.strip()]
    return [Block(kind, parts, label)] if parts else []


class _Book:
    def __init__(self, night: Night, beats: list[Beat], narrator: Narrator, gm: bool, parted: bool) -> None:
        self.night, self.narrator, self.gm, self.parted = night, narrator, gm, parted
        self.blocks: list[Block] = []
        # A round begins as its last scene resolves, but what is narrated next is still that scene's aftermath.
        self.next_chapter = [self._heading("round 1")] if night.has_rounds else []
        self.worded = False  # whether the GM gave that chapter its opening words
        self.quiet: list[Beat] = []
        self.scenes = 0
        self.paragraph = ""  # what the last paragraph is about, while it can take more
        self.last_words = _last_words(beats)

    def take(self, beat: Beat) -> None:
        event, scene, line = beat.event, beat.scene, beat.line
        in_quiet_roll = scene is not None and endgame.is_quiet(scene)
        if isinstance(event, e.Opened) and scene:
            if in_quiet_roll:
                self.turn_page()
                self.quiet.append(beat)
            else:
                self._open(beat, scene)
        elif self.quiet and isinstance(event, e.Retold) and (event.step, event.event) == self.quiet[0].id:
            if self.parted or self.quiet[0].retold is not None:
                self.sum_up()  # the GM's words cover the rolls so far, and no later ones
        elif isinstance(event, e.RoundBegan | e.StageChanged):
            self._announce(beat, event.stage)
        elif line is None:
            if isinstance(event, e.Resolved) and beat.night.stage == "last turn" and beat.retold != "":
                self._add("prose", Passage(beat.retold or self.narrator.tell(beat), beat.id))
        elif self.quiet and not beat.retold and isinstance(event, e.Rolled | e.Rerolled | e.Healed | e.Resolved):
            self.quiet.append(beat)
        elif isinstance(event, e.Rolled) and scene and not beat.retold:
            self._dice(beat, scene, event)
        elif not isinstance(event, e.LastWordsSaid | e.Drawn | e.CardChanged):
            self._tell(beat, "secret" if line.secret else _KINDS.get(line.topic, "prose"))

    def _tell(self, beat: Beat, kind: BlockKind) -> None:
        event, scene = beat.event, beat.scene
        retold, aside, about = beat.retold, "", "deeds"
        if isinstance(event, e.Placed) and scene and event.card:
            if not scene.words(event.card):
                self._narration_alone(beat)
                return
            aside = stopped(event.says) if event.says and not retold else ""
        elif isinstance(event, e.Overruled) and scene:
            retold = retold if scene.words(event.card) else None
        elif isinstance(event, e.DieAdded) and scene:
            added = [x.card.number for x in beat.step if isinstance(x, e.CardAdded)]
            retold = retold if all(map(scene.words, added)) else None  # the new words may name the card
        elif isinstance(event, e.Resolved) or not beat.night.open_challenge:
            about = "deeds" if scene and not scene.standing.cards else "aftermath"
        if kind == "ending" and self.worded:
            self.turn_page()
        if isinstance(event, e.ClockChanged) and kind == "change":
            kind = "prose"
        if text := retold or self.narrator.tell(beat):
            mark = self.night.character(event.who).colour if isinstance(event, e.Died) else ""
            self._add(kind, Passage(text, beat.id, aside, mark), about)
        if isinstance(event, e.Died) and (words := self.last_words.get(beat.id)):
            self.blocks[-1].passages.append(Passage(words.retold or self.narrator.tell(words), words.id))

    def _narration_alone(self, beat: Beat) -> None:
        """For an action on a card that has since been hidden or struck out."""
        if isinstance(beat.event, e.Placed) and beat.event.says and not beat.retold:
            self._add("narration", Passage(beat.event.says, beat.id))

    def _add(self, kind: BlockKind, passage: Passage, about: str = "") -> None:
        self.sum_up()
        last = self.blocks[-1] if self.blocks else None
        if last and last.kind == kind == "prose" and about and about == self.paragraph and _has_room(last):
            last.passages.append(passage)
        else:
            self.blocks.append(Block(kind, [passage]))
        self.paragraph = "" if passage.aside else about

    def sum_up(self) -> None:
        quiet, self.quiet = self.quiet, []
        if quiet and quiet[0].retold != "":
            self._add("prose", Passage(quiet[0].retold or endgame.summary(self.narrator, quiet), quiet[0].id))

    def turn_page(self) -> None:
        self.blocks += self.next_chapter
        self.next_chapter = []

    def _heading(self, stage: str) -> Block:
        label, title, _ = _CHAPTERS[stage]
        return Block("chapter", [Passage(title)], label)

    def _announce(self, beat: Beat, stage: str) -> None:
        self.sum_up()
        if self.worded:  # otherwise a stage with no scene in it gets no chapter
            self.turn_page()
        scenario = self.night.scenario
        prepared = (
            {"round 4": scenario.sighting, "endgame": scenario.endgame, "last turn": scenario.last_turn}
            if scenario
            else {}
        )
        text = beat.retold or " ".join(prepared.get(stage, "").split()) or _CHAPTERS[stage][2]
        self.next_chapter = [self._heading(stage), *([Block("premise", [Passage(text, beat.id)])] if beat.line else [])]
        self.worded = bool(beat.retold)

    def _open(self, beat: Beat, scene: PlayedScene) -> None:
        self.sum_up()
        self.turn_page()
        challenge, struck = scene.challenge, beat.retold == ""
        title = "" if struck else beat.retold or challenge.title
        lead = challenge.change if beat.retold is None else ""
        if len(title) > _LONGEST_HEADING and beat.retold:
            title, lead = "", title
        line = None if struck or (lead and beat.retold) else beat.id
        names = isolated(listed(map(self.narrator.name, challenge.who)))
        if rules_of(challenge).is_finale:
            self.blocks += [Block("scene", [Passage(title, line)])] if title else []
        elif self.night.has_rounds:
            self.blocks.append(Block("scene", [Passage(title or names, line)], names if title else ""))
        else:
            self.scenes += challenge.part == 1
            count = f"Scene {spelled(self.scenes)}" if challenge.part == 1 else f"Part {spelled(challenge.part)}"
            label = filter(None, (count if title else "", names if challenge.who != beat.night.living else ""))
            kind: BlockKind = "chapter" if challenge.part == 1 else "scene"
            self.blocks.append(Block(kind, [Passage(title or count, line)], " · ".join(label)))
        if lead:
            self.blocks.append(Block("premise", [Passage(" ".join(lead.split()), beat.id if beat.retold else None)]))
        if not struck:
            self.blocks += paragraphs("premise", challenge.read)
        if self.gm:
            self.blocks += paragraphs("secret", challenge.notes)
        stakes = [_stake(scene, card) for card in scene.stakes]
        self.blocks += [Block("stakes", stakes)] if stakes else []
        self.paragraph = ""

    def _dice(self, beat: Beat, scene: PlayedScene, rolled: e.Rolled) -> None:
        dice = [
            Passage(self.night.owner_name(die.owner), beat.id, face=scene.face(die),
                    good=scene.counts(scene.face(die)),
                    mark="gm" if die.owner == GM else self.night.character(die.owner).colour)
            for die in rolled.dice
        ]  # fmt: skip
        self.blocks.append(Block("dice", dice))


def _stake(scene: PlayedScene, card: Card) -> Passage:
    stands = scene.standing.cards.get(card.number) if scene.challenge.resolved else None
    outcome: str = "" if stands is None or scene.is_reworded else stands.outcome
    if outcome and stands and stands.overruled:
        outcome = f"{outcome}, by a ruling"
    return Passage(card.text, scene.dealt[card.number], outcome, card.kind, good=bool(stands and stands.won))


def _has_room(paragraph: Block) -> bool:
    return sum(len(passage.text) for passage in paragraph.passages) < _LONGEST_PARAGRAPH


def _last_words(beats: list[Beat]) -> dict[LineId, Beat]:
    """They are typed at any time, and perhaps twice. The latest belong beside the death."""
    deaths: dict[int, LineId] = {}
    words = {}
    for beat in beats:
        if isinstance(beat.event, e.Died):
            deaths[beat.event.who] = beat.id
        elif isinstance(beat.event, e.LastWordsSaid) and beat.event.who in deaths:
            words[deaths[beat.event.who]] = beat
    return {death: beat for death, beat in words.items() if beat.line}
