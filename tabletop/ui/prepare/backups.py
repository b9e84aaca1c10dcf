"""Lists the backups of the open file, and puts one on the shelf."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from tabletop.prep.document import RESTORED, without_source
from tabletop.storage.shelf.documents import marked
from tabletop.storage.shelf.versions import versions_of
from tabletop.ui.kit import plain
from tabletop.ui.library.backups import REASONS
from tabletop.ui.library.rows import when
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.layouts import column, row_of
from tabletop.ui.prepare.rail import Rail, RailRow
from tabletop.words import counted, quoted


class ShelfBackups(QDialog):
    def __init__(self, parent: QWidget, edits: Edits) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Backups")
        self.resize(480, 460)
        self._edits = edits
        self._versions = list(versions_of(edits.path))
        self.list = Rail("Backups")
        rows = [
            RailRow(number, REASONS[backup.reason], f"{when(backup.made)} · {counted(len(document.scenes), 'scene')}")
            for number, (backup, document) in enumerate(self._versions)
        ]
        self.list.fill(rows, 0)
        self.list.opened.connect(self.accept)
        self.list.doubleClicked.connect(self.accept)
        self.accepted.connect(self._restore)

        self.restore_button = plain.button("Restore", self.accept, "primary")
        self.restore_button.setEnabled(bool(rows))
        advice = "A backup is restored as a new file. Nothing is overwritten."
        layout = column(self, 16)
        layout.addWidget(plain.label(f"Backups of {quoted(edits.item.title)}", "lead", wrap=True))
        layout.addWidget(plain.label(advice if rows else "There are none until you change it.", "quiet", wrap=True))
        layout.addWidget(self.list, 1)
        layout.addLayout(row_of(None, plain.button("Close", self.reject), self.restore_button))
        self.list.setFocus()

    def _restore(self) -> None:
        _, document = self._versions[self.list.current]
        self._edits.add("restoring the backup", marked(without_source(document), RESTORED))
