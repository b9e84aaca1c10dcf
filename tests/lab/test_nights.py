from itertools import product
from random import Random

import msgspec
import pytest

from tabletop.lab.habits import play_challenge
from tabletop.lab.nights import first_state, play_nights
from tabletop.lab.players import Players
from tabletop.lab.setting import OPTIONS, Setting
from tabletop.lab.tally import Tally
from tabletop.odds import contest, endgame, last_turn, pool
from tabletop.prep.document import Document
from tabletop.rules import commands as c
from tabletop.rules.scoring import Scoring
from tabletop.storage.disk.folders import resources_dir

SCENARIOS = [
    msgspec.json.decode(path.read_bytes(), type=Document) for path in sorted(resources_dir().glob("scenarios/*.json"))
]


def tally(nights, **values):
    return play_nights(Setting().changed(values), 1, range(nights))


def agrees(estimate, exact):
    """Within three standard errors, which are themselves small enough to mean something."""
    return abs(estimate.value - exact) < 1.5 * estimate.error < 0.07


def from_position(setting, commands, count):
    """The share of 1,000 plays from a position, until it changes stage, for which `count` holds."""
    counted, rng = Tally(), Random(1)
    start = Players(first_state(setting, rng), setting, rng)
    for command in commands:
        start.do(command)
    for _ in range(1000):
        players = Players(start.night, setting, rng)
        while players.night.stage == start.night.stage:
            play_challenge(players)
        counted.add_night({("it", 0): (count(players.night), 1)})
    return counted.ratio("it")


def test_crisis_agrees_with_the_exact_pool():
    counted, spread = tally(200, game="crisis", extras="none", cards="2+1"), pool.successes(Scoring(4), 4)
    assert agrees(counted.ratio("won"), sum(min(n, 3) * chance for n, chance in enumerate(spread)) / 3)
    assert agrees(counted.ratio("choice"), spread[1] + spread[2])
    assert agrees(counted.ratio("all"), pool.at_least(spread, 3))


def test_costs_agree_with_the_exact_pool():
    exact = pool.cards_won(Scoring(4, 4), (1, 1, 1), [pool.FRESH] * 4)
    counted = tally(200, game="crisis", extras="none", cards="2+1", cost_up_to=4)
    assert agrees(counted.ratio("cost"), exact.costly_share / exact.share)


def test_hoarders_agree_with_the_exact_contest():
    counted = tally(300, prizes="hoard")
    assert agrees(counted.ratio("hurt", 1), contest.STRESS)


@pytest.mark.parametrize("wipe_out", ["hang on", "nobody escapes"])
def test_hoarders_agree_with_the_exact_endgame(wipe_out):
    setting = Setting(players=3, prizes="hoard").changed({"wipe_out": wipe_out})
    position = [*[c.SkipRound()] * 4, c.Correct("2", stress=2), c.Correct("3", stress=1)]
    exact = endgame.last_standing((3, 2, 1), wipe_out == "hang on")
    assert agrees(from_position(setting, position, lambda night: night.living == (1,)), exact[0])


@pytest.mark.parametrize("tie", ["escapes", "dies"])
def test_the_survivor_agrees_with_the_exact_last_turn(tie):
    setting = Setting(players=2).changed({"last_turn_tie": tie})
    position = [c.Correct("2", stress=0), c.Correct("1", stress=1, prizes=1)]
    exact = last_turn.before_the_roll(2, tie == "escapes")
    assert agrees(from_position(setting, position, lambda night: night.winner == 1), exact)


@pytest.mark.parametrize(
    ("what", "common", "less", "more"),
    [
        (("escaped", 0), {}, {"dead": "spiteful"}, {"dead": "idle"}),
        (("escaped", 0), {"last_turn_tie": "dies"}, {"dead": "idle"}, {"dead": "kind"}),
        (("alive", 4), {}, {"prizes": "hoard"}, {"prizes": "heal-early"}),
        (("hurt", 0), {}, {"prizes": "reroll-freely"}, {"prizes": "last-moment"}),
        (("hurt", 0), {"game": "mixed"}, {"placing": "together"}, {"placing": "greedy"}),
        (("rewards", 0), {"game": "crisis"}, {"first": "risks"}, {"first": "rewards"}),
        (("risks", 0), {"game": "crisis"}, {"first": "rewards"}, {"first": "risks"}),
        (("won", 0), {"game": "crisis"}, {"ability": "none"}, {"ability": "twin"}),
        (("won", 0), {"game": "crisis"}, {"ability": "none"}, {"ability": "extra", "ability_on": "4-6"}),
        (("won", 0), {"game": "crisis"}, {"ability": "none"}, {"ability": "reroll", "ability_on": "1-3"}),
        (("won", 0), {"game": "crisis"}, {"ability": "none"}, {"ability": "nudge"}),
        (("won", 0), {"game": "crisis"}, {"extras": "none"}, {"extras": "sparing"}),
        (("won", 0), {"game": "crisis"}, {"extras": "sparing"}, {"extras": "free"}),
    ],
)
def test_habits_move_the_figures_the_way_that_they_should(what, common, less, more):
    nights = 150 if more == {"dead": "kind"} else 30  # kindness makes the least difference
    low, high = (tally(nights, **common, **habit).ratio(*what) for habit in (less, more))
    assert low.value < high.value and low.differs_from(high)


def test_any_mix_of_rules_and_habits_plays_to_an_ending():
    rng = Random(1)
    for scenario, _ in product([None, None, None, *SCENARIOS], range(6)):
        values = {option.name: rng.choice(option.choices)[0] for option in OPTIONS}
        setting = Setting(scenario=scenario).changed(values | {"players": rng.randint(2, 12)})
        counted = play_nights(setting, 1, range(2))
        endings = ("all", "choice", "none") if setting.game == "crisis" else ("escaped", "fell", "wiped out")
        assert sum(counted.ratio(ending).value for ending in endings) == pytest.approx(1)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.title)
def test_four_players_win_about_half_the_cards_of_a_bundled_scenario(scenario):
    counted = play_nights(Setting("crisis" if scenario.game == "crisis" else "mixed", 4, scenario), 1, range(100))
    assert 0.4 < counted.ratio("won").value < 0.6
    assert counted.ratio("choice").value > 0.7


def test_the_error_counts_a_night_as_one_sample():
    counted = Tally()
    for won in (0, 10) * 50:
        counted.add_night({("won", 0): (won, 10)})
    assert counted.ratio("won") == pytest.approx((0.5, 1.96 * 0.05))
