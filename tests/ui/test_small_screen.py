"""Every window and menu fits a screen of 1093×614."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from tabletop.rules import commands as c
from tabletop.ui.laptop.shell.actions import ACTIONS
from tests.gm import FIVE, scenario, settle

SCREEN, UNDER_A_TITLE_BAR = QSize(1093, 614), QSize(1093, 584)


def fits(size, room):
    return size.boundedTo(room) == size


def test_every_window_that_an_action_opens(gm, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SCREEN)
    gm.begin("mixed", FIVE, scenario("amnesty-day")).do(c.Scene(prepared=1), c.Roll(), c.Resolve(), c.End())
    gm.keys("Ctrl+Shift+N Enter")
    sizes = {"laptop": gm.window.minimumSizeHint()}
    for name in (x.name for x in ACTIONS.values() if x.menu != "Projector" or x.name in ("preview", "settings")):
        if name in ("home", "open", "quit", "end", "save elsewhere"):  # the system's dialogs, or no window
            continue
        gm.laptop.run(name)
        settle()
        for window in QApplication.topLevelWidgets():
            if window.isVisible() and window not in (gm.window, gm.wall):
                sizes[name] = window.size()
                window.close()
        gm.play.runner.cancel()
    assert len(sizes) >= 12 and {name: size for name, size in sizes.items() if not fits(size, UNDER_A_TITLE_BAR)} == {}


@pytest.mark.parametrize("game", ["escape", "crisis", "mixed"])
def test_every_menu(gm, game):
    gm.begin(game)
    sizes = {each.text(): each.menu().sizeHint() for each in gm.window.menuBar().actions()}
    assert {name: size for name, size in sizes.items() if not fits(size, SCREEN)} == {}
