"""The lab follows a scenario's ways, and says where its nights come out."""

import json

import pytest
from msgspec.structs import replace

from tabletop.lab.findings import findings
from tabletop.lab.formats import as_json
from tabletop.lab.nights import play_nights
from tabletop.lab.setting import Setting
from tabletop.prep.branches import Ending, Way
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.house import HouseRules
from tabletop.prep.sheets import Clock, Trait


def doomed(*effects):
    """A risk that one player cannot stop."""
    return (PreparedCard("risk", "Doom", effects=effects, needs=3),)


def adventure(*scenes, **more):
    return Document("tabletop-prep", 3, "scenario", "Forks", scenes=scenes, **more)


FORKS = adventure(
    PreparedScene("Start", doomed(Effect("clock", "Dawn")), ways=(Way("Left", "Bog"), Way("Right", "Hill"))),
    PreparedScene("Bog", doomed(Effect("counter", "Food", -2, "party")), ways=(Way(scene="Inn"),)),
    PreparedScene("Hill", (PreparedCard("reward", "A view"),), ways=(Way(scene="Inn"),)),
    PreparedScene("Inn", doomed(Effect("clock", "Dawn", 2))),
    PreparedScene("Never", doomed(), when=("Food > 9",)),
    party=(Trait("counter", "Food", 3),),
    clocks=(Clock("Dawn"),),
    endings=(Ending("Hungry", ("Food < 2",)), Ending("Fat", ("Food > 9",))),
)


def figures(scenario, nights=200, game="crisis", players=1):
    setting = Setting(game, players, extras="none").playing(scenario)
    found = findings((setting,), (play_nights(setting, 1, range(nights)),), 1)
    charts = json.loads(as_json(found))["figures"].items()
    values = {
        title: {x["name"]: x["estimates"][0] and x["estimates"][0]["value"] for x in rows} for title, rows in charts
    }
    return values, found


def test_ways_are_taken_at_random_and_the_endings_follow():
    found, _ = figures(FORKS)
    bog = found["Played"]["Bog"]
    assert 0.4 < bog < 0.6
    assert found["Played"] == pytest.approx({"Start": 1, "Bog": bog, "Hill": 1 - bog, "Inn": 1, "Never": 0})
    assert found["Endings"] == pytest.approx({"Hungry": bog, "Fat": 0, "The epilogue": 1 - bog})
    assert found["Counters and clocks"] == pytest.approx({"Food": 3 - 2 * bog, "Dawn": 3})


def test_a_countdown_steps_between_scenes_as_at_the_table():
    scenes = (PreparedScene(title, doomed()) for title in "ABC")
    found, _ = figures(adventure(*scenes, clocks=(Clock("Tide", steps=tuple("123456")), Clock("Still"))), 5)
    assert found["Counters and clocks"] == {"Tide": 2, "Still": 0}


def test_a_scene_is_judged_by_the_nights_that_play_it():
    found, _ = figures(FORKS)
    assert found["Cards won"]["Hill"] == pytest.approx(0.5, abs=0.12) and found["Cards won"]["Never"] is None


def test_ways_that_run_in_a_circle_or_to_nowhere_come_to_an_end():
    one = PreparedScene("One", doomed(), ways=(Way("Stay", "One"), Way("On", "Two"), Way("Off", "Missing")))
    two = PreparedScene("Two", doomed(), ways=(Way(scene="One"),))
    start = PreparedScene("Start", doomed(), ways=(Way(scene="One"),))
    assert figures(adventure(start, one, two), 5)[0]["Played"] == {"Start": 1, "One": 1, "Two": 1}
    assert figures(adventure(one, two), 5)[0]["Played"] == {"One": 0, "Two": 0}


def test_a_game_in_rounds_keeps_to_tests_and_ways_and_has_endings():
    scenes = (
        PreparedScene("Start", round=1, ways=(Way("On", "Branch"),)),
        PreparedScene("Never", round=1, when=("Luck",)),
        PreparedScene("Branch", round=2),
    )
    found, _ = figures(adventure(*scenes, endings=(Ending("Nobody", ("not escaped",)),)), 60, "escape", 2)
    assert found["Stress lost"]["Never"] is None and found["Stress lost"]["Branch"] > 0
    assert found["Endings"]["The epilogue"] == found["Overall"]["Someone escapes"] < 1


def test_with_no_endings_there_is_no_page_for_them_but_the_counts_are_reported():
    found, whole = figures(replace(FORKS, endings=()), 5)
    assert list(whole.pages) == ["Each challenge"] and "Endings" not in found
    assert found["Counters and clocks"]["Dawn"] == 3


def test_a_scenario_brings_its_house_rules_and_those_that_were_set_stay():
    hard = replace(FORKS, rules=HouseRules(success_on=5))
    setting = Setting("crisis").changed({"dice_per_character": 2}).playing(hard)
    assert setting.rules == HouseRules(success_on=5, dice_per_character=2)
    assert setting.playing(FORKS).rules == HouseRules(dice_per_character=2)
