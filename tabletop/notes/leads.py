"""Marks each line with what the lines around it say of it: that it is hidden, or waits for something."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.notes.branches import is_labelled
from tabletop.notes.items import CARD
from tabletop.notes.lines import Lead, NoteLine
from tabletop.notes.marks import is_condition, is_marked_hidden, is_only_a_mark, says_secret
from tabletop.notes.markup import BULLET, indent_of

_BULLET = re.compile(BULLET)
_SHORT_LABEL = 40  # characters: “GM only” introduces a list without a colon, and a sentence does not


@dataclass
class _Parent:
    line: NoteLine
    indent: int
    shape: str
    lead: Lead  # for the lines under it
    introduces: str = ""  # the shape of the lines at its own indent that it leads into

    def holds(self, line: NoteLine, shape: str) -> bool:
        if (indent := indent_of(line.text)) != self.indent:
            return indent > self.indent
        if self.shape == "prose" and shape != "prose" and not self.introduces:
            text = self.line.text.strip("*_ ")
            is_label = text.endswith((":", "：")) or (len(text) <= _SHORT_LABEL and not re.search(r":|\.$", text))
            if is_label or (shape == "picture" and line.number == self.line.number + 1):
                self.introduces = shape
        return shape == self.introduces


def mark_leads(lines: Sequence[NoteLine]) -> bool:
    """Marks a section's lines. True if a `hidden:: true` belongs to none of them, and so to the section."""
    parents: list[_Parent] = []
    hides_section = False
    for line in lines:
        if line.code and not indent_of(line.code):
            parents.clear()
        if not line.text.strip():
            continue
        shape = _shape(line.text)
        has_mark = is_marked_hidden(line.text)
        is_mark = is_only_a_mark(line.text) and not line.text.rstrip("*_ ").endswith(":")
        above = parents[-1] if parents and parents[-1].line.number == line.number - 1 else None
        while parents and not parents[-1].holds(line, shape):
            parents.pop()
        if shape != "quote" and (is_mark or (has_mark and shape == "prose")):
            owners = [parent for parent in parents[-1:] if parent.shape == "item"]
            owners += [above] if above and above.shape == "item" and (shape == "prose" or has_mark) else []
            for owner in owners:
                owner.line.is_marked = True
            hides_section = hides_section or (is_mark and has_mark and not owners)
        line.is_marked = has_mark or any(map(says_secret, line.comments))
        line.lead = parents[-1].lead if parents else ""
        wrapped_lead = above.lead if above and above.shape == shape == "prose" and not line.is_enclosed else ""
        parents.append(_Parent(line, indent_of(line.text), shape, line.lead or _lead_of(line, shape) or wrapped_lead))
    return hides_section


def _shape(text: str) -> str:
    if _BULLET.match(text) or is_labelled(text):
        return "item"
    start = text.lstrip()[:4].lower()
    if start.startswith(">"):
        return "quote"
    return "picture" if start.startswith(("![", "[![", "<img")) else "prose"


def _lead_of(line: NoteLine, shape: str) -> Lead:
    if shape in ("quote", "picture"):
        return ""
    card = CARD.match(line.text)
    if line.is_marked or (card["hidden"] if card else says_secret(line.text)):
        return "secret"
    return "condition" if is_condition(line.text) else ""
