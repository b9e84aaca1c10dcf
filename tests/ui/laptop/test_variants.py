"""Success at a cost (C17) and abilities (C18), in the window."""

import pytest

from tabletop.rules import commands as c
from tabletop.ui.board.targets import Target
from tests.gm import die

FIRE = c.Scene(risks=("Fire",), rewards=("Gold",))


@pytest.fixture
def costly(gm):
    gm.begin("crisis", cost_up_to=4).do(FIRE)
    gm.keys("4611 1 A 2 B")
    assert [each.verdict.text for each in gm.shown.cards] == ["Stopped at a cost, by Mara", "Claimed by Ife"]
    gm.keys("Enter")
    assert gm.prompt.question == "What does “Fire” cost Mara?"
    return gm


def test_a_cost_is_a_condition(costly):
    costly.keys(":A_condition")
    costly.enter("Singed")
    assert [(x.kind, x.name) for x in costly.night.traits(1)] == [("condition", "Singed")]


def test_a_cost_is_a_line_of_story(costly):
    costly.keys(":A_line")
    costly.enter("The coat is ruined")
    assert costly.story[-1] == "The coat is ruined"


def test_a_cost_is_a_risk_in_the_next_scene_also_when_it_is_named_later(costly):
    costly.keys("Enter /cost :A_risk")
    costly.enter("The smoke is seen")
    costly.keys("Enter")
    assert [each.text for each in costly.shown.cards] == ["The smoke is seen"]


def lit(board):
    return [each.ability.name if each.ability else "" for each in board.dice]


@pytest.mark.parametrize("dragging", [True, False])
def test_an_ability_lights_up_on_both_screens_and_takes_one_drag_or_two_keys(gm, dragging):
    gm.begin("crisis").do(c.Give("Ife", ability="Double shot", on=(6,), does="twin"), FIRE)
    gm.keys("6611")
    assert lit(gm.shown) == lit(gm.stage.board.models.board) == ["", "Double shot", "", ""]
    gm.spent()
    gm.drag(Target("ability", 2, "Double shot"), die(2)) if dragging else gm.keys("Alt+I Enter")
    assert gm.column("dice", "value") == [6, 6, 1, 1, 6] and gm.spent() <= (1 if dragging else 2)
    assert not any(lit(gm.shown))


def test_an_ability_is_typed_onto_a_sheet_and_asks_for_the_die_that_it_rolls(gm):
    gm.begin("crisis").keys("Alt+N 1")
    gm.choose("Add ability")
    gm.enter("Second wind (on 1: reroll)")
    gm.keys("Esc")
    gm.do(FIRE)
    gm.keys("1222 Alt+I Enter 5")
    assert gm.column("dice", "value") == [5, 2, 2, 2]
