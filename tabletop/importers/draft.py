"""What every format's reader hands on: a table as it was written, not yet checked."""

from dataclasses import dataclass, field
from typing import NamedTuple

PASTE_ONE = "Paste one list, a row to a line, each after its rolls if it has any"
FileLine = tuple[int, str]  # its number in the file, and its text


class TableError(ValueError):
    """Says in one sentence where a table cannot be read, and why."""


class Place(NamedTuple):
    line: int
    row: int = 0  # in JSON and YAML, whose lines are not known

    def __str__(self) -> str:
        return f"row {self.row}" if self.row else f"line {self.line}"


class DraftRow(NamedTuple):
    place: Place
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
    header: str = ""  # the words above its columns, if they are surely no row
    joined: list[int] = field(default_factory=list)  # lines that were taken for the rest of the row above
    secrets: list[DraftRow] = field(default_factory=list)  # the GM's words, each with its row's place
    warnings: list[str] = field(default_factory=list)
    fault: str = ""  # a clause that says why it cannot be read

    def add(self, line: int, key: str, text: str) -> None:
        self.entries.append(DraftRow(Place(line), key, text))

    def extend_last(self, line: int, text: str) -> None:
        last = self.entries[-1]
        if last.text:
            self.joined.append(line)
        self.entries[-1] = last._replace(text=f"{last.text} {text}".strip())
