"""What every format's reader hands on: a table as it was written, not yet checked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tabletop.words import listed

FileLine = tuple[int, str]  # its number in the file, and its text


class TableError(ValueError):
    """Says in one sentence where a table cannot be read, and why."""


class TextOnLine(str):
    """A value from a document, which knows its line."""

    line: int

    def __new__(cls, text: str, line: int) -> "TextOnLine":
        self = super().__new__(cls, text)
        self.line = line
        return self


class DraftRow(NamedTuple):
    place: str  # "line 7", "row 3"
    key: str  # as written: a roll, a range or a weight, or empty
    text: str


@dataclass
class Draft:
    name: str = ""
    entries: list[DraftRow] = field(default_factory=list)
    dice: str = ""  # stated by the table itself, and so believed: "d6", or "d6 or d12"
    prose: str = ""  # words nearby, whose dice are believed only if they fit the rows
    label: str = ""  # tells apart tables of the same name
    weights: str = ""  # the column's heading, if the keys are weights
    heading_line: int = 0  # the line above the rows, if it may be a row that was taken for a heading
    unread: list[int] = field(default_factory=list)  # lines above the rows that gave no name and no die
    warnings: list[str] = field(default_factory=list)

    def extend_last(self, text: str) -> None:
        last = self.entries[-1]
        self.entries[-1] = last._replace(text=f"{last.text} {text}".strip())


def on_lines(numbers: list[int]) -> str:
    return f"on {'lines' if len(numbers) > 1 else 'line'} {listed(map(str, numbers), 8)}"


def joined_above(numbers: list[int]) -> str:
    return f"Text with no roll of its own was joined to the row above {on_lines(numbers)}."
