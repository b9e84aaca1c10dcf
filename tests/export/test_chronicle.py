import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tabletop.audience.telling import Telling
from tabletop.export.chronicle import as_html, as_markdown, as_pieces, chronicle_of
from tabletop.rules import commands as c
from tabletop.rules.events import Resolved
from tabletop.session.session import Session
from tests.export.nights import MARKUP, SCENARIOS, SECRETS, full_night, marked_up_night, secret_night
from tests.random_play import random_session

PLAIN = Telling()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


def line_with(session, words, gm=False):
    return next(line for line, text in chronicle_of(session, PLAIN, gm).lines().items() if words in text)


def storm():
    session = Session.begin(c.New("crisis", ("Mara", "Ife"), seed=1))
    session.do(c.Scene(title="Storm", risks=("The mast comes down on deck", "Sharks"), rewards=("A safe cove",)))
    for command in (c.Roll((5, 2)), c.Place(1, 3, says="I take the wheel"), c.Place(2, 1), c.Resolve()):
        session.do(command)
    return session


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
    for words in ("**Reward:** A safe cove — *claimed*", "Mara **5**, Ife **2**", "*I take the wheel.*"):
        assert words in text
    assert text.count("The mast comes down on deck.") == text.count("There is no stopping “Sharks”.") == 1
    assert "To be continued" in text


def test_changes_that_are_alike_share_a_sentence():
    text = as_markdown(full_night("crisis"), PLAIN)
    assert "Mara, Ife, Tomás and Wren are left “Cut off”." in text
    assert "That leaves Boats at 3 and Supplies at 2." in text


@pytest.mark.parametrize("game", SCENARIOS)
def test_a_full_night_has_its_cast_scenes_deaths_and_ending(game):
    session = full_night(game)
    night, text = session.night, Page(as_html(session, PLAIN)).text
    assert all(night.scenario.scenes[number - 1].title in text for number in night.played)
    assert all(f"{sheet.name} dies." in text for sheet in night.characters if not sheet.alive)
    assert (f"{night.name(night.winner)} escapes." if night.winner else "Here the night ends.") in text
    assert not re.search(r"(?m)^\*\*\w+ dies\.|Died in", as_markdown(session, Telling(gentle=True)))


@pytest.mark.parametrize("seed", range(24))
def test_random_nights_are_written_in_every_form(seed):
    session = random_session(seed, 220)
    for gm in (False, True):
        chronicle = chronicle_of(session, PLAIN, gm)
        assert all(chronicle.lines().values()) and len(as_pieces(chronicle)) == len(chronicle.blocks) + 2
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
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for read in (lambda s: as_html(s, PLAIN, True), lambda s: markdown.render(as_markdown(s, PLAIN, True))):
        page, harmless = Page(read(marked_up_night(typed))), Page(read(marked_up_night("Harmless")))
        assert page.tags == harmless.tags
        assert page.text.count(typed) == harmless.text.count("Harmless") > 10


def test_the_html_needs_no_other_file():
    html = as_html(full_night("mixed"), PLAIN, True)
    page = Page(html)
    assert not page.tags & {"script", "link", "img", "iframe"} and not page.attributes & {"src", "href"}
    assert not re.search(r"url\(|@import|https?:", html)
