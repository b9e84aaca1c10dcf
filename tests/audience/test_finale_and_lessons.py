"""The fallen's honours, and lessons that are played by the night's own cast."""

import msgspec

from tabletop.audience.board import public_board
from tabletop.audience.features import NOBODY_ESCAPES, roll_of_honour
from tabletop.audience.lessons import lessons
from tabletop.audience.practice import practice_board, practice_rollers
from tabletop.audience.public import Board
from tabletop.audience.telling import Telling
from tabletop.storage.pictures import picture_file
from tests.random_play import random_session
from tests.rules.book import crisis, escape


def wall(night):
    return public_board(night.state, Telling())


def test_the_winner_is_large_and_each_of_the_fallen_has_a_fact_of_their_own():
    night = escape("Gil", "Noor", "Ash", "Lou", "Zuri").with_stress(Zuri=1).with_dead("Lou").in_round(4)
    night.heal("Noor", "Zuri").heal("Noor", "Zuri").scene().roll(1, 2, 3, 6, 5).reroll("Gil", "GM", 1).resolve()
    night.roll(1, 2, 2, 6, 2).reroll("Gil", "GM", 2).reroll("Gil", "GM", 1).reroll("Lou", "GM", 2).resolve()
    night.with_dead("Gil", "Noor", "Ash").roll(1, 6).resolve()
    assert wall(night).feature.hero.name == "Zuri"
    assert {each.name: each.honour for each in roll_of_honour(night.state, Telling()).cast} == {
        "Gil": "Rerolled the GM 3 times",
        "Noor": "Healed others twice",
        "Ash": "Rolled 2 sixes",
        "Lou": "First to fall",
    }


def test_two_who_fall_together_are_neither_of_them_first():
    night = escape("Gil", "Noor", "Ash").with_stress(Gil=1, Noor=1).in_round(4).scene().roll(3, 2, 2, 4).resolve()
    assert [each.honour for each in roll_of_honour(night.state, Telling()).cast] == ["Reached round 4"] * 2


def test_nobody_escapes_has_a_picture_of_its_own():
    night = escape("Gil", "Noor").with_dead("Noor").roll(6, 1).resolve()
    assert wall(night).backdrop == NOBODY_ESCAPES and picture_file(NOBODY_ESCAPES)


def test_with_success_on_5_the_third_lesson_draws_a_4_as_a_failure():
    def dice(**rules):
        return [(x.number, x.symbol) for x in lessons(crisis("Mara", **rules).state, Telling())[2].examples[:2]]

    assert dice() == [(5, "die"), (4, "die")]
    assert dice(success_on=5) == [(5, "die"), (4, "failed die")]


def test_lessons_are_played_by_the_cast_and_cover_their_abilities():
    night = crisis("Mara", "Ife").give("Ife", ability="Double shot", on=(6,), does="twin").give("Ife", asset="Rope")
    _, pool, more, abilities = lessons(night.state, Telling())
    assert [(x.who[0].name, x.colour) for x in pool.examples] == [("Mara", "amber"), ("Ife", "sky")]
    assert more.examples[0].text.startswith("Such as Ife's Rope.")
    assert [x.text for x in abilities.examples] == ["On Ife's 6, it adds a twin of the die."]


def test_a_practice_roll_is_judged_as_a_real_one_whatever_the_night_has_come_to():
    night = escape("Gil", "Noor", "Ash").with_dead("Ash").scene(title="The secret door").roll(1, 1)
    assert practice_rollers(night.state) == ["GM", "Gil", "Noor", "Ash"]
    assert [die.face for die in practice_board(night.state, Telling(), (3, 5)).dice] == [3, 5, None, None]
    board = practice_board(night.state, Telling(), (3, 5, 4, 3))
    assert [die.headline[0].text for die in board.dice[1:]] == ["+1 Prize", "Safe", "−1 Stress"]


def test_a_board_goes_to_json_and_back_whatever_its_feature():
    for seed in range(6):
        for night in random_session(seed).states:
            board = public_board(night, Telling())
            assert msgspec.json.decode(msgspec.json.encode(board), type=Board).feature == board.feature
