"""The one door between a note and the wall.

It works on the parser's tokens, and lets through plain words, emphasis, line breaks and a link's words. Whatever it
does not name is held back, so a construct that it has never met is secret.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from markdown_it.token import Token

from tabletop.limits import MAX_NOTES, MAX_TEXT
from tabletop.notes.lines import EMPTY_ELEMENTS
from tabletop.notes.marks import is_marked_hidden
from tabletop.notes.markup import as_note, escape_each, shielded, unquoted, unshielded, word_set
from tabletop.notes.prose import not_prose
from tabletop.notes.syntax import note_parser
from tabletop.words import Refusal

_PARSER = note_parser(html=True)
_BLOCKS = note_parser().disable("inline")
_EMPHASIS = ("em_close", "strong_open", "strong_close")
_EMPHASIS_TAG = re.compile(r"</?(?:b|i|u|em|strong|mark)>", re.IGNORECASE)
_BREAK_TAG = re.compile(r"<br ?/?>", re.IGNORECASE)
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*+)")
_HIGHLIGHT = re.compile(r"==(?=\S)|(?<=\S)==")
_TIMES = re.compile(r"(?<=[\d)])\*(?=[\d(])")  # 2d6*10*3 multiplies
_UNSEEN = re.compile("[\xad\u200b\ufeff]")
_MARKUP = re.compile(r"[\\`*_\[\]<>&%~|{}#^→]|:(?=:)|[^\S ]|^ | $|(?<= ) ")
_FULL_LINE = 60  # characters. A line this long was wrapped by an editor, and a shorter one was broken by its writer
_OPAQUE = "\ufffc"  # stands for a token whose content is never read


class Held(str):
    """A passage for the notes, of which the door held something back. The GM is warned of it."""


class Passage(NamedTuple):
    text: str  # plain, and still shielded
    is_whole: bool
    links: list[str]  # each link that says more than its words, for the notes


def passage(markup: str, has_lines: bool = False) -> Passage:
    """Gives what players may see of some markup. Raises Refusal if it is far too long for anything but notes."""
    source = shielded(_TIMES.sub(r"\\*", as_note(markup)))
    if len(source) > MAX_NOTES or len(unshielded(source)) > 2 * MAX_TEXT:
        raise Refusal(f"It is longer than {MAX_TEXT:,} characters.")
    source = _UNSEEN.sub("", source)
    reading = _Reading()
    reading.read_blocks(_PARSER.parse(source) if has_lines else _PARSER.parseInline(source))
    text = reading.open_text()
    return Passage(text if has_lines else " ".join(text.split()), not reading.held_any, reading.links)


def let_through(markup: str, asides: list[str], has_lines: bool = False) -> str:
    """As `passage`, but only its shielded text. If that is not all of it, the markup is added to `asides`."""
    if not has_lines and is_marked_hidden(markup):
        raise Refusal("It is marked as secret.")
    found = passage(markup, has_lines)
    asides += found.links if found.is_whole else [Held(unquoted(as_note(markup)).strip())]
    return found.text


def words(markup: str, asides: list[str], has_lines: bool = False) -> str:
    """Gives the plain text that players may see, and adds all else to `asides`. Raises Refusal."""
    return unshielded(let_through(markup, asides, has_lines))


def holds_code_or_boxes(markup: str) -> bool:
    """Whether it has a code block or a check box, as a stat block and a to-do list do."""
    return any(
        token.type in ("fence", "code_block") or (token.level > 1 and re.match(r"\[.\] ", token.content))
        for token in _BLOCKS.parse(markup[:MAX_NOTES])
    )


def escaped(text: str, also: str = "") -> str:
    """Markup on one line, from which `words` gives this very text. The characters of `also` are escaped too."""
    light = escape_each(text, lambda at: text[at] in also or bool(_MARKUP.match(text, at)))
    found = passage(light)
    if found.is_whole and unshielded(found.text) == text:
        return light
    return escape_each(text, lambda at: not text[at].isalnum())


class _Reading:
    """The characters of a passage, each open to the players or held.

    Held ones are kept in place, as an aside may begin or end among them.
    """

    def __init__(self) -> None:
        self.links: list[str] = []
        self._text = ""
        self._held: list[bool] = []
        self._within = Counter[str]()  # the open constructs that hold back all inside them
        self._link = ("", 0)  # the open one's address, and where its words start
        self._line_start = 0
        self._italics: set[int] = set()  # where each run of them starts

    @property
    def held_any(self) -> bool:
        return any(is_held and not letter.isspace() for letter, is_held in zip(self._text, self._held, strict=True))

    def read_blocks(self, tokens: Sequence[Token]) -> None:
        for token in tokens:
            if token.type == "inline":
                for child in token.children or ():
                    self._read_inline(child)
            elif token.type == "paragraph_close":
                self._end_line("\n\n")
            elif token.type == "heading_close":
                self._add(":")  # it labels what follows, as “GM only” may
                self._within["block"] -= 1
                self._end_line("\n\n")
            elif token.type == "hr":
                self._end_line("\n\n")
            elif token.type != "paragraph_open":
                self._within["block"] += token.nesting
                self._add(_OPAQUE, is_held=True)
                self._end_line("\n\n")

    def _read_inline(self, token: Token) -> None:
        if token.type == "text":
            self._add(_HIGHLIGHT.sub("", token.content))
        elif token.type == "softbreak":
            self._end_line(" " if len(self._text) - self._line_start >= _FULL_LINE else "\n")
        elif token.type == "hardbreak":
            self._end_line("\n")
        elif token.type == "html_inline":
            self._read_tag(token.content)
        elif token.type.startswith("link") and token.markup != "autolink":
            self._read_link(token)
        elif token.type == "em_open":
            self._italics.add(len(self._text))
        elif token.type not in _EMPHASIS:
            self._within["inline"] += token.nesting
            self._add(_OPAQUE, is_held=True)

    def _read_link(self, token: Token) -> None:
        if token.nesting > 0:
            self._link = (" ".join(map(str, token.attrs.values())), len(self._text))
            return
        address, start = self._link
        if not word_set(address) <= word_set(self._text[start:]):
            self.links.append(unshielded(f"{self._text[start:]}: {address.partition('|')[0]}"))

    def _read_tag(self, html: str) -> None:
        if _BREAK_TAG.fullmatch(html):
            self._end_line("\n")
        elif not _EMPHASIS_TAG.fullmatch(html) or self._within[html[2:-1].lower() + ">"]:
            if (tag := _TAG.match(html)) and tag[2].lower() not in EMPTY_ELEMENTS and not html.endswith("/>"):
                self._count_element(tag[2].lower() + ">", is_closing=bool(tag[1]))
            self._add(_OPAQUE, is_held=True)

    def _count_element(self, name: str, is_closing: bool) -> None:
        if not is_closing:
            self._within[name] += 1
        elif self._within[name]:
            self._within[name] -= 1
        else:  # it began before the passage
            self._held = [True] * len(self._held)

    def _add(self, text: str, is_held: bool = False) -> None:
        self._text += text
        self._held += [is_held or any(self._within.values())] * len(text)

    def _end_line(self, gap: str) -> None:
        self._add(gap)
        self._line_start = len(self._text)

    def open_text(self) -> str:
        """What is left, with the gaps closed."""
        for start, stop in not_prose(self._text, self._italics):
            self._held[start:stop] = [True] * (stop - start)
        text = ""
        is_after_gap = False
        for is_held, run in groupby(zip(f"{self._text}\n", [*self._held, False], strict=True), lambda pair: pair[1]):
            piece = "".join(letter for letter, _ in run)
            if not is_held:
                text = _joined_over_a_gap(text, piece) if is_after_gap else piece
            elif "\n\n" in piece:
                text = _joined_over_a_gap(text, "\n\n")
            is_after_gap = is_held
        lines = (" ".join(line.split()) for line in text.split("\n"))
        return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _joined_over_a_gap(before: str, after: str) -> str:
    """Leaves no space or dash that only led to what was taken out."""
    if after.lstrip(" ").startswith("\n"):
        return before.rstrip(" —–-;,/") + after
    if after.startswith(tuple(".,;:!?)")):
        is_stopped = before.rstrip(" ")[-1:] in "\n.!?"
        return before.rstrip(" ") + (after[1:] if is_stopped and after[0] != ")" else after)
    return before + after
