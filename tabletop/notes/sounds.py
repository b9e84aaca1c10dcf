"""Finds the sound files that a line of a note links or embeds."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from tabletop.limits import MAX_NAME, MAX_NOTES
from tabletop.notes.markup import BULLET, shielded, unshielded
from tabletop.prep.sounds import has_sound_name

_LINK = re.compile(
    r"`[^`]*+`|\\."  # code, and an escape, hold no link
    r"|!?\[\[(?P<wiki>[^\[\]|]++)(?:\|(?P<alias>[^\[\]]*+))?\]\]"
    r"|!?\[(?P<words>(?:\\.|[^\[\]\\])*+)\]\((?:<(?P<angled>[^<>]++)>|(?P<path>(?:[^()]|\([^()]*+\))++))\)"
    r"|<(?:audio|source)\b[^<>]{0,200}?\bsrc=[\"'](?P<source>[^\"'<>]++)[\"'][^<>]*+>(?:</audio>)?"
)
_LABEL = re.compile(rf"(?:{BULLET})?\s*+(?P<label>[*_]*+(?:sound|music|ambi[ae]nce|loop)[*_]*+::?[*_]*+)?\s*+", re.I)


class WrittenSound(NamedTuple):
    path: str
    caption: str = ""

    @property
    def name(self) -> str:
        return (self.caption or re.split(r"[/\\]", self.path)[-1].rpartition(".")[0])[:MAX_NAME]


def sounds_in(markup: str) -> tuple[list[WrittenSound], str]:
    """Gives the sounds, and what the line says besides."""
    found: list[WrittenSound] = []

    def cut(link: re.Match[str]) -> str:
        path = link["wiki"] or unquote(link["angled"] or link["path"] or link["source"] or "")
        path = path.removesuffix("\\").strip()  # in a table the bar is escaped
        if not has_sound_name(path):
            return link[0]
        found.append(WrittenSound(path, unshielded(shielded(link["alias"] or link["words"] or ""))))
        return ""

    rest = _LINK.sub(cut, markup) if len(markup) <= MAX_NOTES else markup
    return found, rest


def stands_alone(markup: str, needs_label: bool) -> WrittenSound | None:
    """Gives the sound of a line that holds nothing else but a bullet, or a label such as "Music:"."""
    found, rest = sounds_in(markup)
    beside = _LABEL.fullmatch(rest) if len(found) == 1 else None
    return found[0] if beside and (beside["label"] or not needs_label) else None
