"""Browsing a session's backups, and offering one when its file will not open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QMessageBox, QVBoxLayout, QWidget

from tabletop.storage.disk.atomic import stamp
from tabletop.storage.errors import FileError
from tabletop.storage.nights import library
from tabletop.storage.nights.backups import backups_of
from tabletop.ui.kit import plain
from tabletop.ui.library.rows import night_row, when
from tabletop.ui.library.view import RowsView
from tabletop.words import counted

REASONS = {
    "opened": "As it was opened",
    "closed": "As it was closed",
    "scene": "At the end of a scene",
    "abandoned": "Before play went another way",
    "replaced": "Before the file was replaced",
    "unsaved": "When saving failed",
    "edited": "As you last saved it",
}


class BackupsDialog(QDialog):
    restored = Signal(object)  # the Path of the new session

    def __init__(self, parent: QWidget, path: Path) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Backups")
        self.resize(540, 560)
        self._backups = {backup.path: backup for backup in backups_of(path)}
        self._summary = library.entry(path).summary
        self.list = RowsView("Backups")
        self.note = plain.label("", "bad", wrap=True)
        self.note.hide()
        self.restore_button = plain.button("Restore", self._restore, "primary")
        close = plain.button("Close", self.reject)
        for button in (self.restore_button, close):
            button.setAccessibleName(button.text())
        self.restore_button.setDefault(True)

        advice = "A backup is restored as a new session. Nothing is overwritten."
        if not self._backups:
            advice = (
                "There are none yet. One is made each time a session opens or closes, and at the end of each scene."
            )
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(close)
        buttons.addWidget(self.restore_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 16, 16, 16)
        column.setSpacing(8)
        column.addWidget(plain.label(f"Backups of {library.with_backup(path).title[:80]}", "lead", wrap=True))
        column.addWidget(plain.label(advice, "quiet", wrap=True))
        column.addWidget(self.list, 1)
        column.addWidget(self.note)
        column.addLayout(buttons)

        self.list.chosen.connect(self.restore_button.click)
        self.list.moved.connect(self._moved)
        rows = []
        for backup in self._backups.values():
            entry = library.entry(backup.path)
            steps = f"{counted(entry.summary.steps, 'step')}  ·  " if entry.summary else ""
            entry = entry._replace(remark=entry.summary.scene if entry.summary else "")
            rows.append(night_row(entry)._replace(title=REASONS[backup.reason], when=steps + when(backup.made)))
        self.list.fill(rows)
        self.list.setFocus()

    def _moved(self) -> None:
        entry = self.list.current
        self.restore_button.setEnabled(entry is not None and not entry.problem)

    def _restore(self) -> None:
        if entry := self.list.current:
            try:
                path = library.restore(self._backups[entry.path], self._summary.title if self._summary else "")
            except FileError as error:
                self.note.setText(str(error))
                self.note.show()
            else:
                self.accept()
                self.restored.emit(path)


def offer_backup(parent: QWidget, path: Path, problem: str, on_restored: Callable[[Path], None]) -> QMessageBox:
    """Says why a file would not open, and offers its newest good backup if it has one."""
    backup = library.newest_good_backup(path)
    summary = backup and library.entry(backup.path).summary
    offer = "There is no backup of it on this computer."
    if backup and summary:
        offer = (
            f"The newest good backup ({when(backup.made)}) holds {counted(summary.scenes, 'scene')} and "
            f"{counted(summary.steps, 'step')}. It opens as a new session."
        )
    untouched = "The file is left as it is. " if stamp(path) else ""
    box = plain.message_box(parent, "This session cannot be opened", f"{problem}\n\n{untouched}{offer}")
    box.setEscapeButton(box.addButton("Close", QMessageBox.ButtonRole.RejectRole))
    if backup:

        def restore() -> None:
            try:
                restored = library.restore(backup)
            except FileError as error:
                plain.message_box(parent, "The backup cannot be restored", str(error)).open()
            else:
                on_restored(restored)

        box.setDefaultButton(box.addButton("Open the backup", QMessageBox.ButtonRole.AcceptRole))
        box.accepted.connect(restore)
    for button in box.buttons():
        button.setAccessibleName(button.text())
    box.open()
    return box
