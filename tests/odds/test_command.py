import argparse
import json

import pytest

from tabletop.odds import command
from tests.odds.outside import icepool_last_standing


def odds(line):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(line.split()))


def test_json_holds_exact_fractions():
    assert json.loads(odds("endgame 3 2 1 --json")) == {"survive": list(map(str, icepool_last_standing((3, 2, 1))))}
    assert odds("pool 2 --json") == '{"successes":["1/4","1/2","1/4"]}'
    assert odds("endgame 2 --json") == '{"survive":["1/1"]}'
    assert odds("contest 1 --json") == '{"stress":"7/12","prize":"7/12"}'
    assert odds("last-turn 0 --tie dies --json") == '{"escape":"5/12"}'


def test_without_json_it_is_a_table():
    assert odds("pool 1 --success-on 5").splitlines()[:3] == [
        "Successes  Exactly  At least",
        "0           66.67%   100.00%",
        "1           33.33%    33.33%",
    ]
    assert odds("endgame 3 2 1").splitlines()[1].split() == ["1", "3", "73.45%"]


def test_a_pool_follows_hard_cards_and_costs():
    found = json.loads(odds("pool 2 --cards 1 2 --cost-up-to 4 --json"))
    assert (found["won"], found["at_no_cost"]) == (["1/4", "3/4", "0/1"], ["4/9", "5/9", "0/1"])
    assert (found["share"], found["real_choice"]) == ("3/8", "3/4")
    lines = odds("pool 2 --cost-up-to 4").splitlines()
    assert lines[3].split() == ["2", "25.00%", "25.00%", "11.11%"]
    assert lines[-1].endswith("Abilities are left out.")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("endgame 3 0", "Stress goes from 1 to 12, not 0"),
        ("endgame" + " 1" * 13, "characters goes from 1 to 12, not 13"),
        ("endgame 11" + " 12" * 11 + " --json", "too many positions"),
        ("pool 3 --cards 1 4", "What a card needs goes from 1 to 3, not 4"),
        ("pool -1", "dice goes from 0 to 200, not -1"),
    ],
)
def test_bad_usage_names_the_cause(line, why):
    with pytest.raises(ValueError, match=why):
        odds(line)
