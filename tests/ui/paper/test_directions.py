"""A name that is written from right to left stays beside its own die."""

from pathlib import Path

import pytest
from PySide6.QtGui import QTextDocument

from tabletop.audience.telling import Telling
from tabletop.cli import main
from tabletop.export.chronicle import as_markdown, as_pieces, chronicle_of
from tabletop.storage.nights.sessions import read_session
from tabletop.ui.paper.layout import dress

SCRIPT = (Path(__file__).parents[2] / "faults" / "arabic-dice-row.jsonl").read_text(encoding="utf-8")
DIE = "\ufffc"  # as a picture stands in Qt's text


def session_of(names, folder):
    script = folder / "script.jsonl"
    script.write_text(SCRIPT.replace('"ليلى","Tom","Ann"', ",".join(f'"{name}"' for name in names)), encoding="utf-8")
    main(["play", str(script), "--save", str(folder / "night.json")])
    return read_session(folder / "night.json")


@pytest.mark.parametrize("names", [("ليلى", "Tom", "Ann"), ("Tom", "ليلى", "דנה"), ("عمر", "ليلى", "דנה")])
def test_on_paper_each_die_stands_before_its_owner(names, qapp, tmp_path):
    document = dress(QTextDocument())
    pieces = as_pieces(chronicle_of(session_of(names, tmp_path), Telling()))
    document.setHtml("".join(piece.html for piece in pieces))
    document.setTextWidth(600)
    blocks = map(document.findBlockByNumber, range(document.blockCount()))
    row = next(block for block in blocks if block.text().count(DIE) == 3)
    document.documentLayout().blockBoundingRect(row)
    dice = [at for at, letter in enumerate(row.text()) if letter == DIE]
    places = [at for die, name in zip(dice, names, strict=True) for at in (die, row.text().index(name) + 1)]
    from_the_left = [row.layout().lineAt(0).cursorToX(at)[0] for at in places]
    assert from_the_left == sorted(from_the_left)


def test_in_markdown_a_name_does_not_draw_its_number_in(tmp_path):
    assert "\u2067ليلى\u2069 **6**, Tom **2**" in as_markdown(session_of(("ليلى", "Tom", "Ann"), tmp_path), Telling())
