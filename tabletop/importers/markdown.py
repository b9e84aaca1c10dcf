"""Markdown pages: their tables, and the lists that are meant for rolling."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tabletop.importers.delimited import as_cells
from tabletop.importers.dice import DICE, dice_in, usable
from tabletop.importers.draft import Draft, FileLine, on_lines
from tabletop.importers.grid import read_grid
from tabletop.importers.items import ListItem
from tabletop.importers.lists import read_lists, read_prose
from tabletop.importers.plain import plain
from tabletop.words import listed

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "fence"])
_QUOTE_OR_ID = re.compile(r"^(?: *> ?)+(?![=\d])| \^[a-zA-Z][\w-]* *$")  # Obsidian ends a block with its id
_RULE = re.compile(r"[|: ]*+-[-|: ]*")
_CELL = re.compile(r"((?:\[\[[^\[\]]*\]\]|\\.|[^|])*)\|")


def read_markdown(lines: list[FileLine], named_so: bool) -> list[Draft]:
    """Empty if the text has no table and its name does not say that it is Markdown."""
    text = "\n".join(line for _, line in lines)
    tokens = _BLOCKS.parse(text)
    has_table = any(token.type == "table_open" for token in tokens)
    if not (named_so or has_table or re.search(r"(?m)^#{1,6} .*\n\s*(?:[-*+]|1[.)]) ", text)):
        return []
    drafts: list[tuple[Draft, bool]] = []  # and whether it is a mere list
    skipped: list[int] = []
    for heading, prose, table in _parts(lines, tokens):
        lists, sentences = read_prose(prose)
        if not lists and (lists := _sentences(heading, prose)):
            sentences = []
        skipped += _like_rows(sentences, under_a_die=bool(dice_in(heading)) and not (lists or table))
        for draft in lists:
            draft.name, draft.prose = draft.name or heading, f"{heading} {draft.prose}"
            draft.dice = draft.dice or dice_in(heading)
            drafts.append((draft, not _is_rolled(draft)))
        words = [line for _, line in prose if line.strip()]
        caption = plain(words[-1]) if words and re.fullmatch(r"\s*(\*\*|__)[^*_]+\1\s*", words[-1]) else ""
        rows = [as_cells(number, _cells(line)) for number, line in table if not _is_rule(line)]
        headed = len(table) > 1 and _is_rule(table[1][1]) and bool(rows and rows[0].filled())
        for draft in read_grid(rows, headed):
            draft.name = draft.name or caption or heading
            draft.prose = " ".join([heading, *words, draft.prose])
            drafts.append((draft, False))
    rolled = [draft for draft, mere in drafts if not mere]
    if rolled and (mere := [draft.entries[0].place for draft, mere in drafts if mere]):
        rolled[0].warnings.append(f"Lists that name no die were skipped: {listed(mere, 8)}.")
    found = rolled or [draft for draft, _ in drafts]
    if found and skipped:
        found[0].warnings.append(f"Sentences were skipped {on_lines(skipped)}. If they are rows, number them.")
    return found


def _like_rows(sentences: list[ListItem], under_a_die: bool) -> list[int]:
    """The lines that could have been meant as rows. A remark or two, or a paragraph that wraps, could not."""
    paragraphs: list[list[ListItem]] = []
    for item in sentences:
        if item.after_blank or not paragraphs:
            paragraphs.append([])
        paragraphs[-1].append(item)
    unwrapped = [paragraph for paragraph in paragraphs if not _wraps(paragraph)]
    lines = [item.line for paragraph in unwrapped for item in paragraph if not item.whole.endswith(":")]
    is_stacked = any(len(paragraph) > 1 for paragraph in unwrapped)
    return lines if len(lines) >= (2 if is_stacked or under_a_die else 3) else []


def _wraps(paragraph: list[ListItem]) -> bool:
    """Whether a sentence runs on from one line to the next."""
    first, *rest = paragraph
    return not first.whole[0].islower() and any(item.whole[0].islower() for item in rest)


def _is_rolled(draft: Draft) -> bool:
    """Among tables, a list may as well be steps or notes, unless a die or its ranges say otherwise."""
    sizes = [len(dice.results()) for notation in DICE.findall(draft.prose)[-10:] if (dice := usable(notation))]
    ranges = any(entry.key and not entry.key.isdigit() for entry in draft.entries)
    return bool(draft.dice) or ranges or len(draft.entries) in sizes


def _sentences(heading: str, prose: list[FileLine]) -> list[Draft]:
    """Bare sentences are rows after all, if there are as many as the heading's die asks for."""
    dice = usable(dice_in(heading))
    return [draft for draft in read_lists(prose) if len(draft.entries) == len(dice.results())] if dice else []


def _parts(lines: list[FileLine], tokens: list[Token]) -> Iterator[tuple[str, list[FileLine], list[FileLine]]]:
    """The heading in force, the lines up to the next heading or table, and that table's lines."""
    lines = [(number, _QUOTE_OR_ID.sub("", line)) for number, line in lines]
    blocks: dict[int, tuple[int, str | None]] = {}  # by where each starts: where it stops, and its words if a heading
    for token, inside in pairwise(tokens):
        start, stop = token.map or (0, 0)
        if token.type == "table_open":
            blocks[start] = stop, None
        elif token.type == "heading_open" and not _is_ruled_off(token, inside):
            blocks[start] = stop, plain(inside.content)
    heading, done, at = "", 0, 0
    while at < len(lines):
        # Markdown shows a table with a spoiled rule as a paragraph, but its rows are rows all the same.
        if at not in blocks and not _is_row(lines[at][1]):
            at += 1
            continue
        stop, title = blocks.get(at, (at + 1, None))
        if title is None:
            stop = _table_end(lines, stop, blocks)
        yield heading, lines[done:at], lines[at:stop] if title is None else []
        heading, done, at = heading if title is None else title, stop, stop
    yield heading, lines[done:], []


def _is_ruled_off(heading: Token, inside: Token) -> bool:
    """Whether this is a list or a row with a rule under it, which Markdown takes for a heading."""
    return heading.markup == "-" and ("\n" in inside.content or _is_row(inside.content))


def _table_end(lines: list[FileLine], stop: int, blocks: Container[int]) -> int:
    """Rows belong to the table above even after a blank line, unless they have a header of their own."""
    for at in range(stop, len(lines)):
        line = lines[at][1]
        has_header = at > stop and any(_is_rule(below) for _, below in lines[at + 1 : at + 2])
        if at in blocks or (line.strip() and (has_header or not _is_row(line))):
            break
        if line.strip():
            stop = at + 1
    return stop


def _is_row(line: str) -> bool:
    return line.lstrip().startswith("|") and line.count("|") > 1


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line.strip()))


def _cells(line: str) -> list[str]:
    """Split here, as Markdown would silently drop the cells beyond the header's last."""
    line = line.strip().removeprefix("|")
    return [cell.replace("\\|", "|") for cell in _CELL.findall(line + " |")]
