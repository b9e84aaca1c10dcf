import string

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QComboBox, QLabel, QToolTip, QWidget

from tabletop.rules import commands as c
from tabletop.ui.board.targets import Target
from tabletop.ui.kit.theme import DARK
from tabletop.ui.laptop.shell.actions import ACTIONS
from tests.gm import NO_KEYS, name_of, scenario, settle

MARKUP = "<b>x</b> D&D"


def test_a_whole_crisis_night_needs_no_mouse(gm):
    isle = scenario("thunder-isle")
    gm.keys("End Enter Enter")
    assert gm.night.title == isle.title
    gm.laptop.run("motion")
    for _ in range(150):
        if gm.night.ending:
            break
        if gm.dock.big.label == "Lay out the cards":
            gm.keys("6543 1 A 2 B")
        waits_for_a_choice = gm.prompt and not gm.play.runner.obvious
        gm.keys("1" if waits_for_a_choice else "Enter")
    assert gm.night.stage == "over" and gm.night.scenes >= 7


@pytest.mark.parametrize("game", ["escape", "crisis", "mixed", None])
def test_no_two_actions_of_a_game_share_a_key(game):
    keys = [key for action in ACTIONS.values() for key in (action.key, *action.also) if key and action.applies(game)]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("game", ["escape", "crisis", "mixed"])
def test_the_palette_finds_every_action_and_the_menus_show_every_key(gm, game):
    gm.begin(game)
    for action in ACTIONS.values():
        if item := gm.laptop.menus.items.get(action.name):
            assert item.isVisible() == action.applies(game)
            assert action.key in item.text() or action.key == item.shortcut().toString()
        if action.applies(game) and not action.unlisted:
            gm.keys("Ctrl+K")
            gm.line.setText(action.label)
            assert gm.play.runner.hot.value == action.name
            gm.keys("Esc")


def test_the_first_page_of_keys_has_ten(gm):
    gm.begin("crisis").keys("Shift+F1")
    keys = [x.text() for x in gm.laptop.side.windows["keys"].findChildren(QLabel) if x.property("role") == "lead"]
    assert len(keys) == 10 and "Ctrl+Z" in keys


def test_the_palette_knows_other_words_and_says_when_it_finds_nothing(gm):
    gm.begin("escape").keys("/")
    gm.line.setText("LÁTECOMER")
    assert gm.dock.drawer.rows.rows[0].choice.label == "A character joins…"
    gm.line.setText("xyzzy")
    assert not gm.dock.drawer.rows.rows and gm.dock.drawer.heading.text().startswith("Nothing found")


def test_a_click_enlarges_the_preview(gm):
    gm.begin("crisis").click(gm.console.side.preview)
    assert gm.laptop.side.windows["preview"].width() > 900


@pytest.mark.parametrize("way_in", ['"', "X", "-", "F2", "/join", "/"])
def test_typing_in_a_text_field_triggers_no_shortcut(gm, way_in):
    gm.begin("mixed").do(c.Scene(risks=("Fire",)))
    before, everything = gm.night, string.ascii_lowercase + string.digits + string.punctuation
    gm.keys(way_in)
    gm.type(everything)
    gm.keys("Space Backspace Ctrl+Z")
    assert gm.night is before and not gm.wall.board_scene.staging.covered and not gm.play.desk.dice.faces
    gm.keys("F9")
    assert gm.wall.board_scene.staging.covered


def test_a_held_enter_does_not_roll_and_resolve(gm):
    gm.begin("escape").keys("Enter")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, NO_KEYS, "\r", True)
    QApplication.sendEvent(gm.window.windowHandle(), held)
    assert not gm.night.challenge.rolled


def test_arrows_and_enter_choose_too(gm):
    gm.begin("crisis").do(c.Scene(risks=("Fire", "Flood")), c.Roll())
    gm.keys("1 Right Right Enter")
    assert gm.column("dice", "card")[0] == 2


def test_a_key_pressed_on_the_wall_goes_to_the_laptop(gm):
    gm.begin("crisis")
    QTest.keyClicks(gm.wall, "run")
    assert gm.line.text() == "run"
    assert not gm.wall.findChildren(QLabel)


@pytest.mark.parametrize(
    ("names", "problem"),
    [("Mara, mara", "already a character"), ("Mara, gm", "cannot be called GM"), ("Mara", "2 to 12"), ("", "names")],
)
def test_set_up_says_what_is_wrong_and_keeps_the_names(gm, names, problem):
    gm.click(gm.laptop.home.front.games.buttons["escape"])
    gm.keys("Enter")
    form = gm.laptop.home.casting
    gm.type(names)
    gm.click(form.begin)
    assert gm.play is None and problem in form.remark.text() and ", ".join(x.name for x in form.grid.rows) == names


def test_hardcore_is_one_click_and_home_leads_back_to_the_night(gm):
    gm.click(gm.laptop.home.front.games.buttons["escape"])
    gm.type("Mara, Ife")
    gm.click(gm.laptop.home.casting.hardcore)
    gm.click(gm.laptop.home.casting.begin)
    gm.keys("Ctrl+N")
    assert gm.play is None and gm.wall.board_scene.staging.resting
    gm.click(gm.laptop.home.resume)
    assert gm.column("characters", "prizes") == [1, 1]


def test_house_rules_change_between_scenes(gm):
    gm.begin("crisis").find("house rules")
    dialog = QApplication.activeModalWidget()
    box = next(each for each in dialog.findChildren(QWidget) if each.accessibleName() == "Success on")
    QTest.keyClick(box, Qt.Key.Key_Down)
    dialog.accept()
    assert gm.night.rules.success_on == 5


def test_users_text_shows_as_typed_in_labels_menus_and_tooltips(gm):
    gm.begin("mixed", (MARKUP, "Ife")).do(c.Title(MARKUP), c.Scene(risks=(MARKUP,)), c.Roll(), c.Place(1, 1))
    gm.laptop.menus.refresh()
    assert gm.laptop.menus.items["undo"].text().startswith("Undo <b>x</b> D&&D's action")
    point = gm.point(Target("sheet", 1))
    viewport = gm.console.characters.viewport()
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, point, gm.window.mapToGlobal(point)))
    tip = QTextDocument()
    tip.setHtml(QToolTip.text())
    QToolTip.hideText()
    assert tip.toPlainText().startswith(MARKUP)
    gm.keys("Ctrl+Z")
    labels = [label for label in gm.window.findChildren(QLabel) if MARKUP in label.text()]
    assert labels and all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    gm.keys("Ctrl+N")
    assert gm.laptop.home.front.banner.headline.title == MARKUP


def test_every_control_has_an_accessible_name(gm):
    gm.begin("mixed").keys("Enter 5 1")
    controls = [
        widget
        for widget in gm.window.findChildren(QWidget)
        if (widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, QAbstractButton | QAbstractItemView))
        and widget.window() is gm.window
        and not widget.objectName().startswith("qt_")
    ]
    assert len(controls) > 30
    assert [(widget, widget.parent()) for widget in controls if widget.isVisible() and not name_of(widget)] == []


def test_tables_can_be_imported_in_mid_play(gm):
    gm.begin("crisis")
    gm.find("Import tables")
    assert gm.laptop.side.windows["prepare"].isVisible()
    assert gm.prompt is None


def test_the_chosen_row_of_a_drop_down_can_be_read(gm):
    box = QComboBox(gm.window)
    box.addItems(["Crisis", "Escape"])
    box.show()
    box.showPopup()
    settle()
    view = box.view()
    row = view.viewport().grab(view.visualRect(view.currentIndex())).toImage()
    box.hidePopup()
    assert row.pixelColor(row.width() - 4, row.height() // 2).name() == DARK.accent
