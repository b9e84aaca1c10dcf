"""Finds the pictures in a note's lines, however they are written, and where each stands."""

import re
from collections.abc import Iterable
from html.parser import HTMLParser
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, html_inline, image
from markdown_it.token import Token

from tabletop.limits import MAX_NOTES
from tabletop.notes.lines import NoteLine
from tabletop.notes.markup import WIKILINK
from tabletop.notes.syntax import note_parser
from tabletop.prep.sounds import has_sound_name

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".svg", ".bmp", ".heic", ".avif")
_LAYOUT = re.compile(r"\d+(?:x\d+)?|left|right|center|centre", re.IGNORECASE)
_DATA = re.compile(r"data:image/[\w.+-]{1,20}+;base64,[A-Za-z0-9+/=%]++")


class WrittenPicture(NamedTuple):
    start: int
    stop: int
    path: str
    caption: str
    tip: str


class NotePictures:
    """Reads the pictures of one note. Those that it holds as `data:` get a short name in place of their bytes."""

    def __init__(self, lines: Iterable[NoteLine]) -> None:
        self.embedded: dict[str, str] = {}  # each one's address, by that name
        self._env: dict[str, Any] = {}
        for line in lines:
            line.text = _DATA.sub(self._embed, line.text)
            line.comments = [_DATA.sub(self._embed, comment) for comment in line.comments]
            if line.text.lstrip().startswith("[") and "]:" in line.text[:MAX_NOTES]:
                _REFERENCES.parse(line.text.strip(), self._env)

    def _embed(self, address: re.Match[str]) -> str:
        name = f"embedded-{len(self.embedded) + 1}.picture"
        self.embedded[name] = address[0]
        return name

    def found_in(self, markup: str) -> list[WrittenPicture]:
        if len(markup) > MAX_NOTES or not ("![" in markup or "<img" in markup.lower()):
            return []
        tokens = _PARSER.parseInline(markup, self._env)[0].children or []
        return [token.meta["picture"] for token in tokens if "picture" in token.meta]


def _picture(state: StateInline, silent: bool) -> bool:
    """Runs the parser's own rules, and notes where a picture stands, which tokens do not say."""
    start = state.pos
    if silent or state.src[start] not in "!<":
        return False
    if embed := WIKILINK.match(state.src, start, state.posMax):
        state.push("embed", "", 0).content = embed[0][3:-2]
        state.pos = embed.end()
    elif not (image(state, silent) or html_inline(state, silent)):
        return False
    token = state.tokens[-1]
    path, caption, tip = _parts(token)
    if path:
        words = (part for part in re.split(r"\\?\|", caption) if part and not _LAYOUT.fullmatch(part))
        token.meta["picture"] = WrittenPicture(start, state.pos, _without_fragment(path), "|".join(words), tip)
    return True


def _parts(token: Token) -> tuple[str, str, str]:
    """Its path, caption and tip. The path is empty for what is no picture."""
    if token.type == "image":
        path = unquote(str(token.attrs["src"]))
        return "" if has_sound_name(path) else path, token.content, str(token.attrs.get("title", ""))
    if token.type == "embed":
        path, _, caption = token.content.partition("|")
        path = _without_fragment(path.removesuffix("\\"))  # in a table the bar is escaped
        return path if path.lower().endswith(_SUFFIXES) else "", caption, ""
    given = _ImageTag(token.content).given
    return unquote(given.get("src", "")), given.get("alt", ""), given.get("title", "")


def _without_fragment(path: str) -> str:
    """Themes lay a picture out by what follows its name, as in `map.png#right`."""
    file = path.rpartition("#")[0]
    return (file if file.lower().endswith(_SUFFIXES) else path).strip()


class _ImageTag(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.given: dict[str, str] = {}
        if html[:4].lower() == "<img":
            self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.given = {name: value or "" for name, value in attrs}


_REFERENCES = MarkdownIt("zero").enable("reference").disable("inline")
vars(_REFERENCES).update(validateLink=lambda address: True)
_PARSER = note_parser(html=True)
_PARSER.inline.ruler.before("wikilink", "picture", _picture)
