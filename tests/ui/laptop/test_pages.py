"""The lessons' practice roll, the Endgame's question and the finale, by the GM's keys."""

from tabletop.audience.public import Fallen
from tabletop.rules import commands as c


def test_the_lessons_end_in_a_practice_roll_that_leaves_no_trace(gm):
    gm.begin("escape", ("Gil", "Noor"))
    night = gm.night
    gm.keys("F4 Enter Enter Enter Enter 3 5")
    assert gm.shown.title == "A practice roll" and [die.face for die in gm.shown.dice] == [3, 5, None]
    gm.keys("2")
    assert [die.headline[0].text for die in gm.shown.dice[1:]] == ["+1 Prize", "−1 Stress"]
    gm.keys("Enter")
    assert gm.night is night and gm.shown.feature.kicker == "Tonight"


def test_with_no_beat_the_gms_words_for_the_wall_are_the_beat(gm):
    gm.begin("escape", ("Gil", "Noor")).do(*[c.SkipRound()] * 4, c.Roll((1, 6, 6)))
    gm.enter('"The ice groans.')
    assert gm.shown.banner.text == "The ice groans."


def test_the_big_button_goes_from_the_winner_to_the_fallen_to_the_recap(gm):
    gm.begin("escape", ("Gil", "Noor")).do(c.Correct("Noor", 0), c.Roll((1, 6)), c.Resolve())
    assert gm.shown.feature.hero.name == "Gil"
    gm.keys("Enter")
    assert isinstance(gm.shown.feature, Fallen) and gm.shown.feature.cast[0].honour
    gm.keys("Enter")
    assert "Noor" in gm.shown.feature.columns[0][1].text
    gm.keys("Enter")
    assert gm.laptop.side.windows["recap"].isVisible()


def test_a_prize_can_be_tried_on_the_practice_roll(gm):
    gm.begin("escape", ("Gil", "Noor"))
    night = gm.night
    gm.keys("F4 Enter Enter Enter Enter 3 5 2 / 3 6")
    assert [die.face for die in gm.shown.dice] == [3, 5, 6]
    assert [sheet.prizes for sheet in gm.shown.sheets] == [2, 1]
    gm.keys("Enter")
    assert gm.night is night and gm.prompt is None
