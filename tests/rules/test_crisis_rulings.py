"""C15 and C16."""

import pytest

from tabletop.audience.report import report
from tabletop.prep.cards import Effect, PreparedCard
from tests.rules.book import crisis, escape, mixed


def storm(game=crisis, needs=1):
    cards = (PreparedCard("risk", "Fire", needs=needs), PreparedCard("reward", "Gold", needs=needs))
    return game("Mara", "Ife", "Tomás").scene("Mara", "Ife", "Tomás", cards=cards)


def test_c15_the_gm_may_declare_a_card_won_or_not_whatever_its_dice_and_the_dice_stay():
    night = storm().roll(1, 6, 6).place(1, 1).place(2, 2).overrule(1, True).overrule(2, False).resolve()
    assert night.outcomes == {"Fire": "stopped", "Gold": "lost"} and night.faces == [1, 6, 6]
    assert [card["overruled"] for card in report(night.state)["cards"]] == [True, True]


def test_c15_a_ruling_can_come_before_the_roll_and_be_taken_back():
    night = storm().overrule(1, True).overrule(2, True).roll(1, 1, 1).overrule(1, None).resolve()
    assert night.outcomes == {"Fire": "happened", "Gold": "claimed"}
    assert [card["overruled"] for card in report(night.state)["cards"]] == [False, True]


def test_c15_only_a_card_in_play_in_an_open_pool():
    night = storm().overrule(1, True).hide(1)
    assert "not in play" in night.why_not.overrule(1, True)
    assert "no ruling" in night.reveal(1).why_not.overrule(1, None)
    assert "No challenge is open" in night.roll().resolve().why_not.overrule(1, True)
    assert "no dice pool" in escape("Mara", "Ife").scene(risks=("Guards",)).why_not.overrule(1, True)


def test_c15_a_ruling_decides_the_consequences_too():
    burns = PreparedCard("risk", "Fire", effects=(Effect("condition", "Burnt"),))
    night = crisis("Mara").scene(cards=(burns,)).roll(6).place(1, 1).overrule(1, False).resolve().apply()
    assert night.holds("Mara") == {"Burnt": 1}


def test_m2_a_reward_that_is_ruled_claimed_pays_its_highest_die_and_with_none_nobody():
    assert storm(mixed).roll(1, 2, 3).overrule(1, True).overrule(2, True).resolve().changes() == {}
    night = storm(mixed).roll(1, 2, 3).place(1, 2).place(2, 2).overrule(1, True).overrule(2, True)
    assert night.resolve().changes() == {"Ife": "+1 Prize"}


@pytest.mark.parametrize(("needs", "faces", "outcome"), [
    (2, (6, 3, 3), "happened"), (2, (4, 4, 1), "stopped"), (3, (6, 6, 3), "happened"), (3, (4, 5, 6), "stopped"),
])  # fmt: skip
def test_c16_a_hard_card_is_not_won_with_fewer_successes_than_it_needs(needs, faces, outcome):
    assert storm(needs=needs).roll(*faces).place(1, 1).place(2, 1).place(3, 1).resolve().outcomes["Fire"] == outcome


def test_c16_what_a_card_needs_can_change_at_any_moment_and_goes_with_it():
    night = storm().roll(6, 1, 1).place(1, 1).edit_card(1, needs=2).card("risk", "Flood", needs=3).resolve()
    assert night.outcomes["Fire"] == "happened"
    assert [card["needs"] for card in report(night.scene(continues=True, carry=(1, 3)).state)["cards"]] == [2, 3]


def test_a_scene_with_a_ruling_is_not_closed_as_talk_which_would_forget_it():
    night = crisis("Mara").scene(rewards=("Safe passage",)).overrule(1, True)
    assert "You have ruled on a card" in night.why_not.close()
    assert night.overrule(1, None).close().state.challenge.talk
