"""Risk and reward cards, their effects, and the scenes that hold them."""

import re
from collections.abc import Container
from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from tabletop.limits import MAX_CARDS, MAX_NAME, MAX_NEEDS
from tabletop.prep.fields import Count, Name, Notes, Record, Text
from tabletop.prep.pictures import PictureHash
from tabletop.words import folded

CardKind = Literal["risk", "reward"]
EffectKind = Literal["condition", "counter", "asset", "clock", "table"]
Whom = Literal["one", "all", "party"]


class Effect(Record, frozen=True):
    """What follows when a risk happens or a reward is claimed (C9)."""

    kind: EffectKind
    name: Name
    amount: Count = 1  # below 0: a counter or clock goes down, an asset or condition is taken away
    whom: Whom = "one"  # only a proposal, as the GM picks; clocks and tables hit nobody

    @property
    def hits_a_sheet(self) -> bool:
        return self.kind not in ("clock", "table")


Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]
Needs = Annotated[int, Meta(ge=1, le=MAX_NEEDS)]


class PreparedCard(Record, frozen=True):
    kind: CardKind
    text: Text
    hidden: bool = False
    effects: Effects = ()
    place: Name = ""  # C12
    span: Name = ""  # C12: "three days"
    prize: Name = ""  # E9: a reward that names the Prize, offered in every scene of its round
    needs: Needs = 1  # C16: how many successes win it
    short: Name = ""  # E16: what a Prize that is taken from it is called

    @property
    def name(self) -> str:
        """For a Prize, an asset or a condition that comes of it."""
        return self.short or (self.text if len(self.text) <= MAX_NAME else self.text[: MAX_NAME - 1] + "…")

    def names(self, name: str) -> bool:
        """Whether its words hold a character's name."""
        return bool(name and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self.text))


class PreparedScene(Record, frozen=True):
    title: Name = ""
    cards: Annotated[tuple[PreparedCard, ...], Meta(max_length=MAX_CARDS)] = ()
    notes: Notes = ""  # for the GM alone
    round: Annotated[int, Meta(ge=1, le=4)] | None = None  # Escape and Mixed
    continues: bool = False  # C11: a later part of the scene before it
    change: Text = ""  # C11: what is different in this part
    read: Text = ""  # aloud, as it opens
    picture: PictureHash = ""

    @property
    def has_opening(self) -> bool:
        return bool(self.read or self.picture)


C = TypeVar("C", bound=PreparedCard)


def with_effects_renamed(cards: tuple[C, ...], kind: str, was: str, name: str, aimed: Container[str]) -> tuple[C, ...]:
    def renamed(effect: Effect) -> Effect:
        refers = effect.kind == kind and effect.whom in aimed and folded(effect.name) == folded(was)
        return replace(effect, name=name) if refers else effect

    return tuple(replace(card, effects=tuple(map(renamed, card.effects))) if card.effects else card for card in cards)
