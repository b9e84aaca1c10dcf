"""The questions that the laptop asks during play. None is modal, and Esc drops any of them."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

from tabletop.audience.public import Paying, PublicBoard
from tabletop.ui.board.targets import Target

ENTER, BACKSPACE, ESCAPE = "Enter", "Backspace", "Esc"
LEFT, RIGHT, UP, DOWN, NEXT, BACK = "Left", "Right", "Up", "Down", "PgDown", "PgUp"
DIGITS = "1234567890"  # a choice's key is a digit, so that the first letter of a note chooses nothing
SEATS = f"{DIGITS}AB"
APP_ROLLS = "0"


@dataclass(frozen=True)
class Choice:
    label: str
    value: Any
    key: str = ""
    target: Target | None = None  # it lights up there too, and a click there chooses it
    why_not: str | None = None
    chosen: bool = False
    detail: str = ""
    words: str = ""  # more that a search finds it by
    quiet: bool = False  # it is not listed: only its key or its target chooses it
    picture: str = ""  # a hash, for its thumbnail


class Results(NamedTuple):
    """What a search has found beyond a question's own choices."""

    choices: list[Choice]
    remark: str = ""


@dataclass(frozen=True)
class Pick:
    question: str
    choices: list[Choice]
    # Buttons in the dock; the six faces, and up to two buttons; a list over the dock; or a list that typing narrows.
    shape: Literal["row", "faces", "list", "search"] = "row"
    more: Callable[[str], Results] | None = None  # for a search
    die: int | None = None  # the die in question, which is lifted on both screens
    paying: Paying | None = None  # on the wall meanwhile
    wall: PublicBoard | None = None  # it takes the wall meanwhile
    aloud: str = ""  # more, for a screen reader
    lead: str = ""  # words to read, over a list
    wide: bool = False  # each choice of a list has a whole row, so that its detail can be read

    @property
    def listed(self) -> list[Choice]:
        """The choices that get a button or a row. Enter's has the big button."""
        return [choice for choice in self.choices if not choice.quiet and choice.key != ENTER]

    def keyed(self, key: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.key == key), None)


@dataclass(frozen=True)
class Ask:
    question: str
    text: str = ""  # what stands there now
    lines: bool = False  # Shift+Enter starts another
    secret: bool = False  # the answer is for the GM alone, and is typed unseen where players can see
    refused: str = ""  # the last answer, handed back
    page: str = ""  # it is long, and is written on the stage. This names what it is, for its draft


Prompt = Pick | Ask
T = TypeVar("T")
Asking = Generator[Prompt, Any, T]
Flow = Asking[None]


def is_typed(prompt: Prompt | None) -> bool:
    """Whether a prompt is answered in words."""
    return isinstance(prompt, Ask) or (prompt is not None and prompt.shape == "search")
