"""One fact has one version: a rename reaches all that refers to it, and one name means one table."""

from pathlib import Path

import msgspec
import pytest

from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.sheets import Clock, PreparedCharacter, Trait
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tests.rules.book import Play, crisis
from tests.session.replies import replies


def with_scenario(**parts):
    return Play(c.New("crisis", ("Mara", "Ife"), scenario=Document("tabletop-prep", 3, "scenario", "A night", **parts)))


def test_effects_follow_a_renamed_clock_and_counter():
    state = replies((Path(__file__).parents[1] / "faults" / "rename.jsonl").read_text().splitlines())[-1]["state"]
    assert [(x["name"], x["filled"]) for x in state["clocks"]] == [("Deluge", 1)]
    assert state["party"]["counters"] == {"Rations": 2}


def test_a_rename_reaches_scenes_to_come_held_cards_and_the_card_that_names_a_character():
    card = PreparedCard("risk", "Ife slips", effects=(Effect("clock", "flood"), Effect("condition", "Wet")))
    night = with_scenario(scenes=(PreparedScene("Ford", (card,)),), clocks=(Clock("Flood"),)).hold((card,))
    night.clock("Flood", "Deluge").describe("Ife", "Ifeoma").scene(prepared=1).roll(1, 1).resolve().apply()
    assert night.clocks == {"Deluge": 2} and night.holds("Ifeoma") == {"Wet": 1} and not night.holds("Mara")


def test_a_renamed_skill_has_still_served_and_a_namesake_keeps_its_effects():
    night = crisis("Mara", "Ife").give("Mara", skill="Lies").give("Mara", asset="Rope").give("Ife", asset="Rope")
    night.scene(cards=(PreparedCard("risk", "Ife slips", effects=(Effect("asset", "Rope", -1),)),))
    night.boost("Mara", skill="Lies").edit_trait("skill", "Lies", "Mara", "Tales")
    assert "already served" in night.why_not.boost("Mara", skill="Tales")
    night.edit_trait("asset", "Rope", "Mara", "Cord").roll(1, 1).resolve().apply()
    assert night.holds("Ife") == {} and "Cord" in night.holds("Mara")


def test_a_templates_table_never_takes_the_place_of_the_scenarios():
    own, other = (Table(name, "d6", (Row(1, 6, text),)) for name, text in (("Events", "Ours"), ("events", "Theirs")))
    night = with_scenario(tables=(own,)).scene(risks=("Fire",), tables=(other,)).table("Events").result("again")
    assert night.state.draws[0].text == "Ours"
    for table in (other, own, other):  # a table that is given whole is the one that is rolled again
        assert night.result("drop").table(table).result("again").state.draws[0].text == table.rows[0].text


def test_nobody_gets_a_colour_that_another_has_chosen():
    night = Play(c.New("crisis", ("Mara", PreparedCharacter("Ife", colour="amber"))))
    assert [sheet.colour for sheet in night.state.characters] == ["sky", "amber"]


def test_held_cards_that_do_not_fit_wait_for_the_scene_after():
    night = crisis("Mara").hold((PreparedCard("risk", "Held"),) * 2).scene(risks=("Fire",) * 15)
    assert night.cards.count("Held") == 1 and night.roll().resolve().scene().cards == ["Held"]


@pytest.mark.parametrize("a_week_later", [False, True])
def test_reading_the_note_again_brings_no_old_name_back(a_week_later):
    card = PreparedCard("risk", "Rain", effects=(Effect("clock", "Flood"), Effect("counter", "Food", -1, "party")))
    parts = {"scenes": (PreparedScene("Ford", (card,)),), "clocks": (Clock("Flood"),)}
    night = with_scenario(party=(Trait("counter", "Food", 3),), **parts)
    note = msgspec.structs.replace(night.state.scenario, scenes=(PreparedScene("Ford", (card, card)),))
    night.brief(notes="Typed in play").clock("Flood", "Deluge").edit_trait("counter", "Food", rename="Rations")
    if a_week_later:
        night.next_night()
    night.reread(note).scene(prepared=1).roll(1, 1).resolve().apply()
    assert night.clocks == {"Deluge": 2} and night.holds() == {"Rations": 1}


def test_a_reusable_asset_that_is_handed_on_has_still_served():
    night = crisis("Mara", "Ife").give("Mara", asset="Axe", reusable=True).scene().roll(1, 1).boost("Mara", "Axe")
    assert "already served" in night.hand("Mara", "Ife", "Axe").why_not.boost("Ife", "Axe")
    assert len(night.resolve().scene().boost("Ife", "Axe").state.challenge.dice) == 1
