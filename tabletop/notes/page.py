"""Notes as the HTML that Qt shows. Their own HTML stays text, nothing is fetched, and the only links are ours."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_BOX = re.compile(r"\[([ xX])\]")
_BOXES = {" ": "☐", "x": "☑", "X": "☑"}


class Page(NamedTuple):
    html: str
    quotes: tuple[str, ...]  # what each Show puts on the wall


@cache
def _markdown() -> "MarkdownIt":
    from tabletop.notes.syntax import note_parser  # slow to import

    markdown = note_parser(html=False, breaks=True)
    for rule, render in (("link_open", _link_open), ("link_close", _link_close), ("image", _image), ("embed", _image)):
        markdown.add_render_rule(rule, render)
    return markdown


def _link_open(*_: Any) -> str:
    return "<u>"


def _link_close(*_: Any) -> str:
    return "</u>"


def _image(renderer: Any, tokens: Sequence["Token"], at: int, options: Any, env: Any) -> str:
    return f"<i>{escape(tokens[at].content or str(tokens[at].attrGet('src')))}</i>"


def page(notes: str, name: str, as_html: Callable[[str], str] | None = None) -> Page:
    """A check box links to `tick:NAME:LINE`, and a quote to `show:NAME:INDEX`. `as_html` sets each run of words."""
    from markdown_it.token import Token  # these are slow to import

    from tabletop.notes.lines import split_lines
    from tabletop.notes.quotes import shown_words

    def html(markup: str) -> Token:
        return Token("html_inline", "", 0, content=markup)

    notes = re.sub("\r\n?", "\n", notes)
    lines = {line.number - 1: line for line in split_lines(notes, [])} if ">" in notes else {}
    tokens = _markdown().parse(notes)
    quotes: list[str] = []
    shown = ""  # of the quote that is open
    last_words: list[Token] = []
    depth = 0
    for at, token in enumerate(tokens):
        if token.type.startswith("blockquote"):
            depth += token.nesting
            if token.nesting == depth == 1 and token.map:
                shown = shown_words([lines[number] for number in range(*token.map) if number in lines])
            elif depth == 0 and shown:
                last_words.append(
                    html(f' &nbsp;<a class="show" href="show:{name}:{len(quotes)}">&nbsp; Show &nbsp;</a>')
                )
                quotes.append(shown)
        elif token.type == "table_open":
            token.attrs = {"border": 1, "cellspacing": 0, "cellpadding": 4}
        elif token.children and token.map:
            last_words = token.children
            first = token.children[0]
            if at > 1 and tokens[at - 2].type == "list_item_open" and (box := _BOX.match(token.content)):
                first.content = first.content.removeprefix(box[0])
                tokens[at - 2].attrs = {"style": "list-style-type: none"}
                token.children.insert(0, html(f'<a href="tick:{name}:{token.map[0]}">{_BOXES[box[1]]}</a>'))
    for child in (child for token in tokens for child in token.children or ()):
        if as_html and child.type == "text":
            child.type = "html_inline"
            child.content = as_html(child.content)
    return Page(_markdown().renderer.render(tokens, _markdown().options, {}), tuple(quotes))


def ticked(notes: str, line: int) -> str:
    """The notes with the box on that line turned over."""
    lines = re.split(r"\r\n|\r|\n", notes)
    lines[line] = _BOX.sub(lambda box: "[x]" if box[1] == " " else "[ ]", lines[line], count=1)
    return "\n".join(lines)
