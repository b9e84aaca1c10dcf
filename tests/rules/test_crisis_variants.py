"""C17, success at a cost; C18, abilities; and handing an asset over."""

import pytest

from tabletop.audience.report import report
from tabletop.prep.cards import PreparedCard
from tabletop.rules.play import abilities
from tests.rules.book import crisis, escape, mixed


def costs(night):
    return [card["cost"] for card in report(night.state)["cards"]]


def test_a_card_that_is_won_with_no_die_above_the_face_is_won_at_a_cost():
    night = crisis("Mara", "Ife", "Wren", cost_up_to=4).scene(risks=("Fire", "Flood", "Frost")).roll(4, 5, 3)
    assert costs(night.place(1, 1).place(2, 2).place(3, 3)) == [True, False, False]
    assert costs(night.place(3, 1)) == [True, False, False]
    assert costs(night.place(2, 1)) == [False, False, False]
    assert night.place(2, 2).resolve().outcomes == {"Fire": "stopped", "Flood": "stopped", "Frost": "happened"}
    assert costs(night.rules({"cost_up_to": None})) == [True, False, False]


def test_a_hard_card_has_no_cost_if_one_die_is_above_and_a_ruling_has_none():
    night = crisis("Mara", "Ife", cost_up_to=5).scene(cards=(PreparedCard("reward", "Gold", needs=2),)).roll(4, 5)
    assert costs(night.place(1, 1)) == [False]
    assert costs(night.place(2, 1)) == [True]
    assert costs(night.overrule(1, True)) == [False]
    assert costs(night.overrule(1, None).correct_die(2, 6)) == [False]


def test_without_the_house_rule_nothing_has_a_cost():
    assert costs(crisis("Mara").scene(risks=("Fire",)).roll(4).place(1, 1)) == [False]


def gifted(does, on=(3, 6), game=crisis):
    return game("Mara", "Ife").give("Mara", ability="Knack", on=on, does=does).scene(risks=("Fire",))


@pytest.mark.parametrize(
    ("does", "rolled", "typed", "faces"),
    [
        ("twin", 6, None, [6, 1, 6]),
        ("extra", 6, 2, [6, 1, 2]),
        ("reroll", 3, 5, [5, 1]),
        ("nudge", 3, None, [4, 1]),
        ("nudge", 6, None, [6, 1]),
        (None, 3, None, [3, 1]),
    ],
)
def test_an_ability_does_its_one_thing_once_a_challenge(does, rolled, typed, faces):
    night = gifted(does).roll(rolled, 1).use("Mara", "knack", 1, typed)
    assert night.faces == faces
    assert [die["source"] for die in report(night.state)["dice"][2:]] == ["ability"] * (len(faces) - 2)
    assert "already served" in night.why_not.use("Mara", "Knack", 1)
    assert "already served" in night.edit_trait("ability", "Knack", "Mara", "Gift").why_not.use("Mara", "Gift", 1)
    assert [x.ability.name for x in abilities.ready(night.resolve().scene().roll(3, 3).state)] == ["Gift"]


def test_an_ability_needs_its_face_on_a_die_that_its_holder_rolled_or_added():
    night = gifted("twin").roll(2, 6)
    assert night.why_not.use("Mara", "Knack", 1) == "Knack needs a 3 or 6, and that die shows 2."
    assert night.why_not.use("Mara", "Knack", 2) == "Knack needs a die that Mara rolled."
    assert "no ability" in night.why_not.use("Ife", "Knack", 2)
    assert abilities.ready(night.state) == []
    assert night.push("Mara", "A fall", 6).place(3, 1).use("Mara", "Knack", 3).dice[-1] == ("Mara", 6)


def test_an_abilitys_reroll_is_not_the_one_that_a_prize_buys():
    night = gifted("reroll", game=mixed).roll(3).use("Mara", "Knack", 1, 2).reroll("Mara", 1, 5)
    assert night.faces == [5]
    assert gifted("reroll", game=mixed).roll(1).reroll("Mara", 1, 3).use("Mara", "Knack", 1, 4).faces == [4]


def test_undo_cannot_fish_for_an_abilitys_roll():
    night = gifted("reroll", on=(1, 2, 3, 4, 5, 6)).roll(3, 3)
    first = night.use("Mara", "Knack", 1).faces
    for _ in range(6):
        assert night.undo().use("Mara", "Knack", 1).faces == first


def test_an_ability_needs_a_face_a_character_and_a_pool():
    night = crisis("Mara")
    assert "needs the faces" in night.why_not.give("Mara", ability="Knack")
    assert "belongs to a character" in night.why_not.give(ability="Knack", on=(6,))
    assert "Only an ability has faces" in night.why_not.give("Mara", skill="Knack", on=(6,))
    assert "no dice pool" in gifted("twin", game=escape).roll(1, 6).why_not.use("Mara", "Knack", 2)


def test_an_asset_goes_from_sheet_to_sheet_one_unless_counted():
    night = crisis("Mara", "Ife").give("Mara", asset="Salves", count=3).hand("Mara", "Ife", "salves")
    assert (night.holds("Mara"), night.holds("Ife")) == ({"Salves": 2}, {"Salves": 1})
    assert "1 to 2, not 3" in night.why_not.hand("Mara", None, "Salves", 3)
    night.hand("Mara", None, "Salves", 2).hand(None, "Ife", "Salves")
    assert (night.holds("Mara"), night.holds(), night.holds("Ife")) == ({}, {"Salves": 1}, {"Salves": 2})


def test_no_asset_is_lost_on_the_way_to_a_full_sheet():
    night = crisis("Mara", "Ife").give("Mara", asset="Coin").give("Ife", asset="Coin", count=99)
    assert night.why_not.hand("Mara", "Ife", "Coin") == "Ife has no room for more."
