"""markdown-it, taught the links that notes hold: Obsidian's, and addresses with spaces in them."""

import re
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers
from markdown_it.rules_inline import StateInline

from tabletop.notes.markup import WIKILINK

_SPACED_ADDRESS = re.compile(r"""(?:[^()<>"\n]|\([^()\n]{0,99}+\)){1,500}?(?= *+(?:"[^"\n]{0,500}+" *+)?\))""")
_LINK_BY_LABEL = re.compile(r"\[([^\[\]:^!]++)\]\[[^\[\]^:]*+\]")


def note_parser(**options: Any) -> MarkdownIt:
    """Makes a parser that leaves addresses as they are written. Nothing is ever fetched from one."""
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.disable(["reference", "html_block"])  # the first would swallow its line, and the second its neighbours
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    parser.inline.ruler.after("link", "link_by_label", _link_by_label)
    vars(parser).update(
        validateLink=lambda address: True,
        normalizeLink=lambda address: address,
        helpers=SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _address}),
    )
    return parser


def _address(source: str, start: int, stop: int) -> Any:
    found = helpers.parseLinkDestination(source, start, stop)
    is_cut_short = found.ok and source[found.pos : found.pos + 2].lstrip(" ")[:1] not in ('"', "'", ")", "\n")
    if is_cut_short and (spaced := _SPACED_ADDRESS.match(source, start, stop)):
        found.str = spaced[0]
        found.pos = spaced.end()
    return found


def _wikilink(state: StateInline, silent: bool) -> bool:
    """Reads `[[Folder/Note#Heading|words]]` as a link, and `![[Note]]` as an `embed`."""
    if not (found := WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent and found[0].startswith("!"):
        state.push("embed", "", 0).content = found[0][3:-2]
    elif not silent:
        _push_link(state, found[0][2:-2], *_words_of(found))
    state.pos = found.end()
    return True


def _words_of(wikilink: re.Match[str]) -> tuple[int, int]:
    """Where its words start and stop: those that it gives, or else the note's name, or else the heading."""
    start, stop = wikilink.span(1)
    if "|" in wikilink[0]:
        return start, stop
    path = wikilink[1].partition("#")[0]
    if not path:
        return start + 1, stop
    return start + path.rfind("/") + 1, start + len(path.removesuffix(".md"))


def _link_by_label(state: StateInline, silent: bool) -> bool:
    """Reads `[words][label]` as a link, wherever its address is given."""
    if silent or not (found := _LINK_BY_LABEL.match(state.src, state.pos, state.posMax)):
        return False
    if state.src[state.pos - 1 : state.pos] in ("!", "^"):
        return False
    _push_link(state, found[0][len(found[1]) + 3 : -1], *found.span(1))
    state.pos = found.end()
    return True


def _push_link(state: StateInline, address: str, start: int, stop: int) -> None:
    state.push("link_open", "a", 1).attrs = {"href": address}
    end = state.posMax
    state.pos = start
    state.posMax = stop
    state.md.inline.tokenize(state)
    state.posMax = end
    state.push("link_close", "a", -1)
