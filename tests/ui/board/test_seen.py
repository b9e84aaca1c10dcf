"""What the two screens show, read from their pixels."""

import numpy as np
import pytest

from tabletop.audience.gm import gm_board
from tabletop.audience.public import CardView, PublicBoard
from tabletop.audience.telling import Telling
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.rules import commands as c
from tests.gm import card, die, sheet
from tests.ui.seeing import blobs, discs, pips, pixels

SIX = ("Mara", "Ife", "Tomás", "Wren", "Odd", "Bea")


@pytest.fixture
def still(gm):
    gm.laptop.run("motion")
    return gm


def looks(gm):
    gm.at_rest()
    return [(view, view.viewport().grab().toImage()) for view in (gm.wall, gm.stage.board)]


def test_each_die_shows_its_face_in_the_pool_on_a_card_and_after_a_correction(still):
    gm = still.begin("crisis", SIX)
    gm.do(c.Scene(risks=("Fire",)), c.Roll((1, 2, 3, 4, 5, 6)), c.Place(5, 1))
    for view, image in looks(gm):
        assert [pips(image, view.rect_of(die(n))) for n in range(1, 7)] == [1, 2, 3, 4, 5, 6]
    gm.do(c.CorrectDie(1, 6))
    assert [pips(image, view.rect_of(die(1))) for view, image in looks(gm)] == [6, 6]


def test_a_sheet_shows_a_full_pip_for_each_stress_left(still):
    gm = still.begin("escape")
    gm.do(c.Correct("Ife", stress=2), c.Correct("Tomás", stress=1), c.Scene())
    for view in (gm.wall, gm.console.characters):
        image, counted = view.viewport().grab().toImage(), []
        for who in (1, 2, 3):
            red, green, blue = pixels(image, view.rect_of(sheet(who))).transpose(2, 0, 1)
            counted.append(discs((red > 220) & (green > 110) & (green < 165) & (blue > 80) & (blue < 130), least=10))
        assert counted == [3, 2, 1]


def test_a_risk_is_red_and_a_reward_blue_in_the_order_of_the_cards(still):
    gm = still.begin("crisis")

    def hues(numbers):
        found = []
        for view, image in looks(gm):
            tops = sorted((rect.y(), rect.x(), rect) for rect in map(view.rect_of, map(card, numbers)))
            bands = [pixels(image, rect).reshape(-1, 3) for _, _, rect in tops]
            bands = [band[np.ptp(band, axis=1) > 110].mean(axis=0) for band in bands]  # its strongest colour
            found.append(["red" if r > 2 * b else "blue" if b > 2 * r else "neither" for r, _, b in bands])
        return found

    gm.do(c.Scene(risks=("Fire",), rewards=("Gold", "Fame")))
    assert hues((1, 2, 3)) == [["red", "blue", "blue"]] * 2
    gm.do(c.MoveCard(1, 3))
    assert hues((1, 2, 3)) == [["blue", "blue", "red"]] * 2
    gm.do(c.EditCard(2, kind="risk"))
    assert hues((1, 2, 3)) == [["red", "blue", "red"]] * 2


def test_a_card_that_is_removed_leaves_the_picture(still):
    gm = still.begin("crisis")
    gm.do(c.Scene(title="Storm", rewards=("Gold",)))  # with no card at all, the wall would show the opening
    at_first = [image for _, image in looks(gm)]
    gm.do(c.AddCard("risk", "Fire"))
    assert all(now != before for (_, now), before in zip(looks(gm), at_first, strict=True))
    gm.do(c.RemoveCard(2))
    assert [image for _, image in looks(gm)] == at_first


def test_a_hard_card_has_a_slot_for_each_success_that_it_still_needs(still):
    gm = still.begin("crisis")

    def slots():
        """The yellow patches."""
        red, green, blue = pixels(gm.wall.grab().toImage(), gm.wall.rect_of(card(1))).transpose(2, 0, 1)
        return sum(area > 1500 for area, _, _ in blobs((red > 225) & (green > 200) & (blue > 130) & (blue < 175)))

    gm.do(c.Scene(cards=(PreparedCard("risk", "Fire", needs=3),)), c.Roll((6, 6, 6, 6)))
    seen = [slots()]
    for number in (1, 2, 3):
        gm.do(c.Place(number, 1))
        seen.append(slots())
    assert seen == [3, 2, 1, 0]


def test_a_clock_that_an_effect_starts_changes_no_pixel_of_the_wall(still):
    walls = []
    for effects in ((), (Effect("clock", "Doom"),)):
        gm = still.begin("crisis")
        gm.do(c.Scene(cards=(PreparedCard("risk", "Fire", effects=effects),)), c.Roll((1, 1, 1, 1)), c.Resolve())
        gm.do(*[c.Apply()] * len(effects))
        walls.append(gm.at_rest().wall.grab().toImage())
    assert walls[0] == walls[1] and [clock.name for clock in gm.night.clocks] == ["Doom"]


def test_the_wall_takes_no_board_but_a_public_one(gm):
    with pytest.raises(TypeError):
        gm.wall.show_board(gm_board(gm.begin("crisis").night, Telling()))
    with pytest.raises(ValueError, match="GM alone"):
        PublicBoard(cards=(CardView(1, "risk", "RISK", "A traitor", hidden=True),))


def test_a_card_that_is_moved_travels_as_the_same_piece(still):
    gm = still.begin("crisis")
    gm.do(c.Scene(risks=("Fire", "Flood", "Gas")))
    fire = gm.stage.board.board_scene.piece(card(1))
    gm.do(c.MoveCard(1, 3))
    assert gm.stage.board.board_scene.piece(card(1)) is fire
