"""The quiet line that offers to read a scenario's note again."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tabletop.prep.document import Document
from tabletop.storage.shelf.notes import note_changed
from tabletop.ui.kit import plain


class NoteChangedLine(QWidget):
    """Shows only while the note differs. Its owner calls `check` when the window is activated."""

    asked = Signal(object)  # the note's Path

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._document: Document | None = None
        self._checked: tuple[str, str] | None = None
        self.button = plain.button("Read it again…", self._ask)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(plain.label("Its note has changed since it was read.", "quiet", wrap=True), 1)
        row.addWidget(self.button)
        self.hide()

    def follow(self, document: Document | None) -> None:
        """Looks at the disk only for another note, so that typing in the editor costs nothing."""
        self._document = document
        note = (document.source, document.source_digest) if document else None
        if note != self._checked:
            self._checked = note
            self.check()

    def check(self) -> None:
        self.setVisible(self._document is not None and note_changed(self._document))

    def _ask(self) -> None:
        if self._document:
            self.asked.emit(Path(self._document.source))
