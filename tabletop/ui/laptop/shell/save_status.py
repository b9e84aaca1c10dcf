"""Tells the GM how saving stands. A failure shows at once and stays until it is mended."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QMessageBox, QWidget

from tabletop.audience.public import Phrase
from tabletop.session.session import Session
from tabletop.storage.errors import FileError
from tabletop.storage.nights.autosave import Autosave
from tabletop.storage.nights.library import export_name
from tabletop.storage.personal.settings import Settings, SettingsWriter
from tabletop.ui.kit import plain
from tabletop.ui.library import SESSION_FILES

_WORDS = {"saved": Phrase("Saved", "quiet"), "saving": Phrase("Saving…", "quiet"), "failed": Phrase("Not saved", "bad")}
_SLOW_MS = 2000
_SETTINGS_MS = 1000


class SaveAlarm(QWidget):
    """This widget is the alarm across the top of the window; `word` is for the strip."""

    _reported = Signal()
    word_changed = Signal()
    moved = Signal(object)  # the Path that it left

    def __init__(self) -> None:
        super().__init__()
        self.autosave: Autosave | None = None
        self._title, self._path, self._notice = "", Path(), ""
        self._settings = SettingsWriter()
        self.word = Phrase("")
        self.problem = plain.label(role="alarm", wrap=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 8, 0)
        row.addWidget(self.problem, 1)
        self._elsewhere = plain.button("Save elsewhere…", self.ask_where)
        self.dismiss = plain.button("Dismiss", self._dismiss)
        row.addWidget(self._elsewhere)
        row.addWidget(self.dismiss)
        self._settings_timer = QTimer(self, interval=_SETTINGS_MS)
        self._settings_timer.timeout.connect(self._retry_settings)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._slow.timeout.connect(lambda: self._alarm("The disk is slow: the latest moves are not saved yet."))
        self._reported.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self.hide()

    def keep(self, path: Path, session: Session) -> None:
        """Starts saving a night. Raises FileError if another copy of the app has it open, and then nothing changes."""
        autosave = Autosave(path, session, lambda status: self._reported.emit())
        self.stop()
        self.autosave, self._title, self._path, self._notice = autosave, session.night.title, path, ""
        # Queued, it still comes before the step is painted: "Saved" is never behind, and a quick save never flickers.
        session.watchers.append(self._reported.emit)
        self.refresh()

    def stop(self) -> None:
        if self.autosave:
            self.autosave.close()
        self.autosave = None
        self._settings.retry()
        self.refresh()

    def save_settings(self, settings: Settings) -> None:
        """Saves them now, or else as soon as they can be."""
        self._settings.save(settings)
        self._settings_timer.start()
        self.refresh()

    def _retry_settings(self) -> None:
        before = self._settings.problem
        self._settings.retry()
        if self._settings.problem != before:
            self.refresh()

    def refresh(self) -> None:
        if self.autosave:
            while self.autosave.notices:
                self._notice = self.autosave.notices.pop(0)
            left, self._path = self._path, self.autosave.path
            if left != self._path:
                self.moved.emit(left)
        state, problem = self.autosave.status if self.autosave else ("", "")
        if (word := _WORDS.get(state, Phrase(""))) != self.word:
            self.word = word
            self.word_changed.emit()
        if state != "saving":
            self._slow.stop()
        elif not self._slow.isActive():
            self._slow.start()
        self._alarm(
            f"Not saved. Play on: saving is tried again every second. {problem}" if state == "failed" else problem
        )

    def _alarm(self, problem: str) -> None:
        """Shows the most pressing of the night's problem, a notice and the settings' problem."""
        settings = self._settings.problem and f"Your settings are not saved yet. {self._settings.problem}"
        self.problem.setText(problem or self._notice or settings)
        self._elsewhere.setVisible(bool(problem))
        self.dismiss.setVisible(bool(self._notice) and not problem)
        self.setVisible(bool(self.problem.text()))

    def _dismiss(self) -> None:
        self._notice = ""
        self.refresh()

    def ask_where(self) -> None:
        name = Path(export_name(self._title))
        plain.ask_where_to_save(self.window(), "Save elsewhere", name, SESSION_FILES, self.move_to)

    def move_to(self, path: Path) -> None:
        if self.autosave is None:
            return
        try:
            self.autosave.move_to(path)
        except FileError as error:
            plain.message_box(self.window(), "It was not saved there", str(error)).open()
        else:
            self.refresh()

    def once_safe(self, go_on: Callable[[], object]) -> None:
        """Goes on at once if all is on disk and there is no news of it. If not, only once the GM has been told."""
        if self.autosave is None:
            go_on()
            return
        is_saved, has_news = self.autosave.flush(timeout=2), bool(self.autosave.notices)
        self.refresh()
        if not is_saved:
            self._warn_unsaved(self.autosave.status.problem or "The disk does not answer.", go_on)
        elif has_news:
            box = plain.message_box(self.window(), "The file has changed", self._notice)
            box.finished.connect(lambda: go_on())
            box.open()
        else:
            go_on()

    def _warn_unsaved(self, problem: str, go_on: Callable[[], object]) -> None:
        box = plain.message_box(self.window(), "Not saved", f"The latest moves are not saved.\n\n{problem}")
        box.addButton("Save elsewhere…", QMessageBox.ButtonRole.AcceptRole).clicked.connect(self.ask_where)
        box.addButton("Leave and lose them", QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: go_on())
        box.setDefaultButton(box.addButton("Go back", QMessageBox.ButtonRole.RejectRole))
        box.open()
