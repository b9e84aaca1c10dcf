"""Markdown within a line: the plain words that players may see, and the escapes that keep any text as it is."""

import re
import sys
from collections.abc import Callable

from tabletop.importers.gm_only import split_field
from tabletop.importers.plain import plain
from tabletop.limits import MAX_NOTES, MAX_TEXT
from tabletop.words import Refusal

BULLET = r"[ \t]*+(?:[-*+•][ \t]++|\d{1,3}[.)][ \t]++)(?:\[[ xX]\][ \t]++)?"
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]")
_NOT_WORDS = re.compile(r"(?:^| )\^[a-zA-Z0-9-]++ *+$|^\\(?:page|column)(?:break)? *+$|`dice: *+\[\[[^`]*+`")
_DICE_CODE = re.compile(r"`dice: *+([^`]*+)`")
_ESCAPE = re.compile(r"&#([0-9]{1,7});|\\([!-/:-@\[-`{-~])|(\ufdd0)")
_SHIELDED = re.compile("\ufdd0([0-9]{1,7})\ufdd1")
_MARKUP = re.compile(r"[\\`*_\[\]<>&%~|{}#^→]|:(?=:)|[^\S ]|^ | $|(?<= ) ")


def as_note(line: str) -> str:
    """A line without the marks that only the program it was written in understands."""
    return _LINK.sub(r"\1", _DICE_CODE.sub(r"\1", _NOT_WORDS.sub("", line)))


def shielded(markup: str) -> str:
    """With each escaped character as a number between two non-characters, where no grammar takes it for a sign."""
    return _ESCAPE.sub(lambda found: f"\ufdd0{found[1] or ord(found[2] or found[3])}\ufdd1", markup)


def unshielded(text: str) -> str:
    return CONTROL.sub(" ", _SHIELDED.sub(lambda found: chr(min(int(found[1]), sys.maxunicode)), text))


def word_set(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", _SHIELDED.sub(" ", text).casefold()))


def shielded_words(markup: str, asides: list[str]) -> str:
    """Plain text on one line, still shielded. What is the GM's, or is no plain text, is added to `asides`."""
    source = shielded(as_note(markup))
    if len(source) > MAX_NOTES or len(unshielded(source)) > 2 * MAX_TEXT:
        raise Refusal(f"It is longer than {MAX_TEXT:,} characters.")
    public, secrets = split_field(source)
    text = plain(public)
    if word_set(source) <= word_set(" ".join([text, *secrets])):
        asides += map(unshielded, secrets)
    else:
        asides.append(as_note(markup))  # for a link's address, say
    return text


def words(markup: str, asides: list[str]) -> str:
    """Plain text. Raises Refusal if it is far too long for anything but notes."""
    return unshielded(shielded_words(markup, asides))


def escaped(text: str, also: str = "") -> str:
    """Markup on one line, from which `words` gives this very text. The characters of `also` are escaped too."""
    light = escape_each(text, lambda at: text[at] in also or bool(_MARKUP.match(text, at)))
    asides: list[str] = []
    if words(light, asides) == text and not asides:
        return light
    return escape_each(text, lambda at: not text[at].isalnum())


def escape_each(text: str, is_escaped: Callable[[int], bool]) -> str:
    return "".join(f"&#{ord(letter)};" if is_escaped(at) else letter for at, letter in enumerate(text))
