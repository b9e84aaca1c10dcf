from tabletop.prep.coverage import faults
from tabletop.prep.tables import Row, Table


def faults_of(dice, *spans):
    return faults(Table("Omens", dice, tuple(Row(low, high, "Crows") for low, high in spans)))


def test_a_whole_table_has_no_faults():
    assert faults_of("2d6", (2, 6), (10, 12), (7, 9)) == ()


def test_d66_has_no_gap_between_16_and_21():
    assert faults_of("d66", (11, 16), (21, 43), (44, 66)) == ()
    assert faults_of("d66", (11, 15), (22, 66)) == ("There is no row for 16–21.",)


def test_gaps_and_overlaps_are_named():
    assert faults_of("d20", (2, 8), (7, 10), (8, 8), (14, 20)) == (
        "There is no row for 1 and 11–13.",
        "There is more than one row for 7–8; the first is used.",
    )


def test_rows_that_the_dice_cannot_reach_are_named():
    assert faults_of("2d6", (1, 1), (2, 14), (9, 3)) == (
        "2d6 can never roll 1 (“Crows”) and 9–3 (“Crows”).",
        "2d6 can roll only part of 2–14 (“Crows”).",
    )


def test_an_empty_table_is_one_gap():
    assert faults_of("d6") == ("There is no row for 1–6.",)


def test_a_long_run_of_faults_is_counted():
    (sentence,) = faults_of("d100", *((roll, roll) for roll in range(2, 101, 2)))
    assert sentence == "There is no row for 1, 3, 5, 7, 9, 11, 13 and 43 more."
