from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QComboBox, QHeaderView, QLineEdit, QSpinBox, QWidget

from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.names import without_ids
from tabletop.prep.sheets import Clock, PreparedCharacter, Trait
from tabletop.prep.tables import Row, Table
from tabletop.ui.prepare.grid import Grid


def test_a_night_is_written_by_keyboard_alone_and_played(gm, qtbot):
    gm.press("Ctrl+N")
    gm.enter("Salt & <b>iron</b>")
    gm.type("A heist.")
    gm.press("Ctrl+L")
    gm.enter("Alarm", "A dog barks")
    gm.press("Ctrl+T")
    gm.enter("Luck")
    gm.press("Ctrl+A")
    gm.enter("d4", "Fog", "2+ Rain")
    gm.press("Ctrl+R")
    gm.enter("Mara", "Pilot", "", "Salves x2", "skill: Sailing")
    gm.press("Ctrl+PgUp", "Ctrl+3")
    gm.enter("The gate", "+The key", "?-A traitor")
    gm.press("Tab")
    gm.enter("Cellar", "An hour", "alarm +2", "Luck")
    with qtbot.waitSignal(gm.window.play_requested) as played:
        gm.press("F5")

    [document] = gm.on_disk()
    effects = (Effect("clock", "Alarm", 2), Effect("table", "Luck"))
    cards = (PreparedCard("reward", "The key"), PreparedCard("risk", "A traitor", True, effects, "Cellar", "An hour"))
    traits = (Trait("asset", "Salves", 2), Trait("skill", "Sailing"))
    assert played.args == [document]
    document = without_ids(document)
    assert (document.title, document.premise) == ("Salt & <b>iron</b>", "A heist.")
    assert document.scenes == (PreparedScene("The gate", cards),)
    assert document.characters == (PreparedCharacter("Mara", "Pilot", traits=traits),)
    assert document.clocks == (Clock("Alarm", steps=("A dog barks",)),)
    assert document.tables == (Table("Luck", "d4", (Row(1, 1, "Fog"), Row(2, 4, "Rain"))),)


def test_cards_are_pasted_reordered_duplicated_edited_and_removed(gm):
    gm.new_scene()
    gm.paste("- Fire\r\n\r\n+ Gold\r\nFlood\r\n")
    gm.press("Up", "Alt+Up", "Ctrl+D")
    assert gm.cards == ["Fire", "Flood", "Flood", "Gold"]
    gm.press("Return")
    gm.enter("s")
    gm.press("Return")
    gm.type(" of tears")
    gm.press("Esc", "Right", "Space", "Up", "Del")
    assert gm.cards == ["Fire", "Floods", "Gold"]
    assert [card.hidden for card in gm.edits.get(("scenes", 0, "cards"))] == [False, True, False]


def test_a_drag_is_one_step(gm):
    gm.new_scene("A", "B", "C")
    grid = gm.control("Cards")
    view, height = grid.viewport(), grid.rowHeight(0)
    QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=QPoint(30, 10))
    for rows in (2, 3):
        QTest.mouseMove(view, QPoint(30, rows * height - 6))
    QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=QPoint(30, 3 * height - 6))
    assert gm.cards == ["B", "C", "A"]
    gm.press("Ctrl+Z")
    assert gm.cards == ["A", "B", "C"]


def test_undo_is_named_takes_typing_whole_and_goes_to_the_change(gm):
    gm.new_scene("Fire")
    gm.press("Ctrl+Return")
    gm.type("The vault")
    undone = []
    while gm.edits.undo_name:
        undone.append((gm.window.menus.actions["undo"].text(), gm.edits.page))
        gm.press("Ctrl+Z")
    assert undone == [
        ("Undo the change to the title", ("scenes", 1)),
        ("Undo adding the scene", ("scenes", 1)),
        ("Undo adding the card", ("scenes", 0)),
        ("Undo the change to the title", ("scenes", 0)),
        ("Undo the new scenario", ("scenes", 0)),
    ]
    assert gm.window.save()
    assert gm.on_disk() == []
    gm.press(*["Ctrl+Shift+Z"] * 5, "Ctrl+S")
    assert [scene.title for scene in gm.on_disk()[0].scenes] == ["The gate", "The vault"]


def test_the_wall_follows_the_scene_and_shows_no_secret(gm, qtbot):
    gm.new_scene("Fire", "?A traitor")
    gm.focus("Only you see this")
    gm.type("It is the cook")
    models = gm.window.side.models
    qtbot.waitUntil(lambda: [card.text for card in models.board.cards] == ["Fire"])
    assert models.board.title == "The gate"
    assert "traitor" not in repr(models.board)
    assert "cook" not in repr(models.board)


def test_what_does_not_fit_is_refused_with_its_reason(gm):
    gm.new_scene()
    gm.paste("Fire\n" * 17)
    assert (gm.cards, gm.told) == ([], "That would make 17 cards, and there is room for 16.")
    assert gm.control("Add cards").toPlainText() == "Fire\n" * 17
    gm.control("Add cards").clear()
    gm.focus("Scene title")
    gm.paste("x" * 200)
    assert gm.told == "That is 208 characters long, and there is room for 200."
    assert gm.control("Scene title").text() == "The gate"
    gm.press("Ctrl+T", "Return")
    gm.enter("x")
    assert "is not dice notation" in gm.told
    assert gm.control("Dice").text() == "d6"


def test_a_missing_clock_is_warned_of_and_effects_follow_a_new_name(gm):
    gm.new_scene("Fire")
    gm.focus("Add effects")
    gm.enter("clock: Doom")
    problems = gm.window.side.problems.entries
    assert [entry.title for entry in problems.rows] == ["There is no clock called “Doom” here."]
    gm.press("Ctrl+L")
    gm.enter("Doom")
    assert problems.rows == []
    gm.press("Ctrl+PgUp", "Ctrl+PgDown", "Ctrl+3", "Backspace")
    gm.type("Dawn")
    assert without_ids(gm.edits.document).scenes[0].cards[0].effects == (Effect("clock", "Dawn"),)


def test_a_blank_card_stops_play_and_is_shown(gm, qtbot):
    gm.new_scene("Fire")
    gm.press("Up", "F2", "Backspace", "Ctrl+PgUp")
    with qtbot.assertNotEmitted(gm.window.play_requested):
        gm.press("F5")
    assert (gm.told, gm.edits.at) == ("The gate, card 1: This card has no words.", ("scenes", 0, "cards", 0))


def test_the_game_decides_which_fields_show(gm):
    def shown():
        gm.edits.go(("scenes", 0, "cards", 0))
        return {w.accessibleName() for w in gm.window.pages.findChildren(QWidget) if w.isVisible()}

    gm.new_scene("+Gold")
    pool, rounds = {"Place", "Add effects"}, {"Round", "Special Prize"}
    assert shown() & (pool | rounds) == pool
    for game, fields in (("Escape", rounds), ("Mixed", pool | rounds)):
        gm.edits.go(())
        gm.click(f"Game: {game}")
        assert shown() & (pool | rounds) == fields


def test_every_kind_of_page_fits_a_laptop_and_names_its_controls(gm, qapp, qtmodeltester):
    kinds = (QAbstractButton, QAbstractScrollArea, QLineEdit, QComboBox, QSpinBox)
    for title in ("Amnesty Day", "The Thunder Isle", "Basic templates", "General tables"):
        gm.open(title)
        entries = gm.window.outline.rail.entries.rows
        for page in {entry.id[:1]: entry.id for entry in entries if not entry.heading}.values():
            gm.edits.go(page)
            qapp.processEvents()
            assert gm.window.minimumSizeHint().width() <= 1366
            assert gm.window.minimumSizeHint().height() <= 700
            assert gm.window.pages.widget().width() <= gm.window.pages.viewport().width()
            for widget in gm.window.findChildren(QWidget):
                if isinstance(widget, kinds) and widget.isVisible() and not isinstance(widget, QHeaderView):
                    assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
    qtmodeltester.check(next(grid for grid in gm.window.findChildren(Grid) if grid.isVisible()).model())
    assert gm.on_disk() == []
