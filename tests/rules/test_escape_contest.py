"""E5 to E10: the contest, what Prizes buy, and death."""

import pytest

from tabletop.prep.cards import PreparedCard
from tests.rules.book import escape

JEEP = PreparedCard("reward", "A jeep with fuel", prize="Jeep")


def pair(**house_rules):
    """Mara and Ife in a scene, with Wren and Odd waiting. Each has 3 Stress and 4 Prizes."""
    return escape("Mara", "Ife", "Wren", "Odd", **house_rules).in_round(2).scene("Mara", "Ife")


def test_e5_the_gm_rolls_first_and_then_each_character_in_seat_order():
    night = escape("Mara", "Ife", "Wren").scene("Wren", "Mara").roll(4, 2, 6)
    assert night.dice == [("GM", 4), ("Mara", 2), ("Wren", 6)]


def test_e5_the_highest_die_wins_a_prize():
    assert pair().roll(gm=2, Mara=5, Ife=3).resolve().changes() == {"Mara": "+1 Prize"}


def test_e5_nobody_wins_a_prize_when_the_gm_is_highest():
    assert pair().roll(gm=5, Mara=4, Ife=1).resolve().changes() == {"Mara": "-1 Stress", "Ife": "-1 Stress"}


def test_e5_a_six_wins_one_more_even_against_a_six():
    assert pair().roll(gm=1, Mara=6, Ife=2).resolve().changes() == {"Mara": "+2 Prizes"}
    assert pair().roll(gm=6, Mara=6, Ife=2).resolve().changes()["Mara"] == "+2 Prizes, -1 Stress"


def test_e5_all_fives_win_a_prize_and_lose_a_stress():
    night = pair().roll(gm=5, Mara=5, Ife=5)
    assert night.resolve().changes() == {"Mara": "+1 Prize, -1 Stress", "Ife": "+1 Prize, -1 Stress"}


def test_e5_nothing_is_won_or_lost_until_it_is_resolved():
    assert pair().roll(gm=5, Mara=6, Ife=1).changes() == {}


def test_e5_a_challenge_is_rolled_once_and_then_resolved_once():
    assert escape("Mara", "Ife").why_not.roll() == "No challenge is open."
    night = pair()
    assert night.why_not.resolve() == "Roll the dice first."
    assert night.roll().why_not.roll() == "The dice are already rolled."
    assert night.resolve().why_not.resolve() == "No challenge is open."


def test_e5_the_app_rolls_the_faces_that_are_left_out():
    by_app = pair().roll().faces
    typed = by_app[1] % 6 + 1
    assert pair().roll(None, typed).faces == [by_app[0], typed, by_app[2]]
    assert pair().why_not.roll(1, 2, 3, 4) == "That is 4 faces for 3 dice."


@pytest.mark.parametrize("face", [0, 7, -1])
def test_e5_a_die_shows_1_to_6(face):
    assert pair().why_not.roll(face) == f"A die shows 1 to 6, not {face}."
    assert pair().roll().why_not.reroll("Mara", "GM", to=face) == f"A die shows 1 to 6, not {face}."


def test_e5_a_contest_has_no_pool():
    night = pair().card("risk", "Raptors").give("Mara", asset="Rope").roll()
    assert "no dice pool" in night.why_not.place(2, 1)
    assert "no dice pool" in night.why_not.boost("Mara", asset="Rope")
    assert "no dice pool" in night.why_not.push("Mara", "A fall")
    assert "no dice pool" in night.why_not.escalate("Mara", "A gun")


def test_e6_ignoring_costs_a_stress_with_no_die_no_prize_and_no_rerolls():
    night = pair().ignore("Mara").roll(gm=1, Ife=2)
    assert night.dice == [("GM", 1), ("Ife", 2)]
    assert night.why_not.reroll("Mara", "GM") == "Mara has no die in this challenge."
    assert night.resolve().changes() == {"Mara": "-1 Stress", "Ife": "+1 Prize"}


def test_e6_whoever_ignores_is_still_in_the_scene_for_healing():
    night = pair().with_stress(Ife=1).ignore("Mara").heal("Mara", "Ife")
    assert night.changes() == {"Mara": "-1 Prize", "Ife": "+1 Stress"}


def test_e6_if_all_ignore_it_nothing_is_rolled():
    night = pair().ignore("Mara")
    assert night.why_not.resolve() == "Roll the dice first."
    assert "nothing is rolled" in night.ignore("Ife").why_not.roll()
    assert night.resolve().changes() == {"Mara": "-1 Stress", "Ife": "-1 Stress"}
    assert night.groups == ["Wren Odd"]


def test_e6_ignoring_is_chosen_or_taken_back_before_the_roll_by_those_in_the_scene():
    night = pair().ignore("Mara")
    assert night.why_not.ignore("Mara") == "Mara is already ignoring it."
    assert night.why_not.ignore("Wren") == "Wren is not in this scene."
    assert len(night.ignore("Mara", ignores=False).roll().dice) == 3
    assert "too late" in night.why_not.ignore("Ife")


def test_e6_the_endgame_cannot_be_ignored():
    assert "can be ignored" in escape("Mara", "Ife").in_endgame().scene().why_not.ignore("Mara")


@pytest.mark.parametrize("owner", ["GM", "Mara", "Ife"])
def test_e7_a_prize_rerolls_any_die_in_the_challenge(owner):
    night = pair().roll(3, 3, 3).reroll("Mara", owner, to=5)
    assert night.changes() == {"Mara": "-1 Prize"}
    assert dict(night.dice) == {"GM": 3, "Mara": 3, "Ife": 3, owner: 5}


def test_e7_the_new_face_stands_even_if_it_is_worse():
    night = pair().roll(gm=3, Mara=6, Ife=4).reroll("Mara", "Mara", to=1)
    assert night.resolve().changes() == {"Mara": "-1 Stress", "Ife": "+1 Prize"}


def test_e7_each_die_is_rerolled_once_whoever_pays():
    night = pair().roll().reroll("Mara", "GM")
    assert night.why_not.reroll("Mara", "GM") == night.why_not.reroll("Ife", "GM") == "That die has had its one reroll."


def test_e7_in_the_endgame_a_die_is_rerolled_any_number_of_times():
    night = escape("Mara", "Ife").in_endgame().roll(6, 1, 1)
    assert night.reroll("Mara", "GM", to=5).reroll("Mara", "GM", to=4).reroll("Ife", "GM", to=3).faces == [3, 1, 1]


def test_e7_rerolls_come_between_roll_and_resolve():
    night = pair()
    assert night.why_not.reroll("Mara", 1) == "Roll the dice first."
    assert night.roll().resolve().why_not.reroll("Mara", 1) == "No challenge is open."


def test_e7_a_reroll_needs_a_prize_and_a_die_in_the_challenge():
    night = pair().with_prizes(Mara=0).roll()
    assert night.why_not.reroll("Mara", "GM") == "Mara has no Prize left."
    assert night.why_not.reroll("Wren", "GM") == "Wren has no die in this challenge."
    assert night.why_not.reroll("Ife", 4) == "There is no die 4."


def test_e8_a_prize_restores_a_stress_to_another_or_to_oneself():
    night = escape("Mara", "Ife").with_stress(Mara=1)
    assert night.heal("Ife", "Mara").changes() == {"Mara": "+1 Stress", "Ife": "-1 Prize"}
    assert night.heal("Mara", "Mara").changes() == {"Mara": "-1 Prize, +1 Stress"}


def test_e8_healing_needs_a_prize_and_stops_at_the_starting_stress():
    night = escape("Mara", "Ife").with_stress(Mara=1).with_prizes(Mara=0)
    assert night.why_not.heal("Mara", "Mara") == "Mara has no Prize left."
    assert night.why_not.heal("Ife", "Ife") == "Ife has lost no Stress."


def test_e8_those_in_a_scene_and_those_outside_it_cannot_touch():
    night = pair().with_stress(Mara=1, Wren=1)
    assert "cannot touch" in night.why_not.heal("Wren", "Mara")
    assert "cannot touch" in night.why_not.heal("Mara", "Wren")
    assert night.heal("Odd", "Wren")["Wren"].stress == 2
    assert night.roll(1, 2, 2).resolve().heal("Wren", "Mara")["Mara"].stress == 2


def test_e8_healing_with_dice_showing_saves_a_life():
    night = pair().with_stress(Mara=1).roll(gm=4, Mara=1, Ife=5).heal("Ife", "Mara").resolve()
    assert (night["Mara"].alive, night["Mara"].stress) == (True, 1)


def test_e8_healing_works_in_the_endgame_but_not_in_the_last_turn():
    night = escape("Mara", "Ife").in_endgame().with_stress(Mara=1).roll().heal("Ife", "Mara")
    assert night["Mara"].stress == 2
    assert night.with_dead("Ife").why_not.heal("Mara", "Mara") == "There is no healing in the last turn."


def test_e9_a_special_prize_names_the_prize_of_each_who_matches_the_highest_die():
    night = escape("Mara", "Ife", "Wren", starting_prizes=0).in_round(2).scene(cards=(JEEP,))
    night.roll(gm=1, Mara=6, Ife=6, Wren=5).resolve()
    assert [sheet.prizes for sheet in night.state.characters] == [("Jeep", ""), ("Jeep", ""), ()]


def test_e9_it_is_offered_once_in_every_scene_of_that_round_and_no_other():
    night = escape("Mara", "Ife", "Wren").scene(cards=(JEEP,)).roll(1, 2).resolve()
    assert night.scene(cards=(JEEP,)).cards == [JEEP.text]
    assert night.roll(1, 2).resolve().scene(risks=("Raptors",)).cards == ["Raptors", JEEP.text]
    assert "Jeep" in night.roll(1, 2).resolve()["Wren"].prizes
    assert night.scene().cards == []


def test_e9_a_hidden_special_prize_is_neither_won_nor_offered():
    night = escape("Mara", "Ife").scene().card("reward", "A jeep", hidden=True, prize="Jeep").roll(1, 2).resolve()
    assert night["Mara"].prizes == ("", "", "")
    assert night.scene().cards == []


def test_e9_only_a_reward_carries_a_special_prize():
    assert "Only a reward" in pair().why_not.card("risk", "Raptors", prize="Jeep")


def test_e10_the_dead_keep_their_prizes_and_gain_one_for_each_character_alive():
    night = pair().with_stress(Mara=1).roll(gm=3, Mara=1, Ife=4).resolve()
    assert night.changes()["Mara"] == "+3 Prizes, -1 Stress, dies"
    assert len(night["Mara"].prizes) == 7


def test_e10_all_of_a_challenges_deaths_are_counted_first():
    night = pair().with_stress(Mara=1, Ife=1).roll(gm=5, Mara=5, Ife=1).resolve()
    assert night.changes() == {"Mara": "+3 Prizes, -1 Stress, dies", "Ife": "+2 Prizes, -1 Stress, dies"}


def test_e10_the_player_describes_the_death():
    night = escape("Mara", "Ife", "Wren")
    assert night.why_not.last_words("Mara", "Run.") == "Mara is still alive."
    assert night.with_dead("Mara").last_words("Mara", "Run.")["Mara"].last_words == "Run."


def test_e10_the_dead_reroll_any_die_in_any_challenge_but_each_die_once():
    night = pair().with_dead("Wren").roll(3, 3, 3).reroll("Wren", "Ife", to=1).reroll("Mara", "GM", to=2)
    assert night.faces == [2, 3, 1]
    assert "one reroll" in night.why_not.reroll("Wren", "GM")
    assert "one reroll" in night.why_not.reroll("Ife", "Ife")


def test_e10_the_dead_do_not_roll_heal_or_get_healed():
    night = escape("Mara", "Ife", "Wren").with_stress(Mara=1).with_dead("Wren").in_endgame()
    assert night.why_not.heal("Wren", "Mara") == night.why_not.heal("Mara", "Wren") == "Wren is dead."
    assert [owner for owner, _ in night.roll().dice] == ["GM", "Mara", "Ife"]


def test_e5_the_result_says_why():
    night = pair().roll(gm=6, Mara=6, Ife=2).resolve()
    assert [result.reasons for result in night.state.challenge.results] == [("highest", "six", "tie"), ("lower",)]
