import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tabletop.audience.telling import Telling
from tabletop.export import markdown
from tabletop.export.chronicle import as_html, as_markdown, as_pieces, chronicle_of
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.house import HouseRules
from tabletop.rules import commands as c
from tabletop.rules.events import Resolved, Retold
from tabletop.rules.nights.campaign import Plan
from tabletop.session.campaign import next_session
from tabletop.storage.nights.sessions import read_session
from tests.export.nights import (
    MARKUP,
    SCENARIOS,
    SECRETS,
    Page,
    bundled,
    full_night,
    line_with,
    marked_up_night,
    played,
    secret_night,
    storm,
)
from tests.random_play import random_session

PLAIN = Telling()


@pytest.mark.parametrize("write", [as_html, as_markdown])
def test_the_gm_s_copy_has_every_secret_and_the_players_none(write):
    session = secret_night()
    assert [word for word in SECRETS if word not in write(session, PLAIN, True)] == []
    assert "XYZZY" not in write(session, PLAIN)


def test_a_changed_secret_is_not_among_the_players_changed_lines():
    session = secret_night()
    session.do(c.Retell(line_with(session, "XYZZYnote", gm=True), "XYZZYanew"))
    assert "XYZZYanew" in as_html(session, PLAIN, True)
    assert "XYZZY" not in repr(chronicle_of(session, PLAIN))


def test_nothing_undone_is_told():
    session = storm()
    before = as_html(session, PLAIN, True)
    for command in (c.Note("A slip"), c.Retell(line_with(session, "Storm"), "Calm")):
        session.do(command)
    session.undo()
    session.undo()
    assert as_html(session, PLAIN, True) == before


def test_a_scene_tells_its_stakes_dice_choices_and_each_outcome_once():
    text = as_markdown(storm(), PLAIN)
    assert text.split("## Scene one: Storm\n\n")[1].split("\n\n")[:2] == [
        "- **Risk:** The mast comes down on deck — *happened*\n  - Ife **2**\n- **Risk:** Sharks — *happened*\n"
        "- **Reward:** A safe cove — *claimed*\n  - Mara **5**: *I take the wheel*",
        "**To be continued…**",
    ]


def test_abilities_costs_and_rulings_are_told():
    session = played(
        c.New("crisis", ("Mara", "Ife"), HouseRules(cost_up_to=4)),
        c.Give("Mara", ability="Grit", on=(3,), does="nudge"),
        c.Scene(risks=("Fire",), rewards=("A cove",)), c.Roll((3, 1)), c.Use("Mara", "Grit", 1), c.Place(1, 2),
        c.Overrule(1, True), c.Resolve(),
    )  # fmt: skip
    text = as_markdown(session, PLAIN)
    for words in (
        "Mara used Grit to turn a 3 into a 4.",
        "cove — *claimed, at a cost*",
        "Fire — *stopped, by a ruling*",
    ):
        assert words in text


def test_a_run_of_rerolls_is_one_line_beside_the_final_dice_and_who_took_the_reward():
    session = played(
        c.New("escape", ("Mara", "Ife", "Wren")), c.Scene(("Mara", "Ife", "Wren"), rewards=("A jeep",)),
        c.Roll((5, 1, 2, 3)), c.Reroll("Mara", 2, 6), c.Reroll("Mara", 1, 4), c.Reroll("Ife", 3, 2),
        c.Reroll("Wren", 4, 5), c.Resolve(), c.Take("Mara", 1, "Bessie"),
    )  # fmt: skip
    text = as_markdown(session, PLAIN)
    assert "A jeep\n  - Mara takes “Bessie”" in text and "GM **4**, Mara **6**, Ife **2**, Wren **5**" in text
    assert [line for line in text.splitlines() if "became" in line] == [
        "Four rerolls, by Mara (2), Ife and Wren: Mara’s 1 became a 6, the GM’s 5 became a 4, Ife’s 2 stayed a 2 and "
        "Wren’s 3 became a 5."
    ]


def test_it_holds_the_pictures_that_were_shown_and_the_people_who_were_met(tmp_path):
    session = played(c.New("crisis", ("Mara",), scenario=bundled("crisis")))
    before = as_html(session, PLAIN).count("<img")
    for command in (c.Show("The summit"), c.Show(entry="Pim"), c.Show("The summit")):
        session.do(command)
    html, pim = as_html(session, PLAIN), session.night.entry("Pim")
    assert html.count("<img") == before + 1 and "Met: Pim." in html and "Crake" not in html
    assert pim.text in Page(html).text and pim.notes not in Page(html).text
    assert pim.notes in Page(as_html(session, PLAIN, True)).text
    assert "The summit" not in html and "The summit" in as_html(session, PLAIN, True)  # a file's name may tell too much
    markdown.save(chronicle_of(session, PLAIN), tmp_path / "a night.md")
    link = re.search(r"!\[A picture]\((.*)\)", (tmp_path / "a night.md").read_text("utf-8"))[1]
    assert (tmp_path / link.replace("%20", " ")).read_bytes().startswith(b"\xff\xd8")


def test_a_later_night_marks_who_is_away_and_carries_notes_to_the_gm_alone():
    session = next_session(secret_night(), Plan(away=("Ife",)))
    assert "**Ife** — away tonight" in as_markdown(session, PLAIN) and "XYZZY" not in as_markdown(session, PLAIN)
    assert "XYZZYnote" in as_markdown(session, PLAIN, True)


@pytest.mark.parametrize("game", SCENARIOS)
def test_lines_that_were_reworded_in_the_first_release_still_appear(game):
    """That release wrote these files, with every line of its chronicle reworded."""
    session = read_session(Path(__file__).with_name("reworded") / f"{game}.json")
    reworded = [event.text for step in session.steps for event in step.events if isinstance(event, Retold)]
    pieces = "".join(piece.html for piece in as_pieces(chronicle_of(session, PLAIN)))
    for text in (as_markdown(session, PLAIN), as_html(session, PLAIN), pieces):
        assert len(reworded) > 50 and [words for words in reworded if text.count(words) != 1] == []


def test_changes_that_are_alike_share_a_sentence():
    assert "Boats: 4 → 3. Supplies: 3 → 2." in as_markdown(full_night("crisis"), PLAIN)
    rout = PreparedCard("risk", "A rout", effects=(Effect("condition", "Cut off", whom="all"),))
    session = played(c.New("crisis", ("Mara", "Ife", "Wren")), c.Scene(cards=(rout,)), c.Roll(), c.Resolve(), c.Apply())
    assert "Mara, Ife and Wren: Cut off." in as_markdown(session, PLAIN)


@pytest.mark.parametrize("game", SCENARIOS)
def test_a_full_night_has_its_cast_scenes_deaths_and_ending(game):
    session = full_night(game)
    night, text = session.night, Page(as_html(session, PLAIN)).text
    assert all(scene.title in text for scene in night.scenario.scenes if scene.identity in night.played)
    assert all(f"{sheet.name} dies." in text for sheet in night.characters if not sheet.alive)
    assert (f"{night.name(night.winner)} escapes." if night.winner else "The night ends here.") in text
    assert not re.search(r"(?m)^\*\*\w+ dies\.|Died in", as_markdown(session, Telling(gentle=True)))


@pytest.mark.parametrize("seed", range(24))
def test_random_nights_are_written_in_every_form(seed):
    session = random_session(seed, 220)
    for gm in (False, True):
        chronicle = chronicle_of(session, PLAIN, gm)
        assert all(chronicle.lines().values()) and all(piece.html.strip() for piece in as_pieces(chronicle))
        for text in (Page(as_html(session, PLAIN, gm)).text, as_markdown(session, PLAIN, gm)):
            assert session.night.characters[0].name in text and not re.search("“”|~|None", text)


@pytest.mark.parametrize("game", SCENARIOS)
def test_every_line_can_be_reworded_struck_out_and_restored(game):
    session = full_night(game, size=2)
    before = chronicle_of(session, PLAIN)
    for line, words in list(before.lines().items())[:: 3 if game == "crisis" else 1]:
        session.do(c.Retell(line, "In other words"))
        assert chronicle_of(session, PLAIN).lines()[line] == "In other words"
        session.do(c.Retell(line, ""))
        struck = chronicle_of(session, PLAIN)
        assert line not in struck.lines() and struck.originals == {line: words}
        session.do(c.Retell(line, words))
        assert chronicle_of(session, PLAIN) == before
        for _ in range(3):
            session.undo()


def test_striking_out_the_aftermath_leaves_the_cards_their_outcomes():
    def outcomes():
        return [
            x.aside for block in chronicle_of(session, PLAIN).blocks if block.kind == "stakes" for x in block.passages
        ]

    session = full_night("crisis", size=2)
    before = outcomes()
    for at, step in enumerate(list(session.steps)):
        if isinstance(step.events[0], Resolved):
            session.do(c.Retell((at, 0), ""))
    assert outcomes() == before and all(before)


def test_a_struck_card_is_named_nowhere():
    session = storm()
    session.do(c.Retell(line_with(session, "The mast"), ""))
    assert "mast" not in as_markdown(session, PLAIN, True)


@pytest.mark.parametrize("typed", MARKUP)
def test_what_was_typed_stays_text(typed):
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    gms_notes = re.compile(r"> \*\*GM:\*\*\n(>.*\n)*")  # which are Markdown, and stay so
    for read in (
        lambda s: as_html(s, PLAIN, True),
        lambda s: reader.render(gms_notes.sub("", as_markdown(s, PLAIN, True))),
    ):
        page, harmless = Page(read(marked_up_night(typed))), Page(read(marked_up_night("Harmless")))
        assert page.tags == harmless.tags
        assert page.text.count(typed) == harmless.text.count("Harmless") > 10


def test_the_html_needs_no_other_file():
    html = as_html(full_night("mixed"), PLAIN, True)
    page = Page(html)
    assert not page.tags & {"script", "link", "iframe"} and "href" not in page.attributes
    assert html.count("src=") == html.count('src="data:image/') > 0
    assert not re.search(r"url\(|@import|https?:", html)
