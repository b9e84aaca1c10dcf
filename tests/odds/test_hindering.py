"""E13: the last turn's odds when the dead do their worst, against a plain search of the game."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tabletop.odds import last_turn

FACES = range(1, 7)


@pytest.mark.parametrize(("rerolls", "against", "tie"), list(product((0, 1, 3), (0, 1, 2), (True, False))))
def test_whoever_is_losing_rerolls_the_die_that_suits_them(rerolls, against, tie):
    @cache
    def chance(own, gm, mine, theirs):
        winning = own > gm or (tie and own == gm)
        if not (theirs if winning else mine):
            return Fraction(winning)
        left = (mine, theirs - 1) if winning else (mine - 1, theirs)
        either = (sum(chance(x, gm, *left) for x in FACES) / 6, sum(chance(own, x, *left) for x in FACES) / 6)
        return min(either) if winning else max(either)

    searched = sum(chance(own, gm, rerolls, against) for own in FACES for gm in FACES) / 36
    assert last_turn.before_the_roll(rerolls, tie, against) == searched
