"""How the night is told: the GM's choice of words."""

from typing import NamedTuple


class Telling(NamedTuple):
    gentle: bool = False  # "out" in place of "dead"

    @property
    def dead(self) -> str:
        return "Out" if self.gentle else "Dead"

    @property
    def die(self) -> str:
        return "are out" if self.gentle else "die"

    def dies(self, how_many: int = 1) -> str:
        singular, plural = ("is out", "are out") if self.gentle else ("dies", "die")
        return singular if how_many == 1 else plural
