"""E11 to E14: the Endgame, the last turn and the ending."""

from tabletop.prep.tables import Row, Table
from tests.rules.book import escape


def endgame():
    return escape("Mara", "Ife", "Wren").in_endgame()


def last_turn():
    """Mara survives, with 3 Stress and 2 Prizes. Ife is dead, with 3 Prizes."""
    return escape("Mara", "Ife").in_endgame().with_dead("Ife")


def test_e11_every_die_lower_than_the_highest_loses_a_stress_and_no_prizes_are_won():
    assert endgame().roll(gm=1, Mara=6, Ife=6, Wren=5).resolve().changes() == {"Wren": "-1 Stress"}


def test_e11_the_gms_die_counts_and_a_tie_with_it_is_safe():
    night = endgame().roll(gm=5, Mara=5, Ife=4, Wren=4).resolve()
    assert night.changes() == {"Ife": "-1 Stress", "Wren": "-1 Stress"}
    assert len(night.roll(gm=5, Mara=4, Ife=4, Wren=4).resolve().changes()) == 3


def test_e11_all_the_living_roll():
    night = endgame()
    assert night.why_not.scene("Mara", "Ife") == "All the living roll in the Endgame."
    assert night.scene().why_not.cast(("Mara", "Ife")) == "All the living roll in the Endgame."


def test_e11_it_repeats_until_one_remains():
    night = endgame()
    assert [night.roll(1, 2, 1, 1).resolve().stage for _ in range(3)] == ["endgame", "endgame", "last turn"]
    assert night.living == ["Mara"]


def test_e12_if_all_would_die_they_hang_on_at_1_stress():
    night = endgame().with_stress(Mara=1, Ife=1, Wren=1).roll(6, 1, 2, 3).resolve()
    assert (night.changes(), night.stage) == ({}, "endgame")


def test_e12_they_hang_on_in_a_round_too_and_keep_what_they_won():
    night = escape("Mara", "Ife").in_round(2).with_stress(Mara=1, Ife=1).scene().ignore("Ife").roll(gm=5, Mara=5)
    assert (night.resolve().changes(), night.stage) == ({"Mara": "+1 Prize"}, "round 3")


def test_e12_nobody_hangs_on_while_someone_outside_the_scene_lives():
    night = escape("Mara", "Ife", "Wren").with_stress(Mara=1, Ife=1, Wren=1).scene("Mara", "Ife").roll(6, 1, 1)
    assert night.resolve().living == ["Wren"]


def test_e12_someone_away_does_not_count_as_left():
    night = endgame().with_stress(Mara=1, Ife=1).leave("Wren").roll(6, 1, 1).resolve()
    assert night.living == ["Mara", "Ife"]


def test_e12_a_survivor_who_spent_every_stress_before_a_revival_hangs_on_at_1_too():
    night = last_turn().with_prizes(Mara=0).with_stress(Mara=1).roll().reroll("Mara", "GM").with_stress(Ife=1)
    night.roll(6, 1, 1).resolve()
    assert [(sheet.alive, sheet.stress) for sheet in night.state.characters] == [(True, 1), (True, 1)]


def test_e13_the_last_turn_comes_as_soon_as_one_remains_at_any_stage():
    night = escape("Mara", "Ife").with_stress(Mara=1).scene("Mara").roll(gm=2, Mara=1).resolve()
    assert night.stage == "last turn"
    assert night.roll(3, 4).dice == [("GM", 3), ("Ife", 4)]


def test_e13_a_higher_die_escapes():
    night = last_turn().roll(gm=5, Mara=6).resolve()
    assert (night.stage, night.winner, night.changes()) == ("over", "Mara", {})


def test_e13_a_tie_escapes():
    assert last_turn().roll(gm=1, Mara=1).resolve().winner == "Mara"


def test_e13_a_lower_die_dies_at_0_stress_with_no_winner():
    night = last_turn().roll(gm=4, Mara=3).resolve()
    assert (night.stage, night.winner, night.changes()) == ("over", None, {"Mara": "-3 Stress, dies"})


def test_e13_the_survivor_pays_with_prizes_then_with_stress_and_does_not_die_of_it():
    night = last_turn().roll(gm=6, Mara=1)
    paid = [night.reroll("Mara", "Mara", to=face).changes()["Mara"] for face in (2, 3, 4, 5, 6)]
    assert paid == ["-1 Prize"] * 2 + ["-1 Stress"] * 3
    assert night.why_not.reroll("Mara", "GM") == "Mara has no Prize and no Stress left to spend."
    assert (night.resolve().winner, night["Mara"].alive, night["Mara"].stress) == ("Mara", True, 0)


def test_e13_the_dead_help_or_hinder_with_prizes_only():
    night = last_turn().roll(gm=6, Mara=3).reroll("Ife", "GM", to=2).reroll("Ife", "GM", to=1)
    assert night.reroll("Ife", "GM", to=4).why_not.reroll("Ife", "GM") == "Ife has no Prize left."
    assert night.resolve().winner is None


def test_e14_nothing_after_an_escape_takes_it_away():
    night = last_turn().roll(gm=1, Mara=2).resolve()
    no = night.why_not
    twist = Table("Twists", "d6", (Row(1, 6, "It was a dream"),))
    refusals = {no.roll(), no.scene(), no.reroll("Ife", "GM"), no.correct("Mara", 0), no.correct("Ife", 3), no.end()}
    refusals |= {no.table(twist), no.change("A twist"), no.join("Wren"), no.leave("Mara"), no.correct_die(1, 6)}
    assert refusals == {"The game is over. Only notes, undo and redo are taken."}
    assert night.note("Mara drives into the dawn.").winner == "Mara"


def test_e14_undo_still_mends_a_slip():
    night = last_turn().roll(gm=1, Mara=2).resolve().undo()
    assert (night.stage, night.winner) == ("last turn", None)
