"""An honour for each of the fallen. Every one is a plain fact of the night."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tabletop.audience.telling import Telling
from tabletop.rules.state import Character, FeatKind, Night
from tabletop.words import counted

_TIMES = {1: "once", 2: "twice"}
_DEEDS: dict[FeatKind, tuple[float, str]] = {  # what each is worth, and its words
    "healed another": (3, "Healed others {times}"),
    "rerolled the GM": (2, "Rerolled the GM {times}"),
    "rerolled another": (2.2, "Rerolled a rival {times}"),
    "six": (1.5, "Rolled {sixes}"),
    "one": (1.2, "Rolled {ones}"),
    "won": (0.8, "Won {prizes}"),
    "rerolled own": (1, "Tried again {times}"),
}


class _Honour(NamedTuple):
    worth: float
    who: int
    kind: str
    words: str


def honours(night: Night, telling: Telling) -> dict[int, str]:
    """By character. Each gets their most telling one, and no two are of a kind while there is a choice."""
    fallen = [sheet for sheet in night.seated if not sheet.alive]
    offered = sorted((each for sheet in fallen for each in _offered(night, sheet, telling)), key=lambda x: -x.worth)
    given: dict[int, _Honour] = {}
    for honour in offered:
        if honour.who not in given and all(honour.kind != each.kind for each in given.values()):
            given[honour.who] = honour
    for honour in offered:
        given.setdefault(honour.who, honour)
    return {who: honour.words for who, honour in given.items()}


def _offered(night: Night, sheet: Character, telling: Telling) -> Iterator[_Honour]:
    counts = Counter(feat.kind for feat in night.feats if feat.who == sheet.id)
    for kind, (worth, words) in _DEEDS.items():
        if count := counts[kind]:
            told = words.format(
                times=_TIMES.get(count, f"{count} times"),
                prizes=counted(count, "Prize"),
                sixes=f"{count} sixes" if count > 1 else "a six",
                ones=f"{count} ones" if count > 1 else "a one",
            )
            yield _Honour(worth * count, sheet.id, kind, told)
    falls = {feat.who: feat.roll for feat in night.feats if feat.kind == "fell" and not night.character(feat.who).alive}
    others = [roll for who, roll in falls.items() if who != sheet.id]
    if sheet.id in falls and others:
        if falls[sheet.id] < min(others):
            yield _Honour(4, sheet.id, "first", "First out" if telling.gentle else "First to fall")
        if falls[sheet.id] > max(others):
            yield _Honour(4, sheet.id, "last", "Last out" if telling.gentle else "Last to fall")
    stage = {"endgame": "the Endgame", "last turn": "the last turn"}.get(sheet.fell_in or "", sheet.fell_in)
    yield _Honour(0, sheet.id, "reached", f"Reached {stage}" if stage else "Came too late")
