"""Refusals, and the checks on words that people type."""

import unicodedata
from collections.abc import Iterable

from tabletop.prep.fields import MAX_NAME, MAX_TEXT

# Control characters and halves of surrogate pairs can be pasted in, but cannot be shown or saved.
_UNPRINTABLE = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000)], " ")


class Refusal(Exception):
    """A command that changes nothing. Its message is a sentence for a person."""


def tidy(text: str, what: str, *, needed: bool = False, limit: int = MAX_TEXT) -> str:
    """The text on one line, with single spaces."""
    text = " ".join(text.translate(_UNPRINTABLE).split())
    if len(text) > limit:
        raise Refusal(f"{what} can hold {limit:,} characters, and this one has {len(text):,}.")
    if needed and not folded(text):
        raise Refusal(f"{what} cannot be blank.")
    return text


def tidy_name(text: str, what: str, *, needed: bool = False) -> str:
    return tidy(text, what, needed=needed, limit=MAX_NAME)


def whole_number(text: str) -> int:
    try:
        return int(text.replace("−", "-").strip("×x "))
    except ValueError:
        raise Refusal(f"“{text[:40]}” is not a whole number.") from None


def folded(name: str) -> str:
    """Names that look alike are the same name, whatever their case, accents' encoding or invisible marks."""
    if not name.isascii():
        name = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
    return " ".join(name.casefold().split())


def listed(words: Iterable[str]) -> str:
    *others, last = list(words) or ["nobody"]
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number} {thing if number == 1 else things or thing + 's'}"
