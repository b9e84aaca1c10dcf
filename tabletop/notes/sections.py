"""Cuts a note into its front matter and its sections, and takes the comments out of its lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin

from tabletop.importers.draft import TableError
from tabletop.importers.yaml_text import read_yaml

# Quotes and lists are read by the line. Markdown would take the line after a quote into it, and so to the wall.
_HEADINGS = MarkdownIt("zero").enable(["heading", "lheading", "hr"]).disable("inline")
_FRONT_MATTER = MarkdownIt("zero").use(front_matter_plugin).disable("inline")
_MARK = re.compile(
    r"^[ \t]*+(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)(?P<info>.*)|`[^`\n]++`|(?P<comment>(?<!\\)%%|<!--)", re.MULTILINE
)
_CLOSING_FENCE = re.compile(r"^[ \t]*+(`{3,}+|~{3,}+)[ \t]*+$", re.MULTILINE)
_TITLE_LIKE = re.compile(r"(?![-*+>|]|\d+[.)] )[^:\n]{0,79}[^:.\n]")


@dataclass
class NoteLine:
    number: int
    text: str = ""
    comments: list[str] = field(default_factory=list)  # cut out of it
    code: str = ""  # a whole fenced block, which stands for a line with no text


@dataclass
class Section:
    level: int  # 0 for what stands before the first heading
    heading: NoteLine  # without its marks
    lines: list[NoteLine]


def split_front_matter(text: str, warnings: list[str]) -> tuple[dict[object, object], str]:
    """Its keys, and the text with blank lines in its place. What is not YAML keys stays in the text."""
    body = text.lstrip()
    first = _FRONT_MATTER.parse(body)[0] if body.startswith("---") else None
    if not first or first.type != "front_matter" or not first.map or not re.search(r"(?m)^\w[^:\n]*:", first.content):
        return {}, text
    above = "\n" * text.count("\n", 0, len(text) - len(body))
    rest = "\n".join(body.split("\n")[first.map[1] :])
    try:
        documents, doubts = read_yaml(f"{above}\n{first.content}")
    except TableError as cause:
        warnings.append(f"The front matter stays in the notes. {cause}")
        return {}, f"{above}{fenced(first.content, 'yaml')}\n{rest}"
    if len(documents) != 1 or not isinstance(documents[0], dict):
        return {}, text
    warnings += (doubt for _, doubt in doubts if "as a comment" not in doubt)  # those are kept below
    # A rule above the first paragraph can pass for front matter, whose headings YAML would drop as comments.
    remarks = re.findall(r"(?m)(?:^| )#++ *+(\S.*)", first.content)
    return documents[0] | {"#": remarks}, above + "\n" * first.map[1] + rest


def fenced(text: str, info: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{info}\n{text}\n{fence}"


def split_sections(text: str, warnings: list[str]) -> list[Section]:
    """The first is what stands before any heading."""
    lines = _lines(text, warnings)
    sections, done = [Section(0, NoteLine(1), [])], 0
    for token, inside in pairwise(_HEADINGS.parse("\n".join(line.text for line in lines))):
        if token.type != "heading_open" or not token.map:
            continue
        start, stop = token.map
        is_underlined = not token.markup.startswith("#")
        if lines[start].text.startswith(("    ", "\t")) or (
            is_underlined and not _TITLE_LIKE.fullmatch(inside.content)
        ):
            continue  # a paragraph with a rule under it is no title for the wall
        sections[-1].lines = lines[done:start]
        comments = [comment for line in lines[start:stop] for comment in line.comments]
        sections.append(Section(int(token.tag[1]), NoteLine(lines[start].number, inside.content, comments), []))
        done = stop
    sections[-1].lines = lines[done:]
    return sections


def _lines(text: str, warnings: list[str]) -> list[NoteLine]:
    lines, parts, number, done = [NoteLine(1)], [], 1, 0
    for start, stop, inside, is_closed in [*_set_apart(text), (len(text), len(text), "", True)]:
        first, *others = text[done:start].split("\n")
        parts.append(first)
        for other in others:
            number += 1
            lines[-1].text, parts = "".join(parts), [other]
            lines.append(NoteLine(number))
        if not is_closed:
            warnings.append(f"Line {number}: A comment or code block is never closed, so all after it is notes.")
        if not text.startswith(("%%", "<!--"), start):
            lines[-1].code += inside
        elif inside.strip():
            lines[-1].comments.append(inside.strip())
        number, done = number + text.count("\n", start, stop), stop
    lines[-1].text = "".join(parts)
    for line in lines:
        if "\xa0" in line.text:  # pasted from the web, it would spoil a heading's or a bullet's mark
            line.text = line.text.replace("\xa0", " ")
    return lines


def _set_apart(text: str) -> Iterator[tuple[int, int, str, bool]]:
    """Each comment and fenced block: where it starts and stops, what to keep of it, and whether it is closed."""
    stop = 0
    while mark := _MARK.search(text, stop):
        stop = mark.end()
        if mark["comment"]:
            closing = "%%" if mark["comment"] == "%%" else "-->"
            end = text.find(closing, stop)
            inside, stop = (text[stop:], len(text)) if end < 0 else (text[stop:end], end + len(closing))
            yield mark.start(), stop, inside, end >= 0
        elif mark["fence"]:
            last = next((one for one in _CLOSING_FENCE.finditer(text, stop) if one[1].startswith(mark["fence"])), None)
            stop = last.end() if last else len(text)
            is_notes = last and mark["info"].strip() == "notes"
            inside = text[mark.end() + 1 : last.start() - 1] if last and is_notes else text[mark.start() : stop]
            yield mark.start(), stop, inside, last is not None
