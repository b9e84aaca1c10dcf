"""Markdown pages: their tables, and the lists that are meant for rolling."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tabletop.importers.delimited import as_cells
from tabletop.importers.dice import dice_in, named_dice
from tabletop.importers.draft import Draft, FileLine, TableError
from tabletop.importers.grid import read_grid
from tabletop.importers.lists import read_lists
from tabletop.importers.plain import plain
from tabletop.limits import MAX_ROWS
from tabletop.prep.rolls import KEY

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "fence"])
_QUOTE = re.compile(r"^(?: *> ?)+(?![=\d])")
_RULE = re.compile(r"[|: ]*+-[-|: ]*")
_CELL = re.compile(r"((?:\[\[[^\[\]]*\]\]|\\.|[^|])*)\|")
_HTML_TABLE = re.compile(r"(?ims)^(?: *<(?!table)\w[^<>]*>)* *<table\b.*?(?:</table>|\Z)")
# Or a caption. Its closing tag may be left out.
_HTML_ROW = re.compile(r"(?is)<(tr|caption)\b[^<>]*>(.*?)(?:</\1>|(?=<(?:tr|caption)\b|\Z))")
_BREAK = "\v"  # starts a line that keeps the number of the one before


def read_markdown(lines: list[FileLine], named_so: bool) -> list[Draft]:
    """Empty if the text has no table and its name does not say that it is Markdown."""
    text = "\n".join(line for _, line in lines)
    tokens = _BLOCKS.parse(text)
    has_table = any(token.type == "table_open" for token in tokens)
    if not (named_so or has_table or re.search(r"(?m)^#{1,6} .*\n\s*(?:[-*+]|1[.)]) |(?i:<table\b)", text)):
        return []
    drafts: list[tuple[Draft, bool]] = []  # and whether it is a mere list
    for heading, prose, table in _parts(lines, tokens):
        # Bare sentences are rows after all, if there are as many as the heading's die asks for.
        for draft in read_lists(prose, in_prose=True) or [d for d in read_lists(prose) if _fills_a_die(d, heading)]:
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
    return [draft for draft, mere in drafts if not mere] or [draft for draft, _ in drafts]


def with_markdown_tables(lines: list[FileLine]) -> list[FileLine]:
    """Rewrites HTML's tables as Markdown's. A row keeps the number of the line on which it starts."""
    text = _HTML_TABLE.sub(_markdown_table, "\n".join(line for _, line in lines))
    rewritten = zip(lines, text.split("\n"), strict=False)
    return [(number, part) for (number, _), line in rewritten for part in line.split(_BREAK)]


def _markdown_table(html: re.Match[str]) -> str:
    if re.search(r"(?i)(?:rowspan|<td[^<>]* colspan)\W+[2-9]", html[0]) or html[0].lower().count("<tr") > 2 * MAX_ROWS:
        raise TableError("An HTML table has merged cells, or too many rows: copy it from a browser, and paste it.")
    return _HTML_ROW.sub(_markdown_row, re.sub(r"(?i)</?t(?:head|body|foot)\b[^<>\n]*>", "", html[0]))


def _markdown_row(html: re.Match[str]) -> str:
    loose, *cells = re.split(r"(?i)<t[dh]\b[^<>]*>", " ".join(html[2].split()).replace("|", "\\|"))
    written = [loose, f"|{'|'.join(cells)}|"]
    if html[1].lower() == "caption" or (len(cells) == 1 and "colspan" in html[2].lower()):
        written = [f"# {loose} {''.join(cells)}"]
    elif cells and "<td" not in html[2].lower():
        written.append("|-" * len(cells) + "|")
    return _BREAK.join(["", *written, "", ""]) + "\n" * html[0].count("\n")


def _is_rolled(draft: Draft) -> bool:
    """Among tables, a list may as well be steps or notes, unless a die or its ranges say otherwise."""
    ranges = any(entry.key and not entry.key.isdigit() for entry in draft.entries)
    return bool(draft.dice) or ranges or _fills_a_die(draft, draft.prose)


def _fills_a_die(draft: Draft, words: str) -> bool:
    return any(len(dice.results()) == len(draft.entries) for dice in named_dice(words))


def _parts(lines: list[FileLine], tokens: list[Token]) -> Iterator[tuple[str, list[FileLine], list[FileLine]]]:
    """The heading in force, the lines up to the next heading or table, and that table's lines."""
    lines = [(number, _QUOTE.sub("", line)) for number, line in lines]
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
    is_row = _is_row(inside.content) or re.match(rf"{KEY}[.):]?\s", inside.content)
    return heading.markup == "-" and bool("\n" in inside.content or is_row)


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
