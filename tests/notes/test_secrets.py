"""Notes as GMs write them: what is marked as secret, or is for later, does not reach the wall."""

from pathlib import Path

import pytest

from tabletop.notes.page import page
from tabletop.notes.preview import newly_public, public_texts
from tabletop.notes.read import read_markdown_note
from tabletop.storage.pictures import hash_of
from tests.notes.test_read import GAME, read, scene


def sample(name):
    text = (Path(__file__).parent / "secrets" / name).read_text("utf-8")
    return read_markdown_note(text, "File", lambda path: hash_of(Path(path).name.encode()))


def shows(notes):
    return page(notes, "0").quotes


def test_show_gives_only_a_quotes_plain_words():
    notes = sample("shown-quote.md").document.scenes[0].notes
    assert shows(notes) == ("The rafters are full of moths.", "A ladder leads up.")


@pytest.mark.parametrize(
    "notes",
    [
        "> [!secret]\n> He did it.",
        "> [!gm] Note\n> He did it.",
        "> GM: he did it.",
        "%%\n> He did it.\n%%",
        "<details>\n\n> He did it.\n\n</details>",
        ">!He did it.!<",
    ],
)
def test_a_quote_with_nothing_for_the_players_has_no_show(notes):
    assert shows(notes) == () and "Show" not in page(notes, "0").html


def test_show_leaves_out_the_line_after_a_quote():
    assert shows("> It groans.\nThey have one turn left.") == ("It groans.",)


def test_nothing_that_is_marked_secret_is_public():
    note = sample("marked-secret.md")
    (hall,) = note.document.scenes
    assert public_texts(note.document) == [
        *("Leaks", "The hall", "The hall is cold. A fire burns. A door creaks.", "The rope snaps", "The lamp dies")
    ]
    assert [card.text for card in hall.cards if card.hidden][:2] == ["ZZ9 The guide is a spy", "ZZ10 The cook is a spy"]
    assert [(clock.name, clock.hidden) for clock in note.document.clocks] == [
        ("ZZ1 The ritual", True),
        ("ZZ2 The curse", True),
    ]
    assert all(f"ZZ{number} " in str(note.document) for number in range(1, 15))
    assert {"14", "19", "20", "25", "29", "35"} == {warning[5:7] for warning in note.warnings}


@pytest.mark.parametrize(
    "lines",
    [
        "- Risk: Spy (Hidden)",
        "- Risk: Spy *(secret)* -> Watched",
        "- Risk: [GM only] Spy",
        "- Risk: Spy #hidden",
        "- Risk: Spy (hidden risk)",
        "- Risk: Spy (keep this hidden)",
        "- Risk: Spy (not revealed yet)",
        "- Risk: Spy — hidden",
        "- Risk: Spy (hidden until they rest)",
        "- Risk: Spy [secret:: true]",
        "- Risk: Spy %%hidden%%",
        "- Risk: Spy <!-- don't show yet -->",
        "- Risk: Spy\n  - hidden",
        "- Risk: Spy\n\t- hidden:: true",
        "Risk: Spy\nhidden:: yes",
        "- Risk: Spy\n  in their midst (hidden)",
        "**Hidden risks:**\n\n- Risk: Spy",
        "**GM only**\n- Risk: Spy",
        "If they take the ferry:\n- Risk: Spy",
        "- Unless they bribe him\n    - Risk: Spy",
        "- Hidden risk: Spy\n  - Risk: Spy",
    ],
)
def test_a_card_that_is_marked_hidden_is_hidden(lines):
    *marked, after = scene(f"{lines}\n\nThe night goes on.\n\n- Reward: Gold").cards
    assert {(card.text, card.hidden) for card in marked} == {("Spy", True)} and not after.hidden


@pytest.mark.parametrize(
    "lines",
    [
        "- Risk: The secret door jams",
        "- Risk: They are seen -> Hidden",
        "- Hidden risk: Spy\n- Risk: Fire",
        "GM: play it slowly, and let them sweat.\n- Risk: Fire",
        "If they dawdle, say so.\n\n- Risk: Fire",
        "Risks:\n- Risk: Fire",
        "Write <name> here, or `<div>`.\n- Risk: Fire",
        "<div>A box</div>\n\n- Risk: Fire",
        "- Risk: See [[Secret]] and [hidden](a.md)",
    ],
)
def test_no_other_card_is(lines):
    assert not scene(lines).cards[-1].hidden


@pytest.mark.parametrize(
    "lines",
    [
        "- **Doom (secret)**",
        "- **Doom**, *hidden*",
        "- **Doom**: hidden from the players",
        "Hidden:\n- **Doom**",
        "- **Doom**\n  - hidden:: true",
    ],
)
def test_a_clock_that_is_marked_hidden_is_hidden(lines):
    (clock,) = read(f"{GAME}## Clocks\n{lines}\n  1. Bells\n  2. Fire").document.clocks
    assert (clock.name, clock.hidden, clock.steps) == ("Doom", True, ("Bells", "Fire"))


@pytest.mark.parametrize(
    "heading",
    ["GM notes", "Spoilers", "~~Cut~~", "The cult (secret)", "The cult #gm", "The cult %%hidden%%", "A\nhidden:: true"],
)
def test_a_secret_section_is_no_scene_until_it_is_ticked(heading):
    text = f"{GAME}## Inn\nRisk: a\n## {heading}\nRisk: b\n### Lair\nRisk: c\n## Road\nRisk: d"
    assert public_texts(read(text).document) == ["File", "Inn", "a", "Road", "d"] and len(read(text).warnings) == 2
    assert public_texts(read(text, {3}).document) == ["File", "Lair", "c"]


def test_a_picture_on_a_hidden_card_or_in_an_aside_is_only_kept():
    document = sample("secret-picture.md").document
    assert [one.picture for one in document.scenes] == ["", ""] and len(document.pictures) == 1


@pytest.mark.parametrize(
    "lines",
    [
        "- Risk: Fire (GM: ![[a.png]])",
        "- Risk: Fire ![[a.png]]\n  hidden:: true",
        "> [!read]\n> Dark. (GM: he\n> looks like ![[a.png]])",
        "His true face is ![[a.png]]",
        "GM: my own map, with the traps.\n![[a.png]]",
        "![GM map](a.png)",
        "![[a.png]] %%don't show%%",
        "<details>\n\n![[a.png]]\n\n</details>",
        "| Who | Face |\n|-|-|\n| Bob | ![[a.png\\|200]] |",
    ],
)
def test_nor_is_one_among_the_gms_words_the_backdrop(lines):
    document = read(f"{GAME}## One\nscene:: true\n\n{lines}").document
    assert document.scenes[0].picture == "" and [picture.hash for picture in document.pictures] == ["a" * 32]


def test_a_box_that_is_folded_or_holds_the_gms_matter_opens_nothing():
    note = sample("folded-box.md")
    assert "SECRET" not in str(public_texts(note.document)) and len(note.warnings) == 2
    assert shows(scene("> [!read]- Later\n> A door.").notes) == ("A door.",)


def test_a_box_that_is_earned_has_a_show_button():
    office = sample("earned-clue.md").document.scenes[1]
    assert office.read == "" and shows(office.notes) == ("SECRET Meet me at the weir, and bring the deeds.",)


@pytest.mark.parametrize(
    ("lead", "opens"),
    [
        ("Should they find the key, read on.\n\n> [!read]", False),
        ("On a success:\n> [!read]", False),
        ("The drawer holds this letter, which they find only if\nthey force it.\n\n> [!read]", False),
        ("Wenn sie die Truhe öffnen:\n\n> [!read]", False),
        ("> [!read] If they win", False),
        ("- The chest\n  > [!read]", False),
        ("> [!read] When the lamp is lit", False),
        ("**Read aloud:**\n\n> [!read]", True),
        ("Read or paraphrase the following:\n> [!read]", True),
        ("The inn is a front.\n\n> [!read] The inn", True),
    ],
)
def test_a_box_that_is_led_into_by_a_condition_waits(lead, opens):
    found = scene(f"{lead}\n  > A letter.")
    assert (found.read, shows(found.notes)) == (("A letter.", ()) if opens else ("", ("A letter.",)))


def test_obsidians_marks_give_plain_words_with_their_line_breaks():
    document = sample("obs.md").document
    first, second = document.scenes
    assert document.premise == "You meet the Baron at Inn with Bruno the Traitor. It rains."
    assert public_texts(first) == ["Scene one", "Fire spreads", "The key of Secret lair", "The bridge falls"]
    assert second.read == "Dear Sir,\nCome at once.\n\nNobody waits.\n\n$5 and $6"
    study = sample("later.md").document.scenes[0]
    assert study.read == "Roses are red,\nthe cellar is deep.\nGo down, go down."
    assert shows(study.notes) == ("He smiles and pours the tea.",)


def test_a_parenthesis_in_italics_is_a_stage_direction():
    found = scene("> [!read]\n> The river (brown, fast) is high. *(Pause, as the miller listens.)*")
    assert found.read == "The river (brown, fast) is high." and "miller" in found.notes


def test_a_list_in_the_front_matter_goes_through_the_door():
    document = read('---\ngame: crisis\nparty: [{kind: asset, name: "Map (GM: forged)"}]\n---\nRisk: a').document
    assert document.party == () and "forged" in str(document.notes + document.scenes[0].notes)


def test_a_line_that_an_editor_wrapped_is_joined():
    first = "The road climbs through the pines for most of an hour, and then"
    assert scene(f"> [!read]\n> {first}\n> it ends.").read == f"{first} it ends."


@pytest.mark.parametrize(
    "prose",
    [
        "A man (tall, grey) waits at 10:30; he's owed $5, or 50% of $20!",
        "She tells you a secret: the well is dry… “Truly?” — «Oui».",
        "Room #3 & room #4 are 2d6*10*3 ft apart, ~20 paces, and 1 < 2 = true.",
        "Keeper: “Who goes there?” (at 9:15)",
        "火が燃える（赤い）。 אש",
    ],
)
def test_prose_passes_whole_and_gets_no_warning(prose):
    note = read(f"{GAME}## One\n> [!read]\n> {prose}\n\nRisk: {prose}")
    assert public_texts(note.document)[2:] == [prose, prose] and not note.warnings


def test_the_outline_lists_every_public_field():
    text = (
        "---\ngame: escape\ntitle: a\ncredit: b\n---\nsighting:: c\n## Characters\n- **d**, *e*: f [player:: g]\n"
        "## Clocks\n- **h** [filled:: 1]\n  1. i\n  2. zz\n## People\n- **j**, *k*: zz [known:: true]\n"
        "- **zz**\n## l\nchange:: m\n> [!read]\n> n\n\nzz\nRisk: o -> p [place:: q]\nHidden risk: zz\n"
        "## Epilogue\n> [!read]\n> r"
    )
    assert ["".join(sorted(item.public)) for item in read(text).outline] == [
        "abc",
        "defg",
        "hi",
        "jk",
        "At stake: plmnoq",
        "r",
    ]


def test_what_a_rereading_would_make_public_is_listed():
    before = f"{GAME}## One\nRisk: Fire\nHidden risk: Spy\n\nOld notes"
    after = f"{GAME}## One\n![Map](a.png)\n\nRisk: Fire\nRisk: Spy\nHidden risk: Trap\n\nNew notes"
    assert newly_public(read(before).document, read(after).document) == ["Spy", "A picture"]
