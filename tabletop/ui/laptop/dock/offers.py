"""Which actions the dock has buttons for. A game's four slots are the same all night."""

from typing import NamedTuple, Protocol

from tabletop.rules.challenges import rules_now
from tabletop.rules.state import Night
from tabletop.ui.laptop.prompts.kinds import Choice


class Actions(Protocol):
    """The window's actions, by name."""

    def run(self, name: str) -> None: ...

    def offer(self, name: str) -> Choice:
        """Gives its label, its key, and why it cannot be done now."""


class Slot(NamedTuple):
    action: str
    label: str
    icon: str


_ASSET = Slot("boost", "Asset", "asset")
_PUSH = Slot("push", "Push", "push")
_ESCALATE = Slot("escalate", "Escalate", "escalate")
_REROLL = Slot("reroll", "Reroll", "reroll")
_HEAL = Slot("heal", "Heal", "heal")
_IGNORE = Slot("ignore", "Ignore", "ignore")
_SHOW = Slot("show", "Show", "wall")


def slots_of(night: Night) -> tuple[Slot, ...]:
    if not night.plays.has_stress:
        return _ASSET, _PUSH, _ESCALATE, _SHOW
    return (_REROLL, _HEAL, _ASSET, _PUSH) if night.has_pool else (_REROLL, _HEAL, _IGNORE, _SHOW)


def beside_the_faces(night: Night) -> Slot | None:
    """Gives the one slot that stays while the faces have the others' place: what is most done before a roll."""
    rules = rules_now(night)
    if rules.can_be_ignored:
        return _IGNORE
    if rules.has_pool:
        return _ASSET
    return None if rules.why_no_healing(night) else _HEAL
