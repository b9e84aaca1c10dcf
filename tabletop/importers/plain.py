"""HTML, Markdown and the link syntax of Foundry, Obsidian, Datasworn and 5etools, as plain text."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt

from tabletop.limits import MAX_TEXT

UNNAMED_LINK = "(unnamed link)"

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
_INLINE_TAGS = "a|abbr|b|big|code|del|em|font|i|ins|mark|s|small|span|strike|strong|sub|sup|u"
_BLOCK_TAGS = (
    "article|aside|blockquote|br|caption|center|col|colgroup|d[dlt]|details|div|figcaption|figure|h[1-6r]|img|li|[ou]l|p|pre|section|summary"
    "|t[dhr]|table|tbody|tfoot|thead"
)
_ATTRIBUTES = r"(?:\s[^<>=]*=[^<>]*|\s*/?)>"
_INSIDE = r"(?:[^\[\]]|\[[^\[\]]*\])*+"  # of brackets, as in [2d6[fire]]
_SHOWN_OPTIONS = ("ability", "skill", "tool", "type", "formula", "distance", "condition", "rule")


def _foundry_words(link: re.Match[str]) -> str:
    """Words an inline roll or a link without its label and options: "/save ability=con dc=15" is "DC 15 con save"."""
    command = (link[1] or "").lower()
    words = []
    for part in re.findall(r'(?:"[^"]*"|[^\s|\[\]])+', link[2].partition("#")[0]):
        option = re.fullmatch(r'(\w+)[=:]"?([^"]+)"?', part)
        if not option:
            words.append(part)
        elif option[1] == "dc":
            words.insert(0, f"DC {option[2]}")
        elif option[1] in _SHOWN_OPTIONS:
            words.append(option[2])
    return " ".join([*words, command] if command in ("save", "check", "attack", "concentration") else words)


_MARKUP: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"<(script|style)\b[^<]*</\1>", " "),
    (r"\x1b\[[\d;]*m", ""),
    # Only known tags go: "<name> owes you" is a row's own words.
    (rf"</?(?:{_INLINE_TAGS}){_ATTRIBUTES}", ""),
    (rf"</?(?:{_BLOCK_TAGS}){_ATTRIBUTES}", " "),
    (rf"(?:(?:@|&(?:amp;)?)\w+\[{_INSIDE}\]|\[\[{_INSIDE}\]\])\{{([^{{}}]*)\}}", r"\1"),
    # Foundry's ids are 16 random letters and digits.
    (r"@\w+\[(?:[^\[\]]*\.)?(?-i:(?![A-Z]?[a-z]+\b)[A-Za-z0-9]{16})(?:[# ][^\[\].]*)?\]", UNNAMED_LINK),
    (r"`dice(?:-mod)?: *([^`]*)`", r"\1"),
    (rf"\[\[(?:/(\w+) |(?=\d*d\d))({_INSIDE})\]\]", _foundry_words),
    (rf"(?:@|&(?:amp;)?)(\w+)\[(?:[^\[\]]*\.)?({_INSIDE})\]", _foundry_words),
    (r"\[\[(?:[^\[\]|]*\||[^\[\]]*[/#])?([^\[\]]*)\]\]", r"\1"),
    (r"\{\{table\w*[:>][^{}]*\}\}", ""),
    (r"\{\{text[:>](?:[^{}]*/)?([^{}/]*)\}\}", r"\1"),
    (r"(?<=\S)\s###\s", " — "),
    (r"^\s*#{1,6} ", ""),
    (r"(?<=[\d)])\*(?=[\d(])", r"\\*"),  # 2d6*10*3 multiplies
]
_REWRITES = [(re.compile(pattern, re.IGNORECASE | re.DOTALL), replacement) for pattern, replacement in _MARKUP]
_FIVE_E_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
# Which of a tag's parts replaces the first as its words. Elsewhere it is the third, after a source book.
_SHOWN_PART = {
    **dict.fromkeys(("filter", "book", "adventure", "link", "area", "5etools", "footnote", "help"), 0),
    **dict.fromkeys(("color", "highlight", "style", "font", "tip", "homebrew", "loader"), 0),
    **dict.fromkeys(("dice", "damage", "autodice", "d20", "hit", "dc", "chance"), 1),
    **{"deity": 3, "card": 3, "subclass": 4, "quickref": 4, "classFeature": 5, "subclassFeature": 7},
}


def plain(markup: str) -> str:
    """One line of text. Of a huge text, more is read than a row can hold, but not all."""
    text = markup[: 10 * MAX_TEXT]
    for _ in range(3):  # tags nest
        text = _FIVE_E_TAG.sub(_five_e_words, text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    if re.search(r"[*_`~\[<&\\]", text):
        tokens = _MARKDOWN.parseInline(text)[0].children or []
        text = "".join(" " if token.type.endswith("break") else token.content for token in tokens)
    return " ".join(re.sub("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff]", "", text).split())


def _five_e_words(tag: re.Match[str]) -> str:
    parts, shown = tag[2].split("|"), _SHOWN_PART.get(tag[1], 2)
    if shown < len(parts) and parts[shown]:
        return parts[shown]
    wording = {"dc": "DC {}", "chance": "{} percent", "hit": "+{}"}.get(tag[1], "{}")
    return wording.format(parts[0]) if parts[0].isdigit() else parts[0]


def joined(*parts: str) -> str:
    """A row's name and its descriptions, each said once."""
    return " — ".join(dict.fromkeys(filter(None, map(plain, parts))))
