"""HTML, Markdown and the link syntax of Foundry, Obsidian and Datasworn, as plain text."""

import re

from markdown_it import MarkdownIt

from tabletop.limits import MAX_TEXT

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
_INLINE_TAGS = "a|abbr|b|big|code|del|em|font|i|ins|mark|s|small|span|strike|strong|sub|sup|u"
_BLOCK_TAGS = "article|blockquote|br|center|d[dlt]|div|figure|h[1-6r]|img|li|[ou]l|p|pre|section|t[dhr]|table"
_ATTRIBUTES = r"(?:\s[^<>=]*=[^<>]*|\s*/?)>"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), replacement)
    for pattern, replacement in [
        (r"<(script|style)\b.*?(?:</\1>|$)|<!--.*?(?:-->|$)", " "),
        (r"\x1b\[[\d;]*m", ""),
        # Only known tags go: "<name> owes you" is a row's own words.
        (rf"</?(?:{_INLINE_TAGS}){_ATTRIBUTES}", ""),
        (rf"</?(?:{_BLOCK_TAGS}|tbody|thead){_ATTRIBUTES}", " "),
        (r"(?:(?:@|&(?:amp;)?)\w+\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}", r"\1"),
        (r"(?:@|&(?:amp;)?)\w+\[(?:[^\[\]]*\.)?([^\[\].]*)\]", r"\1"),
        (r"\[\[(?:/\w+ |[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1"),
        (r"\{\{table\w*[:>][^{}]*\}\}", ""),
        (r"\{\{text[:>](?:[^{}]*/)?([^{}/]*)\}\}", r"\1"),
        (r"(?<=\S)\s###\s", " — "),
        (r"^\s*#{1,6} ", ""),
        (r"(?<=[\d)])\*(?=[\d(])", r"\\*"),  # 2d6*10*3 multiplies
    ]
]


def plain(markup: str) -> str:
    """One line of text. Of a huge text, more is read than a row can hold, but not all."""
    text = markup[: 10 * MAX_TEXT]
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    if re.search(r"[*_`~\[<&\\]", text):
        tokens = _MARKDOWN.parseInline(text)[0].children or []
        text = "".join(" " if token.type.endswith("break") else token.content for token in tokens)
    return " ".join(re.sub("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff]", "", text).split())


def joined(*parts: str) -> str:
    """A row's name and its descriptions, each said once."""
    return " — ".join(dict.fromkeys(filter(None, map(plain, parts))))
