from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from tabletop.odds import contest, endgame, last_turn, pool
from tabletop.odds.words import percent
from tabletop.prep.cards import PreparedCard
from tabletop.prep.house import HouseRules
from tabletop.rules import commands as c
from tabletop.rules.challenges import standing
from tabletop.rules.decide import decide
from tabletop.rules.nights.night import begin
from tabletop.rules.scoring import Scoring
from tests.odds.outside import icepool_last_standing

NAMES = ("Mara", "Ife", "Odd")
FACES = range(1, 7)


def play(night, *commands):
    for command in commands:
        night = decide(night, command, None).night
    return night


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


@cache
def by_the_rules(stress, wipe_out):
    """Every roll through the real rules. Those that change nothing are rolled again, so they are left out."""
    if sum(map(bool, stress)) <= 1:
        return [Fraction(bool(each)) for each in stress]
    night = begin(c.New("escape", NAMES[: len(stress)], HouseRules(wipe_out=wipe_out)))
    night = play(night, *[c.SkipRound()] * 4, *(c.Correct(n, s) for n, s in zip(NAMES, stress, strict=False) if s != 3))
    rolls = product(FACES, repeat=len(night.living) + 1)
    afters = [tuple(sheet.stress for sheet in play(night, c.Roll(faces), c.Resolve()).characters) for faces in rolls]
    chances = [by_the_rules(after, wipe_out) for after in afters if after != stress]
    return [share(column) for column in zip(*chances, strict=True)]


@pytest.mark.parametrize("wipe_out", ["hang on", "nobody escapes"])
@pytest.mark.parametrize("stress", [(1, 1), (3, 2), (1, 2, 1)])
def test_the_endgame_equals_brute_force(stress, wipe_out):
    assert endgame.last_standing(stress, wipe_out == "hang on") == by_the_rules(stress, wipe_out)


@pytest.mark.parametrize("hang_on", [True, False])
@pytest.mark.parametrize("stress", [(3, 2, 1), (6, 1), (2, 3, 1, 2), (2, 2, 2)])
def test_the_endgame_equals_icepool(stress, hang_on):
    assert endgame.last_standing(stress, hang_on) == icepool_last_standing(stress, hang_on)


def test_the_endgames_that_reach_a_wipe_out_are_as_the_rules_say():
    assert [percent(1 - sum(endgame.last_standing([3] * size, hang_on=False))) for size in (2, 5)] == ["11%", "16%"]


def test_twelve_chances_sum_to_one_and_the_rounded_ones_agree():
    stress = [3, 1, 2] * 4
    exact = endgame.last_standing(stress)
    assert sum(exact) == 1
    assert endgame.last_standing_rounded(stress) == pytest.approx(exact, abs=1e-15)


@pytest.mark.parametrize("success_on", range(2, 7))
def test_a_pool_equals_brute_force_and_icepool(success_on):
    counts = [sum(face >= success_on for face in faces) for faces in product(FACES, repeat=4)]
    assert pool.successes(Scoring(success_on), 4) == [share(n == k for n in counts) for k in range(5)]
    outside = 12 @ (icepool.d6 >= success_on)
    assert pool.successes(Scoring(success_on), 12) == list(outside.probabilities())


@pytest.mark.parametrize(
    ("needs", "success_on", "cost_up_to"),
    [((1, 1), 4, 4), ((1, 2), 3, 4), ((2, 1, 1), 4, 5), ((3, 1), 2, 3), ((1, 2), 5, 3), ((2,), 4, None)],
)
def test_hard_cards_and_costs_equal_the_best_of_every_placing_of_every_roll(needs, success_on, cost_up_to):
    rules = HouseRules(success_on=success_on, cost_up_to=cost_up_to)
    cards = tuple(PreparedCard("risk", "Fire", needs=each) for each in needs)
    opened = play(begin(c.New("crisis", NAMES, rules)), c.Scene(cards=cards))

    @cache
    def best(faces):
        rolled, outcomes = play(opened, c.Roll(faces)), []
        for places in product(range(1, len(needs) + 1), repeat=len(faces)):
            placed = play(rolled, *(c.Place(die, card) for die, card in enumerate(places, 1)))
            won = [card for card in standing(placed).cards.values() if card.won]
            outcomes.append((len(won), sum(not card.cost for card in won)))
        return max(outcomes)

    rolls = [best(tuple(sorted(faces))) for faces in product(FACES, repeat=len(NAMES))]
    exact = pool.cards_won(Scoring(success_on, cost_up_to), needs, [pool.FRESH] * len(NAMES))
    assert exact.won == [share(won == n for won, _ in rolls) for n in range(len(needs) + 1)]
    assert exact.clean == [share(clean == n for _, clean in rolls) for n in range(len(needs) + 1)]
    assert exact.share == share(won for won, _ in rolls) / len(needs)
    assert exact.costly_share == share(won - clean for won, clean in rolls) / len(needs)
    assert exact.real_choice == share(0 < won < len(needs) for won, _ in rolls)


def test_a_contest_equals_brute_force_and_icepool():
    night = play(begin(c.New("escape", NAMES)), c.Scene(who=NAMES[:2]))
    results = [play(night, c.Roll(faces), c.Resolve()).challenge.results[0] for faces in product(FACES, repeat=3)]
    assert share(result.stress_lost for result in results) == contest.STRESS
    assert share(bool(result.prizes) for result in results) == contest.highest(2)
    assert (icepool.d6 >= icepool.d6.highest(12)).probability(True) == contest.highest(12)


@pytest.mark.parametrize("in_endgame", [False, True])
def test_a_reroll_equals_brute_force(in_endgame):
    opening = [c.SkipRound()] * 4 if in_endgame else [c.Scene(who=NAMES[:2])]
    night = play(begin(c.New("escape", NAMES[:2])), *opening)

    def safe(night):
        return {result.who for result in play(night, c.Resolve()).challenge.results if not result.stress_lost}

    for faces in product((1, 3, 4, 6), repeat=3):
        rolled = play(night, c.Roll(faces))
        for at in range(3):
            before, afters = safe(rolled), [safe(play(rolled, c.Reroll("Mara", at + 1, face))) for face in FACES]
            assert contest.reroll(faces, at, in_endgame) == (
                share(at in after for after in afters),
                share(not after <= before for after in afters),
                share(not before <= after for after in afters),
            )


@pytest.mark.parametrize("tie", ["escapes", "dies"])
def test_the_last_turn_equals_the_best_play_through_the_rules(tie):
    @cache
    def best(gm, own, stress):
        night = begin(c.New("escape", NAMES[:2], HouseRules(last_turn_tie=tie, starting_prizes=0)))
        escaped = play(night, c.Correct("Ife", 0), c.Roll((gm, own)), c.Resolve()).winner == 1
        if escaped or not stress:
            return Fraction(escaped)
        return max(
            share(best(gm, new, stress - 1) for new in FACES), share(best(new, own, stress - 1) for new in FACES)
        )

    for rerolls in range(5):
        chance = share(best(gm, own, rerolls) for gm, own in product(FACES, FACES))
        assert last_turn.before_the_roll(rerolls, tie == "escapes") == chance
    assert max(last_turn.choice(2, 6, 2, tie == "escapes")) == best(6, 2, 3)


def test_only_a_certainty_reads_as_one():
    assert [percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)] == ["0%", "<1%", "13%", ">99%", "100%"]
