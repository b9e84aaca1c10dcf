"""How many key presses, clicks and drags each common task takes."""

import pytest

from tabletop.rules import commands as c
from tests.gm import FIVE, card, die, prize, scenario, sheet


def test_from_first_launch_to_a_rolled_challenge_takes_at_most_4(gm):
    gm.click(gm.laptop.home.taster)
    gm.keys("Enter Enter")
    assert gm.night.challenge.rolled and gm.spent() <= 4


@pytest.mark.parametrize("game", ["crisis", "escape", "mixed"])
def test_setting_up_takes_at_most_3_and_1_a_name(gm, game):
    gm.click(gm.laptop.home.front.games.buttons[game])
    for name in FIVE:
        gm.enter(name)
    gm.keys("Enter")
    assert (gm.night.game, gm.column("characters", "name")) == (game, list(FIVE)) and gm.spent() <= 3 + 5


def test_an_escape_scene_takes_at_most_n_plus_3(gm):
    gm.begin("escape", FIVE).do(c.SkipRound())
    gm.keys("Enter 426 Enter")
    assert gm.night.challenge.resolved and gm.spent() <= 2 + 3


def test_an_endgame_roll_takes_at_most_n_plus_2(gm):
    gm.begin("escape", FIVE).do(*[c.SkipRound()] * 4)
    gm.keys("612345 Enter")
    assert gm.column("characters", "stress") == [2] * 5 and gm.spent() <= 5 + 2


def test_a_reroll_takes_at_most_4_and_a_heal_3_or_one_drag(gm):
    gm.begin("escape", FIVE).do(c.Correct("Ife", stress=1), c.SkipRound(), c.Scene(), c.Roll((4, 2, 2)))
    gm.keys("Alt+R 1 G 1")
    assert gm.column("dice", "value") == [1, 2, 2] and gm.spent() <= 4
    gm.keys("Alt+H 1 2")
    assert gm.of("Ife")["stress"] == 2 and gm.spent() <= 3
    gm.drag(prize(1), sheet(2))
    assert gm.of("Ife")["stress"] == 3 and gm.spent() == 1


@pytest.mark.parametrize(("dragging", "budget"), [(False, 14), (True, 11)])
def test_a_prepared_crisis_challenge_for_four(gm, dragging, budget):
    gm.begin("crisis", scenario=scenario("thunder-isle")).keys("Enter 5621")
    for number, letter in enumerate("ABCD", 1):
        gm.drag(die(number), card(number)) if dragging else gm.keys(f"{number} {letter}")
    gm.keys("Enter")
    assert gm.night.challenge.resolved and gm.column("dice", "card") == [1, 2, 3, 4] and gm.spent() <= budget


def test_a_new_card_takes_2_and_undo_and_the_cover_take_1(gm):
    gm.begin("crisis").do(c.Scene(risks=("Fire",)), c.Roll())
    gm.keys("+")
    gm.enter("Gold")
    assert len(gm.shown.cards) == 2 and gm.spent() <= 2
    gm.keys("Ctrl+Z")
    assert len(gm.shown.cards) == 1 and gm.spent() == 1
    gm.keys(".")
    assert gm.wall.board_scene.staging.covered and gm.spent() == 1


def test_an_opening_or_a_rounds_moment_takes_1_more_and_none_if_the_dice_are_typed(gm):
    gm.begin("escape", scenario=scenario("amnesty-day")).keys("Enter 42 Enter")
    assert gm.night.challenge.resolved and gm.night.challenge.read and gm.spent() <= 1 + 3
    gm.keys("Enter Enter 42 Enter")
    assert gm.night.scenes == 2 and gm.night.challenge.resolved and gm.spent() <= 1 + 3 + 1


def test_a_ruling_takes_at_most_3(gm):
    gm.begin("mixed").do(c.Scene(risks=("Fire",)), c.Roll((1,)))
    gm.click(card(1))
    gm.press("Rule it stopped")
    assert gm.column("cards", "overruled") == [True] and gm.spent() <= 3


def test_a_secret_note_takes_1_and_a_line_for_the_wall_2(gm):
    gm.begin("crisis").enter("Pim lies")
    assert gm.secrets == ["Pim lies"] and gm.spent() == 1
    gm.keys('"').enter("Night falls")
    assert gm.shown.caption == "Night falls" and gm.spent() == 2
