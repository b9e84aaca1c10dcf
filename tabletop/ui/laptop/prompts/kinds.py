"""The questions that the laptop asks during play. None is modal, and Esc drops any of them."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TypeVar

from tabletop.audience.public import Paying
from tabletop.ui.board.targets import Target

ENTER, SPACE, BACKSPACE = "Enter", "Space", "Backspace"
LEFT, RIGHT, UP, DOWN, NEXT, BACK = "Left", "Right", "Up", "Down", "PgDown", "PgUp"
KEYS = "1234567890ABCDEFGHIJKLNOPQRSTUWXYZ"  # M and V always begin a secret


@dataclass(frozen=True)
class Choice:
    label: str
    value: Any
    key: str = ""
    target: Target | None = None  # it lights up there, and is not listed
    why_not: str | None = None
    chosen: bool = False
    detail: str = ""
    words: str = ""  # more that a search finds it by
    quiet: bool = False  # only its key chooses it
    picture: str = ""  # a hash, for its thumbnail


@dataclass(frozen=True)
class Pick:
    question: str
    choices: list[Choice]
    row: bool = True  # as buttons; or else as a list
    search: bool = False
    die: int | None = None  # the die in question, which is lifted on both screens
    lesson: int | None = None  # on the wall meanwhile
    aloud: str = ""  # more, for a screen reader
    paying: Paying | None = None  # likewise
    passing: bool = False  # a mere offer: a key that it lacks drops it, and does what it always does


@dataclass(frozen=True)
class Ask:
    question: str
    text: str = ""  # what stands there now
    at: Target | None = None  # typed in place, there
    lines: bool = False
    blind: bool = False  # a secret, typed on a screen that the players can see
    refused: str = ""  # the last answer, handed back
    page: bool = False  # it is long: Enter starts a line, and Ctrl+Enter ends it

    @property
    def field(self) -> str:
        """The name under which its draft is kept."""
        return f"{self.question}\n{self.text}"


Prompt = Pick | Ask
T = TypeVar("T")
Asking = Generator[Prompt, Any, T]
Flow = Asking[None]
