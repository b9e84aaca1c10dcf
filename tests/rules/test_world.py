"""People, places and clues, and preparation that changes in play."""

from msgspec.structs import replace

from tabletop.audience.board import public_board
from tabletop.audience.public import Opening, Profile
from tabletop.audience.report import report
from tabletop.audience.telling import Telling
from tabletop.prep.cards import PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.sheets import Clock
from tabletop.prep.world import Entry
from tabletop.rules import commands as c
from tabletop.rules.events import Noted
from tabletop.rules.play.circumstances import countdown_due
from tabletop.rules.story.course import next_prepared, number_of, unplayed
from tests.rules.book import Play, crisis

MAP = "a" * 32


def note(*titles, **more):
    scenes = tuple(PreparedScene(title, (PreparedCard("risk", "Fire"),), f"- [ ] about {title}") for title in titles)
    return Document("tabletop-prep", 3, "scenario", "Train", scenes=scenes, **more)


def playing(scenario):
    return Play(c.New("crisis", ("Mara", "Ife"), seed=1, scenario=scenario))


def feature(night):
    return public_board(night.state, Telling()).feature


def titles(night):
    return [scene.title for scene in night.state.scenario.scenes]


def test_an_entry_is_secret_until_it_is_shown_and_its_notes_always():
    night = crisis("Mara").entry("Pim", text="A boy", notes="A spy", status="dead")
    assert report(night.state, public=True)["world"] == []
    night.show(entry="pim")
    (face,) = night.state.faces_of_people.values()
    known = {"name": "Pim", "kind": "person", "text": "A boy", "status": "dead", "known": True, "face": face}
    assert report(night.state, public=True)["world"] == [known]
    assert report(night.state)["world"] == [known | {"notes": "A spy"}]
    assert feature(night) == Profile("dead", "Pim", "A boy", face=face)


def test_an_entry_on_the_wall_follows_its_changes_and_leaves_when_it_is_unknown_or_removed():
    night = crisis("Mara").entry("Pim").show(entry="Pim").entry("Pim", rename="Kit", text="Taller")
    assert (feature(night).name, feature(night).text) == ("Kit", "Taller")
    assert feature(night.picture(name="Face", of="Kit", hash=MAP)).picture == MAP
    assert feature(night.edit_picture("Face", remove=True)).picture == ""
    assert isinstance(feature(night.entry("Kit", known=False)), Opening)
    assert isinstance(feature(night.show(entry="Kit").entry("Kit", remove=True)), Opening)


def test_a_place_fills_the_wall_with_its_picture_which_was_secret_even_when_the_place_was_known():
    night = crisis("Mara").entry("Pier", "place", known=True).picture(name="Dawn", of="Pier", hash=MAP)
    assert report(night.state, public=True)["pictures"] == []
    assert public_board(night.show(entry="Pier").state, Telling()).backdrop == MAP
    assert public_board(night.show().state, Telling()).backdrop != MAP


def test_entries_are_refused_with_the_reason():
    night = crisis("Mara").entry("Pim").entry("Key", "clue")
    assert "already a person called Pim" in night.why_not.entry("Key", rename="PIM")
    assert "already a clue called Key" in night.why_not.entry("key", new=True)
    assert "no person, place or clue called “Kit”" in night.why_not.show(entry="Kit")
    assert "Show one thing" in night.why_not.show(text="Hello", entry="Pim")
    assert "blank" in night.why_not.entry(" ")


def test_the_world_comes_from_the_scenario_with_its_names_apart_and_goes_on_into_the_next_night():
    night = playing(note("A", world=(Entry("Pim"), Entry("pim", "clue")))).entry("Pim", status="dead").end()
    assert [(x.name, x.status) for x in night.next_night().state.world] == [("Pim", "dead"), ("pim 2", "")]


def test_a_night_with_no_scenario_can_gain_a_premise_notes_and_a_scene():
    night = crisis("Mara").brief(premise="Snow.", notes="# Plan\n\n- one\n    - two").prepare(PreparedScene("Inn"))
    assert feature(night).text == "Snow." and night.state.scenario.notes == "# Plan\n\n- one\n    - two"
    assert night.scene(prepared=1).state.challenge.title == "Inn"
    assert "no prepared scene 3" in night.why_not.prepare(PreparedScene(), 3)


def test_reading_a_note_again_keeps_what_was_played_played_whatever_its_place():
    night = playing(note("A", "B", "C")).scene(prepared=1).close().scene(prepared=2)
    night.reread(note("New", "A", "B", "Also new", "C"))
    assert ([*unplayed(night.state)], next_prepared(night.state)) == ([1, 4, 5], 4)
    assert number_of(night.state, night.state.challenge.prepared) == 3


def jotted(night):
    return [event.text for event in night.session.steps[-1].events if isinstance(event, Noted) and event.secret]


def test_reading_it_again_merges_a_scene_that_was_edited_both_in_play_and_in_the_note():
    night, gas, rats = playing(note("A", "B")), PreparedCard("risk", "Gas"), PreparedCard("risk", "Rats")
    first, second = night.state.scenario.scenes
    night.prepare(replace(second, title="Roof", read="Wind.", notes="- [x] about B", cards=(*second.cards, gas)), 2)
    for _ in range(2):
        night.reread(replace(note(), scenes=(replace(second, cards=(*second.cards, rats)), first)))
        merged = PreparedScene("Roof", (*second.cards, rats, gas), "- [x] about B", read="Wind.", id=second.identity)
        assert (night.state.scenario.scenes, jotted(night)) == ((merged, first), [])


def test_reading_it_again_loses_no_word_that_was_typed_in_play():
    night = playing(note("A", notes="Old", world=(Entry("Pim", text="Boy"), Entry("Kit", text="Girl"), Entry("Cut"))))
    night.brief(premise="Typed", notes="Typed notes").entry("Pim", text="Typed line").entry("Cut", remove=True)
    night.entry("Kit", status="dead").prepare(PreparedScene("Brought in"))
    world = (Entry("Pim", text="Boy", notes="A spy"), Entry("Kit", text="Lass"), Entry("Cut"), Entry("Ada"))
    state = night.reread(note("A", notes="New", world=world)).state
    assert (state.scenario.premise, state.scenario.notes, titles(night)) == ("Typed", "New", ["A", "Brought in"])
    assert [(x.name, x.text, x.notes, x.status) for x in state.world] == [
        ("Pim", "Typed line", "A spy", ""), ("Kit", "Lass", "", "dead"), ("Ada", "", "", ""),
    ]  # fmt: skip
    assert jotted(night) == ["Train, as you had it: Typed notes"]


def test_a_tick_alone_is_not_worth_a_secret_note():
    night = playing(note("A", notes="- [ ] Bell")).brief(notes="- [x] Bell").reread(note("A", notes="- [ ] Gong"))
    assert (night.state.scenario.notes, jotted(night)) == ("- [ ] Gong", [])


def test_a_countdown_is_due_between_two_challenges_until_something_changes():
    scenario = note("A", "B", "C", "D", clocks=(Clock("Plain"), Clock("Dawn", 2, steps=("Grey", "Gold"))))
    scenario = replace(scenario, scenes=(*scenario.scenes[:2], replace(scenario.scenes[2], continues=True)))
    night = playing(scenario)
    assert countdown_due(night.state) is None
    assert countdown_due(night.scene(prepared=1).roll().resolve().state).name == "Dawn"
    assert countdown_due(night.change("Rain").state) is None
    assert countdown_due(night.scene(prepared=2).roll().resolve().state) is None  # the next part brings its own
    assert countdown_due(night.scene(prepared=3).roll().resolve().state) is None  # no scene is left


def test_a_scene_that_is_renamed_and_moved_is_still_the_same_scene():
    ford, tower = PreparedScene("Ford", (PreparedCard("risk", "Flood"),)), PreparedScene("Tower", read="It leans")
    note = Document("tabletop-prep", 3, "scenario", "A night", scenes=(ford, tower))
    night = Play(c.New("crisis", ("Mara",), scenario=note)).scene(prepared=1)
    night.prepare(replace(tower, notes="Typed in play"), 2)
    night.reread(replace(note, scenes=(replace(tower, title="Spire"), replace(ford, title="Crossing"))))
    assert [(x.title, x.notes) for x in night.state.scenario.scenes] == [("Spire", "Typed in play"), ("Crossing", "")]
    assert [*unplayed(night.state)] == [1]
