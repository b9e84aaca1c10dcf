"""The big button and the flows give the result that the table has earned."""

import pytest

from tabletop.audience.loose_ends import loose_ends
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.rules import commands as c
from tests.gm import scenario

FIRE = c.Scene(risks=("Fire",))


def test_a_countdown_that_the_players_have_just_held_back_is_not_stepped_by_enter(gm):
    alarm = PreparedCard("risk", "The alarm", effects=(Effect("clock", "The beast wakes"),))
    gm.begin("crisis", scenario=scenario("thunder-isle")).do(c.Scene(cards=(alarm,)), c.Roll((6, 1, 1, 1)))
    gm.keys("1 A Enter Enter")
    assert gm.prompt.choices[0].label == "Say how…" and gm.dock.big.caption[:2] == ("Next scene", "with no change")
    gm.keys("Enter")
    assert gm.night.scenes == 2 and gm.column("clocks", "filled") == [0]


def test_a_thing_escalates_once_a_challenge(gm):
    gm.begin("crisis").do(FIRE, c.Roll())
    gm.keys("Alt+E 1").enter("A gun")
    gm.keys("6 Enter Alt+E 2").enter("a GUN")
    assert gm.notice == "“a GUN” has already served in this challenge." and len(gm.state["dice"]) == 5
    gm.enter("A knife")
    gm.keys("5")
    assert len(gm.state["dice"]) == 6


@pytest.mark.parametrize("in_a_scene", [False, True])
def test_a_suggestion_that_is_waved_away_is_gone(gm, in_a_scene):
    gm.begin("crisis").do(*[FIRE] * in_a_scene)
    before = gm.night
    gm.keys("/suggest :Another Esc")
    assert gm.night is before and not loose_ends(gm.night)


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("game", ["crisis", "escape"])
def test_a_prepared_scene_with_no_cards_is_talk(gm, game, shared):
    inn = Document("tabletop-prep", 2, "scenario", "Inn", game=game, scenes=(PreparedScene("Supper", notes="Chat"),))
    gm.begin(game, scenario=inn).keys("F7 Enter" if shared else "Enter")
    assert gm.night.challenge.title == "Supper" and gm.dock.big.label == "End the scene"


@pytest.mark.parametrize("way", ["push", "escalation"])
def test_an_arrow_in_the_risk_of_a_push_or_an_escalation_is_an_effect(gm, way):
    gm.begin("crisis").do(FIRE, c.Roll((1, 1, 1, 1)))
    gm.keys("Alt+P 2" if way == "push" else "Alt+E 2 Enter 1")
    gm.enter("Ife wears out -> Exhausted")
    gm.keys("1 Enter Enter" if way == "push" else "Enter Enter")
    assert gm.shown.cards[1].text == "Ife wears out" and gm.of("Ife")["conditions"] == ["Exhausted"]


def test_the_big_button_says_who_would_die_or_escape(gm):
    gm.begin("escape", ("Gil", "Noor")).do(*[c.SkipRound()] * 3, c.Correct("Noor", 1), c.Scene(), c.Roll((4, 1, 1)))
    assert gm.dock.big.caption[:2] == ("Resolve", "Noor dies")
    gm.do(c.Resolve(), c.Roll((1, 6)))
    assert gm.dock.big.caption[:2] == ("Resolve", "Gil escapes")


def test_the_endgames_faces_wait_until_the_last_result_has_been_cleared(gm):
    gm.laptop.walls.set("real_dice", True)
    gm.begin("escape", ("Gil", "Noor")).do(*[c.SkipRound()] * 3, c.Scene(), c.Roll((4, 1, 1)), c.Resolve())
    gm.press("Heal")
    gm.keys("1 1 Enter")
    assert gm.night.character(1).stress == 3 and gm.dock.middle.question == "The GM's die"


def test_enter_heals_the_only_one_who_is_hurt(gm):
    gm.begin("escape", ("Gil", "Noor")).do(c.Correct("Noor", 1))
    gm.keys("Alt+H 1 Enter")
    assert gm.night.character(2).stress == 2


def test_only_the_reward_that_was_won_goes_to_the_winner(gm):
    cards = PreparedCard("reward", "A lever"), PreparedCard("reward", "A flare", prize="Flare")
    gm.begin("escape", ("Gil", "Noor")).do(c.Scene(cards=cards), c.Roll((3, 5)), c.Resolve())
    assert ["goes to Gil" in card.note for card in gm.shown.cards] == [False, True]
