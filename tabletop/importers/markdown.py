"""Markdown pages: their tables, and the lists that are meant for rolling."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from tabletop.importers.delimited import as_cells
from tabletop.importers.dice import DICE, dice_in, usable
from tabletop.importers.draft import Draft, FileLine
from tabletop.importers.grid import read_grid
from tabletop.importers.lists import read_lists
from tabletop.importers.plain import plain
from tabletop.words import listed

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code"])
_FRONT_MATTER = re.compile(r"\A\s*---\n\w+:.*?\n---\n", re.DOTALL)
_CELL = re.compile(r"((?:\[\[[^\[\]]*\]\]|\\.|[^|])*)\|")


def read_markdown(text: str, named_so: bool) -> list[Draft]:
    """Empty if the text has no table and its name does not say that it is Markdown."""
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    named_so = named_so or bool(re.search(r"(?m)^#{1,6} .*\n\s*(?:[-*+]|1[.)]) ", text))
    parts = list(_parts(text))
    if not named_so and not any(table for _, _, table in parts):
        return []
    drafts: list[tuple[Draft, bool]] = []  # and whether it is a mere list
    for heading, prose, table in parts:
        for draft in read_lists(prose, in_prose=True):
            draft.name, draft.prose = draft.name or heading, f"{heading} {draft.prose}"
            draft.dice = draft.dice or dice_in(heading)
            drafts.append((draft, not _is_rolled(draft)))
        words = [line for _, line in prose if line.strip()]
        caption = plain(words[-1]) if words and re.fullmatch(r"\s*(\*\*|__)[^*_]+\1\s*", words[-1]) else ""
        rows = [as_cells(number, _cells(line)) for number, line in table[:1] + table[2:]]
        for draft in read_grid(rows, headed=bool(rows and rows[0].filled())):
            draft.name = draft.name or caption or heading
            draft.prose = " ".join([heading, *words, draft.prose])
            drafts.append((draft, False))
    rolled = [draft for draft, mere in drafts if not mere]
    if rolled and (mere := [draft.entries[0].place for draft, mere in drafts if mere]):
        rolled[0].warnings.append(f"Lists that name no die were skipped: {listed(mere, 8)}.")
    return rolled or [draft for draft, _ in drafts]


def _is_rolled(draft: Draft) -> bool:
    """Among tables, a list may as well be steps or notes, unless a die or its ranges say otherwise."""
    sizes = [len(dice.results()) for notation in DICE.findall(draft.prose)[-10:] if (dice := usable(notation))]
    ranges = any(entry.key and not entry.key.isdigit() for entry in draft.entries)
    return bool(draft.dice) or ranges or len(draft.entries) in sizes


def _parts(text: str) -> Iterator[tuple[str, list[FileLine], list[FileLine]]]:
    """The heading in force, the lines up to the next heading or table, and that table's lines."""
    lines = list(enumerate((re.sub(r"^(?: *> ?)+(?![=\d])", "", line) for line in text.split("\n")), 1))
    tokens = _BLOCKS.parse(text)
    heading, done = "", 0
    for index, token in enumerate(tokens):
        if token.type in ("heading_open", "table_open") and token.map:
            start, stop = token.map
            is_table = token.type == "table_open"
            if not is_table and token.markup == "-" and stop - start > 2:
                continue  # a rule under a list, not a heading of many lines
            yield heading, lines[done:start], lines[start:stop] if is_table else []
            heading, done = heading if is_table else plain(tokens[index + 1].content), stop
    yield heading, lines[done:], []


def _cells(line: str) -> list[str]:
    """Split here, as Markdown would silently drop the cells beyond the header's last."""
    line = line.strip().removeprefix("|")
    return [cell.replace("\\|", "|") for cell in _CELL.findall(line + " |")]
