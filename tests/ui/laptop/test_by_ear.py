"""What a screen reader is told after each key."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from tabletop.rules import commands as c
from tabletop.ui.app.held_keys import HeldKeys
from tabletop.ui.kit import voice
from tests.gm import FIVE, scenario


@pytest.fixture
def hear(gm, monkeypatch):
    monkeypatch.setattr(voice, "listening", lambda: True)
    voice._pause().blockSignals(True)

    def heard(keys):
        voice._unsaid.clear()
        gm.keys(keys)
        return " ".join(dict.fromkeys(voice._unsaid))

    yield heard
    voice._unsaid.clear()
    voice._pause().blockSignals(False)


def test_a_pool_is_told_from_its_cards_to_its_result(gm, hear):
    gm.begin("crisis", ("Mara", "Ife"))
    hear("Enter -")
    gm.type("Fire")
    assert hear("Enter").startswith("A. Risk: Fire. Happens unless stopped.")
    assert hear("5") == "Mara 5. Ife's die?"
    assert hear("2").startswith("Die 1, Mara's 5, success. Die 2, Ife's 2, failure.")
    assert hear("1").startswith("Mara's 5 goes on which card? A, Fire")
    assert hear("A").startswith("Mara stops “Fire”.")
    assert hear("Enter").startswith("Stopped: Fire.")


def test_a_new_scenes_words_and_cards_are_told(gm, hear):
    bridge = scenario("amnesty-day")
    gm.begin("escape", FIVE, bridge)
    told = hear("Enter")
    assert bridge.scenes[0].read in told and bridge.scenes[0].cards[0].text in told and "The GM's die?" in told


def test_undo_says_what_it_undid_and_not_the_step_before(gm, hear):
    gm.begin("crisis").do(c.Scene(risks=("Fire", "Flood")), c.Roll((5, 6, 2, 1)), c.Place(1, 1), c.Place(2, 2))
    told = hear("Ctrl+Z")
    assert told.startswith("Undid Ife's action.") and "Mara" not in told


def test_the_cover_and_the_shared_screen_are_told(gm, hear):
    gm.begin("crisis")
    assert (hear("F9"), hear("F9")) == ("The wall is covered.", "The wall is uncovered.")
    assert "The players can see this screen: no secrets." in hear("F7")


def test_the_cards_and_dice_are_listed_with_their_keys_and_tab_reaches_the_sheets(gm):
    gm.begin("crisis").do(c.Scene(risks=("Fire",)), c.Roll((5, 6, 2, 1)))
    gm.keys("F6")
    cards, dice = (QAccessible.queryAccessibleInterface(view) for view in gm.play.outline.lists)
    assert cards.child(0).text(QAccessible.Text.Name) == "A. Risk: Fire. Happens unless stopped"
    assert dice.child(1).text(QAccessible.Text.Name) == "Ife: 6"
    gm.keys("Tab Down Enter A")
    assert gm.column("dice", "card")[1] == 1
    reached = set()
    for _ in range(12):
        gm.keys("Tab")
        reached.add(QApplication.focusWidget())
    assert gm.console.characters in reached


def test_a_key_pressed_twice_acts_twice_though_a_screen_reader_strips_its_time(gm, monkeypatch):
    monkeypatch.setattr(QApplication.instance().findChild(HeldKeys), "reads_times", True)
    gm.begin("crisis").do(c.Scene(risks=("Fire",)))
    gm.keys("5555")
    assert gm.column("dice", "value") == [5] * 4


def test_a_refusal_on_the_home_screen_is_said(gm, hear):
    assert hear("Enter Enter") == "Type the characters' names first."
