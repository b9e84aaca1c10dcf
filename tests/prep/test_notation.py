from itertools import product

import pytest

from tabletop.prep.notation import Dice, read_dice


@pytest.mark.parametrize(
    ("typed", "written", "lowest", "highest", "results"),
    [
        ("d6", "d6", 1, 6, 6),
        ("1D20", "d20", 1, 20, 20),
        (" 2 d 6 ", "2d6", 2, 12, 11),
        ("d%", "d100", 1, 100, 100),
        ("d8+2", "d8+2", 3, 10, 8),
        ("d10-1", "d10-1", 0, 9, 10),
        ("d66", "d66", 11, 66, 36),
        ("d666", "d666", 111, 666, 216),
        ("d66+0", "d66+0", 1, 66, 66),
    ],
)
def test_notation_gives_its_results_and_reads_back(typed, written, lowest, highest, results):
    dice = read_dice(typed)
    assert (dice.results()[0], dice.results()[-1], len(dice.results())) == (lowest, highest, results)
    assert str(dice) == written
    assert read_dice(written) == dice


@pytest.mark.parametrize("typed", ["", "6", "d", "d0", "0d6", "d8+d12", "2d20kh", "d6.5", "d100000"])
def test_anything_else_is_refused_with_examples(typed):
    with pytest.raises(ValueError, match="Write it like d6"):
        read_dice(typed)


@pytest.mark.parametrize("typed", ["d6", "3d4-2", "d66", "d44"])
def test_the_results_are_exactly_what_the_faces_can_roll(typed):
    dice = read_dice(typed)
    throws = product(range(1, dice.sides + 1), repeat=dice.number)
    rolled = {dice.roll(lambda which, _, faces=faces: faces[which]) for faces in throws}
    assert sorted(rolled) == dice.results()


def test_the_first_die_of_d66_is_the_tens():
    assert Dice(2, 6, digits=True).roll(lambda which, _: (4, 2)[which]) == 42
