"""Slips are cheap."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest

from tabletop.prep.sheets import PreparedCharacter
from tabletop.rules import commands as c
from tests.gm import FIVE, card, die, prize, wait_for_keys

FIRE = c.Scene(risks=("Fire", "Flood", "Fog"), rewards=("Gold", "Guns", "Grain"))


def test_dice_are_entered_by_mouse_in_the_order_that_they_are_called(gm):
    gm.begin("crisis").do(FIRE)
    empty = [each.id for each in gm.shown.dice]
    for at, face in ((2, "6"), (0, "3"), (3, "1"), (1, "5")):
        gm.click(die(empty[at]))
        gm.press(face)
    assert gm.column("dice", "value") == [3, 5, 6, 1]


def test_dice_are_typed_out_of_order_and_backspace_takes_back_the_last_typed(gm):
    gm.begin("crisis").do(FIRE)
    gm.keys("Left 6 2 Backspace 345")
    assert gm.column("dice", "value") == [3, 4, 5, 6]


def test_enter_never_rolls_for_a_table_that_types_its_dice(gm):
    gm.begin("escape", FIVE).keys("Enter 42 Enter  Enter Enter Enter Enter")
    assert gm.night.scenes == 2 and not gm.night.challenge.rolled
    gm.keys("0 Enter Esc  Enter Enter")
    assert gm.night.scenes == 3 and gm.night.challenge.rolled


def test_a_reroll_just_after_resolve_reopens_the_challenge_and_keeps_the_narration(gm):
    gm.begin("escape", FIVE).keys('Enter 42 Enter "')
    gm.enter("The ledge crumbles")
    assert gm.of("Mara")["stress"] == 2
    gm.spent()
    gm.keys("Alt+R 1 1 6")
    assert gm.spent() <= 4 and not gm.night.challenge.resolved and gm.of("Mara")["stress"] == 3
    gm.restart()
    gm.laptop.play or gm.click(gm.laptop.home.resume)
    assert "The ledge crumbles" in gm.story and gm.column("dice", "value") == [4, 6]


def test_a_prize_dragged_onto_a_resolved_die_reopens_it_too(gm):
    gm.begin("escape", FIVE).keys("Enter 42 Enter")
    gm.drag(prize(1), die(2))
    gm.press("5")
    assert gm.column("dice", "value") == [4, 5] and not gm.night.challenge.resolved


def on_screen(gm, widget):
    return QRect(widget.mapTo(gm.window, QPoint()), widget.size())


@pytest.mark.parametrize("size", [(1093, 614), (1366, 740)])
@pytest.mark.parametrize("keys", ["1", "Alt+R 1", "Alt+R 1 1", "Alt+C", "/overrule F", "-", "7"])
def test_no_prompt_or_notice_about_the_board_covers_a_card_or_a_die(gm, size, keys):
    gm.window.resize(*size)
    gm.begin("mixed", FIVE).do(*[c.SkipRound()] * 3, FIRE, c.Roll((1, 2, 3, 5, 6)))
    gm.keys(keys)
    play = gm.at_rest().play
    overlays = [on_screen(gm, each) for each in (gm.dock, gm.dock.drawer, play.notice) if each.isVisible()]
    corner = gm.stage.board.viewport().mapTo(gm.window, QPoint())
    pieces = [gm.stage.board.rect_of(x).translated(corner) for x in (*map(card, range(1, 7)), *map(die, range(1, 6)))]
    assert overlays and not [piece for piece in pieces for overlay in overlays if piece.intersects(overlay)]


def test_a_clicker_goes_on_goes_back_and_covers(gm):
    gm.begin("escape", FIVE).keys("PgDown")
    assert gm.night.challenge
    gm.keys("PgUp")
    assert gm.night.challenge is None
    gm.keys(".")
    assert gm.laptop.walls.covered


def test_the_faces_keep_their_places_however_many_prizes_are_offered(gm):
    def six():
        return next(on_screen(gm, x) for x in gm.dock.middle.faces if x.isVisible() and x.label == "6")

    gm.window.resize(1093, 614)
    gm.begin("escape", (PreparedCharacter("Mara", prizes=("Takes a beating", "Left hook")), *FIVE[1:])).do(c.Scene())
    gm.click(die(gm.shown.dice[0].id))
    usual = six()
    gm.keys("42 Alt+R 1 1")
    assert six() == usual


def test_enter_completes_a_roll_whose_last_die_is_no_longer_due(gm):
    gm.begin("escape", FIVE).do(c.SkipRound(), c.Scene())
    gm.keys("45 Alt+I 2")
    assert gm.dock.big.caption.detail == "every die is entered"
    gm.keys("Enter")
    assert gm.column("dice", "value") == [4, 5] and gm.night.types_dice


def test_enter_rolls_no_look_up_table_for_a_table_that_types_its_dice(gm):
    gm.begin("crisis").do(FIRE)
    gm.keys("6543 Alt+T :Risks Enter Enter")
    assert not gm.night.table_rolls
    gm.keys("0")
    assert gm.night.table_rolls == 1


def test_the_laptop_shows_the_lesson_that_the_wall_does_and_next_is_where_the_main_button_was(gm):
    where = gm.point(gm.begin("crisis", cost_up_to=4).dock.big) + QPoint(60, 4)
    gm.keys("F4")
    gm.click(where)
    assert [x.heading.text for x in gm.shown.feature.examples] == [
        "4 or more succeeds",
        "4 has a cost",
        "3 or less fails",
    ]
    assert gm.stage.mirror.isVisible()
    gm.keys("Esc")
    assert not gm.stage.mirror.isVisible()


def unfinished(gm):
    return [line for line in gm.secrets if line.startswith("Unfinished")]


def test_words_that_undo_passed_over_wait_among_the_unfinished_and_those_it_was_meant_for_do_not(gm):
    gm.begin("crisis").do(FIRE, c.Roll(), c.Place(2, 1), c.Note("Pim lies", secret=True))
    gm.keys("Ctrl+Z Ctrl+Z 2 B")
    gm.do(c.Note("A typo"))
    gm.keys("Ctrl+Z 1 A")
    gm.restart()
    assert unfinished(gm) == ["Unfinished: Pim lies"]


def test_undoing_a_reopening_keeps_the_words_typed_since_and_a_sentence_does_not_undo_it(gm):
    gm.begin("escape").do(c.Scene(), c.Roll((5, 1)), c.Resolve())
    gm.laptop.run("reopen")
    gm.enter('"under the ice')
    assert gm.night.open_challenge and gm.story[-1] == "under the ice"
    gm.keys("Ctrl+Z Ctrl+Z")
    assert gm.night.challenge.resolved and unfinished(gm) == ["Unfinished: under the ice"]
    gm.keys("Ctrl+Y Ctrl+Y")
    assert gm.story[-1] == "under the ice" and not unfinished(gm)


def test_the_letter_that_closes_the_large_preview_stays_in_its_sentence(gm):
    gm.begin("crisis")
    gm.type("Pim ")
    gm.keys("F5")
    popup = wait_for_keys(gm.laptop.side.windows["preview"])
    QTest.keyClick(popup.windowHandle(), "l")
    gm.window.activateWindow()
    wait_for_keys(gm.window)
    gm.type("ies")
    assert gm.line.text() == "Pim lies"
