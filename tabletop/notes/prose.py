"""Says which stretches of a text, once the parser has taken its Markdown, are not prose.

Prose is words and punctuation. A sign that prose has no use for opens some program's markup, known to us or not, and
a label opens an aside. Either lasts until it is clearly closed, or else to the end.
"""

import re
from collections.abc import Container, Iterator

from tabletop.notes.marks import CONDITION, GM, HIDDEN_MARK, NOT_SHOWN, SECRET

Span = tuple[int, int]

_CLOSERS = {"(": ")", "（": "）", "[": "]", "{": "}"}
_BRACKET = re.compile(r"[()（）\[\]{}]")
_NOTE = r"(?:notes?(?: (?:to|for) \w++)?|n\.?b\.?|to ?do|reminder)"
_LABELS = [
    rf"\b{GM}(?:[ -](?:eyes|only|notes?|info|tip|{SECRET}))*+ ?(?:[:：]|[—–-] )",
    rf"\b{_NOTE} (?:to|for) (?:the )?{GM} ?[:：]",
    rf"(?:^|(?<=[.!?;:—–] )|(?<=[—–])|(?<= - ))(?:{SECRET}|{_NOTE}|{NOT_SHOWN})(?: notes?| info)? ?(?:[:：]|[—–] )",
]
_OPENING = re.compile(
    "|".join(
        [
            rf"(?P<label>{'|'.join(_LABELS)}|\[!|^(?:!!!|\?\?\?)\+? \w)",
            r"(?P<parenthesis>[(（])",
            r"(?P<bracket>(?:[!^*]|[@&\\]\w{1,30}+)?[\[{])",
            r"(?P<angle><(?![\s\d=-])|>!)",
            r"(?P<doubled>:::++|(?P<sign>[%|$~^@])(?P=sign)++|(?<!\w)(?:\+\+|`++))",
            r"(?P<single>(?P<edge>[$~^])(?=[^\s\d])[^$~^]{0,500}+(?<=\S)(?P=edge)|(?<![\w&])#[^\s\d#.,;:!?][^\s,;]*+)",
            r"(?P<field>(?<![\w-])[\w-]++::)",
            r"(?P<closing>[\]}]|!<)",
        ]
    ),
    re.IGNORECASE | re.MULTILINE,
)
_TABLE_TALK = r"(?:secretly|really|actually|players?|PCs?|(?:don['’]t|do not) know|unknown to|DC ?\d+)"
_ASIDE = re.compile(
    rf"\s*+{CONDITION}|[^()]*?(?:(?<!\d)[:：]|:(?!\d)|\b(?:{GM}|{SECRET}|{NOT_SHOWN}|{_TABLE_TALK})\b)",
    re.IGNORECASE,
)
_SHORTHAND = re.compile(r"\((?:short:[^():]*+|on [0-9][^():]{0,40}+: ?\w++)\)", re.IGNORECASE)


def not_prose(text: str, italics: Container[int]) -> Iterator[Span]:
    """Paragraphs are parted by an empty line. `italics` holds the places where italics begin."""
    for mark in HIDDEN_MARK.finditer(text):
        yield text.rfind("\n\n", 0, mark.start()) + 1, _end_of_paragraph(text, mark.end())
    ends = _bracket_ends(text)
    done = 0
    while opening := _OPENING.search(text, done):
        done = opening.end()
        if opening["closing"]:
            yield 0, done  # nothing tells where it began
        elif opening["parenthesis"] and opening.start() in italics:  # a stage direction
            done = ends.get(opening.start(), len(text))
            yield opening.start(), done
        elif stop := _end_of(opening, ends):
            done = stop
            yield opening.start(), stop


def _end_of(opening: re.Match[str], ends: dict[int, int]) -> int | None:
    """Where what it opens stops. None for a parenthesis that is part of the prose."""
    text = opening.string
    inside = opening.end()
    if opening["parenthesis"]:
        stop = ends.get(opening.start(), len(text))
        is_aside = _ASIDE.match(text, inside, stop) and not _SHORTHAND.match(text, opening.start())
        return stop if is_aside else None
    if opening["bracket"]:
        return _end_of_brackets(text, inside - 1, ends)
    if opening["angle"]:
        return _after_last(text, "!<" if opening[0] == ">!" else ">", inside)
    if opening["doubled"]:
        end = text.find(opening[0], inside)
        return end + len(opening[0]) if end >= 0 else len(text)
    if opening["field"]:
        return _end_of_paragraph(text, inside)
    return inside if opening["single"] else len(text)


def _end_of_brackets(text: str, start: int, ends: dict[int, int]) -> int:
    if text[start] == "{":  # templates put words between two pairs: {{#if gm}} … {{/if}}
        return max(ends.get(start, len(text)), _after_last(text, "}", start))
    stop = ends.get(start, len(text))
    if (closing_tag := text.rfind("[/", stop)) >= 0:
        stop = ends.get(closing_tag, len(text))
    while text[stop : stop + 1] in _CLOSERS:
        stop = ends.get(stop, len(text))
    is_definition = text.startswith(":", stop)  # of a footnote, say
    return _end_of_paragraph(text, stop) if is_definition else stop


def _bracket_ends(text: str) -> dict[int, int]:
    """Where each bracket stops, by its start. A closer too many, as in “(GM: 1) the cook)”, ends all before it."""
    ends: dict[int, int] = {}
    waiting: dict[str, list[int]] = {closer: [] for closer in _CLOSERS.values()}
    last_spare: dict[str, int] = {}
    for bracket in _BRACKET.finditer(text):
        sign = bracket[0]
        if sign in _CLOSERS:
            waiting[_CLOSERS[sign]].append(bracket.start())
        elif waiting[sign]:
            ends[waiting[sign].pop()] = bracket.end()
        else:
            last_spare[sign] = bracket.end()
    return {start: max(end, last_spare.get(text[end - 1], 0)) for start, end in ends.items()}


def _after_last(text: str, closing: str, start: int) -> int:
    end = text.rfind(closing, start)
    return end + len(closing) if end >= 0 else len(text)


def _end_of_paragraph(text: str, start: int) -> int:
    end = text.find("\n\n", start)
    return end if end >= 0 else len(text)
