"""Other people's tables: opened, dropped or pasted, looked over, and kept."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QHBoxLayout, QPlainTextEdit, QPushButton, QWidget

from tabletop.importers.read import Reading, TableError, read_pasted, read_tables
from tabletop.limits import MAX_NAME
from tabletop.prep.address import check_limits
from tabletop.prep.document import VERSION, Document
from tabletop.prep.tables import rolls
from tabletop.storage.disk.atomic import read_bytes
from tabletop.storage.errors import FileError
from tabletop.ui.kit import plain, theme
from tabletop.ui.prepare import lists
from tabletop.ui.prepare.edits import Edits, at_most
from tabletop.ui.prepare.inputs import Growing
from tabletop.ui.prepare.layouts import column, framed, row_of
from tabletop.ui.prepare.rail import Rail, RailRow
from tabletop.words import Refusal, counted, listed, quoted

_FILTER = "Tables (*.csv *.tsv *.txt *.md *.markdown *.json *.yaml *.yml);;All files (*)"
_HINT = "Paste a table here, or drop a file.\n\nd6 Weather\n1-3 Fog\n4-5 Rain\n6 Hail"
_KINDS = "CSV and its kin, Markdown, plain lists, YAML, and the JSON of Foundry VTT, Datasworn and 5etools."


def files_of(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class Importer(QDialog):
    def __init__(self, parent: QWidget, edits: Edits) -> None:
        super().__init__(parent)
        self._edits = edits
        self._files: dict[Path, list[Reading]] = {}
        self._readings: list[Reading] = []
        self._left_out: set[int] = set()
        self.setWindowTitle("Import tables")
        self.setAcceptDrops(True)
        plain.resize_within_screen(self, 1120, 620)

        self.source = QPlainTextEdit(placeholderText=_HINT, tabChangesFocus=True)
        self.source.setAcceptDrops(False)  # it would take a file for its name
        self.source.setAccessibleName("Pasted tables")
        self._soon = QTimer(self, singleShot=True, interval=200)
        self._soon.timeout.connect(self._read_text)
        self.source.textChanged.connect(self._soon.start)
        self.source.textChanged.connect(edits.drafts_changed)
        self.opened = plain.label(_KINDS, "quiet", wrap=True)
        self.problem = plain.label(role="refusal", wrap=True)
        self.tables, self.rows = Rail("Tables found"), Rail("Rows", wrap=True, lead=62)
        self.tables.picked.connect(self._preview)
        self.tables.pressed_on.connect(lambda number: self._leave_out(self._left_out ^ {number}))
        self._found, self._name = plain.label(role="heading"), plain.label(role="lead", wrap=True)
        self.warnings = Growing("", 1, 8)
        self.warnings.setAccessibleName("Warnings")
        self.warnings.setReadOnly(True)
        self.warnings.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self._sound = plain.label("Every roll has one row.", "good")
        self._all = plain.button("All or none", self._all_or_none)
        self.into_open = plain.button("", self._add_to_open)
        self.into_new = plain.button("", self._keep_as_new, "primary")
        self._lay_out()
        self._read_text()

    def _lay_out(self) -> None:
        source, found, preview = QWidget(), QWidget(), framed("ground")
        opener = plain.button("Open a file…", lambda: plain.ask_for_files(self, "Import tables", _FILTER, self.read))
        panes = QHBoxLayout()
        for pane, stretch, widgets in (
            (source, 6, (plain.label("FROM", "heading"), self.source, self.opened, opener)),
            (found, 5, (self._found, self.tables, self._all)),
            (preview, 9, (self._name, self._sound, self.warnings, self.rows)),
        ):
            inside = column(pane, 12 if pane is preview else 4)
            for widget in widgets:
                inside.addWidget(widget)
            panes.addWidget(pane, stretch)
        layout = column(self, 14, 10)
        layout.addWidget(plain.label("Bring your own tables", "title"))
        layout.addLayout(panes, 1)
        layout.addWidget(self.problem)
        layout.addLayout(row_of(plain.button("Close", self.reject), None, self.into_open, self.into_new))
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.into_new.setDefault(True)
        self.tables.opened.connect(self.into_new.click)
        self._edits.changed.connect(self._label_buttons)

    def take(self, data: QMimeData) -> None:
        if paths := files_of(data):
            self.read(paths)
        else:
            self.source.setPlainText(data.text())
            self._read_text()

    def read(self, paths: list[Path]) -> None:
        """Reads files, and adds their tables to those already opened or pasted."""
        problems, first = [], sum(map(len, self._files.values()))
        for path in paths:
            try:
                self._files[path] = read_tables(read_bytes(path), path.name)
            except FileError as error:
                problems.append(str(error))
            except TableError as error:
                problems.append(str(error) if path.name in str(error) else f"{path.name}: {error}")
        self._read_text(first)
        if problems:
            self._complain(at_most(4, problems))
        self.tables.setFocus()

    def _read_text(self, first: int | None = None) -> None:
        """Reads the pasted text, and lists every table. `first` is the one to show: by default the first pasted."""
        self._soon.stop()
        text, pasted, problem = self.source.toPlainText(), [], ""
        try:
            pasted = read_pasted(text) if text.strip() else []
        except TableError as error:
            problem = str(error)
        opened = [reading for readings in self._files.values() for reading in readings]
        left_out = [self._readings[number] for number in self._left_out]
        readings = self._readings = opened + pasted
        names = [path.name for path in self._files]
        self.opened.setText(
            f"Opened: {listed(names) if len(names) < 5 else f'{len(names)} files'}." if names else _KINDS
        )
        self._complain(problem)
        self._found.setText(f"{counted(len(readings), 'table')} found".upper() if readings else "NO TABLES YET")
        self._all.setVisible(len(readings) > 1)
        shown = max(0, min(len(opened) if first is None else first, len(readings) - 1))
        self.tables.fill([])
        self._leave_out({number for number, reading in enumerate(readings) if reading in left_out}, shown)
        self._preview(shown)

    def _complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _all_or_none(self) -> None:
        self._leave_out(set() if self._left_out else set(range(len(self._readings))))

    def _leave_out(self, numbers: set[int], shown: int = 0) -> None:
        self._left_out = numbers
        entries = [
            RailRow(n, t.name, f"{t.dice} · {counted(len(t.rows), 'row')}", warning=bool(said), ticked=n not in numbers)
            for n, (t, said) in enumerate(self._readings)
        ]
        self.tables.fill(entries, self.tables.current or shown)
        self._label_buttons()

    def _label_buttons(self) -> None:
        kept, document = len(self._readings) - len(self._left_out), self._edits.document
        self.into_new.setText(f"Keep {counted(kept, 'table')} on the shelf" if kept else "Keep on the shelf")
        self.into_open.setText(plain.no_mnemonic(f"Add to {quoted(self._edits.item.title)}"))
        self.into_open.setVisible(document is not None)
        self.into_open.setEnabled(kept > 0)
        self.into_new.setEnabled(kept > 0)

    def _preview(self, number: int) -> None:
        table, warnings = self._readings[number] if self._readings else (None, ())
        self._name.setText(f"{table.name}  ·  {table.dice}" if table else "Each table’s die and rows show here.")
        self.warnings.setPlainText("\n".join(warnings))
        self.warnings.setStyleSheet(f"QTextEdit {{ color: {theme.current().bad}; }}")
        self.warnings.setVisible(bool(warnings))
        self._sound.setVisible(table is not None and not warnings)
        rows = table.rows if table else ()
        self.rows.fill([RailRow(n, row.text, lead=rolls(row.low, row.high)) for n, row in enumerate(rows)])
        self.rows.scrollToTop()

    def _kept(self) -> list[Reading]:
        if self._soon.isActive():
            self._read_text()
        return [reading for number, reading in enumerate(self._readings) if number not in self._left_out]

    def _add_to_open(self) -> None:
        self._edits.settle()
        if tables := [reading.table for reading in self._kept()]:
            self._edits.said.connect(self._complain)
            added = lists.insert(self._edits, ("tables",), tables, verb="importing")
            self._edits.said.disconnect(self._complain)
            if added:
                self._finish()

    def _keep_as_new(self) -> None:
        tables = lists.named_apart([reading.table for reading in self._kept()], ())
        if not tables:
            return
        source = next(iter(self._files)).stem[:MAX_NAME] if len(self._files) == 1 else "Imported tables"
        title = tables[0].name if len(tables) == 1 else source
        document = Document("tabletop-prep", VERSION, "tables", title, tables=tables)
        try:
            check_limits(document)
        except Refusal as refusal:
            self._complain(str(refusal))
            return
        self._edits.add(f"importing {counted(len(tables), 'table')}", document, ("tables", 0))
        self._finish()

    def _finish(self) -> None:
        self.source.clear()
        self.accept()

    def done(self, result: int) -> None:
        """Forgets the opened files on closing. What was typed waits here until it is kept."""
        self._files.clear()
        self._read_text()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.take(QApplication.clipboard().mimeData())
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take(event.mimeData())
