import pytest
from PySide6.QtCore import QPoint, QRect

from tabletop.rules import commands as c
from tabletop.ui.laptop.play.board import DeskBoard
from tabletop.ui.laptop.shell.window import Window
from tests.gm import settle


def seen(window, board):
    place = QRect(board.mapTo(window, QPoint()), board.size())
    return place, window.grab(place).toImage(), [card.text for card in board.models.board.cards]


@pytest.fixture
def first_looks(monkeypatch):
    looks, show = [], Window.show_board_first

    def watched(window, desk):
        show(window, desk)
        looks.append(seen(window, window.findChild(DeskBoard)))

    monkeypatch.setattr(Window, "show_board_first", watched)
    return looks


@pytest.mark.parametrize("keys", ["", "F7"])
def test_the_board_that_is_painted_first_is_the_one_that_stays(gm, first_looks, keys):
    gm.begin("crisis").do(c.Scene(), c.AddCard("risk", "Fire"), c.AddCard("risk", "A traitor", hidden=True), c.Roll())
    gm.keys(keys)
    gm.restart()
    settle()
    assert first_looks == [seen(gm.window, gm.play.board)]
    assert first_looks[0][2] == (["Fire"] if keys else ["Fire", "A traitor"])
