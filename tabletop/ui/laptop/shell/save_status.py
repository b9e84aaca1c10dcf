"""Tells the GM how saving stands. A failure shows at once and stays until it is mended."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QMessageBox, QWidget

from tabletop.session.session import Session
from tabletop.storage.autosave import Autosave
from tabletop.storage.errors import FileError
from tabletop.storage.library import export_name
from tabletop.ui import plain
from tabletop.ui.library import SESSION_FILES

_SLOW_MS = 2000


class SaveAlarm(QWidget):
    """This widget is the alarm across the top of the window; `word` stands in the menu bar."""

    _reported = Signal()
    moved = Signal(object)  # the Path that it left

    def __init__(self) -> None:
        super().__init__()
        self.autosave: Autosave | None = None
        self._title = ""
        self.word = plain.label()
        self.word.setAccessibleName("Saving")
        self.word.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.word.setFixedSize(76, 20)  # so that a new word lays nothing out again
        self.problem = plain.label(role="alarm", wrap=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 8, 0)
        row.addWidget(self.problem, 1)
        row.addWidget(plain.button("Save elsewhere…", self.ask_where))
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._slow.timeout.connect(lambda: self._alarm("The disk is slow: the latest moves are not saved yet."))
        self._reported.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self.hide()

    def keep(self, path: Path, session: Session) -> None:
        """Raises FileError if another copy of the app has it open, and then goes on with the night it had."""
        autosave = Autosave(path, session, lambda status: self._reported.emit())
        self.stop()
        self.autosave, self._title = autosave, session.night.title
        # Queued, it still comes before the step is painted: "Saved" is never behind, and a quick save never flickers.
        session.watchers.append(self._reported.emit)
        self.refresh()

    def stop(self) -> None:
        if self.autosave:
            self.autosave.close()
        self.autosave = None
        self.refresh()

    def refresh(self) -> None:
        state, problem = self.autosave.status if self.autosave else ("", "")
        word, role = {"saved": ("Saved", "good"), "saving": ("Saving…", "quiet"), "failed": ("Not saved", "bad")}.get(
            state, ("", "")
        )
        self.word.setText(word)
        plain.set_role(self.word, role)
        if state != "saving":
            self._slow.stop()
        elif not self._slow.isActive():
            self._slow.start()
        self._alarm(
            f"Not saved. Play on: saving is tried again every second. {problem}" if state == "failed" else problem
        )

    def _alarm(self, problem: str) -> None:
        self.problem.setText(problem)
        self.setVisible(bool(problem))

    def ask_where(self) -> None:
        name = Path(export_name(self._title))
        plain.ask_where_to_save(self.window(), "Save elsewhere", name, SESSION_FILES, self.move_to)

    def move_to(self, path: Path) -> None:
        if self.autosave is None:
            return
        left = self.autosave.path
        try:
            self.autosave.move_to(path)
        except FileError as error:
            plain.message_box(self.window(), "It was not saved there", str(error)).open()
        else:
            self.moved.emit(left)

    def once_safe(self, go_on: Callable[[], object]) -> None:
        """Goes on at once if all is on disk. If not, only once the GM has been warned and agrees."""
        if self.autosave is None or self.autosave.flush(timeout=2):
            go_on()
            return
        problem = self.autosave.status.problem or "The disk does not answer."
        box = plain.message_box(self.window(), "Not saved", f"The latest moves are not saved.\n\n{problem}")
        box.addButton("Save elsewhere…", QMessageBox.ButtonRole.AcceptRole).clicked.connect(self.ask_where)
        box.addButton("Leave and lose them", QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: go_on())
        box.setDefaultButton(box.addButton("Go back", QMessageBox.ButtonRole.RejectRole))
        box.open()
