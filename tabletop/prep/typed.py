"""Cards as a GM types or pastes them."""

import re

from tabletop.prep.cards import CardKind, PreparedCard

# A sign before a digit belongs to the words: "+2 torches" stays as it is.
_LINE = re.compile(r"(?P<hidden>\??)\s*(?:(?P<sign>[-+−–—])(?!\d)|[•*]\s)?\s*(?P<text>.*)")


def read_cards(text: str, kind: CardKind = "risk") -> tuple[PreparedCard, ...]:
    """A card a line: `-` starts a risk, `+` a reward, and `?` before either hides it. Other lines are of `kind`."""
    matches = (_LINE.fullmatch(line.strip()) for line in text.splitlines())
    return tuple(
        PreparedCard("reward" if m["sign"] == "+" else "risk" if m["sign"] else kind, m["text"], bool(m["hidden"]))
        for m in matches
        if m and m["text"]
    )
