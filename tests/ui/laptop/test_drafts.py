"""Typed words are never dropped."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from tabletop.storage.errors import FileError
from tabletop.storage.personal.drafts import drafts_file, read_drafts
from tests.fields import FIELDS, PAGES, SETTING
from tests.gm import card, sheet

WORDS = "the traitor is"


def in_play(gm):
    gm.begin("mixed").do(*SETTING)


def typed_now():
    field = QApplication.focusWidget()
    return field.text() if hasattr(field, "text") else field.toPlainText()


def on_disk(gm):
    return [draft.text for draft in read_drafts(drafts_file(str(gm.laptop.saving.autosave.path))).values()]


@pytest.mark.parametrize("field", FIELDS)
def test_words_outlive_a_key_a_click_and_a_restart_in_every_field(gm, field):
    in_play(gm)
    steps = gm.laptop.session.cursor
    gm.keys(FIELDS[field])
    gm.type(WORDS)
    gm.keys("F2")
    gm.click(sheet(2))
    assert typed_now() == WORDS
    gm.restart()
    assert gm.laptop.session.cursor == steps and WORDS not in repr(gm.shown)
    gm.keys(FIELDS[field])
    gm.click(gm.tile(gm.console.side.notes.secrets, f"Unfinished: {WORDS}"))
    gm.type("!")
    assert typed_now() == WORDS + "!"


@pytest.mark.parametrize("page", PAGES)
def test_a_page_that_is_left_has_its_words_when_it_is_opened_again(gm, page):
    in_play(gm)
    gm.keys(PAGES[page])
    gm.type(WORDS)
    gm.click(sheet(2))
    gm.keys("Esc")
    gm.restart()
    gm.keys(PAGES[page])
    gm.type("!")
    assert typed_now() == WORDS + "!" and not gm.secrets


def test_words_that_answered_one_question_outlive_the_next_and_go_once_they_are_a_step(gm, qtbot):
    in_play(gm)
    gm.keys("Alt+P 1")
    gm.enter(WORDS)
    gm.click(card(2))
    assert f"Unfinished: {WORDS}" in gm.secrets
    qtbot.waitUntil(lambda: on_disk(gm) == [WORDS])
    gm.keys("Esc Alt+P 1")
    gm.click(gm.tile(gm.console.side.notes.secrets, "Unfinished"))
    gm.keys("Enter 4")
    assert gm.column("cards", "text")[-1] == WORDS
    qtbot.waitUntil(lambda: on_disk(gm) == [])


def test_an_unfinished_line_can_be_kept_as_a_note(gm):
    in_play(gm)
    gm.keys("/join")
    gm.type(WORDS)
    gm.keys("Esc Alt+U 1 Enter")
    assert gm.secrets == [WORDS] and not gm.play.desk.drafts.kept


def test_what_is_refused_stays_a_draft_and_a_stray_letter_costs_no_redo(gm):
    in_play(gm)
    gm.keys("Ctrl+Z Ctrl+Z")
    QApplication.clipboard().setText("x" * 40_000)
    gm.keys("Ctrl+V Enter")
    assert "20,000" in gm.notice and len(gm.line.text()) == 40_000
    gm.keys("Esc Q")
    gm.restart()
    assert [len(draft.text) for draft in gm.play.desk.drafts.kept.values()] == [40_000, 1]
    assert len(gm.laptop.session.steps) - gm.laptop.session.cursor == 2


def test_the_drafts_of_the_last_release_all_come_back(gm):
    """The file is one that it wrote, with words left in each kind of field."""
    in_play(gm)
    stored = Path(__file__).parents[2] / "saves" / "drafts-by-question.json"
    path = drafts_file(str(gm.laptop.saving.autosave.path))
    gm.quit()
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(stored.read_bytes())
    gm.launch()
    words = [draft.text for draft in read_drafts(stored).values()]
    assert len(words) >= 6 and gm.secrets == [f"Unfinished: {each}" for each in words] and not gm.line.text()
    for each in words:
        gm.click(gm.tile(gm.console.side.notes.secrets, f"Unfinished: {each}"))
        gm.keys("Enter")
    assert [*map(str.split, gm.secrets)] == [*map(str.split, words[::-1])] and "ZZ" not in repr(gm.shown)


@pytest.mark.parametrize("way", ["from the night", "from the home screen"])
def test_a_draft_that_was_put_away_is_in_the_next_nights_notes_and_find(gm, way):
    gm.begin("crisis").type("Pim is the traitor")
    gm.keys("Esc /end")
    if way == "from the night":
        gm.keys("Ctrl+Shift+N")
    else:
        gm.keys("Ctrl+N").click(gm.laptop.home.front.next_night)
    gm.keys("Enter Ctrl+F")
    gm.type("traitor")
    assert gm.night.number == 2 and gm.secrets == ["Unfinished: Pim is the traitor"]
    assert [x.detail for x in gm.play.runner.shown] == ["Pim is the traitor"] and "traitor" not in repr(gm.shown)


def test_a_draft_is_written_once_the_disk_allows(gm, qtbot, monkeypatch):
    tries = []

    def full(path, data):
        tries.append(path)
        raise FileError("The disk is full.")

    in_play(gm)
    with monkeypatch.context() as patch:
        patch.setattr("tabletop.storage.personal.drafts.write_atomically", full)
        gm.keys('"')
        gm.type(WORDS)
        qtbot.waitUntil(lambda: bool(tries))
    qtbot.waitUntil(lambda: on_disk(gm) == [WORDS])


def test_the_names_of_a_new_game_the_chronicles_line_and_the_editors_line_return_too(gm):
    gm.type("Mara")
    gm.laptop.side.prepare().import_tables().source.setPlainText(WORDS)
    gm.restart()
    assert [row.name for row in gm.laptop.home.casting.grid.rows] == ["Mara"]
    assert gm.laptop.side.prepare().import_tables().source.toPlainText() == WORDS
    gm.laptop.side.close()
    in_play(gm)
    for _ in range(2):
        gm.laptop.run("chronicle")
        chronicle = gm.laptop.side.windows["chronicle"]
        chronicle.reader.picked.emit((0, 1))
        found = chronicle.words.toPlainText()
        chronicle.words.setPlainText(WORDS)
        gm.restart()
    assert found == WORDS
