"""Lines that may be meant as a card or a way. They stay in the notes, as a guess could show a secret."""

import re
from collections.abc import Iterator, Sequence

from tabletop.notes.branches import NEARLY_A_WAY, WAY, is_labelled
from tabletop.notes.fields import FIELD_LINE
from tabletop.notes.items import CARD
from tabletop.notes.lines import NoteLine
from tabletop.notes.markup import BULLET

_NEARLY_A_CARD = re.compile(
    rf"(?:{BULLET}|[ \t]*+)[*_]{{0,2}}(?:(?:hidden|secret) )?(?:risk|reward)s?(?: \d++)?[*_]{{0,2}}"
    r"(?: ?[(\[][^()\[\]]{0,40}[)\]])?[*_]{0,2} ?(?::(?!:)|：|[-–—] )",
    re.IGNORECASE,
)
_OWN_LINE = re.compile(rf"{BULLET}|[ \t]*+[>|!]")
_CARD_FORMS = (
    "A card begins with “Risk:”, “Reward:”, “Hidden risk:” or “Risk (needs 2):”, and has its words on that line."
)


def doubts_about_cards(lines: Sequence[NoteLine]) -> Iterator[str]:
    after_a_card = False
    for line in lines:
        is_card = bool(CARD.match(line.text))
        if not is_card and _NEARLY_A_CARD.match(line.text):
            yield f"Line {line.number}: This is no card, and stays in the notes. {_CARD_FORMS}"
        elif NEARLY_A_WAY.match(line.text) and not WAY.match(line.text):
            yield f"Line {line.number}: This is no way, and stays in the notes. Write “Way: its words -> its scene”."
        elif not is_labelled(line.text) and after_a_card and _goes_on(line.text):
            yield (
                f"Line {line.number}: A card ends with its line, so this stays in the notes. "
                "If it is more of the card, join the two lines."
            )
        after_a_card = is_card


def _goes_on(text: str) -> bool:
    """Whether it reads as the rest of the line above, which an editor has wrapped."""
    if not text.strip() or _OWN_LINE.match(text) or FIELD_LINE.fullmatch(text):
        return False
    return text[0].isspace() or text[0].islower() or text.startswith(("->", "→"))
