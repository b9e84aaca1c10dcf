"""A word in any construct that is not plain prose, in any public place of a note, is in the notes and nowhere else."""

import random
import re

import pytest

from tabletop.audience.board import public_board
from tabletop.audience.telling import Telling
from tabletop.export import chronicle, recap
from tabletop.notes.page import page
from tabletop.notes.preview import public_texts
from tabletop.rules import commands as c
from tabletop.session.session import Session
from tests.notes.test_read import read

# "¤" is what a construct holds. These wrap over lines, and hold each other.
WRAPPING = [
    *["(really ¤)", "(the players miss ¤)"],
    *["%%¤%%", "<!-- ¤ -->", "~~¤~~", "^[¤]", "[¤]", "||¤||", "$$¤$$", "^^¤^^", "++¤++"],
    *[
        "(GM: ¤)",
        "(**GM:** ¤)",
        "(*DM note*: ¤)",
        "(Secret: ¤)",
        "(Keeper: ¤)",
        "（GM：¤）",
        "[GM: ¤]",
        "(if asked, ¤)",
    ],
    *["(DC 15 to see ¤)", "(GM: 1) a 2) ¤)", "{¤}", "{{¤}}", "{>>¤<<}", "{--¤--}", "{{#if gm}}¤{{/if}}", "<% ¤ %>"],
    *["<span hidden>¤</span>", '<span class="secret">¤</span>', '<b style="display:none">¤</b>', "<del>¤</del>"],
    *["<details>¤</details>", "<sub>¤</sub>", "<made-up>¤</made-up>", "<script>¤</script>", "[spoiler]¤[/spoiler]"],
    "\\footnote{¤}",
]
# These hold one word.
TIGHT = [
    *[
        "`¤`",
        "`= this.¤`",
        "$¤$",
        "~¤~",
        "^¤^",
        "#¤",
        "#a/¤",
        "[^¤]",
        "![[¤]]",
        "![[a#¤]]",
        "![¤](gone.png)",
        "![](¤.png)",
    ],
    *["[door](¤)", "[door](<a ¤>)", "[door](a ¤.md)", '[door](a "¤")', "[door][¤]", "[[¤|door]]", "[[¤/door]]"],
    *["[[door#¤]]", "[[door#^¤]]", "<https://a.invalid/¤>", '<img alt="¤" src="gone.png">', '<br title="¤">', "<¤>"],
    *["[why:: ¤]", "(why:: ¤)", "@UUID[¤]", "{@creature ¤}", "a >!¤!<", "~~[prize:: ¤]~~", "(GM: a, ¤)"],
    "(GM: a [whom:: all] ¤)",
]
# These run to the end.
TRAILING = [
    "a. Secret — ¤",
    "a. Note for later: ¤",
    "— GM: ¤",
    "**GM:** ¤",
    "*GM's note:* ¤",
    "a. Secret: ¤",
    "(GM: ¤",
    "~~¤",
    "why:: ¤",
    "a. Note to self: ¤",
]
BLOCKS = [
    *[
        "# ¤",
        "¤\n===",
        "- ¤",
        "1. ¤",
        "- [ ] ¤",
        "> ¤",
        "> [!note] ¤",
        "[!secret]\n¤",
        "```\n¤\n```",
        "    ¤",
        "[^1]: ¤",
    ],
    *[
        "[a]: ¤",
        "| a |\n|-|\n| ¤ |",
        "<div>\n\n¤\n\n</div>",
        ":::secret\n\n¤\n\n:::",
        "!!! note\n    ¤",
        "%%\n\n¤\n\n%%",
    ],
    *["{{note\n\n¤\n\n}}", "$$\n¤\n$$", "**GM notes:**\n\n¤", "### GM only\n\n¤", "¤ (hidden)", "- (GM: a\n\n¤)"],
]
# These hold whole lines of the note, such as a card.
AROUND = [
    *["%%\n¤\n%%", "<!--\n¤\n-->", "```\n¤\n```", "- ~~~\n¤\n~~~", '<section class="secret">\n\n¤\n\n</section>'],
    *[
        "<details><summary>a</summary>\n\n¤\n\n</details>",
        '<div\nclass="gm">\n¤\n</div>',
        ":::gm\n¤\n:::",
        "{{note\n¤\n}}",
    ],
    *["(GM: only later\n¤\n)", "~~a\n¤\nb~~", "a^[b\n¤\n]"],
]
# «line» is a public place of one line, «box» a passage in a quote, and «…¤…» a public line, to be wrapped whole.
NOTE = """---
game: crisis
credit: «quoted»
---
# Title «line»

> [!read]
> Premise «box»

sighting:: Sighting «line»
endgame:: Endgame «line»
last_turn:: Last «line»

## Characters

- **Mara «name»**, *thief «name»*: Rope, Lamp «line»
- **Odo** [player:: Jo «name»] [prizes:: Jeep, Map «name»]

«- **¤**»

## Party

- Cart «line»

«- ¤»

## People

- **Bruno «name»**, *cook «name»* [known:: true] [status:: ill «name»]

### Pia «line»

*maid «name»*

known:: true

## Clocks

- **Doom «name»** [filled:: 1]
  1. Bells «line»
  2. Fire

«- **¤**»

## Hall «line»

«> [!read]\\n> ¤»

> [!read]
> Opening «box»

change:: Change «line»

«read:: ¤»

- Risk: Fire «line»
- Risk: Smoke -> Choking «line»
- Reward: Gold [short:: Coin «name»] [place:: Attic «name»] [span:: Days «name»]

«- Risk: ¤»

- Way: Onward -> Cellar
- Way: Sideward «name» -> Cellar
- Way: Upward -> Cellar «line»
- Way: Downward «line» -> Cellar

«- Way: ¤ -> Cellar»

> Quote «box»

«> ¤»

> [!read] Later
> Box «box»

«## ¤\\nRisk: a»

## Cellar

scene:: true

## Ending: Dawn «line»

> [!read]
> Morning «box»

«## Ending: ¤\\nwhen:: not a»

## Epilogue

> [!read]
> Ending «box»
"""


class Wrapper:
    """Fills the note's places with marker words in constructs."""

    def __init__(self, seed, only=None):
        self.chance = random.Random(seed)
        self.only = only
        self.markers = []

    def marker(self):
        self.markers.append(f"zz{len(self.markers)}x")
        return self.markers[-1]

    def inline(self, gap):
        if self.only:
            return "" if self.only in BLOCKS + AROUND else self.only.replace("¤", self.marker())
        *outer, inner = [*self.chance.sample(WRAPPING, self.chance.randint(0, 2)), self.chance.choice(WRAPPING + TIGHT)]
        text = inner.replace("¤", self.marker())
        for construct in outer:
            if not set(re.findall(r"[%~|$^+]|<!--", construct)) & set(re.findall(r"[%~|$^+]|<!--", text)):
                text = construct.replace("¤", f"{self.marker()}{gap}a {text} b{gap}{self.marker()}")  # no toggle nests
        return text

    def fill(self, place):
        kind = place[1]
        if "¤" in kind:
            around = self.only or self.chance.choice(AROUND)
            return (
                around.replace("¤", kind.replace("\\n", "\n").replace("¤", self.marker())) if around in AROUND else ""
            )
        if kind == "box":
            text = self.inline(self.chance.choice([" ", "\n"]))
            if (block := self.only or self.chance.choice(BLOCKS)) in BLOCKS:
                text += "\n\n" + block.replace("¤", self.marker())
            return text.replace("\n", "\n> ")
        text = self.inline(" ")
        if not self.only and self.chance.random() < 0.2:
            text += " " + self.chance.choice(TRAILING).replace("¤", self.marker())
        return "'{}'".format(text.replace("'", "''")) if kind == "quoted" else text


def seen_in_play(document):
    """All that the players get in a night that plays every scene and shows every quote and entry."""
    session = Session.begin(c.New(document.game, (*document.characters, "Ann", "Bob"), scenario=document))
    seen = [public_board(session.night, Telling())]
    commands = [c.Show(entry=entry.name) for entry in session.night.world]
    for number, scene in enumerate(document.scenes, 1):
        commands += [c.Scene(prepared=number), *([c.LayOut()] if scene.cards and scene.has_opening else [])]
        commands += [c.Roll(), c.Resolve()] if scene.cards else [c.Close()]
        commands += [c.Offer(), c.Choose(1)] if scene.ways else []
    commands += [c.Show(text=quote) for quote in quotes_in(document)]
    for command in [*commands, c.End(ending=""), *(c.End(ending=ending.title) for ending in document.endings)]:
        if not session.why_not(command):
            session.do(command)
            seen.append(public_board(session.night, Telling()))
    return str([seen, recap.as_markdown(recap.recap_of(session, Telling())), chronicle.as_markdown(session, Telling())])


def notes_in(document):
    return [document.notes, *(part.notes for part in (*document.scenes, *document.world))]


def quotes_in(document):
    return [quote for notes in notes_in(document) for quote in page(notes, "0").quotes]


def check(wrapper):
    text = re.sub("«(.*?)»", wrapper.fill, NOTE)
    document = read(text).document
    seen = seen_in_play(document)
    offered = str([public_texts(document), quotes_in(document), [(entry.name, entry.text) for entry in document.world]])
    kept = " ".join(notes_in(document))
    assert wrapper.markers
    assert re.findall(r".{0,40}zz\d+x", offered + seen) == [], text
    assert [marker for marker in wrapper.markers if marker not in kept] == [], text
    return seen


@pytest.mark.parametrize("construct", WRAPPING + TIGHT + TRAILING + BLOCKS + AROUND)
def test_each_construct_in_every_public_place(construct):
    seen = check(Wrapper(0, construct))
    public = ("Title", "Premise", "Hall", "Opening", "Fire", "Ending", "Onward", "Dawn", "Morning")
    assert [word for word in public if word not in seen] == []


@pytest.mark.parametrize("seed", range(60))
def test_constructs_that_are_nested_and_wrap_over_lines(seed):
    check(Wrapper(seed))
