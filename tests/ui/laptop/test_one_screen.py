"""With no projector, the GM is asked who can see. If the players can, the window is the wall."""

from PySide6.QtWidgets import QApplication

from tabletop.audience.public import PublicBoard
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.rules import commands as c
from tabletop.ui.laptop.play.console import Console
from tests.gm import card, die, scenario
from tests.ui.laptop.test_shared_screen import everything_readable

SPY = PreparedCard("risk", "ZZ a spy", True)


def test_after_unplugging_no_secret_shows_until_the_gm_has_said_who_can_see(gm, unplug):
    isle = scenario("thunder-isle")
    gm.begin("crisis", scenario=isle).keys("F4")
    assert "egg" in everything_readable(gm) and not gm.laptop.who_sees.isVisible()
    unplug()
    assert gm.laptop.who_sees.isVisible() and "egg" not in everything_readable(gm)
    gm.keys("Enter 6543")
    assert gm.night.challenge.rolled and gm.laptop.who_sees.isVisible()
    gm.click(gm.laptop.who_sees.only_me)
    assert gm.console and not gm.laptop.who_sees.isVisible()


def test_the_answer_stands_until_the_screens_change(gm, unplug):
    plug_in = unplug()
    gm.begin("crisis").click(gm.laptop.who_sees.only_me)
    gm.restart()
    assert gm.console and not gm.laptop.who_sees.isVisible()
    plug_in()
    assert gm.console and gm.wall.isVisible()
    unplug()
    assert gm.console is None and gm.laptop.who_sees.isVisible()


def test_f7_answers_that_the_players_can_see_and_the_window_is_the_wall(gm, unplug):
    unplug()
    gm.begin("crisis").do(c.Scene(cards=(SPY, PreparedCard("risk", "Fire"))), c.Roll((5, 6, 2, 1)))
    gm.keys("F7")
    table = gm.play.table
    assert not gm.laptop.who_sees.isVisible() and not gm.window.findChildren(Console) and not gm.wall.isVisible()
    assert isinstance(table.models.board, PublicBoard) and table.models.board == gm.shown
    assert table.width() == gm.play.width() and table.geometry().bottom() + 1 == gm.dock.y()
    gm.drag(die(1), card(2))
    assert gm.column("dice", "card")[0] == 2


def test_a_hidden_card_is_typed_unseen_and_revealed_by_its_place(gm):
    gm.begin("crisis").do(c.Scene(cards=(SPY,)))
    gm.keys("F7")
    gm.type("?ZZ a trap")
    gm.keys("Up Up Up")
    assert gm.dock.line.heading.chip == "The wall" and "ZZ" not in everything_readable(gm)
    gm.keys("Down Down Down Enter /reveal")
    assert [x.label for x in gm.prompt.choices] == ["The first hidden card", "The second hidden card"]
    assert "ZZ" not in everything_readable(gm)
    gm.press("The second")
    assert [x.text for x in gm.shown.cards] == ["ZZ a trap"]


def test_a_pasted_list_stays_unseen(gm):
    gm.begin("crisis").keys("F7")
    QApplication.clipboard().setText("- Fire\n? ZZ a trap")
    gm.keys("Ctrl+V")
    assert "ZZ" not in everything_readable(gm)
    gm.click(gm.dock.line.hint)
    assert gm.column("cards", "hidden") == [False, True] and "ZZ" not in everything_readable(gm)


def test_secret_consequences_go_by_their_cards(gm):
    burns = PreparedCard("risk", "Fire", effects=(Effect("condition", "ZZ burnt", whom="all", secret=True),))
    gm.begin("crisis", ("Mara", "Ife")).do(c.Scene(cards=(burns,)), c.Roll((1, 1)))
    gm.keys("F7 Enter")
    assert gm.play.runner.shown[0].label == "Mara and Ife: what “Fire” brings" and "ZZ" not in everything_readable(gm)
