"""Long words go on to further pages of the wall, so that their type stays large."""

import re
from collections.abc import Iterator
from functools import lru_cache
from unicodedata import east_asian_width

from tabletop.audience.public import Feature, Opening, Profile, Shown

_SIZES = {Shown: (44, 10), Opening: (66, 8), Profile: (40, 12)}  # letters in a row, and rows
_PIECE = r"\n|[^\S\n]*\S{1,20}"  # a script with no spaces can break anywhere
_ENDS_A_SENTENCE = re.compile(r"(?:[.!?…。！？]\W*|\n)\Z")


def pages_of(feature: Feature | None) -> tuple[str, ...]:
    """Gives none, for a feature that has no words to read."""
    return _pages(feature.text, *_SIZES[type(feature)]) if isinstance(feature, Shown | Opening | Profile) else ()


@lru_cache(maxsize=8)
def _pages(text: str, columns: int, rows: int) -> tuple[str, ...]:
    pages = []
    while text:
        ends = list(_ends_that_fit(text, columns, rows))
        sentences = [end for end in ends if end > ends[-1] / 2 and _ENDS_A_SENTENCE.search(text[:end][-4:])]
        end = ends[-1] if ends[-1] >= len(text.rstrip()) or not sentences else sentences[-1]
        pages.append(text[:end].strip())
        text = text[end:].strip()
    return tuple(pages)


def _ends_that_fit(text: str, columns: int, rows: int) -> Iterator[int]:
    used = 0
    for piece in re.finditer(rf"{_PIECE}|\s+", text):
        width = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in piece[0])
        if piece[0] == "\n" or 0 < used > columns - width:
            rows -= 1
            used = 0
        if not rows:
            return
        used += 0 if piece[0] == "\n" else width
        yield piece.end()
