"""How the night is told: the GM's choice of words, and names made to fit."""

import unicodedata
from typing import NamedTuple


class Telling(NamedTuple):
    gentle: bool = False  # "out" in place of "dead"

    @property
    def dead(self) -> str:
        return "Out" if self.gentle else "Dead"

    def dies(self, how_many: int = 1) -> str:
        singular, plural = ("is out", "are out") if self.gentle else ("dies", "die")
        return singular if how_many == 1 else plural


def short(name: str) -> str:
    """For a name inside a phrase, where a long one would push out the words that matter."""
    name = name if len(name) <= 18 else name[:16] + "…"
    return isolated(name)


def isolated(text: str) -> str:
    """Keeps right-to-left text from swapping places with the numbers beside it."""
    return f"\u2068{text}\u2069" if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text) else text
