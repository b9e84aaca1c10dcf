"""What the GM reads of the coming scene, and what Find finds."""

import pytest

from tabletop.audience.ahead import mentioned, scene_ahead
from tabletop.audience.find import Finder, passages
from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tests.gm import scenario
from tests.rules.book import Play, crisis


def test_the_likely_result_counts_the_cards_in_play_and_what_each_needs():
    cards = (PreparedCard("risk", "Fire"), PreparedCard("reward", "Gold", needs=2), PreparedCard("risk", "Spy", True))
    night = crisis("Mara", "Ife", "Wren").prepare(PreparedScene("Inn", cards))
    # One success in three dice comes 7 times in 8, and the three that win both cards once.
    assert scene_ahead(night.state, 1).likely == "3 dice win 1 of 2 cards, on average"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("SENNA’s grandson", ["Elder Senna"]),
        ("An egg, near Lodz.", ["The egg", "Łódź"]),
        ("Pimples and eggs for the elder", []),
        ("彼は太郎に会った", ["太郎"]),
    ],
)
def test_a_scene_lists_the_entries_that_it_mentions(text, names):
    night = crisis("Mara").entry("Elder Senna").entry("Pim").entry("The egg", "clue").entry("Łódź", "place")
    assert [entry.name for entry in mentioned(night.entry("太郎").state, PreparedScene(notes=text))] == names


@pytest.fixture
def find():
    night = crisis("Tomás").entry("Renée", text="The contact", notes="Lies.\nOwes **Crake** money")
    night.give("Tomás", asset="Crowbar").brief(notes="- [ ] The bell is cracked", epilogue="Dawn at last")
    night.prepare(PreparedScene("The vault", (PreparedCard("risk", "Gas", effects=(Effect("condition", "Dizzy"),)),)))
    night.note("They met Renee").note("The cook did it", secret=True).table(
        Table("Weather", "d6", (Row(1, 6, "Hail"),))
    )
    finder = Finder(passages(night.state, Story(night.session, Telling()).lines(secrets=True)))
    return lambda typed: [(found.passage.heading, found.excerpt) for found in finder.find(typed)]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("RENEE", ("Renée", "The contact")),
        ("contact", ("Renée", "The contact")),
        ("money renee", ("Renée", "Owes Crake money")),
        ("tomas", ("Tomás", "Crowbar")),
        ("crowb", ("Tomás", "Crowbar")),
        ("bell", ("The night's notes", "The bell is cracked")),
        ("dizzy", ("The vault", "Gas → Dizzy")),
        ("they met", ("Story", "They met Renee")),
        ("cook", ("Secret note", "The cook did it")),
        ("dawn", ("The epilogue", "Dawn at last")),
    ],
)
def test_find_looks_everywhere_whatever_the_case_and_accents(find, typed, first):
    assert find(typed)[0] == first


def test_find_wants_every_word(find):
    assert find("contact cook") == find("") == []


def test_a_long_paragraph_is_cut_around_the_word():
    night = crisis("Mara").brief(notes="before " * 500 + "needle " + "after " * 500)
    (found,) = Finder(passages(night.state, [])).find("needle")
    assert "before needle after" in found.excerpt and len(found.excerpt) < 300


def test_the_coming_scene_counts_the_cards_that_are_held_for_it():
    night = Play(c.New("crisis", ("Mara",), scenario=scenario("thunder-isle"))).hold((PreparedCard("risk", "A leak"),))
    coming = scene_ahead(night.state, 1)
    assert (coming.also, coming.likely) == ("It also gets “A leak”", "1 die wins 0.5 of 6 cards, on average")
    assert not scene_ahead(night.state, 2).also
