"""Risk and reward cards, their effects, and the scenes that hold them."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.limits import MAX_CARDS, MAX_NEEDS
from tabletop.prep.fields import Count, Name, Record, Text

CardKind = Literal["risk", "reward"]
EffectKind = Literal["condition", "counter", "asset", "clock", "table"]
Whom = Literal["one", "all", "party"]


class Effect(Record, frozen=True):
    """What follows when a risk happens or a reward is claimed (C9)."""

    kind: EffectKind
    name: Name
    amount: Count = 1  # below 0: a counter or clock goes down, an asset or condition is taken away
    whom: Whom = "one"  # only a proposal, as the GM picks; clocks and tables hit nobody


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


class PreparedScene(Record, frozen=True):
    title: Name = ""
    cards: Annotated[tuple[PreparedCard, ...], Meta(max_length=MAX_CARDS)] = ()
    notes: Text = ""  # for the GM alone
    round: Annotated[int, Meta(ge=1, le=4)] | None = None  # Escape and Mixed
    continues: bool = False  # C11: a later part of the scene before it
    change: Text = ""  # C11: what is different in this part
