"""What is won keeps its name, and who pays is seen (E16, E17)."""

import pytest

from tabletop.rules import commands as c
from tabletop.ui.board.targets import Target
from tests.gm import FIVE, card, die, prize, sheet

JEEP = c.Scene(risks=("The farmer wakes",), rewards=("A jeep",))


@pytest.fixture
def won(gm):
    gm.begin("escape", FIVE).do(JEEP)
    gm.keys("25 Enter")
    gm.spent()
    return gm


def test_a_jeep_is_won_named_and_driven(won):
    gm = won
    assert gm.prompt.question == "Mara takes “A jeep”?"
    gm.keys(":Rename")
    gm.enter("Jeep")
    assert gm.of("Mara")["prize_names"] == ["Jeep"] and gm.shown.cards[1].taken_by == "Mara"
    assert "Jeep" in gm.story[-1]
    gm.do(c.SkipRound(), c.Scene())
    gm.keys("423 Alt+R 1 1 / :Jeep")
    assert gm.wall.board_scene.hand.paying.words == "Mara spends “Jeep”…"
    gm.keys("6")
    assert gm.story[-1] == "Mara spends “Jeep”. The 2 becomes a 6." and not gm.of("Mara").get("prize_names")
    assert "Jeep" in gm.dock.line.heading.hint


@pytest.mark.parametrize(("way", "budget"), [("Enter", 1), ("Esc Alt+G", 3), ("drag", 1)])
def test_a_won_prize_takes_a_cards_name_in_one_drag_or_3_keys(won, way, budget):
    won.drag(card(2), sheet(1)) if way == "drag" else won.keys(way)
    while won.prompt:
        won.keys("Enter")
    assert won.of("Mara")["prize_names"] == ["A jeep"] and won.spent() - way.count("Esc") <= budget


def test_of_two_winners_either_takes_it_in_3_keys(gm):
    gm.begin("escape", FIVE).do(c.SkipRound(), JEEP, c.Roll((2, 5, 5)), c.Resolve())
    gm.keys("Alt+G")
    if len(gm.prompt.choices) < len(FIVE):
        gm.keys("B")
    gm.keys("2")
    assert gm.of("Ife")["prize_names"] == ["A jeep"] and gm.spent() <= 3


def test_a_loser_cannot_take_it(won):
    won.drag(card(2), sheet(2))
    assert won.notice == "Ife has no new Prize to name after it."


def test_a_named_prize_is_never_spent_unasked(won):
    gm = won
    gm.keys("Enter")
    gm.do(c.SkipRound(), c.Scene(), c.Roll((4, 2, 3)))
    gm.keys("Alt+R 1 G 4")
    assert gm.of("Mara")["prize_names"] == ["A jeep"]
    gm.do(c.Correct("Mara", prizes=1, stress=1))
    gm.drag(prize(1), sheet(1)) if gm.of("Mara").get("prize_names") != ["A jeep"] else gm.keys("Alt+H 1")
    assert gm.prompt.question == "Which Prize does Mara spend?" and gm.of("Mara")["prizes"] == 1


def test_the_dead_meddle_as_players(gm):
    gm.begin("escape", FIVE).do(c.Correct("Wren", stress=0), c.Scene(), c.Roll((1, 6)))
    gm.drag(prize(4), die(2))
    assert gm.wall.board_scene.hand.paying.words == "Wren's player spends a Prize…"


@pytest.mark.parametrize("dragging", [True, False])
def test_an_asset_is_handed_over_in_one_drag_or_by_keys(gm, dragging):
    gm.begin("crisis").do(c.Give("Mara", asset="Rope"), c.Give("Wren", asset="Lamp"))
    gm.drag(Target("asset", 1, "Rope"), sheet(2)) if dragging else gm.keys("/hand 1 2")
    assert [[x.name for x in gm.night.traits(who)] for who in (1, 2)] == [[], ["Rope"]]
    assert gm.spent() <= (1 if dragging else 4)


def test_a_risk_that_happened_is_kept_as_a_condition_and_a_reward_as_an_asset(gm):
    gm.begin("crisis").do(c.Scene(risks=("Burnt",), rewards=("Gold",)), c.Roll((6, 1, 1, 1)), c.Place(1, 2))
    gm.keys("Enter")
    for number in (1, 2):
        gm.drag(card(number), sheet(3))
        gm.keys("Enter")
    assert {(x.kind, x.name) for x in gm.night.traits(3)} == {("condition", "Burnt"), ("asset", "Gold")}


@pytest.mark.parametrize(("rounds", "cards"), [(0, 2), (3, 6)])
def test_mixed_suggests_cards_for_the_group_and_says_what_a_risk_costs(gm, rounds, cards):
    gm.begin("mixed", FIVE).do(*[c.SkipRound()] * rounds, c.Scene())
    assert gm.dock.big.label == "Suggest cards"
    gm.keys("Enter")
    while gm.prompt:
        gm.keys("Enter")
    assert len(gm.shown.cards) == cards and not gm.night.challenge.rolled
    assert gm.shown.cards[0].verdict.text == "Costs 1 Stress unless stopped"
