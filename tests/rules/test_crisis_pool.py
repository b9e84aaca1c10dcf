"""C1 to C8 and C14: cards, the pool, and more dice."""

import pytest

from tabletop.words import Refusal
from tests.rules.book import crisis


def storm(**house_rules):
    """Mara and Ife face card 1, the fire, and card 2, a secret to learn."""
    return crisis("Mara", "Ife", **house_rules).scene(risks=("Fire",), rewards=("Secret",))


def test_crisis_takes_1_to_12_characters():
    assert crisis("Mara").scene().roll(4).resolve().stage == "open"
    for names in ("", "ABCDEFGHIJKLM"):
        with pytest.raises(Refusal, match="1 to 12 characters"):
            crisis(*names)


def test_crisis_has_no_rounds_stress_or_prizes():
    no = storm().roll().why_not
    refusals = {no.reroll("Mara", 1), no.heal("Mara", "Ife"), no.correct("Mara", 1), no.skip(), no.regroup(())}
    assert refusals == {"Crisis has no rounds, Stress or Prizes."}


def test_c1_a_risk_happens_and_a_reward_is_lost_unless_something_is_done():
    night = storm().roll(6, 6).resolve()
    assert (night.outcomes, night.changes()) == ({"Fire": "happened", "Secret": "lost"}, {})


def test_c1_a_hidden_card_takes_no_die_and_has_no_outcome():
    night = storm().card("risk", "Beast", hidden=True).roll(6, 6)
    assert "not in play" in night.why_not.place(1, 3)
    assert night.resolve().outcomes["Beast"] is None


def test_c1_a_revealed_card_is_in_play():
    night = storm().card("risk", "Beast", hidden=True).roll(6, 6).reveal(3)
    assert night.why_not.reveal(3) == "That card is already in play."
    assert night.place(1, 3).resolve().outcomes["Beast"] == "stopped"


def test_c1_hiding_a_card_returns_its_dice_to_the_pool():
    night = storm().roll(6, 6).place(1, 1).hide(1)
    assert night.why_not.hide(1) == "That card is already hidden."
    assert night.reveal(1).resolve().outcomes["Fire"] == "happened"


def test_c2_each_character_in_the_scene_rolls_a_die_and_the_gm_never_does():
    assert crisis("Mara", "Ife", "Wren").scene("Wren", "Mara").roll(2, 5).dice == [("Mara", 2), ("Wren", 5)]
    assert storm().why_not.roll(1, 2, 3) == "That is 3 faces for 2 dice."


def test_c2_four_or_more_is_a_success():
    outcomes = [storm().roll(face).place(1, 1).resolve().outcomes["Fire"] for face in range(1, 7)]
    assert outcomes == ["happened"] * 3 + ["stopped"] * 3


def test_c2_whoever_arrives_before_the_roll_is_in_it():
    night = storm().join("Wren").roll().join("Odd")
    assert night.in_scene == ["Mara", "Ife", "Wren"]
    assert "dice are rolled" in night.why_not.cast(("Mara", "Odd"))


def test_c3_an_action_is_the_rollers_unless_another_takes_it():
    night = storm().roll().place(1, 1).place(2, 2, by="Mara", says="Follows the tracks.")
    actions = [(night.state.name(die.doer), die.says) for die in night.state.challenge.dice]
    assert actions == [("Mara", ""), ("Mara", "Follows the tracks.")]
    assert night.join("Wren").why_not.place(1, 2, by="Wren") == "Wren is not in this scene."


def test_c3_dice_can_be_moved_until_the_challenge_is_resolved():
    night = storm().roll(6, 6).place(1, 1).place(1, 2).place(2, 1).lift(2)
    assert night.why_not.lift(2) == "That die is already in the pool."
    assert night.resolve().outcomes == {"Fire": "happened", "Secret": "claimed"}
    assert night.why_not.place(2, 1) == night.why_not.lift(1) == "No challenge is open."


def test_c3_a_card_may_hold_several_dice():
    assert storm().roll(5, 1).place(1, 1).place(2, 1).resolve().outcomes["Fire"] == "stopped"


def test_c3_placing_needs_a_die_and_a_card():
    assert storm().why_not.place(1, 1) == "There is no die 1."
    assert storm().roll().why_not.place(1, 3) == "There is no card 3."
    assert storm().roll().why_not.place(0, 1) == "There is no die 0."


def test_c4_a_success_stops_a_risk_or_claims_a_reward():
    assert storm().roll(4, 4).place(1, 1).place(2, 2).resolve().outcomes == {"Fire": "stopped", "Secret": "claimed"}


def test_c4_failures_do_not_add_up():
    assert storm().roll(3, 3).place(1, 2).place(2, 2).resolve().outcomes["Secret"] == "lost"


def test_c4_the_gm_may_resolve_with_dice_left_but_not_before_the_roll():
    night = storm().push("Mara", "A burn", 6).place(1, 1)
    assert night.why_not.resolve() == "Roll the dice first."
    assert night.roll(6, 6).resolve().outcomes == {"Fire": "stopped", "Secret": "lost", "A burn": "happened"}


def test_c4_outcomes_that_conflict_both_stand():
    night = crisis("Mara").scene(risks=("We retreat",), rewards=("They retreat",)).roll(5).place(1, 2)
    assert night.resolve().outcomes == {"We retreat": "happened", "They retreat": "claimed"}


def test_c5_an_asset_adds_a_die_and_is_spent_whatever_it_shows():
    night = storm().give("Mara", asset="Flare", count=2).boost("Mara", asset="Flare", value=1)
    assert night.holds("Mara") == {"Flare": 1}
    assert night.boost("Mara", asset="flare", value=6).holds("Mara") == {}
    assert night.dice == [("Mara", 1), ("Mara", 6)]
    assert "no asset called “Flare”" in night.why_not.boost("Mara", asset="Flare")


def test_c5_a_reusable_asset_is_kept_and_serves_once_a_challenge():
    night = storm().give("Mara", asset="Rope", reusable=True).boost("Mara", asset="Rope")
    assert night.why_not.boost("Mara", asset="Rope") == "Rope has already served in this challenge."
    assert night.roll().resolve().scene().boost("Mara", asset="Rope", value=2).dice == [("Mara", 2)]
    assert night.holds("Mara") == {"Rope": 1}


def test_c5_anyone_may_bring_in_the_partys_asset_but_not_anothers():
    night = storm().give(asset="Cart", reusable=True).give("Mara", asset="Rope").boost("Ife", asset="Cart", value=3)
    assert night.dice == [("Ife", 3)]
    assert "already served" in night.why_not.boost("Mara", asset="Cart")
    assert "Ife has no asset" in night.why_not.boost("Ife", asset="Rope")


def test_c5_ones_own_asset_goes_first_unless_the_partys_is_asked_for():
    night = storm().give(asset="Flare").give("Mara", asset="Flare").boost("Mara", asset="Flare")
    assert (night.holds("Mara"), night.holds()) == ({}, {"Flare": 1})
    night.undo().boost("Mara", asset="Flare", party=True)
    assert (night.holds("Mara"), night.holds()) == ({"Flare": 1}, {})


def test_c5_a_die_added_before_the_roll_has_its_face_and_number_at_once():
    night = storm().give("Ife", asset="Flare").boost("Ife", asset="Flare", value=6).place(1, 1).roll(1, 2)
    assert night.dice == [("Ife", 6), ("Mara", 1), ("Ife", 2)]
    assert night.resolve().outcomes["Fire"] == "stopped"


def test_c6_each_skill_adds_a_die_once_a_challenge():
    night = storm().give("Mara", skill="Medic").give("Ife", skill="Medic").boost("Mara", skill="Medic", value=2)
    assert "already served" in night.why_not.boost("Mara", skill="Medic")
    assert night.boost("Ife", skill="Medic", value=3).dice == [("Mara", 2), ("Ife", 3)]
    assert night.roll().resolve().scene().boost("Mara", skill="Medic", value=4).dice == [("Mara", 4)]


def test_c6_assets_and_skills_work_after_the_roll():
    night = storm().give("Mara", skill="Medic").give("Ife", asset="Rope").roll(1, 1)
    assert night.boost("Mara", skill="Medic", value=4).boost("Ife", asset="Rope", value=5).faces == [1, 1, 4, 5]


def test_c6_a_boost_is_one_thing_from_someone_in_the_scene():
    night = crisis("Mara", "Ife").give("Ife", skill="Medic").scene("Mara")
    assert night.why_not.boost("Ife", skill="Medic") == "Ife is not in this scene."
    assert "one thing" in night.why_not.boost("Mara")
    assert "one thing" in night.why_not.boost("Mara", asset="Rope", skill="Medic")


def test_c7_a_push_adds_a_risk_and_a_die():
    night = storm().roll(1, 1).push("Ife", "A burn", 5).place(3, 1)
    assert night.dice[-1] == ("Ife", 5)
    assert night.resolve().outcomes == {"Fire": "stopped", "Secret": "lost", "A burn": "happened"}


def test_c7_there_is_no_die_without_a_risk_and_no_risk_without_a_die():
    assert "cannot be blank" in storm().why_not.push("Ife", " ")
    assert "1 to 6" in storm().why_not.push("Ife", "A burn", 7)


def test_c8_escalating_adds_a_die_and_spends_nothing():
    night = (
        storm().give("Mara", asset="Gun").roll(1, 1).escalate("Mara", "Gun", value=6).escalate("Ife", "Axe", value=2)
    )
    assert night.dice[2:] == [("Mara", 6), ("Ife", 2)]
    assert (night.holds("Mara"), night.holds("Ife"), night.cards) == ({"Gun": 1}, {}, ["Fire", "Secret"])
    assert "cannot be blank" in night.why_not.escalate("Mara", "")


def test_c8_the_gm_may_add_a_risk_for_the_other_sides_answer():
    assert storm().escalate("Mara", "Gun", "They draw too").roll().resolve().outcomes["They draw too"] == "happened"


def test_c14_two_dice_each_are_rolled_in_advance_and_one_is_picked_for_each_challenge():
    night = storm(dice_bank=True).bank((6, 2, 3, 5)).roll(2, 5)
    assert (night.faces, night["Mara"].bank, night["Ife"].bank) == ([2, 5], (6,), (3,))
    assert night.resolve().scene().roll().faces == [6, 3]


def test_c14_a_pick_must_be_in_the_bank_and_is_the_best_die_if_left_out():
    night = storm(dice_bank=True).bank((6, 2, 3, 5))
    assert night.why_not.roll(6, 4) == "Ife's bank holds 3 and 5, not 4."
    assert night.roll().faces == [6, 5]


def test_c14_only_an_empty_bank_is_rolled_anew():
    night = crisis("Mara", "Ife", dice_bank=True).bank((6, 2, 3, 5)).scene("Mara").roll().resolve()
    assert night.why_not.bank() == "No bank is empty."
    night.scene("Mara").roll().resolve().bank((1, 4))
    assert (night["Mara"].bank, night["Ife"].bank) == ((1, 4), (3, 5))


def test_c14_the_app_rolls_a_bank_that_is_empty_when_it_is_needed():
    night = storm(dice_bank=True).roll()
    assert sorted([night.faces[0], *night["Mara"].bank]) == sorted(storm(dice_bank=True).bank()["Mara"].bank)


@pytest.mark.parametrize("face", range(1, 7))
def test_c14_nobody_picks_from_a_bank_that_is_not_yet_rolled(face):
    assert "Mara's bank is empty" in storm(dice_bank=True).why_not.roll(face)


def test_c14_a_bank_rolled_anew_in_mid_challenge_does_not_repeat_the_last():
    night = crisis(*"ABCDEF", dice_bank=True, dice_per_character=2).scene().bank()
    first = [sheet.bank for sheet in night.state.characters]
    assert [sheet.bank for sheet in night.roll().bank().state.characters] != first
