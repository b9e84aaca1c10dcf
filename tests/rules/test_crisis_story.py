"""C9 to C13: consequences, changes, long and wide scenes, and templates."""

from pathlib import Path

import msgspec
import pytest

from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tabletop.rules.story.course import next_prepared
from tests.rules.book import Play, crisis

EVENTS = Table("Events", "d6", (Row(1, 3, "Rain"), Row(4, 5, "A stranger")))
HURT = Effect("condition", "Hurt")


def happened(*effects):
    """A risk with these effects has just happened to Mara and Ife."""
    night = crisis("Mara", "Ife").give(counter="Food", count=3).clock("Doom", size=4)
    return night.scene(cards=(PreparedCard("risk", "Wolves", effects=effects),), tables=(EVENTS,)).roll().resolve()


def template(title):
    templates = msgspec.json.decode(
        (Path(__file__).parents[2] / "resources/templates/basic.json").read_bytes(), type=Document
    )
    scene = next(scene for scene in templates.scenes if scene.title == title)
    return crisis("Mara", "Ife").scene().deal(scene.cards, scene.title, templates.tables, templates.party)


def test_c9_the_gm_applies_every_kind_of_effect_in_one_step():
    food, pelts = Effect("counter", "Food", -1, "party"), Effect("asset", "Pelt", 2, "all")
    night = happened(HURT, food, pelts, Effect("clock", "Doom"), Effect("table", "Events"))
    before = night.state
    assert (night.holds("Mara"), night.holds(), night.clocks) == ({}, {"Food": 3}, {"Doom": 0})
    night.apply()
    assert (night.holds("Mara"), night.holds("Ife")) == ({"Hurt": 1, "Pelt": 2}, {"Pelt": 2})
    assert (night.holds(), night.clocks) == ({"Food": 2}, {"Doom": 1})
    assert [draw.table for draw in night.state.draws] == ["Events"]
    assert night.undo().state == before


def test_c9_the_gm_chooses_whom_an_effect_hits_or_waives_it():
    night = happened(HURT, Effect("clock", "Doom"), Effect("asset", "Pelt"))
    night.apply((c.Hit(1, ("Ife",)), c.Hit(2, waive=True), c.Hit(3, party=True)))
    assert (night.holds("Mara"), night.holds("Ife")) == ({}, {"Hurt": 1})
    assert (night.holds(), night.clocks) == ({"Food": 3, "Pelt": 1}, {"Doom": 0})


def test_c9_only_a_risk_that_happened_or_a_reward_that_was_claimed_has_effect():
    kinds = {"stopped": "risk", "claimed": "reward", "happened": "risk", "lost": "reward"}
    night = crisis("Mara", "Ife").scene()
    for name, kind in kinds.items():
        night.card(kind, name, effects=(Effect("counter", name, 1, "party"),))
    night.card("risk", "hidden", hidden=True, effects=(Effect("counter", "hidden", 1, "party"),))
    assert night.roll(6, 6).place(1, 1).place(2, 2).resolve().apply().holds() == {"claimed": 1, "happened": 1}


def test_c9_a_reward_goes_to_whoever_claimed_it_unless_the_gm_says_otherwise():
    night = crisis("Mara", "Ife").scene().card("reward", "A key", effects=(Effect("asset", "Key"),))
    assert night.roll(2, 5).place(1, 1).place(2, 1).resolve().apply().holds("Ife") == {"Key": 1}


def test_c9_effects_are_applied_once_and_only_after_resolving():
    assert happened(HURT).undo().why_not.apply() == "No consequences are waiting."
    assert happened(HURT).apply().why_not.apply() == "No consequences are waiting."
    assert "no effect 2" in happened(HURT).why_not.apply((c.Hit(2),))


def test_c9_a_counter_stops_at_0_and_a_clock_at_full():
    night = happened(Effect("counter", "Food", -5, "party"), Effect("clock", "Doom", 9)).apply()
    assert (night.holds(), night.clocks) == ({"Food": 0}, {"Doom": 4})


def test_c9_a_roll_on_a_missing_table_is_named_and_can_be_waived():
    night = happened(HURT, Effect("table", "Omens"))
    assert "no table called “Omens”" in night.why_not.apply()
    assert night.apply((c.Hit(2, waive=True),)).holds("Mara") == {"Hurt": 1}


def test_c10_the_gm_or_the_group_says_how_things_change():
    night = crisis("Mara").change("Night falls.")
    assert night.state.news == "Night falls."
    assert night.scene().state.news == ""


def test_c10_the_gm_sees_a_tables_result_first():
    night = crisis("Mara").table(EVENTS, 4)
    assert ([draw.text for draw in night.state.draws], night.state.news) == (["A stranger"], "")
    assert (night.result("show").state.draws, night.state.news) == ((), "A stranger")
    assert night.why_not.result("show") == "No table's result is waiting."


def test_c10_a_result_can_become_a_card_in_this_scene_or_the_next():
    night = crisis("Mara").table(EVENTS, 1).result("risk").scene().table("events", 5).result("reward")
    assert night.roll().resolve().outcomes == {"Rain": "happened", "A stranger": "lost"}
    assert night.scene().cards == []


def test_c10_a_result_can_be_rolled_again_or_dropped():
    night = crisis("Mara").table(EVENTS, 6)
    assert "no row for 6" in night.why_not.result("show")
    assert night.result("again").state.draws[0].roll in range(1, 7)
    assert (night.result("drop").state.draws, night.state.news) == ((), "")
    assert night.why_not.table(EVENTS, 7) == "d6 cannot roll 7."


def test_c10_a_countdown_moves_a_step_at_a_time():
    night = crisis("Mara").clock("Storm", steps=("Wind", "Rain"))
    assert [night.tick("Storm").state.news for _ in range(2)] == ["Wind", "Rain"]
    assert night.why_not.tick("Storm") == "Storm stays at 2 of 2."
    assert night.tick("Storm", -1).clocks == {"Storm": 1}


def test_c10_a_hidden_countdown_makes_no_news():
    assert crisis("Mara").clock("Storm", steps=("Wind",), hidden=True).tick("Storm").state.news == ""


def test_c11_a_long_scene_goes_on_with_fresh_dice_and_a_change():
    night = crisis("Mara", "Ife").give("Ife", skill="Sword").scene("Ife", title="Duel", risks=("Cut", "Fall"))
    night.boost("Ife", skill="Sword").roll().resolve().scene(continues=True, change="Its true form", carry=(2,))
    part = night.state.challenge
    assert (part.title, part.part, part.change, night.in_scene) == ("Duel", 2, "Its true form", ["Ife"])
    assert (night.dice, night.outcomes) == ([], {"Fall": None})
    assert night.boost("Ife", skill="Sword", value=2).roll(3).faces == [2, 3]


def test_c11_a_later_part_needs_an_earlier_one():
    assert "just resolved" in crisis("Mara").why_not.scene(continues=True)
    assert "no card 2" in happened().why_not.scene(continues=True, carry=(2,))


def test_c12_one_pool_covers_several_places_and_spans_of_time():
    night = crisis("Mara", "Ife").scene().card("risk", "Siege", place="North", span="a month")
    night.card("reward", "Treaty", place="South").roll(4, 4).place(1, 2).place(2, 1).resolve()
    cards = [(card.place, card.span, card.outcome) for card in night.state.challenge.cards]
    assert cards == [("North", "a month", "stopped"), ("South", "", "claimed")]


@pytest.mark.parametrize(("title", "risks", "rewards"), [("Journey", 3, 1), ("Battle", 2, 2), ("Storm", 2, 1)])
def test_c13_a_template_is_dealt_in_one_step(title, risks, rewards):
    challenge = template(title).state.challenge
    assert (challenge.title, [card.kind for card in challenge.cards]) == (
        title,
        ["risk"] * risks + ["reward"] * rewards,
    )


def test_c13_a_combat_round_has_risks_and_rewards():
    assert {card.kind for card in template("Combat round").state.challenge.cards} == {"risk", "reward"}


def test_c13_a_bad_journey_injures_someone_rolls_an_event_and_uses_supplies():
    night = template("Journey")
    supplies = night.holds()["Supplies"]
    night.roll(1, 1).resolve().apply()
    assert (night.holds("Mara"), len(night.state.draws), night.holds()["Supplies"]) == ({"Injured": 1}, 1, supplies - 1)


def test_c13_cards_are_added_changed_moved_and_removed_with_dice_showing():
    night = crisis("Mara", "Ife").scene(risks=("Fire", "Flood")).roll(6, 6).place(1, 1).place(2, 2)
    night.edit_card(2, "Water", "reward").remove_card(1).card("risk", "Smoke").move_card(3, 1)
    assert night.cards == ["Smoke", "Water"]
    assert night.why_not.place(1, 1) == "There is no card 1."
    assert night.resolve().outcomes == {"Smoke": "happened", "Water": "claimed"}


def test_a_prepared_scene_is_played_or_passed_over():
    scenes = (PreparedScene("Gate", (PreparedCard("risk", "Guards"),)), PreparedScene("Vault"))
    night = Play(c.New("crisis", ("Mara",), scenario=Document("tabletop-prep", 3, "scenario", "Job", scenes=scenes)))
    assert night.why_not.scene(prepared=3) == "There is no prepared scene 3."
    assert (night.pass_over(2).scene(prepared=1).cards, night.state.challenge.title) == (["Guards"], "Gate")
    assert night.why_not.pass_over(1) == night.why_not.pass_over(2) == "That scene is already behind you."


def test_c11_a_scene_that_does_not_continue_starts_afresh():
    night = crisis("Mara", "Ife").scene("Ife", title="Duel").roll().resolve().scene()
    assert (night.state.challenge.title, night.state.challenge.part, night.in_scene) == ("", 1, ["Mara", "Ife"])


def test_the_prepared_scene_on_offer_is_the_first_left_for_this_round():
    scenes = (PreparedScene("Yard", round=2), PreparedScene("Cell", round=1), PreparedScene("Any time"))
    night = Play(
        c.New("escape", ("Mara", "Ife"), scenario=Document("tabletop-prep", 3, "scenario", "Jail", scenes=scenes))
    )
    assert next_prepared(night.state) == 2
    assert next_prepared(night.pass_over(2).state) == 3
    assert next_prepared(night.in_round(2).state) == 1
    assert next_prepared(night.in_endgame().state) is None
