"""The ways on, what the stakes changed, and the trail to an ending, as the wall is told them."""

from tabletop.audience.board import public_board
from tabletop.audience.telling import Telling
from tabletop.prep import shorthand
from tabletop.prep.branches import Ending, Way
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import VERSION, Document
from tabletop.prep.names import known_in
from tabletop.prep.sheets import Clock, Trait
from tabletop.prep.world import Entry
from tabletop.rules import commands as c
from tests.rules.book import Play

THINGS = {
    "party": (Trait("counter", "Boats", 4),),
    "clocks": (Clock("Tide", 2), Clock("Beast", hidden=True)),
    "world": (Entry("Senna", known=True),),
}


def wall(night):
    return public_board(night.state, Telling())


def storm(cards):
    head = "tabletop-prep", VERSION, "scenario", "Isle"
    cards = shorthand.cards(cards, known=known_in(Document(*head, **THINGS)))
    ways = Way("Take the cliff path", "The ambush"), Way("Wait for dawn", "The traitor")
    scenes = PreparedScene("Storm", cards, ways=ways), PreparedScene("The ambush"), PreparedScene("The traitor")
    story = Document(*head, scenes=scenes, endings=(Ending("Ashes", read="Nothing is left."),), **THINGS)
    return Play(c.New("crisis", ("Mara", "Ife"), scenario=story)).scene(prepared=1)


def test_what_came_to_pass_is_shown_from_before_to_after_and_what_was_averted_is_not():
    night = storm("Fire -> Boats -1, Senna is dead\nFlood -> Tide +1\n+Gold -> Coin").roll(6, 5).place(1, 2).place(2, 3)
    assert wall(night.resolve()).feature is None
    assert [(x.name, x.before, x.after) for x in wall(night.apply()).feature.changes] == [
        ("Senna", "", "dead"),
        ("Boats", "4", "3"),
        ("Ife gains", "", "Coin"),
    ]


def test_a_secret_change_shows_nothing_and_a_clock_that_fills_keeps_its_moment():
    assert wall(storm("Fire -> Beast +1, fact: It burned").roll(1, 1).resolve().apply()).feature is None
    assert wall(storm("Fire -> Tide +2").roll(1, 1).resolve().apply()).feature.clock.filled == 2
    assert wall(storm("Fire -> Tide +2, Boats -1").roll(1, 1).resolve().apply()).feature.title == "Tide"


def test_a_way_shows_its_own_words_and_never_its_scenes_title():
    board = wall(storm("Fire").roll(1, 1).resolve().offer())
    assert [way.text for way in board.feature.ways] == ["Take the cliff path", "Wait for dawn"]
    assert "ambush" not in repr(board) and "traitor" not in repr(board)


def test_the_closing_wall_traces_the_choices_in_the_tables_own_words():
    night = storm("Fire\nFlood").roll(6, 1).place(1, 1, says="Buckets, all of you!").resolve().offer().choose(2).end()
    ending = wall(night).feature
    assert (ending.title, ending.text) == ("Ashes", "Nothing is left.")
    assert [(x.outcome.text, x.text, x.said) for x in ending.trail] == [
        ("Stopped by Mara", "Fire", "“Buckets, all of you!”"),
        ("It happened", "Flood", ""),
        ("You chose", "Wait for dawn", ""),
    ]
