"""What every format's reader hands on: a table as it was written, not yet checked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tabletop.words import listed

FileLine = tuple[int, str]  # its number in the file, and its text


class TableError(ValueError):
    """Says in one sentence where a table cannot be read, and why."""


class DraftRow(NamedTuple):
    place: str  # "line 7", "result 3"
    key: str  # as written: a roll, a range or a weight, or empty
    text: str


@dataclass
class Draft:
    name: str = ""
    entries: list[DraftRow] = field(default_factory=list)
    dice: str = ""  # stated by the table itself, and so believed
    prose: str = ""  # words nearby, whose dice are believed only if they fit the rows
    label: str = ""  # tells apart tables of the same name
    weights: str = ""  # the column's heading, if the keys are weights
    warnings: list[str] = field(default_factory=list)

    def extend_last(self, text: str) -> None:
        last = self.entries[-1]
        self.entries[-1] = last._replace(text=f"{last.text} {text}".strip())


def on_lines(numbers: list[int]) -> str:
    return f"on line{'s' * (len(numbers) > 1)} {listed([str(number) for number in numbers], 8)}"
