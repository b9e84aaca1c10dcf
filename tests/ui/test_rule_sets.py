import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QPushButton, QWidget

from tabletop.prep.house import HouseRules
from tabletop.storage.personal.rule_sets import keep_set, kept_sets
from tabletop.ui.house.form import HouseRulesForm, house_rules_dialog
from tests.gm import settle
from tests.ui.rule_sets import keep_rules_as, pick_from

GRITTY = HouseRules(success_on=5)


@pytest.fixture
def dialog(qtbot):
    qtbot.addWidget(parent := QWidget())
    used = []
    made = house_rules_dialog(parent, "mixed", GRITTY, used.append)
    made.used, made.sets = used, made.findChild(HouseRulesForm).sets
    made.open()
    yield made


def test_a_set_is_named_then_picked_at_set_up_in_a_dialog_that_fits_a_small_screen(dialog):
    assert dialog.sets.text() == "Not yet named" and dialog.height() <= 584 and dialog.width() <= 1093
    keep_rules_as(dialog.sets, "D&D <b>")
    assert dialog.sets.text() == "D&&D <b>"
    pick_from(dialog.sets, "The usual rules")
    assert dialog.findChild(HouseRulesForm).rules == HouseRules()
    pick_from(dialog.sets, "D&&D")
    dialog.accept()
    assert dialog.used == [GRITTY]


def test_a_forgotten_sets_rules_stay_in_hand(dialog):
    keep_set("Gritty", GRITTY)
    pick_from(dialog.sets, "Forget “Gritty”")
    assert (kept_sets().sets, dialog.findChild(HouseRulesForm).rules) == ({}, GRITTY)


def test_a_blank_name_is_refused_a_taken_one_is_warned_of_and_a_typed_one_is_not_lost(dialog):
    keep_set("Gritty", HouseRules(dice_bank=True))
    pick_from(dialog.sets, "Keep these as")
    asking = dialog.findChild(QDialog)
    name = asking.findChild(QLineEdit)
    QTest.keyClick(name, Qt.Key.Key_Return)
    assert "cannot be blank" in asking.findChild(QLabel).text()
    QTest.keyClicks(name, "gritty")
    assert "Replace" in [button.text() for button in asking.findChildren(QPushButton)]
    asking.reject()
    settle()
    pick_from(dialog.sets, "Keep these as")
    assert dialog.findChild(QLineEdit).text() == "gritty"
    assert [each.rules.dice_bank for each in kept_sets().sets.values()] == [True]


def test_a_click_makes_the_night_brutal_and_says_how_long_its_endgame_is(dialog):
    short, usual, brutal = dialog.findChild(HouseRulesForm).lengths.buttons
    assert usual.isChecked() and short.text() == "A short night: 4–6 rolls"
    brutal.click()
    assert brutal.isChecked() and not usual.isChecked()
    dialog.accept()
    assert (dialog.used[0].starting_stress, dialog.used[0].success_on) == (2, 5)
