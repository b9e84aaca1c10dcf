"""With a marker in every secret, no widget of any window holds it while the screen is shared."""

import random
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QLineEdit, QMessageBox

from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tabletop.session.script import read_line
from tabletop.storage.errors import FileError
from tabletop.storage.shelf.documents import new_document_path, write_document
from tabletop.ui.board.view import BoardView
from tabletop.ui.laptop.play import gestures
from tabletop.ui.models.rows import ROW_ROLE
from tabletop.ui.paper.print_window import PrintWindow
from tests import soak
from tests.gm import FIVE, settle

NEW, *FIRST = map(read_line, (Path(__file__).parents[2] / "faults" / "secrets.jsonl").read_text().splitlines())
PROPERTIES = (
    "plainText",
    "placeholderText",
    "windowTitle",
    "toolTip",
    "accessibleName",
    "accessibleDescription",
)


def everything_readable(gm):
    """What is in every widget that shows, or that the GM's window could show."""
    gm.laptop.menus.refresh()
    found = [action.text() for action in gm.window.findChildren(QAction) if action in gm.laptop.menus.items.values()]
    for widget in QApplication.allWidgets():
        if not widget.window().isVisible():
            continue
        found += [widget.displayText() if isinstance(widget, QLineEdit) else widget.property("text")]
        found += [widget.property(name) for name in PROPERTIES]
        if isinstance(widget, QAbstractItemView | QComboBox) and (model := widget.model()):
            rows = [model.index(row, 0) for row in range(model.rowCount())]
            found += [row.data() for row in rows]
            found += [getattr(row.data(ROW_ROLE), "entry", None) for row in rows]
            found += [getattr(getattr(row.data(ROW_ROLE), "choice", None), "detail", "") for row in rows]
        if isinstance(widget, BoardView):
            found.append(widget.models.board)
        if isinstance(widget, PrintWindow):
            for what in range(widget.what.count()):
                widget.what.setCurrentRow(what)
                found.append(widget.printed)
    if gm.play:
        found += [gestures.tip(gm.play.desk, target) for target in soak.targets(gm)]
        found += [gm.dock.middle.question, gm.dock.line.heading]
    return repr(found)


@pytest.fixture
def secretive(gm):
    write_document(new_document_path("scenario"), NEW.scenario)
    gm.laptop.start(NEW, *FIRST)
    gm.do(c.SetEntry("ZZENTRY", text="ZZLINE"), c.SetEntry("Pim", notes="ZZNOTES", known=True))
    gm.do(c.RollTable("ZZTABLE"), c.Tick("ZZCLOCK"))
    return gm


def back_to(gm):
    settle()
    gm.window.activateWindow()
    settle()


def test_what_was_open_or_said_just_before_goes(secretive):
    gm = secretive
    for name in ("print", "lab", "prepare", "chronicle"):
        gm.laptop.run(name)
    gm.laptop.side.windows["chronicle"].gm_copy.click()
    back_to(gm)
    gm.type("ZZ half a note")
    gm.keys("Esc Ctrl+Z ?")
    gm.type("ZZ half a card")
    before = everything_readable(gm)
    assert all(f"ZZ{x}" in before for x in ("HIDDEN", "NOTE", "SCENE2", "EFFECT", "TABLE", "CLOCK", " half a card"))
    gm.keys("F7")
    assert "ZZ" not in everything_readable(gm) and not gm.laptop.side.windows
    gm.type(", and ZZ its rest")
    assert "ZZ" not in everything_readable(gm)
    gm.keys("Esc F7")
    assert {"Unfinished: ZZ half a note", "Unfinished: ZZ half a card, and ZZ its rest"} <= set(gm.secrets)


@pytest.mark.parametrize("name", ["print", "lab", "prepare", "import", "chronicle", "preview", "backups"])
def test_no_side_window_shows_one(secretive, name):
    secretive.keys("F7")
    secretive.laptop.run(name)
    if chronicle := secretive.laptop.side.windows.get("chronicle"):
        chronicle.gm_copy.setChecked(True)
    assert "ZZ" not in everything_readable(secretive)


def test_a_result_that_waits_is_offered_without_its_words(secretive):
    secretive.keys("F7 Enter")
    assert secretive.prompt.question == "The table is rolled."
    assert "ZZ" not in everything_readable(secretive)
    assert "ZZ" not in repr(secretive.play.desk.night.draws)  # which is all that a flow is handed


@pytest.mark.parametrize("shared", [False, True])
def test_the_lab_offers_no_scenario_as_its_charts_would_name_the_scenes(secretive, shared):
    if shared:
        secretive.keys("F7")
    secretive.laptop.run("lab")
    lists = secretive.laptop.side.windows["lab"].findChildren(QComboBox)
    offered = " ".join(box.itemText(row) for box in lists for row in range(box.count()))
    assert ("Harbour" in offered) != shared


def test_print_shows_none_from_a_scenario_that_is_not_in_play(gm):
    write_document(new_document_path("scenario"), NEW.scenario)
    gm.begin("crisis").keys("F7")
    gm.laptop.run("print")
    window = gm.laptop.side.windows["print"]
    window.scenario.setCurrentText("Harbour")
    window.secrets.setChecked(True)
    assert window.scenario.currentText() == "Harbour" and "ZZ" not in everything_readable(gm)


def test_an_editor_that_cannot_save_goes_out_of_sight_and_keeps_its_work(secretive, monkeypatch):
    def full(path, document):
        raise FileError("The disk is full.")

    editor = secretive.laptop.side.prepare()
    with monkeypatch.context() as patch:
        patch.setattr("tabletop.storage.shelf.store.write_atomically", full)
        editor.edits.change("the title", ("title",), "ZZ unsaved")
        secretive.laptop.run("shared")
        settle()
        assert not editor.isVisible() and "ZZ" not in everything_readable(secretive)
        secretive.laptop.run("shared")
    assert secretive.laptop.side.prepare() is editor and editor.edits.document.title == "ZZ unsaved"
    for box in editor.findChildren(QMessageBox):
        box.reject()


def test_a_whole_challenge_is_played_with_results_consequences_and_undo(secretive):
    gm = secretive
    for keys in (
        "F7",
        "Ctrl+Z",
        "Ctrl+Y",
        "Enter",
        "Backspace",
        "Alt+T",
        ":Table_1",
        "Enter",
        "Backspace",
        "Alt+O",
        "Esc 11 Enter",
        "Enter",
        "Enter",
        "Alt+X",
    ):
        gm.keys(keys)
        assert "ZZ" not in everything_readable(gm).replace("ZZEFFECT", "").replace(
            "ZZROW", "ZZROW" * (not gm.night.news)
        ), keys
    assert gm.column("cards", "outcome") == ["happened", None, "lost"] and gm.of("Mara")["conditions"] == ["ZZEFFECT"]


def test_a_secret_is_typed_unseen_and_a_hidden_clock_is_neither_named_nor_overwritten(secretive):
    gm = secretive
    gm.keys("F7")
    gm.type("ZZ")
    assert "ZZ" not in gm.line.displayText()
    gm.keys("Enter Alt+K :A_new :Only_you")
    assert gm.prompt.secret
    gm.enter("zzclock")
    assert "for you alone" in gm.notice and "clock" not in gm.notice
    gm.enter("Dusk")
    gm.keys("4")
    assert [(x.name, x.size, x.hidden) for x in gm.night.clocks] == [
        ("ZZCLOCK", 2, True),
        ("Tide", 3, False),
        ("Dusk", 4, True),
    ]
    gm.keys("F9")
    assert gm.play.table.board_scene.staging.covered


@pytest.mark.parametrize("game", ["crisis", "mixed"])
def test_random_input_finds_none(gm, game):
    """Secrets that the GM may publish from here, such as a table's row, bear no marker."""
    effects = (Effect("clock", "ZZCLOCK"), Effect("table", "ZZTABLE"), Effect("counter", "ZZEFFECT", -1))
    scenes = [
        replace(
            scene,
            title="",
            cards=(PreparedCard("risk", "Fire", effects=effects[:2]), PreparedCard("risk", "ZZHIDDEN", True, effects)),
            notes="ZZNOTES",
        )
        for scene in NEW.scenario.scenes * 3
    ]
    tables = (Table("ZZTABLE", "d6", (Row(1, 6, "Rain"),)),)
    scenario = replace(NEW.scenario, scenes=tuple(scenes), tables=tables, clocks=NEW.scenario.clocks[:1])
    rng, keys = random.Random(game), [key for key in soak.KEYS if key not in ("F7", ".")]
    gm.begin(game, FIVE, scenario).do(*FIRST, c.Hold((PreparedCard("risk", "ZZHELD", True),)))
    gm.keys("F7")
    for action in range(250):
        soak.act(gm, rng, keys)
        assert "ZZ" not in everything_readable(gm), action
        for window in list(gm.laptop.side.windows):
            gm.laptop.side.close(window)
            back_to(gm)
    assert gm.laptop.session.cursor > 25
