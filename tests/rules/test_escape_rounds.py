"""E1 to E4 and E15: sheets, rounds, groups and scenes."""

import pytest

from tabletop.prep.sheets import PreparedCharacter
from tabletop.words import Refusal
from tests.rules.book import escape

LETTERS = "ABCDEFGHIJKLM"


@pytest.mark.parametrize("size", [2, 5, 12])
def test_e1_each_starts_with_3_stress_and_as_many_prizes_as_there_are_characters(size):
    night = escape(*LETTERS[:size])
    assert [(sheet.stress, len(sheet.prizes)) for sheet in night.state.characters] == [(3, size)] * size


@pytest.mark.parametrize("size", [0, 1, 13])
def test_e1_escape_takes_2_to_12_characters(size):
    with pytest.raises(Refusal, match=f"2 to 12 characters, not {size}"):
        escape(*LETTERS[:size])


def test_e1_a_prize_is_named_at_set_up_or_later_or_never():
    night = escape(PreparedCharacter("Mara", prizes=("Jeep",)), "Ife", "Wren").name_prize("Mara", "Grudge")
    assert night["Mara"].prizes == ("Jeep", "Grudge", "")
    assert night.name_prize("Mara", "Truck", was="jeep")["Mara"].prizes == ("Truck", "Grudge", "")
    assert "no Prize called “Boat”" in night.why_not.name_prize("Mara", "Raft", was="Boat")


def test_e1_a_prize_can_be_named_as_it_is_spent():
    night = escape("Mara", "Ife").scene().roll(gm=4, Mara=1).reroll("Mara", "Mara", prize="Quick feet")
    assert night.session.steps[-1].events[0].payment.prize == "Quick feet"
    assert night["Mara"].prizes == ("",)


def test_e1_a_prize_is_used_once():
    night = escape(PreparedCharacter("Mara", prizes=("Jeep", "Map")), "Ife").scene().roll(gm=4, Mara=1)
    assert night.reroll("Mara", "Mara", prize="Jeep")["Mara"].prizes == ("Map",)
    assert "no Prize called “Jeep”" in night.why_not.reroll("Mara", "GM", prize="Jeep")


def test_e1_a_prize_with_no_name_is_spent_before_one_with_a_name():
    night = escape(PreparedCharacter("Mara", prizes=("Jeep",)), "Ife").scene().roll(gm=4, Mara=1)
    assert night.reroll("Mara", "Mara")["Mara"].prizes == ("Jeep",)
    assert night.reroll("Mara", "GM")["Mara"].prizes == ()


def test_e2_rounds_go_from_singles_to_pairs_to_fours_to_everyone_and_then_the_endgame():
    night, played = escape(*"ABCDEFGH"), {}
    while night.stage != "endgame":
        played.setdefault(night.stage, []).append("".join(night.scene().in_scene))
        night.roll(1, *[2] * len(night.in_scene)).resolve()
    assert played == {
        "round 1": [*"ABCDEFGH"],
        "round 2": ["AB", "CD", "EF", "GH"],
        "round 3": ["ABCD", "EFGH"],
        "round 4": ["ABCDEFGH"],
    }


def test_e2_each_character_has_one_scene_a_round():
    night = escape("Mara", "Ife").scene("Mara").roll(gm=1, Mara=2).resolve()
    assert night.why_not.scene("Mara", "Ife") == "Mara has had a scene this round."
    assert night.scene("Ife").roll(gm=1, Ife=2).stage == "round 1"
    assert night.resolve().stage == "round 2"


def test_e2_the_round_does_not_wait_for_the_dead():
    night = escape("Mara", "Ife", "Wren").with_dead("Wren")
    assert night.why_not.scene("Wren") == "Wren is dead."
    assert night.scene("Mara", "Ife").roll(1, 2, 2).resolve().stage == "round 2"


@pytest.mark.parametrize(
    ("number", "sizes"),
    [
        (2, [[2], [3], [2, 2], [2, 3], [2, 2, 2], [2, 2, 3], [2] * 4, [2, 2, 2, 3], [2] * 5, [2] * 4 + [3], [2] * 6]),
        (3, [[2], [3], [4], [5], [6], [4, 3], [4, 4], [4, 5], [4, 6], [4, 4, 3], [4, 4, 4]]),
    ],
)
def test_e3_leftovers_join_the_last_group(number, sizes):
    for size, expected in zip(range(2, 13), sizes, strict=True):
        groups = [group.split() for group in escape(*LETTERS[:size]).in_round(number).groups]
        assert [len(group) for group in groups] == expected
        assert "".join(map("".join, groups)) == LETTERS[:size]


def test_e3_groups_are_proposed_from_those_still_waiting():
    night = escape(*"ABCDEFG").in_round(2).scene("B", "E")
    assert night.groups == ["A C", "D F G"]
    assert night.with_dead("C").groups == ["A D", "F G"]


def test_e3_the_gm_may_regroup_in_any_way_for_one_round():
    night = escape(*"ABCD").regroup((("D", "A", "B"), ("C",)))
    assert night.scene().in_scene == ["A", "B", "D"]
    assert night.groups == ["C"]
    assert night.cancel().in_round(2).groups == ["A B", "C D"]


def test_e3_regrouping_loses_and_repeats_nobody():
    night = escape(*"ABC")
    assert "still waiting: A, B and C" in night.why_not.regroup((("A", "B"),))
    assert night.why_not.regroup((("A", "B"), ("B", "C"))) == "B is named twice."
    assert night.in_endgame().why_not.regroup((("A", "B", "C"),)) == "The rounds are over."


def test_e4_a_scene_holds_one_challenge_of_risks_and_rewards():
    night = escape("Mara", "Ife").scene(rewards=("A jeep",), risks=("Raptors",))
    assert [(card.kind, card.text) for card in night.state.challenge.cards] == [
        ("risk", "Raptors"),
        ("reward", "A jeep"),
    ]
    assert "still open" in night.why_not.scene("Ife")
    assert night.roll(1, 2).resolve().outcomes == {"Raptors": None, "A jeep": None}


def test_e4_a_scene_needs_characters_who_exist():
    night = escape("Mara", "Ife")
    assert night.why_not.scene("Marra") == "Nobody is called “Marra”. The characters are Mara and Ife."
    assert night.why_not.scene("Mara", "mara") == "Mara is named twice."
    assert "at least one" in night.scene().why_not.cast(())


def test_e15_a_latecomer_has_starting_values_and_a_scene_in_this_round():
    night = escape("Mara", "Ife").in_round(2).scene().roll(1, 2, 2).join("Wren")
    assert (night["Wren"].stress, len(night["Wren"].prizes)) == (3, 3)
    assert (night.resolve().stage, night.groups) == ("round 2", ["Wren"])


def test_e15_from_the_endgame_on_a_latecomer_is_one_of_the_dead():
    night = escape("Mara", "Ife").in_endgame().join("Wren")
    assert night.living == ["Mara", "Ife"]
    assert night.roll(1, 2, 3).reroll("Wren", "GM", to=6).faces == [6, 2, 3]
    assert night.with_dead("Ife").join("Odd").stage == "last turn"


def test_e15_someone_away_is_passed_over_until_they_return():
    night = escape("Mara", "Ife", "Wren").leave("Mara")
    assert night.groups == ["Ife", "Wren"]
    assert night.why_not.scene("Mara") == night.why_not.leave("Mara") == "Mara is away."
    assert night.come_back("Mara").groups == ["Mara", "Ife", "Wren"]
    assert night.why_not.come_back("Mara") == "Mara is already here."


def test_e15_someone_away_is_not_counted_among_the_living():
    night = escape("Mara", "Ife", "Wren").leave("Wren").with_dead("Ife")
    assert night.changes() == {"Ife": "+1 Prize, -3 Stress, dies"}
    assert night.stage == "last turn"
    assert night.come_back("Wren").stage == "round 1"


def test_e15_whoever_leaves_a_scene_takes_their_die():
    night = escape("Mara", "Ife", "Wren").in_round(2).scene().roll(gm=2, Mara=6, Ife=4, Wren=3).leave("Mara")
    assert night.resolve().changes() == {"Ife": "+1 Prize"}


def test_e15_someone_written_out_frees_a_seat():
    night = escape(*LETTERS[:12])
    assert "table is full" in night.why_not.join("Late")
    night.leave("A", for_good=True).join("Late")
    assert night.why_not.scene("A") == "A is written out."
    assert "table is full" in night.why_not.come_back("A")


def test_e15_the_last_one_left_cannot_leave():
    assert "only one left" in escape("Mara", "Ife").leave("Ife").why_not.leave("Mara")


def test_e15_whoever_returns_before_an_endgame_roll_is_in_it():
    night = escape("Mara", "Ife", "Wren").in_endgame().leave("Wren").scene(title="The pier").come_back("Wren")
    assert [owner for owner, _ in night.roll().dice] == ["GM", "Mara", "Ife", "Wren"]
