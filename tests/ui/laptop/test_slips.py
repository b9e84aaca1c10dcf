"""A held key, a second click or an interruption shows no secret and loses no work."""

import pytest
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QApplication

from tabletop.cli import main
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tabletop.ui.app.held_keys import HeldKeys
from tabletop.ui.projector.screens import built_in
from tests.gm import card, scenario
from tests.ui.seeing import pixels

BURNS = PreparedCard("risk", "Fire", effects=(Effect("condition", "Burnt", whom="all"),))


@pytest.fixture(params=["marked", "on a busy X server"])
def hold(request, gm, monkeypatch):
    marked = request.param == "marked"
    monkeypatch.setattr(QApplication.instance().findChild(HeldKeys), "reads_times", not marked)

    def held(key, text=""):
        gm.hold(key, text, marked=marked)
        monkeypatch.setattr(QApplication.instance().findChild(HeldKeys), "_released", None)

    return held


def test_a_held_enter_acts_once(gm, hold):
    gm.begin("crisis").do(c.Scene(risks=("Fire",)))
    hold(Qt.Key.Key_Return, "\r")
    assert len(gm.state["dice"]) == 4 and gm.state["scene"]["open"]


def test_a_held_key_types_nothing_into_the_field_that_it_opened_but_repeats_there(gm, hold):
    gm.begin("crisis")
    hold(Qt.Key.Key_Minus, "-")
    assert gm.dock.line.heading.chip == "Risk" and gm.line.text() == ""
    hold(Qt.Key.Key_O, "o")
    assert gm.line.text() == "o" * 16


def test_no_two_live_actions_share_a_key(gm):
    gm.begin("mixed")
    for name in ("prepare", "lab", "chronicle", "print"):
        gm.laptop.run(name)
    everywhere, own = [], {}
    for item in (*gm.window.findChildren(QAction), *gm.window.findChildren(QShortcut)):
        action = isinstance(item, QAction)
        if action and not item.isVisible():  # another game's, whose key is dead
            continue
        keys = [key.toString() for key in (item.shortcuts() if action else item.keys()) if not key.isEmpty()]
        if (item.shortcutContext() if action else item.context()) == Qt.ShortcutContext.ApplicationShortcut:
            everywhere += keys
        elif keys:
            holder = item.parent()
            while holder.inherits("QMenu"):
                holder = holder.parent()
            if holder.isVisible():
                own.setdefault(holder.window(), []).extend(keys)
    assert len(own) >= 3 and "F7" in everywhere
    for keys in own.values():
        assert sorted(keys + everywhere) == sorted(set(keys + everywhere))


class Screen:
    def __init__(self, name, *size):
        self.name, self.physicalSize = lambda: name, lambda: QSizeF(*size)


@pytest.mark.parametrize(("screens", "panel"), [
    ([("HDMI-1", 1210, 680), ("eDP-1", 0, 0)], "eDP-1"),
    ([("SAMSUNG", 160, 90), ("DISPLAY1", 344, 194)], "DISPLAY1"),
    ([("DISPLAY1", 508.0, 285.75), ("A projector that reports no size", 338.7, 211.7)], None),
    ([("One", 344, 194), ("Another", 310, 170)], None),
])  # fmt: skip
def test_the_laptops_own_panel_is_told_by_its_name_or_a_size_that_it_reports(screens, panel):
    found = built_in([Screen(*screen) for screen in screens])
    assert (found and found.name()) == panel


def test_one_action_swaps_the_screens_and_is_remembered(gm):
    gm.begin("crisis").keys("Shift+F8")
    for _ in range(2):
        assert (gm.window.screen().name(), gm.wall.screen().name()) == ("projector", "laptop")
        gm.restart()


def test_a_hidden_card_between_scenes_waits_and_leaves_the_wall_and_the_consequences(gm):
    gm.begin("crisis").do(c.Scene(cards=(BURNS,)), c.Roll((1, 1, 1, 1)), c.Resolve())
    before = gm.shown
    gm.keys("?")
    gm.enter("A spy")
    assert gm.shown == before and "waits for the next scene" in gm.notice
    gm.keys("-")
    gm.enter("Flood")
    gm.keys("Enter")  # the consequences come first
    assert gm.of("Mara")["conditions"] == ["Burnt"]
    assert [(x["text"], x["hidden"]) for x in gm.state["cards"]] == [("Flood", False), ("A spy", True)]


def test_another_scene_takes_the_held_cards_and_leaves_the_first_to_come(gm):
    scenes = tuple(PreparedScene(title, (PreparedCard("risk", title),)) for title in ("Ford", "Pass"))
    gm.begin("mixed", scenario=Document("tabletop-prep", 2, "scenario", "Trek", scenes=scenes))
    gm.do(c.Hold((PreparedCard("reward", "From a table"),)))
    gm.keys("Enter ?")
    gm.enter("A spy")
    gm.keys("Alt+O")
    assert "None" not in repr([choice.detail for choice in gm.prompt.choices])
    gm.choose("Pass")
    assert gm.column("cards", "text") == ["Pass", "From a table", "A spy"] and gm.night.played == (
        gm.night.scenario.scenes[1].identity,
    )
    gm.keys("Ctrl+Z")
    assert gm.column("cards", "text") == ["Ford", "From a table", "A spy"]


def test_typed_faces_stay_with_their_dice(gm):
    gm.begin("escape").do(c.SkipRound(), c.SkipRound(), c.Scene())
    gm.keys("65 Alt+I 2 1 Alt+I 2 2 3")
    assert [(x["owner"], x["value"]) for x in gm.state["dice"]] == [
        ("GM", 6),
        ("Mara", 5),
        ("Ife", 2),
        ("Tomás", 1),
        ("Wren", 3),
    ]


def test_a_second_click_on_resolve_waives_nothing(gm):
    gm.begin("mixed").do(c.Scene(cards=(BURNS,)), c.Roll((1,)))
    button = gm.dock.big
    points = [button.mapTo(gm.window, point) for point in (button.rect().center(), button.rect().topLeft())]
    gm.click(button)
    for point in points[::-1]:
        gm.click(point, pause=100)
        assert not gm.night.challenge.effects_settled


def test_suggestions_come_from_a_table_called_risks_in_any_case(gm):
    tables = (Table("risks", "d6", (Row(1, 6, "Our own"),)),)
    gm.begin("crisis", scenario=Document("tabletop-prep", 2, "scenario", "Trek", tables=tables)).keys(
        "Enter /suggest Enter"
    )
    assert gm.column("cards", "text") == ["Our own"]


def test_play_reads_traits_and_pasted_cards_as_the_editor_does(gm):
    gm.begin("crisis").keys("Alt+N 1 :Add_asset")
    gm.enter("Rope,Map, Salves x2")
    QApplication.clipboard().setText("•\t?The guide is a spy\n- Reward: Gold")
    gm.keys("Ctrl+V").click(gm.dock.line.hint)
    assert gm.of("Mara")["assets"] == ["Rope", "Map", "Salves", "Salves"]
    assert [(x.kind, x.text) for x in gm.shown.cards] == [("reward", "Gold")]


def test_the_board_command_draws_what_the_live_wall_shows(gm, tmp_path, qtbot):
    from PySide6.QtGui import QImage

    gm.laptop.run("motion")
    gm.laptop.run("light wall")
    gm.begin("crisis", scenario=scenario("thunder-isle")).do(
        c.Scene(prepared=3), c.Roll(), c.Note("The wind turns, and all is lost.")
    )
    assert gm.laptop.saving.autosave.flush()
    assert main(["board", str(gm.laptop.saving.autosave.path), "--out", str(tmp_path / "wall.png")]) == 0
    drawn = pixels(QImage(str(tmp_path / "wall.png")))
    qtbot.waitUntil(lambda: (abs(drawn - pixels(gm.wall.grab().toImage())).max(axis=2) > 120).sum() < 300)


def test_a_ruling_is_three_keys_or_two_clicks_and_a_hard_card_three_keys(gm):
    gm.begin("crisis").do(c.Scene(risks=("Fire", "Flood")), c.Roll((1, 5, 6, 1)))
    gm.keys("Alt+C A :Rule_it")
    assert gm.spent() == 3 and gm.shown.cards[0].verdict.text == "GM's ruling: stopped"
    gm.keys("/overrule A :Let_the_dice Alt+C B :Needs_2 2 B")
    assert [x.verdict.text for x in gm.shown.cards] == ["Happens unless stopped", "Needs one more"]
    gm.click(card(2), Qt.MouseButton.RightButton)
    gm.press("Rule that it happens")
    assert gm.column("cards", "overruled") == [False, True] and gm.column("dice", "value") == [1, 5, 6, 1]
