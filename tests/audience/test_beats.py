"""Each roll of the Endgame has a beat."""

import pytest
from msgspec.structs import replace

from tabletop.audience.beats import beat_prompt
from tabletop.audience.board import public_board
from tabletop.audience.telling import Telling
from tabletop.rules import commands as c
from tabletop.secrecy.night import redacted
from tabletop.storage.shelf.documents import shelf
from tests.gm import scenario
from tests.rules.book import Play

BEATS = ("A plank drops, and then another.", "The rope parts.")


def endgame():
    story = replace(scenario("the-bridge-will-bear-one"), beats=BEATS)
    return Play(c.New("escape", ("Gil", "Noor"), scenario=story)).in_endgame()


def told(night):
    return public_board(night.state, Telling()).banner.text


def test_a_beat_is_secret_until_its_roll():
    night = endgame()
    for at, beat in enumerate(BEATS):
        assert beat not in repr(redacted(night.state))
        assert told(night.roll(1, 6, 6)) == beat and not beat_prompt(night.state)
        assert redacted(night.resolve().state).scenario.beats == BEATS[: at + 1]


def test_with_no_beat_left_the_gm_is_asked_and_the_answer_is_on_the_wall():
    night = endgame()
    asked = []
    for _ in range(12):
        asked.append(beat_prompt(night.roll(1, 6, 6).state))
        night.resolve()
    assert asked[:2] == ["", ""] and all(asked[2:]) and len(set(asked[2:11])) == 9
    assert told(night.roll(1, 6, 6).change("The cliff goes.")) == "The cliff goes." and not beat_prompt(night.state)


@pytest.mark.parametrize("found", [x for x in shelf("scenario") if x.bundled], ids=lambda found: found.document.title)
def test_each_bundled_scenario_with_an_endgame_has_eight_beats(found):
    assert len(set(found.document.beats)) == (0 if found.document.game == "crisis" else 8)
