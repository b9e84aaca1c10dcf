"""What each convention of a note becomes: all is secret unless it is marked, and no word is dropped."""

import random
import re

import msgspec
import pytest

from tabletop.notes.fields import checked
from tabletop.notes.read import read_markdown_note
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.sheets import Clock, Trait
from tabletop.words import Refusal

GAME = "---\ngame: crisis\n---\n"


def find_picture(path):
    if path not in ("a.png", "b c.png"):
        raise Refusal("It is not there.")
    return path[0] * 32


def read(text, scenes=None):
    note = read_markdown_note(text, "File", find_picture, scenes)
    checked(note.document)
    return note


def scene(text):
    return read(f"{GAME}## One\n{text}\n## Two\nRisk: Last").document.scenes[0]


def titles(text, scenes=None):
    return [scene.title for scene in read(text, scenes).document.scenes]


def markers(value):
    return set(re.findall(r"w\d+x", msgspec.json.encode(value).decode()))


def public(document):
    """All that can reach the wall without the GM picking it out."""
    scenes = [(one.title, one.read, one.change, [c for c in one.cards if not c.hidden]) for one in document.scenes]
    entries = [entry.text for entry in document.world]
    return [document.title, document.premise, document.epilogue, document.characters, document.party, scenes, entries]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("---\ntitle: 1984\n---\n# Top\nwords", "1984"),
        ("\n\n---\nTitle: 'No: yes'\n---\nwords", "No: yes"),
        ("# *Top*\n## A\n## B", "Top"),
        ("Top\n===\n## A\n## B", "Top"),
        ("\x1b[32m# Top\x1b[0m\n## A\n## B", "Top"),
        ("# A\n# B", "File"),
        ("words", "File"),
    ],
)
def test_the_title(text, title):
    assert read(text).document.title == title


def test_a_strangers_scenes_are_the_highest_level_that_occurs_twice():
    text = "# Top\nadvice\n## Part\n### A\nReward: 50 gold\n#### Room\nrats\n### B\n> The butler did it."
    document = read(text).document
    assert [(one.title, one.cards, one.read, one.notes) for one in document.scenes] == [
        ("A", (), "", "Reward: 50 gold\n\n#### Room\n\nrats"),
        ("B", (), "", "> The butler did it."),
    ]
    assert document.notes == "advice\n\n## Part"


def test_a_note_with_no_headings_is_one_scene():
    assert [one.notes for one in read("The butler did it.").document.scenes] == ["The butler did it."]
    assert read("Risk: Fire").document.scenes[0].cards == (PreparedCard("risk", "Fire"),)


def test_our_scenes_have_a_card_or_a_read_aloud_at_any_level():
    assert titles("# Top\n## Act\n### A\nRisk: x\n## Aside\nwords\n###### B\n> [!BOXED]\n> y\n## Party\nRisk: z") == [
        *("A", "B", "Party")
    ]


def test_nothing_of_a_strangers_lists_or_pictures_is_public():
    text = "![](a.png)\n## Characters\n- **Bob**, *the murderer*\n## NPCs\n- **Ann**, *his aunt*: rich\n## Epilogue\nx"
    document = read(f"---\ngame: D&D\npremise: Bob did it\n---\n{text}\nround:: 2").document
    assert (document.characters, document.picture, document.premise) == ((), "", "")
    assert [(entry.name, entry.text, entry.notes) for entry in document.world] == [("Ann", "", "*his aunt*: rich")]
    assert [picture.name for picture in document.pictures] == ["a"] and "Bob did it" in document.notes


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("-\xa0Risk:\xa0Fire", PreparedCard("risk", "Fire")),
        ("RISK: Fire", PreparedCard("risk", "Fire")),
        ("3. **Reward:** The *key* → Key", PreparedCard("reward", "The key", effects=(Effect("asset", "Key"),))),
        ("- [ ] **Risk**: [[He]] sees ^a1", PreparedCard("risk", "He sees")),
        ("  * Hidden risk 2: Who?", PreparedCard("risk", "Who?", hidden=True)),
        ("Risk (needs 2): a \\-> b", PreparedCard("risk", "a -> b", needs=2)),
        ("Reward: Car [prize:: Jeep] [hidden:: yes]", PreparedCard("reward", "Car", True, prize="Jeep")),
        (
            "Risk: Gas -> Ill [whom:: all], Lost",
            PreparedCard("risk", "Gas", effects=(Effect("condition", "Ill", whom="all"), Effect("condition", "Lost"))),
        ),
    ],
)
def test_a_labelled_line_is_a_card(line, card):
    assert (scene(line).cards, scene(line).notes) == ((card,), "")


@pytest.mark.parametrize(
    "line",
    [
        "- Fire",
        "+ Gold",
        "? Trap",
        "> Risk: x",
        "```\nRisk: x\n```",
        "The risk: x",
        "Risk:",
        "Risk: x [hidden:: later]",
    ],
)
def test_no_other_line_is_a_card(line):
    found = scene(f"scene:: true\n\n{line}")
    assert (found.cards, found.notes) == ((), line)


@pytest.mark.parametrize(
    "text",
    [
        "> [!read]\n> Seen %%w1x%%",
        "> [!Recite]+\n> Seen <!-- w1x\n## w2x\nRisk: w3x -->",
        "> [!read] Box w1x\n> Seen\nw2x",
        "> [!read] Seen",
        "> [!read-aloud]\n> Seen\n> > w1x\n> w2x",
        "> [!read]\n> Seen\n> [!secret]\n> w1x\n> [!read]\n> w2x",
        "> [!read]\n> Seen\n\n> w1x",
        "> [!read]\n> Seen\n\nIf they dig:\n\n> [!read]\n> w1x",
        "> [!read]\n> Seen (GM: w1x) <span hidden>w2x</span>\n> GM: w3x",
        "> [!read]\n> [Seen](w1x.md) ![w2x](w3x.png)",
        "> [!read]\n> Seen %% never closed w1x",
    ],
)
def test_only_the_marked_words_are_read_aloud(text):
    found = scene(text)
    assert found.read == "Seen" and markers(found.notes) == markers(text)


def test_read_alouds_that_follow_each_other_are_one():
    assert scene("> [!read]\n> a\n> b\n>\n> c\n\n> [!read]\n> d").read == "a\nb\n\nc\n\nd"


def test_a_comment_leaves_the_quote_card_or_heading_that_it_is_in():
    found = read(f"{GAME}## One %%w1x%%\n> Show %%w2x%% me\n> too\n\nRisk: Fire <!--w3x-->").document.scenes[0]
    assert (found.title, found.cards[0].text) == ("One", "Fire")
    assert found.notes == "w1x\n\n> Show  me\n> too\n\nw2x\n\nw3x"


def test_a_paragraph_above_a_rule_is_no_title():
    assert titles("## A\nThe butler did it.\n---\n## B\n- a secret\n---\nand\nanother\n---") == ["A", "B"]


def test_entries_from_headings_and_bullets():
    text = (
        "## NPCs\n- **Ann:** rich [status:: dead]\n  - and ill\n### Bob ![](x)\n*a cook*\nlies\n#### Stats\n- **HP** 3"
    )
    world = read(
        GAME + text.replace(" ![](x)", "") + "\n![](a.png)\n## Secrets\n### Seal, *wax*\nknown:: yes"
    ).document.world
    assert [msgspec.structs.astuple(entry)[:7] for entry in world] == [
        ("Ann", "person", "", "rich\n\n- and ill", "dead", False, ""),
        ("Bob", "person", "a cook", "lies\n#### Stats\n- **HP** 3", "", False, "a" * 32),
        ("Seal", "clue", "wax", "", "", True, ""),
    ]


def test_fields_by_their_names():
    front = "---\ngame: Escape\nsighting: A boat\ntags: [a, b]\nsource: /etc\nclocks: [{name: Doom, size: 4}]\n---\n"
    note = read(
        f"{front}## Party\n- Rope [reusable:: true], Food 3\n## One\nround:: 2\nmood:: grim\nchange:: x\nRisk: a"
    )
    document = note.document
    assert (document.game, document.sighting, document.source, document.notes) == ("escape", "A boat", "", "")
    assert document.clocks == (Clock("Doom", 4),)
    assert document.party == (Trait("asset", "Rope", reusable=True), Trait("counter", "Food", 3))
    assert (document.scenes[0].round, document.scenes[0].notes) == (2, "mood:: grim")
    assert scene("round:: 9\nRisk: a").notes == "round:: 9"


def test_only_a_table_or_list_that_names_its_die_is_rolled():
    text = "## Wind (d2)\n1. North\n2. South\n## Steps\n1. Enter\n2. Leave\n\n| Foe | HP |\n|-|-|\n| Rat | 1d6 |"
    document = read(GAME + text).document
    assert [(table.dice, [row.text for row in table.rows]) for table in document.tables] == [("d2", ["North", "South"])]
    assert document.notes.endswith(text.partition("Steps\n")[2]) and "North" not in document.notes


@pytest.mark.parametrize(
    "start", ["# Wind (d2)\n| | |\n|-|-|", "| | |\n|-|-|\n| **d2** | Wind |", "Roll d2:\n| a | b |\n|-|-|"]
)
def test_the_die_may_be_named_by_the_title_a_caption_or_the_first_row(start):
    assert [len(table.rows) for table in read(f"{start}\n| 1 | North |\n| 2 | South |").document.tables] == [2]


def test_pictures_and_the_marks_of_other_programs():
    note = read(f"{GAME}## One\n> ![](a.png)\n\n![](b%20c.png)\n![Map](gone.png)\n\\page\n`dice: [[T]]`\nRisk: a")
    found = note.document.scenes[0]
    assert (found.picture, [picture.name for picture in note.document.pictures]) == ("b" * 32, ["a"])
    assert found.notes == "> [Picture: a]\n\nPicture: Map (gone.png)"
    assert note.warnings == ("Line 8: The picture “gone.png” is not read. It is not there.",)


def test_the_outline_says_what_would_be_public_and_its_ticks_choose_the_scenes():
    text = "# Top\n## A\n> [!read]\n> Hello\n\nRisk: Fire\nHidden risk: Spy\n## B\nw1x\n## C\nRisk: w2x"
    assert [item[:5] for item in read(text).outline] == [
        (0, "Top", 0, False, ("Top",)),
        (1, "A", 2, True, ("A", "Hello", "Fire")),
        (2, "B", 2, False, ()),
        (3, "C", 2, True, ("C", "w2x")),
    ]
    document = read(text, {2}).document
    assert [(one.title, one.notes) for one in document.scenes] == [("B", "w1x\n\n## C\n\nRisk: w2x")]
    assert "Hidden risk: Spy" in document.notes and document.premise == ""


def many(pattern, count):
    return "".join(pattern.replace("@", f"w{number}x") for number in range(count))


PAST_A_LIMIT = {
    "notes": "## A\nRisk: a\n" + many("@ ", 9000),
    "opening": many("@\n\n", 9000),
    "scenes": many("## a\nRisk: @\n", 300),
    "long scenes": many("## a\nRisk: @\n" + "and " * 60 + "\n", 400),
    "cards": "## A\n" + many("Risk: @\n", 17),
    "card": "## A\nRisk: " + many("@ ", 450),
    "effects": "## A\nRisk: a -> " + many("@, ", 9),
    "read-aloud": "## A\n> [!read]\n" + many("> @\n", 450),
    "heading": f"## {many('@ ', 60)}\nRisk: a",
    "title": f"# {many('@ ', 60)}\n## A\nRisk: a",
    "entries": "## People\n" + many("- **@**\n", 501),
    "headed entries": "## People\n" + many("### @\n#### more @\n", 501),
    "entry": "## People\n### A\n" + many("@ ", 4000),
    "characters": "## Characters\n" + many("- **@**\n", 13),
    "traits": "## Party\n" + many("- @\n", 41),
    "clocks": "## Clocks\n" + many("- **@**\n", 9),
    "steps": "## Clocks\n- **A**\n" + many("  1. @\n", 13),
    "tables": many("| d2 | Result |\n|-|-|\n| 1 | @ |\n| 2 | b |\n\n", 501),
    "row": f"| d2 | a |\n|-|-|\n| 1 | {many('@ ', 450)} |\n| 2 | b |",
}


@pytest.mark.parametrize("text", PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_past_a_limit_there_is_a_warning_and_no_word_is_lost(text):
    note = read(GAME + text)
    assert note.warnings and markers(note.document) == markers(text)


def test_broken_front_matter_stays_in_the_notes():
    note = read("---\ntitle: [w1x\nw2x: !!python/object x\n---\nw3x")
    assert "front matter" in note.warnings[0] and len(markers(note.document)) == 3 and note.document.title == "File"


@pytest.mark.parametrize(
    ("text", "why"), [(" \n", "empty"), ("a\0b", "not text"), ("a" * 4_000_001, "4,000,000")], ids=str.__len__
)
def test_a_note_that_cannot_be_read_gets_a_sentence(text, why):
    with pytest.raises(Refusal, match=why):
        read(text)


# "@" is a word that may be public, and "$" one that never may.
LINES = [
    *["# @", "## @", "### @ %%$%%", "## People", "## Clocks", "## Epilogue", "## Pictures", "", "", "", "$.\n---"],
    *["$", "- $", "  1. $", "- [ ] $", "\n> $", "\n> [!note] $\n> $", "\n> [!read]\n> @ <!--$-->\n", "%%\n# $\n%%"],
    *["```\n# $\nRisk: $\n```", "- **$**: $", "- **$** [$:: $]", "![$]($.png)", "![$](a.png)", "[$]($)", "[$]: $"],
    *["\n| d2 | $ | $ |\n|-|-|-|\n| 1 | $ | $ |\n| 2 | $ %%$%% | $ | $ |\n", "\nRoll d2:\n1. $\n2. $\n", "$:: $"],
    *["round:: $", "notes:: $", "<div>$</div>", "    $", "Hidden reward: $ -> $", "[[$]]", "name:: $", "<!--$--> $"],
]
OUR_LINES = ["Risk: @ %%$%% -> @ [$:: $]", "Reward: @ [place:: @]", "title:: @", "read:: @", "- **$**, *@*: $"]


def random_note(seed):
    chance, count, secret = random.Random(seed), iter(range(10**6)), set()

    def marker(found):
        word = f"w{next(count)}x"
        if found[0] == "$":
            secret.add(word)
        return word

    start, lines = chance.choice([("", LINES), (GAME, LINES + OUR_LINES)])
    return re.sub("[@$]", marker, start + "$\n" + "\n".join(chance.choices(lines, k=25))), secret


def test_any_note_keeps_its_words_and_its_secrets():
    for seed in range(200):
        text, secret = random_note(seed)
        for ticked in (None, {0, 2, 3}):
            document = read(text, ticked).document
            assert markers(text) - markers(document) == set(), text
            assert markers(public(document)) & secret == set(), text


def test_a_read_aloud_with_a_title_of_its_own_is_another_way_that_it_may_go():
    ways = "> [!read] A win\n> Free.\n\n> [!read] If they lose\n> Hanged.\n\n> [!read]\n> Buried."
    document = read(f"{GAME}## One\n{ways}\n## Epilogue\n{ways}").document
    assert document.scenes[0].read == document.epilogue == "Free."
    assert all(word in notes for word in ("Hanged", "Buried") for notes in (document.scenes[0].notes, document.notes))
    assert scene("> [!read] Boxed\n> One.\n\n> [!read] Boxed\n> Two.\n\n> [!read] Three.").read.split() == [
        "One.",
        "Two.",
        "Three.",
    ]


@pytest.mark.parametrize(
    "lines",
    [
        "Risk (needs 4): w1x",
        "- **Risk (hidden):** w1x",
        "Risk - w1x",
        "Risks:\n- w1x",
        "- Risk: The bridge gives way under the\n  w1x and its load",
        "Risk: The bridge gives way\n-> w1x",
    ],
)
def test_what_is_nearly_a_card_stays_secret_and_gets_a_warning(lines):
    note = read(f"{GAME}## One\nReward: A\n\n{lines}")
    assert len(note.warnings) == 1 and re.match(r"Line [78]: .*stays in the notes", note.warnings[0])
    assert "w1x" in note.document.scenes[0].notes and not markers(note.document.scenes[0].cards)


def test_prose_and_bullets_beside_cards_get_no_warning():
    assert not read(f"{GAME}## One\n- Risk: A\n  - why\n- Risk: B\nThey may run.\nRisk it all: no\nround:: 2").warnings


def test_a_french_colon_and_dataviews_round_field_are_read():
    cards = scene("- Risk\xa0: A (hidden:: true)\n- **Reward** : B\n- Reward\u202f: C").cards
    assert cards == (PreparedCard("risk", "A", hidden=True), PreparedCard("reward", "B"), PreparedCard("reward", "C"))
