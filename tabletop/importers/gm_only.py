"""Finds the words that a source keeps from the players, so that no row carries them to the wall."""

import re
from collections.abc import Iterator

from tabletop.importers.draft import FileLine
from tabletop.importers.plain import plain
from tabletop.limits import MAX_TEXT

_GM = r"(?:[gd]m|game ?master|referee)"
_SECRET = r"(?:secret|spoiler|hidden|private)s?"
_HEADING = re.compile(
    rf"(?:for (?:the )?)?{_GM}(?:['’]?s)?(?: ?(?:eyes only|only|notes?|info|text|description|{_SECRET}))*"
    rf"|{_SECRET}(?: ?(?:notes?|info|text|description))?|.*\((?:{_GM}(?: only)?|{_SECRET})\)",
    re.IGNORECASE,
)
_HIDING_ATTRIBUTE = re.compile(
    rf"""\sclass\s*=\s*(?:["']+[^"']*)?\b(?:{_SECRET}|[gd]m(?:_?(?:only|notes?))?)\b
    |\shidden(?:\s*=|(?:\s+[\w-]+)*(?:\s*=|\s*/?>))
    |display\s*:\s*none|visibility\s*:\s*hidden|line-through
    |\sdata-visibility\s*=[\s"']*(?:gm|owner|none)""",
    re.IGNORECASE | re.VERBOSE,
)
_TAG = re.compile(r"<(/?)([a-z][\w-]*+)[^<>]*>", re.IGNORECASE)
# A quoted value may hold a ">", and CSV doubles its quotes.
_ATTRIBUTES = r'(?:(?:=""[^"<]*""|="[^"<]*"|[^<>])*+>|[^<>]*>)'
_OPENING = re.compile(
    rf"(?P<tag><(?P<name>[a-z][\w-]*+){_ATTRIBUTES})|(?P<comment><!--|%%)|>!(?P<reddit>[^\n<>]+)!<"
    rf"|(?<!\S)\|\|(?P<discord>[^\s|][^|\n]*)(?<=\S)\|\|"
    rf"|(?<!~)~~(?P<struck>[^\s~][^~\n]*)~~"
    rf"|\((?P<aside>{_GM}(?: only| notes?)?:(?:[^()\n]|\([^()\n]*\))*)\)"
    rf"|\[(?P<note>{_GM}(?: only| notes?)?:[^\[\]\n]*)\]"
    # A label that starts a sentence. "Secret:" at the start of a row is the row itself.
    rf"|(?:(?:^[ \t]*(?:[-*+] )?|(?<=[.!?;>|\t]) ?)(?=[*_]{{0,2}}{_GM})|(?<=[^\d\s][.!?]) )"
    rf'(?P<labelled>[*_]{{0,2}}(?:{_GM}(?: only| notes?)?|{_SECRET})[*_]{{0,2}}:[^\n|\t]*[^\n|\t"])'
    rf"|^[ \t]*(?P<callout>> ?\[!(?:{_SECRET}|{_GM})\b.*(?:\n[ \t]*>.*)*)",
    re.IGNORECASE | re.MULTILINE,
)
_FOOTNOTE = re.compile(r"\{@(?:footnote|help) ([^|{}]*)\|([^|{}]*)[^{}]*\}")  # 5etools shows it only on hovering
_CLOSING = {"<!--": "-->", "%%": "%%"}


def is_gm_heading(heading: str) -> bool:
    """Whether a column or field is the GM's by its name: "GM notes", "gm_only", "Secret"."""
    return bool(_HEADING.fullmatch(re.sub("[-_]", " ", heading).strip(": ")))


def split_field(text: str) -> tuple[str, list[str]]:
    """The text that players may see, and the passages that they may not."""
    lines, secrets = split_lines(text)
    return "\n".join(line for _, line in lines), [words for _, words in secrets]


def split_lines(text: str, first_line: int = 1) -> tuple[list[FileLine], list[FileLine]]:
    """As `split_field`, with line numbers. A line that is all secret goes, and leaves no gap in its table."""
    lines: list[tuple[int, list[str]]] = [(first_line, [])]
    secrets: list[FileLine] = []
    text = _FOOTNOTE.sub(r"\1<!--\2-->", text)
    number, done = first_line, 0
    for start, stop, inside in [*_secrets(text), (len(text), len(text), "")]:
        first, *others = text[done:start].split("\n")
        lines[-1][1].append(first)
        lines += [(line, [other]) for line, other in enumerate(others, number + 1)]
        number += len(others)
        if words := readable(inside):
            secrets.append((number, words))
        number, done = number + text.count("\n", start, stop), stop
    # A line has several parts only where a secret was cut from it.
    return [(line, "".join(parts)) for line, parts in lines if len(parts) == 1 or "".join(parts).strip()], secrets


def readable(markup: str) -> str:
    """Plain text, in pieces that are short enough for none to be cut."""
    pieces = re.findall(rf"(?s).{{1,{MAX_TEXT}}}(?:\s|$)|.{{{MAX_TEXT}}}", markup)
    return " ".join(filter(None, map(plain, pieces)))


def _secrets(text: str) -> Iterator[tuple[int, int, str]]:
    """Where each starts and stops, and what it holds. One that is never closed runs to the end, as in a browser."""
    stop = 0
    while match := _OPENING.search(text, stop):
        stop = match.end()
        if mark := match["comment"]:
            end = text.find(_CLOSING[mark], stop)
            closing = (end, end + len(_CLOSING[mark])) if end >= 0 else None
        elif not match["tag"]:
            yield match.start(), stop, match[match.lastgroup or 0]
            continue
        elif _hides(match):
            closing = _closing_tag(text, match["name"].lower(), stop)
        else:
            continue
        if closing:
            yield match.start(), closing[1], text[stop : closing[0]]
            stop = closing[1]
        else:
            yield match.start(), len(text), f"{text[stop:]} (to the end, as its mark is never closed)"
            return


def _hides(opening: re.Match[str]) -> bool:
    name = opening["name"].lower()
    if name == "details":
        # Inside a row it folds a spoiler away. On a line of its own it folds a whole table.
        rest = opening.string[opening.end() : opening.end() + MAX_TEXT].partition("\n")[0]
        if "</details" in rest.lower() or opening.string[opening.start() - 1 : opening.start()].strip("\n"):
            return True
    is_empty = name in ("img", "br", "hr", "input") or opening[0].endswith("/>")
    is_struck = name in ("s", "del", "strike")
    return not is_empty and (is_struck or bool(_HIDING_ATTRIBUTE.search(opening[0][:MAX_TEXT])))


def _closing_tag(text: str, name: str, start: int) -> tuple[int, int] | None:
    depth = 1
    for tag in _TAG.finditer(text, start):
        if tag[2].lower() == name:
            depth += -1 if tag[1] else 1
            if not depth:
                return tag.span()
    return None
