"""Text: reading it from bytes, tidying what people type, comparing names, and wording lists and refusals."""

import unicodedata
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from tabletop.limits import MAX_NAME, MAX_TEXT

# Control characters and halves of surrogate pairs can be pasted in, but cannot be shown or saved.
_UNPRINTABLE = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000)], " ")
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]  # in order of trust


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


def listed(words: Iterable[str], most: int | None = None) -> str:
    """As in "A, B and C". Past `most`, the rest are only counted."""
    words = list(words) or ["nobody"]
    if most and len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def quoted(text: str) -> str:
    """In quotation marks, and cut short enough for a message."""
    return f"“{text}”" if len(text) <= 60 else f"“{text[:59]}…”"


def stopped(text: str) -> str:
    """With a full stop, unless it has its own ending."""
    return text if text.endswith((".", "!", "?", "…", "”", '"', "。")) else text + "."


class Decoded(NamedTuple):
    text: str
    is_unicode: bool


def decoded(data: bytes) -> Decoded | None:
    """A file's bytes as text, whichever editor saved them. None if they are not text."""
    import charset_normalizer  # slow to import

    # With no threshold, it gives every encoding that can read the bytes, however odd the words look to it.
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    return None if best is None else Decoded(str(best), best.encoding != "cp1252")
