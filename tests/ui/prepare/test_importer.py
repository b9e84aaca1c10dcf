from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

TWO = "d6 Weather\n1-2 Fog\n2-4 Rain\n6 Hail\n\nd4 Mood\n1 Glum\n2 Sly\n3 Warm\n4 Cold\n"


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    keys = Qt.KeyboardModifier.NoModifier
    widget.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, keys))


def test_pasted_tables_are_previewed_and_the_ticked_ones_kept(gm, qtbot):
    importer = gm.window.import_tables()
    importer.source.setPlainText(TWO)
    qtbot.waitUntil(importer.into_new.isEnabled)
    assert [entry.detail for entry in importer.tables.entries.rows] == ["d6 · 3 rows", "d4 · 4 rows"]
    assert [(row.lead, row.title) for row in importer.rows.entries.rows][1] == ("2–4", "Rain")
    assert "no row for 5" in importer.warnings.toPlainText()
    assert "more than one row for 2" in importer.warnings.toPlainText()
    QTest.keyClick(importer.tables, Qt.Key.Key_Space)
    importer.into_new.click()
    assert gm.window.save()
    assert [[table.name for table in one.tables] for one in gm.on_disk("tables")] == [["Mood"]]


def test_long_warnings_scroll_and_can_be_copied(gm, tmp_path):
    path = tmp_path / "secrets.yaml"
    path.write_text(
        "Docks:\n" + "".join(f"  - Fog {n}  # secret {n}: {'the ferryman lies, ' * 20}\n" for n in range(6))
    )
    importer = gm.window.import_tables()
    importer.read([path])
    QApplication.processEvents()
    assert importer.warnings.verticalScrollBar().maximum() > 0
    assert importer.rows.height() > 200
    for key in (Qt.Key.Key_A, Qt.Key.Key_C):
        QTest.keyClick(importer.warnings, key, Qt.KeyboardModifier.ControlModifier)
    assert "secret 5" in QApplication.clipboard().text()


def test_dropped_files_join_the_open_document_and_errors_name_their_file(gm, tmp_path):
    good, bad = tmp_path / "two.txt", tmp_path / "dates.csv"
    good.write_text(TWO)
    bad.write_text("d6,Result\n1,Fog\n2-May,Rain\n6,Hail\n")
    gm.press("Ctrl+N", "Ctrl+T")
    gm.enter("Weather")
    drop(gm.window, good, bad)
    importer = gm.window.import_tables()
    assert importer.problem.text().startswith("dates.csv: ")
    assert "2-May" in importer.problem.text()
    importer.into_open.click()
    assert [table.name for table in gm.edits.document.tables] == ["Weather", "Weather 2", "Mood"]
    assert gm.edits.undo_name == "importing 2 tables"


def test_each_file_that_is_opened_adds_to_the_tables_found(gm, tmp_path):
    first, second = tmp_path / "two.txt", tmp_path / "loot.txt"
    first.write_text(TWO)
    second.write_text("d2 Loot\n1 Rope\n2 Salt\n")
    importer = gm.window.import_tables()
    importer.read([first])
    QTest.keyClick(importer.tables, Qt.Key.Key_Space)
    importer.read([second])
    found = [(entry.title, entry.ticked) for entry in importer.tables.entries.rows]
    assert found == [("Weather", False), ("Mood", True), ("Loot", True)]
    assert importer.opened.text() == "Opened: two.txt and loot.txt."
    assert [row.title for row in importer.rows.entries.rows] == ["Rope", "Salt"]
