"""M1 to M3: Escape's rounds, played with the pool."""

from tests.rules.book import mixed


def pair():
    """Mara and Ife face card 1, guards, and card 2, a key. Wren and Odd wait."""
    return mixed("Mara", "Ife", "Wren", "Odd").in_round(2).scene(risks=("Guards",), rewards=("Key",))


def test_m1_a_risk_that_happens_costs_everyone_in_the_scene_a_stress():
    assert pair().roll(6, 3).place(2, 1).resolve().changes() == {"Mara": "-1 Stress", "Ife": "-1 Stress"}


def test_m1_one_success_saves_everyone():
    assert pair().roll(4, 1).place(1, 1).resolve().changes() == {}


def test_m1_several_risks_still_cost_one_stress():
    assert pair().card("risk", "Dogs").roll().resolve().changes() == {"Mara": "-1 Stress", "Ife": "-1 Stress"}


def test_m1_a_risk_that_names_characters_threatens_only_them():
    night = pair().card("risk", "Dogs", threatens=("Ife",))
    assert night.why_not.card("risk", "Dogs", threatens=("Wren",)) == "Wren is not in this scene."
    assert night.why_not.card("reward", "Map", threatens=("Ife",)) == "Only a risk threatens anyone."
    assert night.roll(4, 1).place(1, 1).resolve().changes() == {"Ife": "-1 Stress"}


def test_m1_a_risk_from_a_push_or_an_escalation_threatens_everyone_too():
    for night in (pair().push("Mara", "Noise", 6), pair().escalate("Mara", "Gun", "Alarm", 6)):
        assert night.place(1, 1).roll().resolve().changes() == {"Mara": "-1 Stress", "Ife": "-1 Stress"}


def test_m1_a_hidden_risk_threatens_nobody():
    assert pair().hide(1).roll().resolve().changes() == {}


def test_m2_a_claimed_reward_goes_to_each_who_rolled_one_of_its_highest_dice():
    def both_reach_for_it(*faces):
        return pair().remove_card(1).roll(*faces).place(1, 2).place(2, 2).resolve().changes()

    assert both_reach_for_it(4, 5) == {"Ife": "+1 Prize"}
    assert both_reach_for_it(5, 5) == {"Mara": "+1 Prize", "Ife": "+1 Prize"}
    assert both_reach_for_it(3, 3) == {}


def test_m2_the_prize_is_the_rollers_whoever_takes_the_action():
    assert pair().roll(4, 4).place(1, 1).place(2, 2, by="Mara").resolve().changes() == {"Ife": "+1 Prize"}


def test_m2_each_reward_gives_a_character_one_prize():
    night = pair().remove_card(1).card("reward", "Map", prize="Map").roll(5, 1).escalate("Mara", "Gun", value=5)
    assert night.place(1, 2).place(3, 2).resolve().changes() == {"Mara": "+1 Prize"}
    assert night.undo().place(3, 3).resolve().changes() == {"Mara": "+2 Prizes"}
    assert night["Mara"].prizes[-1] == "Map"


def test_m3_a_prize_rerolls_a_die_in_the_pool_or_on_a_card_once():
    night = pair().roll(1, 1).place(1, 1).reroll("Ife", 1, to=4).reroll("Ife", 2, to=2)
    assert "one reroll" in night.why_not.reroll("Mara", 1)
    assert night.resolve().outcomes["Guards"] == "stopped"


def test_m3_the_dead_meddle_and_those_outside_the_scene_do_not():
    night = pair().with_dead("Wren").roll(6, 6)
    assert night.reroll("Wren", 1, to=1).faces == [1, 6]
    assert night.why_not.reroll("Odd", 2) == "Odd has no die in this challenge."


def test_m3_prizes_heal_within_touch():
    night = pair().with_stress(Mara=1)
    assert "cannot touch" in night.why_not.heal("Odd", "Mara")
    assert night.heal("Ife", "Mara").changes() == {"Mara": "+1 Stress", "Ife": "-1 Prize"}


def test_m3_there_is_no_ignoring_and_no_bonus_for_a_6():
    assert "can be ignored" in pair().why_not.ignore("Mara")
    assert pair().roll(6, 6).place(1, 1).place(2, 2).resolve().changes() == {"Ife": "+1 Prize"}


def test_deaths_are_as_in_escape():
    assert pair().with_stress(Mara=1).roll().resolve().changes()["Mara"] == "+3 Prizes, -1 Stress, dies"


def test_the_endgame_and_the_last_turn_are_escapes_whatever_the_pools_house_rules():
    night = mixed("Mara", "Ife", starting_stress=1, dice_per_character=2, dice_bank=True).in_endgame().roll(2, 3, 1)
    assert night.dice == [("GM", 2), ("Mara", 3), ("Ife", 1)]
    assert "no dice pool" in night.why_not.push("Ife", "A fall")
    assert night.resolve().roll(gm=2, Mara=2).resolve().winner == "Mara"
