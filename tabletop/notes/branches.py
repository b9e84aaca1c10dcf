"""Reads the lines that make a scene branch: its ways, jumps and asides.

Each reader adds the words that it has no place for to `asides`, and raises Refusal for a line past a limit.
"""

import dataclasses
import re
from collections.abc import Sequence

from tabletop.notes.fields import FIELD_LINE, INLINE_FIELD, ROUND_FIELD, with_fields
from tabletop.notes.items import CARD, split_fields
from tabletop.notes.lines import NoteLine
from tabletop.notes.markup import BULLET, as_note, indent_of, shielded, unshielded
from tabletop.prep.branches import Aside, Way
from tabletop.prep.fields import Record
from tabletop.words import Refusal

_START = rf"(?:{BULLET}|[ \t]*+)[*_]{{0,2}}"
_COLON = r"[*_]{0,2}[ \u202f]?:(?!:)(?:[*_]{1,2}+(?=\s))?"
_ARROW = "->|→"
_JUMP = rf"{_START}jump(?:{_COLON}|[*_]{{0,2}})"

NEARLY_A_WAY = re.compile(rf"{_START}way(?: \d{{1,2}})?{_COLON}", re.IGNORECASE)
# Only with its arrow: “Way: by the sewers” may be anybody's note, and a way's words go on the wall.
WAY = re.compile(
    rf"(?:{NEARLY_A_WAY.pattern}(?=.*?(?:{_ARROW}))|{_JUMP}(?= *+(?:{_ARROW})))(?P<rest>.*)",
    re.IGNORECASE,
)
ASIDE = re.compile(rf"{_START}aside{_COLON}(?P<rest>.*)", re.IGNORECASE)


def is_labelled(line: str) -> bool:
    """Says whether a line is a card, a way or an aside."""
    return bool(CARD.match(line) or WAY.match(line) or ASIDE.match(line))


def read_way(line: str, asides: list[str]) -> Way:
    labelled = WAY.match(line)
    fields, pieces = split_fields(labelled["rest"] if labelled else "", Way, Record, asides)
    text, *scene = re.split(_ARROW, pieces[0][0], maxsplit=1)
    if not scene:
        raise Refusal("It has no arrow among its plain words.")
    return with_fields(Way(unshielded(text.strip()), unshielded(scene[0].strip())), fields, asides)


def read_aside(line: str, asides: list[str]) -> Aside:
    """Keeps its words as they are written, since only the GM sees them."""
    labelled = ASIDE.match(line)
    tests: list[tuple[str, str]] = []

    def without_tests(field: re.Match[str]) -> str:
        if field[1].lower() != "when":
            return field[0]
        tests.append(("when", field[2]))
        return ""

    markup = INLINE_FIELD.sub(without_tests, ROUND_FIELD.sub(r"[\1]", labelled["rest"] if labelled else ""))
    return with_fields(Aside(text=unshielded(shielded(as_note(markup).strip()))), tests, asides)


def with_tests_joined(lines: Sequence[NoteLine]) -> list[NoteLine]:
    """Moves each `when::` that stands under a card, a way or an aside onto that line, or it would be the scene's."""
    joined: list[NoteLine] = []
    owner = None  # where the last line with words is, if it can have tests
    for line in lines:
        field = FIELD_LINE.fullmatch(line.text)
        if owner is not None and field and field[1].lower() == "when" and not line.is_enclosed:
            above = joined[owner]
            if owner == len(joined) - 1 or indent_of(line.text) > indent_of(above.text):
                tests = re.sub(r"(\[\[[^\[\]]*+\]\])|[\[\]]", lambda found: found[1] or f"&#{ord(found[0])};", field[2])
                text = f"{above.text} [when::{tests}]"
                joined[owner] = dataclasses.replace(above, text=text, comments=above.comments + line.comments)
                continue
        if line.text.strip() or line.code:
            owner = len(joined) if is_labelled(line.text) else None
        joined.append(line)
    return joined
