"""A night at one moment."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.limits import MAX_CARRIED_NOTES, MAX_NIGHTS, MAX_PICTURES, MAX_STRESS
from tabletop.prep.cards import EffectKind, PreparedCard, Whom
from tabletop.prep.document import Document, GameName
from tabletop.prep.fields import Name, Notes, Record, Text
from tabletop.prep.pictures import PictureHash, Pictures
from tabletop.prep.sheets import Clocks, Colour, Face, Prizes, Trait, Traits
from tabletop.prep.tables import Table
from tabletop.prep.world import Entry, World
from tabletop.rules.games import GAMES, ChallengeKind, GameRules
from tabletop.rules.house import HouseRules
from tabletop.rules.scoring import Scoring
from tabletop.words import folded

# Characters count from 1. Files write 0 for the one owner of a die, and the one holder of a sheet, that is none.
GM = 0
PARTY = 0
ENDGAME = 5  # the round after the fourth

Stress = Annotated[int, Meta(ge=0, le=MAX_STRESS)]
Stage = Literal["round 1", "round 2", "round 3", "round 4", "endgame", "last turn", "open", "over"]
Presence = Literal["here", "away", "gone"]
Outcome = Literal["stopped", "happened", "claimed", "lost"]
Source = Literal["roll", "asset", "skill", "push", "escalation", "ability"]
Ending = Literal["escaped", "nobody", "called"]
Reason = Literal["highest", "six", "tie", "lower", "ignored", "threatened", "claimed"]
Fate = Literal["lives", "dies", "hangs on", "escapes"]
DeedKind = Literal["six", "one", "won", "healed another", "rerolled own", "rerolled another", "rerolled the GM", "fell"]
Group = tuple[int, ...]


class Character(Record, frozen=True):
    id: Annotated[int, Meta(ge=1)]
    name: Name
    colour: Colour
    player: Name = ""
    concept: Name = ""
    stress: Stress = 0
    prizes: Prizes = ()
    traits: Traits = ()
    alive: bool = True  # not `stress > 0`: a survivor may spend it all in the last turn
    presence: Presence = "here"
    last_words: Text = ""  # the living have them only while the challenge that they died in is reopened
    bank: tuple[Face, ...] = ()
    portrait: PictureHash = ""
    fell_in: Stage | None = None
    first_name: Name = ""  # if renamed since: prepared cards still say this

    @property
    def living(self) -> bool:
        return self.alive and self.presence == "here"


class Card(PreparedCard, frozen=True):
    number: int = 0
    threatens: Group = ()  # M1; empty is everyone in the scene
    outcome: Outcome | None = None
    pushed_by: int | None = None
    ruled_won: bool | None = None  # C15
    loose: bool = False  # the GM held it, and it moves on if another scene takes this one's place


class Die(Record, frozen=True):
    number: int
    owner: int
    face: Face
    source: Source = "roll"
    label: Name = ""  # the asset, skill or ability that brought it
    holder: int = PARTY  # whose sheet that stood on
    card: int | None = None
    actor: int | None = None  # C3: who takes the action, if not the roller
    says: Text = ""
    rerolls: int = 0
    was: Face | None = None
    paid_by: int | None = None

    @property
    def doer(self) -> int:
        return self.actor or self.owner


class Result(Record, frozen=True):
    """What a challenge brings one character."""

    who: int
    stress_lost: Stress = 0
    prizes: Prizes = ()
    reasons: tuple[Reason, ...] = ()
    fate: Fate = "lives"
    hangs_on_at: Stress = 1


class Taken(Record, frozen=True):
    """E16: a Prize that has taken its name from a reward."""

    who: int
    card: int
    name: Name


class Deed(Record, frozen=True):
    """Something that the table saw a living character do."""

    who: int
    kind: DeedKind
    roll: int  # how many of the night's rolls were over


class Challenge(Record, frozen=True):
    kind: ChallengeKind
    stage: Stage
    who: Group
    title: Name = ""
    notes: Notes = ""
    part: int = 1  # C11. The Endgame is one scene, and its rolls are its parts
    change: Text = ""
    success_on: int = 4  # as it stood when this opened, so a later house rule rewrites nothing
    cards: tuple[Card, ...] = ()
    dice: tuple[Die, ...] = ()
    cards_dealt: int = 0  # numbers are never used again
    dice_dealt: int = 0
    ignoring: Group = ()
    rolled: bool = False
    resolved: bool = False
    results: tuple[Result, ...] = ()
    effects_settled: bool = False
    prepared: int | None = None  # the scenario's scene, if opening this used one up
    read: Text = ""
    picture: PictureHash = ""
    framed: bool = False  # the players have its opening, and its cards are still secret
    talk: bool = False  # C19: it closed with no challenge
    cost_up_to: int | None = None  # C17, as it stood when this opened
    taken: tuple[Taken, ...] = ()
    abilities_used: tuple[tuple[int, Name], ...] = ()  # C18: by whom, and which

    @property
    def scoring(self) -> Scoring:
        return Scoring(self.success_on, self.cost_up_to)

    @property
    def in_play(self) -> tuple[Card, ...]:
        return tuple([card for card in self.cards if not card.hidden])

    def card(self, number: int) -> Card:
        for card in self.cards:
            if card.number == number:
                return card
        raise LookupError(f"there is no card {number}")

    def die(self, number: int) -> Die:
        for die in self.dice:
            if die.number == number:
                return die
        raise LookupError(f"there is no die {number}")

    def dice_on(self, card: int | None) -> tuple[Die, ...]:
        return tuple([die for die in self.dice if die.card == card])


class Draw(Record, frozen=True):
    """A table's result that only the GM has seen."""

    table: Name
    roll: int
    text: Text


class Handout(Record, frozen=True):
    """What the GM has put on the wall: a picture, words such as a letter's, or an entry of the world."""

    picture: PictureHash = ""
    text: Text = ""
    entry: Name = ""


class Spotlight(Record, frozen=True):
    """What holds the wall until the GM's next move."""

    handout: Handout | None = None
    dead: Group = ()
    full_clock: Name = ""
    previously: bool = False


class Renaming(Record, frozen=True):
    """A clock or a trait has a new name, for the effects that are aimed so."""

    kind: EffectKind
    was: Name
    name: Name
    aimed: tuple[Whom, ...]


class EarlierNight(Record, frozen=True):
    id: Name
    title: Name = ""


class CarriedNote(Record, frozen=True):
    """A secret note from an earlier night."""

    night: int  # its number
    text: Notes


class Previously(Record, frozen=True):
    """How the night before went, as its players saw it."""

    won: tuple[Text, ...] = ()
    averted: tuple[Text, ...] = ()
    suffered: tuple[Text, ...] = ()
    fallen: tuple[Name, ...] = ()
    winner: Name = ""
    picture: PictureHash = ""


class PutAside(Record, frozen=True):
    """An adventure that the campaign left unfinished."""

    title: Name
    played: tuple[Name, ...]  # its scenes by their titles, as it may be edited before they return


class Campaign(Record, frozen=True):
    """A night's place in a chain. Each night holds all that it needs, so a missing one harms no other."""

    name: Name = ""
    earlier: Annotated[tuple[EarlierNight, ...], Meta(max_length=MAX_NIGHTS - 1)] = ()
    previously: Previously = Previously()
    notes: Annotated[tuple[CarriedNote, ...], Meta(max_length=MAX_CARRIED_NOTES)] = ()
    put_aside: Annotated[tuple[PutAside, ...], Meta(max_length=MAX_NIGHTS)] = ()


class Night(Record, frozen=True):
    game: GameName
    stage: Stage
    characters: tuple[Character, ...]
    title: Name = ""
    rules: HouseRules = HouseRules()
    party: Traits = ()
    clocks: Clocks = ()
    scenario: Document | None = None
    tables: tuple[Table, ...] = ()  # those used from outside the scenario
    lines: Text = ""
    veils: Text = ""
    world: World = ()
    as_read: Document | None = None  # the scenario without what was changed in play, if anything was
    renamings: tuple[Renaming, ...] = ()  # the latest: the GM's note still has the old names

    round: Annotated[int, Meta(ge=1, le=ENDGAME)] = 1  # kept through a last turn, which a revival can undo
    had_scene: tuple[Group, ...] = ()
    groups: tuple[Group, ...] = ()  # the GM's own arrangement
    offers: tuple[PreparedCard, ...] = ()  # E9

    challenge: Challenge | None = None
    scenes: int = 0  # how many have been opened; the parts of a long scene count as one
    past: tuple[Name, ...] = ()  # the latest titles
    played: tuple[int, ...] = ()  # prepared scenes that were played or passed over
    rolls: int = 0  # closed challenges that had dice: part of every die's identity
    table_rolls: int = 0
    draws: tuple[Draw, ...] = ()
    held: tuple[PreparedCard, ...] = ()  # dealt into the next scene
    news: Text = ""  # how the circumstances changed since the last challenge
    change_due: bool = False  # C10: a challenge is over, and nothing has changed since
    fallen: Group = ()  # who died since the last challenge opened

    pictures: Pictures = ()
    pictures_seen: Annotated[tuple[PictureHash, ...], Meta(max_length=2 * MAX_PICTURES)] = ()
    words_shown: tuple[Text, ...] = ()  # the latest letters and signs
    backdrop: PictureHash = ""
    spotlight: Spotlight = Spotlight()
    swept: bool = False  # the last challenge's result has left the wall
    won: tuple[Text, ...] = ()  # the latest rewards that were claimed
    averted: tuple[Text, ...] = ()  # the latest risks that were stopped
    suffered: tuple[Text, ...] = ()  # the latest risks that happened
    deeds: tuple[Deed, ...] = ()  # in a game with Stress

    ending: Ending | None = None
    winner: int | None = None
    to_be_continued: bool = False  # the night is over, and its adventure is not
    types_dice: bool = False  # the last roll was of real dice
    campaign: Campaign = Campaign()

    @property
    def number(self) -> int:
        """In its campaign."""
        return len(self.campaign.earlier) + 1

    @property
    def plays(self) -> GameRules:
        """The record of its game."""
        return GAMES[self.game]

    @property
    def has_rounds(self) -> bool:
        return self.plays.has_rounds

    @property
    def has_stress(self) -> bool:
        return self.plays.has_stress

    @property
    def has_traits(self) -> bool:
        return self.plays.has_traits

    @property
    def has_pool(self) -> bool:
        return self.plays.has_pool

    @property
    def in_rounds(self) -> bool:
        return self.stage.startswith("round")

    @property
    def living(self) -> Group:
        return tuple([each.id for each in self.characters if each.alive and each.presence == "here"])  # hot in the lab

    @property
    def seated(self) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.presence != "gone")

    @property
    def open_challenge(self) -> Challenge | None:
        return self.challenge if self.challenge and not self.challenge.resolved else None

    def table(self, name: str) -> Table | None:
        """One name means one table: the last that was kept under it, or else the scenario's."""
        known = (self.scenario.tables if self.scenario else ()) + self.tables
        return next((table for table in reversed(known) if folded(table.name) == folded(name)), None)

    def entry(self, name: str) -> Entry | None:
        return next((entry for entry in self.world if folded(entry.name) == folded(name)), None)

    def character(self, who: int) -> Character:
        if not 1 <= who <= len(self.characters):
            raise LookupError(f"there is no character {who}")
        return self.characters[who - 1]

    def name(self, who: int) -> str:
        return self.character(who).name

    def owner_name(self, owner: int) -> str:
        """Of a die's owner."""
        return "GM" if owner == GM else self.name(owner)

    def holder_name(self, holder: int) -> str:
        """Of a sheet's holder."""
        return "The party" if holder == PARTY else self.name(holder)

    def traits(self, holder: int) -> tuple[Trait, ...]:
        return self.party if holder == PARTY else self.character(holder).traits
