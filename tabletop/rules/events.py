"""Facts, with the faces rolled and their consequences in them. The tags are the file format."""

from typing import Literal

from tabletop.prep.cards import EffectKind, PreparedCard, PreparedScene, Whom
from tabletop.prep.document import Document
from tabletop.prep.fields import Name, Notes, Record, Text
from tabletop.prep.pictures import Picture, PictureHash
from tabletop.prep.sheets import AbilityEffect, Clock, Colour, Face, Prizes, Trait
from tabletop.prep.tables import Table
from tabletop.prep.world import Entry
from tabletop.rules.house import HouseRules
from tabletop.rules.state import (
    Card,
    Challenge,
    Character,
    Die,
    Draw,
    Ending,
    Group,
    Handout,
    Outcome,
    Presence,
    Result,
    Stage,
    Stress,
    Taken,
)


class Fact(Record, frozen=True, tag_field="is"):
    pass


# The night


class Retitled(Fact, frozen=True, tag="retitled"):
    title: Name


class RulesChanged(Fact, frozen=True, tag="rules changed"):
    rules: HouseRules


class LimitsSet(Fact, frozen=True, tag="limits set"):
    lines: Text
    veils: Text


class Noted(Fact, frozen=True, tag="noted"):
    text: Notes
    secret: bool = False


class Retold(Fact, frozen=True, tag="retold"):
    """New words for the line of story that an earlier event gave. No words strike it out."""

    step: int
    event: int
    text: Notes


class RecapTicked(Fact, frozen=True, tag="recap ticked"):
    """The GM wants the line with these words in the recap, or out of it."""

    line: Text
    on: bool


class CampaignNamed(Fact, frozen=True, tag="campaign named"):
    name: Name


class CarriedNoteChanged(Fact, frozen=True, tag="carried note changed"):
    """No words strike it out."""

    number: int
    text: Notes = ""


class RoundBegan(Fact, frozen=True, tag="round began"):
    round: int
    stage: Stage
    skipping: bool = False


class StageChanged(Fact, frozen=True, tag="stage changed"):
    """Into the last turn, or back out of it."""

    stage: Stage


class Regrouped(Fact, frozen=True, tag="regrouped"):
    groups: tuple[Group, ...]


class SceneCounted(Fact, frozen=True, tag="scene counted"):
    who: Group
    offers: tuple[PreparedCard, ...] = ()


class Ended(Fact, frozen=True, tag="ended"):
    ending: Ending
    winner: int | None = None
    to_be_continued: bool = False


# Sheets


class Joined(Fact, frozen=True, tag="joined"):
    character: Character


class Described(Fact, frozen=True, tag="described"):
    who: int
    name: Name
    player: Name
    concept: Name
    colour: Colour


class PresenceChanged(Fact, frozen=True, tag="presence changed"):
    who: int
    presence: Presence


class Corrected(Fact, frozen=True, tag="corrected"):
    who: int
    stress: Stress
    prizes: Prizes


class PrizesNamed(Fact, frozen=True, tag="prizes named"):
    who: int
    prizes: Prizes


class PrizeTaken(Fact, frozen=True, tag="prize taken"):
    taken: Taken


class Died(Fact, frozen=True, tag="died"):
    who: int
    gains: Prizes = ()
    keeps_prizes: bool = True  # E17


class Revived(Fact, frozen=True, tag="revived"):
    who: int


class LastWordsSaid(Fact, frozen=True, tag="last words"):
    who: int
    text: Text


class Payment(Record, frozen=True):
    by: int
    prizes_left: Prizes
    prize: Name = ""
    stress: Stress = 0  # E13: paid in place of a Prize


class Healed(Fact, frozen=True, tag="healed"):
    payment: Payment
    who: int
    stress: Stress = 1


class TraitChanged(Fact, frozen=True, tag="trait changed"):
    holder: int
    before: Trait | None = None
    after: Trait | None = None
    handed: tuple[int, int] | None = None  # from whom and to whom, if it is one half of handing an asset over


class BankChanged(Fact, frozen=True, tag="bank changed"):
    who: int
    faces: tuple[Face, ...]
    typed: bool | None = None  # None if a face is only picked


# Challenges


class Opened(Fact, frozen=True, tag="opened"):
    challenge: Challenge


class PreparedUsed(Fact, frozen=True, tag="prepared used"):
    number: int


class PreparedReturned(Fact, frozen=True, tag="prepared returned"):
    """A scene that was opened and never played is still to come."""

    number: int


class SceneRetitled(Fact, frozen=True, tag="scene retitled"):
    title: Name


class Recast(Fact, frozen=True, tag="recast"):
    """Those who leave take their dice with them."""

    who: Group


class CardAdded(Fact, frozen=True, tag="card added"):
    card: Card


class CardChanged(Fact, frozen=True, tag="card changed"):
    card: Card


class CardMoved(Fact, frozen=True, tag="card moved"):
    card: int
    position: int


class CardRemoved(Fact, frozen=True, tag="card removed"):
    card: int


class Overruled(Fact, frozen=True, tag="overruled"):
    """With no ruling, the dice decide again."""

    card: int
    won: bool | None = None
    says: Text = ""


class Ignoring(Fact, frozen=True, tag="ignoring"):
    who: int
    ignores: bool = True


class Rolled(Fact, frozen=True, tag="rolled"):
    dice: tuple[Die, ...]
    typed: bool | None = None  # whether any was a real die. None if they were picked from the bank


class DieAdded(Fact, frozen=True, tag="die added"):
    die: Die


class Rerolled(Fact, frozen=True, tag="rerolled"):
    payment: Payment
    die: int
    face: Face


class AbilityUsed(Fact, frozen=True, tag="ability used"):
    """`face` is what the die shows afterwards. A die that it adds is an event of its own."""

    who: int
    ability: Name
    die: int
    face: Face
    does: AbilityEffect | None = None


class FaceCorrected(Fact, frozen=True, tag="face corrected"):
    die: int
    face: Face


class Placed(Fact, frozen=True, tag="placed"):
    """With no card, the die goes back to the pool."""

    die: int
    card: int | None = None
    actor: int | None = None
    says: Text = ""


class Resolved(Fact, frozen=True, tag="resolved"):
    outcomes: tuple[tuple[int, Outcome], ...] = ()
    results: tuple[Result, ...] = ()


class CalledOff(Fact, frozen=True, tag="called off"):
    pass


class EffectsSettled(Fact, frozen=True, tag="effects settled"):
    pass


# Between challenges


class CircumstancesChanged(Fact, frozen=True, tag="circumstances changed"):
    text: Text


class ClockChanged(Fact, frozen=True, tag="clock changed"):
    before: Clock | None = None
    after: Clock | None = None


class EffectsRenamed(Fact, frozen=True, tag="effects renamed"):
    """On every card, in play or still to come, the effects that are aimed so."""

    kind: EffectKind
    was: Name
    name: Name
    aimed: tuple[Whom, ...]


class TableKept(Fact, frozen=True, tag="table kept"):
    table: Table


class Drawn(Fact, frozen=True, tag="drawn"):
    draw: Draw


class DrawTaken(Fact, frozen=True, tag="draw taken"):
    """The oldest result leaves the GM's hand."""


class CardHeld(Fact, frozen=True, tag="card held"):
    card: PreparedCard


# The world and the preparation


class EntryChanged(Fact, frozen=True, tag="entry changed"):
    before: Entry | None = None
    after: Entry | None = None


class ScenePrepared(Fact, frozen=True, tag="scene prepared"):
    """The number after the last adds one."""

    number: int
    scene: PreparedScene


class ScenarioWorded(Fact, frozen=True, tag="scenario worded"):
    part: Literal["premise", "sighting", "epilogue"]
    text: Text


class ScenarioNoted(Fact, frozen=True, tag="scenario noted"):
    notes: Notes


class SceneNoted(Fact, frozen=True, tag="scene noted"):
    notes: Notes


class ScenarioReplaced(Fact, frozen=True, tag="scenario replaced"):
    """Its scenes have new numbers."""

    scenario: Document
    as_read: Document | None = None
    played: tuple[int, ...] = ()
    in_play: int | None = None


# The wall


class PictureChanged(Fact, frozen=True, tag="picture changed"):
    before: Picture | None = None
    after: Picture | None = None


class PortraitSet(Fact, frozen=True, tag="portrait set"):
    who: int
    picture: PictureHash = ""


class BackdropSet(Fact, frozen=True, tag="backdrop set"):
    picture: PictureHash = ""


class Showed(Fact, frozen=True, tag="showed"):
    """With nothing to show, the board returns."""

    handout: Handout | None = None


class Swept(Fact, frozen=True, tag="swept"):
    pass


class LaidOut(Fact, frozen=True, tag="laid out"):
    pass


class TalkedOut(Fact, frozen=True, tag="talked out"):
    """A scene ends with no challenge, and its cards go unplayed."""


Event = (
    Retitled | RulesChanged | LimitsSet | Noted | Retold | RecapTicked | RoundBegan | StageChanged | Regrouped
    | SceneCounted
    | Ended | Joined | Described | PresenceChanged | Corrected | PrizesNamed | Died | Revived | LastWordsSaid
    | Healed | TraitChanged | BankChanged | Opened | PreparedUsed | SceneRetitled | Recast | CardAdded
    | CardChanged | CardMoved | CardRemoved | Ignoring | Rolled | DieAdded | Rerolled | FaceCorrected | Placed
    | Resolved | CalledOff | EffectsSettled | CircumstancesChanged | ClockChanged | TableKept | Drawn | DrawTaken
    | CardHeld | Overruled | PreparedReturned | EffectsRenamed | PictureChanged | PortraitSet | BackdropSet | Showed
    | Swept | LaidOut | TalkedOut | EntryChanged | ScenePrepared | ScenarioWorded | ScenarioNoted | SceneNoted
    | ScenarioReplaced | PrizeTaken | AbilityUsed | CampaignNamed | CarriedNoteChanged
)  # fmt: skip
