"""E16 and E17: what is won has a name, and who spends it."""

from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.prep.cards import PreparedCard
from tests.rules.book import crisis, escape, mixed

JEEP = PreparedCard("reward", "A jeep with the keys in it", short="Jeep")


def told(night):
    return [line.text for line in Story(night.session, Telling()).lines(secrets=False)]


def named(night, who):
    return [prize for prize in night[who].prizes if prize]


def test_a_jeep_that_is_won_in_one_scene_is_the_prize_that_is_spent_in_the_next():
    night = escape("Mara", "Ife").scene(cards=(JEEP,)).roll(gm=2, Mara=5).resolve().take("Mara", 1)
    assert night["Mara"].prizes == ("", "", "Jeep")
    night.scene().roll(gm=1, Ife=2).resolve().scene().roll(gm=4, Mara=1, Ife=5).reroll("Mara", "Mara", 6, "jeep")
    assert night["Mara"].prizes == ("", "")
    assert {"Mara takes “Jeep”.", "Mara spends “Jeep”. The 1 becomes a 6."} <= set(told(night))


def test_the_name_is_the_one_given_or_the_short_one_or_the_cards_words():
    night = escape("Mara", "Ife").in_round(2).scene(rewards=("A map",), cards=(JEEP,)).roll(2, 6, 6).resolve()
    night.take("Mara", 1).take("Mara", 2).take("Ife", 2, "The spare wheel")
    assert (named(night, "Mara"), named(night, "Ife")) == (["A map", "Jeep"], ["The spare wheel"])


def test_only_a_prize_that_was_just_won_takes_a_name_and_only_once():
    night = escape("Mara", "Ife").scene(risks=("Dogs",), cards=(JEEP, PreparedCard("reward", "Gold", hidden=True)))
    assert "once the scene is resolved" in night.roll(2, 5).why_not.take("Mara", 2)
    night.resolve()
    assert "no Prize from this scene" in night.why_not.take("Ife", 2)
    assert {night.why_not.take("Mara", card) for card in (1, 3, 9)} == {
        "A Prize takes its name from a reward that was in play, and was not lost."
    }
    assert "no Prize from this scene" in night.take("Mara", 2).why_not.take("Mara", 2)
    assert "until the next one opens" in night.undo().scene().why_not.take("Mara", 2)


def test_a_special_prize_has_its_name_already():
    night = escape("Mara", "Ife").scene(cards=(JEEP, PreparedCard("reward", "A key", prize="Key"))).roll(2, 5).resolve()
    assert "no Prize from this scene" in night.why_not.take("Mara", 1)


def test_in_mixed_a_prize_takes_its_name_from_a_reward_that_was_claimed():
    night = mixed("Mara", "Ife").scene(rewards=("A map",), cards=(JEEP,)).roll(5).place(1, 2).resolve()
    assert "was not lost" in night.why_not.take("Mara", 1)
    assert named(night.take("Mara", 2), "Mara") == ["Jeep"]
    assert "no rounds" in crisis("Mara").scene(cards=(JEEP,)).roll(5).place(1, 1).resolve().why_not.take("Mara", 1)


def test_new_words_on_a_card_drop_a_short_name_that_no_longer_fits():
    night = escape("Mara", "Ife").scene(cards=(JEEP,)).edit_card(1, "A rusty jeep")
    assert night.state.challenge.card(1).name == "Jeep"
    assert night.edit_card(1, "A bicycle").state.challenge.card(1).name == "A bicycle"


def test_the_dead_meddle_as_players():
    night = escape("Mara", "Ife", "Gil", "Bo").describe("Gil", player="Sam").with_dead("Gil", "Bo").scene().roll(2, 5)
    night.reroll("Gil", "GM", 6).reroll("Bo", "Mara", 1)
    assert told(night)[-2:] == [
        "Sam spends a Prize. The GM's 2 becomes a 6.",
        "Bo's player spends a Prize. Mara's 5 becomes a 1.",
    ]


def test_death_takes_the_old_prizes_first_if_the_dead_keep_none():
    for keep, held in ((True, 5), (False, 2)):
        night = escape("Mara", "Ife", "Gil", dead_keep_prizes=keep).name_prize("Gil", "Knife").with_dead("Gil")
        assert (len(night["Gil"].prizes), "Knife" in night["Gil"].prizes) == (held, keep)
