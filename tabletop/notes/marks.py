"""The words with which a GM says that something is secret, or is only for later."""

import re

from tabletop.notes.markup import BULLET, word_set

GM = r"(?:[gd]m|game ?master|dungeon ?master|referee)(?:['’]?s)?"
SECRET = r"(?:secret|hidden|spoiler|private)s?"
NOT_SHOWN = (
    r"(?:(?:do not|don['’]t|never) (?:show|reveal|read|share)|not (?:yet )?(?:shown|revealed|for (?:the )?players))"
)
CONDITION = r"(?:if|unless|only (?:if|when|once|after|on)|on an? (?:success|failure|fail|miss|hit))\b"

_FOR_THE_GM = rf"(?:for (?:the )?)?{GM}(?:[ -](?:eyes|only|notes?|info|{SECRET}))*+"
_BARE = rf"(?:{SECRET}|{_FOR_THE_GM}|{NOT_SHOWN})"
_FIELD = rf"(?:{SECRET}|gm)::? *+(?:true|yes)"
_REMARK = r"[^()\[\]{}\n]{0,80}+"
_WITH_A_REMARK = (
    rf"(?:{SECRET}(?:,| (?:until|till|unless|from|for|at first|risk|reward|card|clock))|{NOT_SHOWN}){_REMARK}"
    rf"|(?:\w{{1,20}}+,? ){{1,3}}?(?:hidden|(?<!a )secret)"
)
_IN_BRACKETS = rf"[(\[{{][*_.]{{0,3}}(?:{_BARE}|{_FIELD}|(?P<remark>{_WITH_A_REMARK}))[*_!.]{{0,3}}[)\]}}]"
_NO_LINK_OR_TAG = r"(?![(\]])(?!(?<=\])(?s:.{0,4000}?)\[/)"  # as in [secret](door.md) and [spoiler]…[/spoiler]

HIDDEN_MARK = re.compile(
    "|".join(
        [
            rf"(?P<emphasis>[*_]{{1,3}})?(?<![\[\]]){_IN_BRACKETS}{_NO_LINK_OR_TAG}(?(emphasis)(?P=emphasis))",
            r"(?<!\S)#(?:hidden|secret|gm)(?:-only)?(?![\w/-])",
            rf"(?<!\S){_FIELD}(?!\S)",
            rf"(?<=\S )[—–-]{{1,2}} [*_]{{0,2}}{_BARE}[*_.]{{0,3}} *+$",
        ]
    ),
    re.IGNORECASE,
)
_START = rf"(?:{BULLET})?[\W_]{{0,9}}+"
_ONLY_A_MARK = re.compile(rf"{_START}(?:{_FIELD}|{_BARE})[\W_]*+", re.IGNORECASE)
_THINGS = r"(?:notes?|info|information|text|stuff|maps?|risks?|rewards?|cards?|clocks?|twists?|from (?:the )?players)"
_SAYS_SECRET = re.compile(
    rf"{_START}{_BARE}(?:(?: and| &)? {_THINGS}){{0,3}}[*_]{{0,3}} ?(?:[:,;.!(—–]|- |$)"
    rf"|.*?\b(?:{NOT_SHOWN}|{GM}(?: eyes)? only)\b",
    re.IGNORECASE,
)
_CONDITION = re.compile(rf"{_START}{CONDITION}", re.IGNORECASE)
_LATER = re.compile(
    rf"{_START}(?:when|once|after|afterwards|later|should|otherwise|success|failure)\b|.*?\b{CONDITION}", re.IGNORECASE
)
_DIRECTION_TO_READ = word_set(
    "read reading aloud out loud this the following or and paraphrase say to players table them text box boxed "
    "description opening open intro introduction premise begin start set scene with by first"
)


def is_marked_hidden(markup: str) -> bool:
    """Whether it holds a mark such as `(hidden)`, `(GM only)`, `#secret` or `hidden:: true`."""
    return bool(HIDDEN_MARK.search(markup))


def is_only_a_mark(line: str) -> bool:
    return bool(_ONLY_A_MARK.fullmatch(line))


def unmarked(markup: str, asides: list[str]) -> str:
    """Takes those marks out. One that says more, such as `(hidden until dawn)`, is added to `asides`."""
    if any(mark["remark"] for mark in HIDDEN_MARK.finditer(markup)):
        asides.append(markup.strip())
    return HIDDEN_MARK.sub("", markup)


def says_secret(line: str) -> bool:
    """Whether a heading or a line says that what is under it is secret, as “GM notes” and “Do not show:” do."""
    return bool(_SAYS_SECRET.match(line)) or is_marked_hidden(line)


def is_condition(line: str) -> bool:
    """Whether it begins as “If they fight” does."""
    return bool(_CONDITION.match(line))


def is_for_later(lead: str) -> bool:
    """Whether a box that these words lead into waits for something. A mere “Read aloud:” does not make it wait."""
    last_sentence = re.split(r"[.!?]\s+(?=\S)", lead)[-1]
    introduces = last_sentence.rstrip("*_ ").endswith((":", "：")) and not word_set(last_sentence) <= _DIRECTION_TO_READ
    return introduces or bool(_LATER.match(last_sentence)) or is_condition(lead) or says_secret(last_sentence)
