"""Typed words are never dropped."""

import pytest
from PySide6.QtWidgets import QApplication

from tabletop.storage.errors import FileError
from tabletop.storage.personal.drafts import drafts_file, read_drafts
from tests.fields import FIELDS, SETTING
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
def test_words_outlive_a_key_a_restart_and_a_click_in_every_field(gm, field):
    in_play(gm)
    steps = gm.laptop.session.cursor
    gm.keys(FIELDS[field])
    gm.type(WORDS)
    gm.keys("F2 Esc" if field != "title" else "Esc")
    gm.restart()
    assert gm.laptop.session.cursor == steps and WORDS not in repr(gm.shown)
    gm.keys(FIELDS[field])
    gm.type("!")
    assert typed_now() == WORDS + "!"
    gm.click(sheet(2))
    assert WORDS in repr((gm.night, gm.play.desk.drafts.kept))  # typed in place, a click away gives them


def test_words_that_answered_one_question_outlive_the_next_and_go_once_they_are_a_step(gm, qtbot):
    in_play(gm)
    gm.keys("P 1")
    gm.enter(WORDS)
    gm.click(card(2))
    assert f"Unfinished: {WORDS}" in [line.text for line in gm.play.side.notes.secrets.lines.rows]
    qtbot.waitUntil(lambda: on_disk(gm) == [WORDS])
    gm.keys("Esc P 1 Enter 4")
    assert gm.column("cards", "text")[-1] == WORDS
    qtbot.waitUntil(lambda: on_disk(gm) == [])


def test_an_unfinished_line_can_be_kept_as_a_note(gm):
    in_play(gm)
    gm.keys("J")
    gm.type(WORDS)
    gm.keys("Esc")
    secrets = gm.play.side.notes.secrets
    secrets.doubleClicked.emit(secrets.lines.index(0))
    gm.keys("Enter")
    assert [line.text for line in secrets.lines.rows] == [WORDS] and not gm.play.desk.drafts.kept


def test_what_is_refused_stays_a_draft_and_a_stray_letter_costs_no_redo(gm):
    in_play(gm)
    gm.keys("U U M")
    QApplication.clipboard().setText("x" * 40_000)
    gm.keys("Ctrl+V Enter")
    assert "20,000" in gm.notice
    gm.keys("Esc N")
    gm.type("q")
    gm.restart()
    assert (len(gm.play.side.memo.text()), gm.play.side.narration.text()) == (40_000, "q")
    assert len(gm.laptop.session.steps) - gm.laptop.session.cursor == 2


def test_a_draft_is_written_once_the_disk_allows(gm, qtbot, monkeypatch):
    tries = []

    def full(path, data):
        tries.append(path)
        raise FileError("The disk is full.")

    in_play(gm)
    with monkeypatch.context() as patch:
        patch.setattr("tabletop.storage.personal.drafts.write_atomically", full)
        gm.keys("N")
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
