from typing import NamedTuple

import pytest
from PySide6.QtCore import QLocale

from tabletop.prep.document import Document
from tabletop.storage.shelf.documents import new_document_path, shelf, write_document
from tabletop.ui.models.rows import RowsModel
from tabletop.ui.models.sorting import SearchedRows
from tabletop.ui.prepare.window import PrepareWindow

IN_ORDER = ["9 lives", "10 bells", "Éclipse", "Łódź", "Lyon", "Night 1", "night 2", "Night 10", "Øre", "Zebra"]


class Titled(NamedTuple):
    id: str


def searched(titles):
    source = RowsModel(lambda row: row.id)
    source.set_rows([Titled(title) for title in titles])
    return SearchedRows(source, lambda row: row.id)


@pytest.fixture(params=["C", "sv_SE"])
def any_locale(request, qapp):
    usual = QLocale()
    QLocale.setDefault(QLocale(request.param))
    yield
    QLocale.setDefault(usual)


def test_rows_sort_as_a_person_sorts_under_any_locale(any_locale, qtmodeltester):
    rows = searched(sorted(IN_ORDER))
    assert [row.id for row in rows.rows] == sorted(IN_ORDER)
    rows.sort_by()
    assert [row.id for row in rows.rows] == IN_ORDER
    rows.sort_by(lambda row: 0 if row.id == "Zebra" else 1)
    assert [row.id for row in rows.rows] == ["Zebra", *IN_ORDER[:-1]]
    qtmodeltester.check(rows)


def test_the_shelf_sorts_the_same_in_the_editor_and_out_of_it(qtbot):
    for title in sorted(IN_ORDER):
        write_document(new_document_path("scenario"), Document("tabletop-prep", 3, "scenario", title))
    assert [one.document.title for one in shelf("scenario") if not one.bundled] == IN_ORDER
    qtbot.addWidget(window := PrepareWindow())
    assert [row.title for row in window.shelf.rail.entries.rows if row.detail.endswith("yours")] == IN_ORDER


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("tomas", "Tomás"),
        ("TOMÁS", "Toma\u0301s"),
        ("lodz", "Łódź"),
        ("strasse oeuvre", "Œuvre, Straße"),
        ("diyarbakir izmir", "İzmir to Diyarbakır"),
        ("sea's", "The Sea’s Bailiff"),
        ("αθηνα", "Αθήνα"),
        ("(.*", "Odd (.*)"),
    ],
)
def test_a_search_ignores_case_and_accents(qapp, typed, title):
    rows = searched(["Other", title])
    rows.search(typed)
    assert rows.rows == [Titled(title)]
    rows.search(f"{typed} other")
    assert rows.rows == []
