import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QComboBox, QSlider

from tabletop.prep.document import Document
from tabletop.rules import commands as c
from tabletop.storage.personal.settings import Settings
from tabletop.ui.app.drafts import Drafts
from tabletop.ui.desk.desk import Desk
from tabletop.ui.paper import print_window as p
from tabletop.ui.paper import save_and_print
from tabletop.ui.paper.chronicle_window import ChronicleWindow
from tests.export.nights import full_night, secret_night
from tests.gm import name_of, scenario, settle

Key = Qt.Key


@pytest.fixture
def show(qtbot):
    def show(window):
        qtbot.addWidget(window)
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        return window

    return show


@pytest.fixture
def session():
    return secret_night()


@pytest.fixture
def chronicle(show, session):
    return show(ChronicleWindow(None, Desk(session, Settings(), Drafts("a night"))))


def press(window, *keys):
    for key in keys:
        (QTest.keyClicks if isinstance(key, str) else QTest.keyClick)(window.focusWidget(), key)


def click_on(reader, words):
    cursor = QTextCursor(reader.document())
    cursor.setPosition(reader.document().find(words).selectionStart() + 1)
    QTest.mouseClick(
        reader.viewport(), Qt.MouseButton.LeftButton, pos=reader.cursorRect(cursor).center() + QPoint(1, 0)
    )


def choose(window, what):
    window.what.setCurrentItem(window.what.findItems(what, Qt.MatchFlag.MatchExactly)[0])


def test_the_players_copy_comes_first_and_what_is_shown_is_what_is_saved(chronicle, save_as, tmp_path):
    for gm in (False, True):
        assert ("XYZZY" in chronicle.reader.toPlainText()) == gm
        for button, name in ((chronicle.html, "story.html"), (chronicle.markdown, "story.md")):
            assert ("GM’s copy" in save_as(button, tmp_path / name)) == gm
            assert ("XYZZY" in (tmp_path / name).read_text("utf-8")) == gm
        chronicle.gm_copy.click()


def test_a_secret_line_leaves_the_editor_with_the_gm_s_copy(chronicle):
    chronicle.gm_copy.click()
    click_on(chronicle.reader, "XYZZYnote")
    assert chronicle.words.toPlainText() == "XYZZYnote"
    chronicle.gm_copy.click()
    assert chronicle.words.toPlainText() == ""


def test_a_line_is_reworded_and_struck_out_by_keys_and_restored_from_the_list(chronicle):
    before = chronicle.reader.toPlainText()
    press(chronicle, Key.Key_Down, Key.Key_Return, "The <b>docks</b>", Key.Key_Return)
    assert "The <b>docks</b>" in chronicle.reader.toPlainText()
    press(chronicle, Key.Key_Down, Key.Key_Delete)
    assert "Fire" not in chronicle.reader.toPlainText()
    assert [chronicle.changes.item(row).text() for row in (0, 1)] == ["Reworded: Harbour", "Struck out: Fire"]
    for _ in range(2):
        chronicle.changes.setCurrentRow(0)
        chronicle.restore.click()
    assert chronicle.reader.toPlainText() == before and chronicle.changes.count() == 0


def test_after_a_strike_the_arrows_go_on_from_there(chronicle):
    press(chronicle, Key.Key_Down, Key.Key_Down, Key.Key_Delete, Key.Key_Down)
    assert chronicle.words.toPlainText() == "Mara 5, Ife 2."


def test_a_refusal_and_a_failed_save_are_told_in_a_sentence(chronicle, save_as, tmp_path):
    click_on(chronicle.reader, "Harbour")
    chronicle.words.setPlainText("x" * 20_001)
    chronicle.reword.click()
    assert chronicle.output.status.text().startswith("A line of story can hold 20,000 characters")
    save_as(chronicle.output.pdf_button, tmp_path / "gone" / "story.pdf")
    assert chronicle.output.status.text().endswith("It cannot be saved: it or its folder is not there.")


def test_the_chronicle_follows_play_and_keeps_half_typed_words(gm, qtbot):
    gm.begin("escape").keys("Enter 46 Enter Ctrl+R")
    window = gm.laptop.side.windows["chronicle"]
    QTest.keyClick(window.reader, Key.Key_Down)
    QTest.keyClicks(window.words, "Half")
    gm.do(c.Note("Rain sets in."))
    qtbot.waitUntil(lambda: "Rain sets in." in window.reader.toPlainText())
    assert "Half" in window.words.toPlainText()


def test_each_handout_is_previewed_and_saved_on_the_chosen_paper(show, save_as, tmp_path):
    window = show(p.PrintWindow(None, full_night("crisis").night, [scenario("amnesty-day")]))
    window.output.paper.setCurrentText("Letter")
    for what, fewest in {p.NIGHT: 3, p.SAMPLES: 4, p.CARDS: 5, p.BRIEF: 7, p.BLANK: 1, p.RULES: 1}.items():
        choose(window, what)
        count = int(window.remark.text().partition(" page")[0])
        assert fewest <= count < 2 * fewest
        assert window.preview.grab().toImage().pixelColor(400, 30).name() == "#ffffff"
        save_as(window.output.pdf_button, tmp_path / "out.pdf")
        assert (tmp_path / "out.pdf").read_bytes().count(b"/MediaBox [0 0 612") == count
    choose(window, p.CARDS)
    assert "1 hidden card is left out" in window.remark.text()
    window.secrets.click()
    assert "1 hidden card is marked" in window.remark.text()


def test_a_shared_screen_is_offered_no_brief(show):
    window = show(p.PrintWindow(None, None, [scenario("amnesty-day")], secrets=False))
    assert window.what.count() == 4 and not window.what.findItems(p.BRIEF, Qt.MatchFlag.MatchExactly)


def test_there_is_no_printing_of_nothing(show):
    window = show(p.PrintWindow(None, None, [Document("tabletop-prep", 3, "scenario", "Empty")]))
    assert window.remark.text() == "This scenario has none to print." and not window.output.isEnabled()
    assert show(p.PrintWindow(None, None, [])).what.count() == 2


def test_with_no_printer_on_windows_or_macos_print_says_so(show, monkeypatch):
    class NoPrinter(QPrinter):
        def __init__(self, mode):
            super().__init__(mode)
            self.setOutputFormat(QPrinter.OutputFormat.PdfFormat)  # what Qt falls back to

    monkeypatch.setattr(save_and_print, "_DIALOG_NEEDS_A_PRINTER", True)
    monkeypatch.setattr(save_and_print, "QPrinter", NoPrinter)
    window = show(p.PrintWindow(None, None, []))
    window.output.print_button.click()
    assert window.output.status.text().startswith("No printer is set up") and not window.findChild(QPrintDialog)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's own")
def test_the_print_dialog_does_not_block_and_prints_when_accepted(show, tmp_path):
    window = show(p.PrintWindow(None, None, []))
    window.output.print_button.click()
    dialog = window.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.done(QPrintDialog.DialogCode.Accepted)
    settle()
    assert (tmp_path / "printed.pdf").read_bytes().startswith(b"%PDF")
    assert window.output.status.text() == "Sent to the printer."


@pytest.mark.parametrize(("keys", "name"), [("Ctrl+Shift+R", "recap"), ("Ctrl+R", "chronicle"), ("Ctrl+P", "print")])
def test_a_window_fits_a_small_laptop_names_its_controls_and_closes_on_escape(gm, keys, name):
    gm.begin("mixed").keys(keys)
    window = gm.laptop.side.windows[name]
    window.resize(1093, 614)
    assert window.width() <= 1093 and window.height() <= 614
    controls = [
        x for kind in (QAbstractButton, QComboBox, QSlider, QAbstractScrollArea) for x in window.findChildren(kind)
    ]
    assert [x for x in controls if x.isVisible() and not name_of(x)] == []
    press(window, Key.Key_Escape)
    assert not window.isVisible()


def test_saving_keeps_a_file_that_is_in_the_way_and_says_so(chronicle, save_as, tmp_path):
    (tmp_path / "story.pdf").write_text("Mine")
    save_as(chronicle.output.pdf_button, tmp_path / "story.pdf")
    assert (tmp_path / "story-kept.pdf").read_text() == "Mine"
    assert "story-kept.pdf" in chronicle.output.status.text()
