"""Lists the GM's sessions, to search, open, rename, copy and delete them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QAction, QDesktopServices, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QInputDialog, QLineEdit, QPushButton, QVBoxLayout, QWidget

from tabletop.prep.document import Document
from tabletop.storage import library
from tabletop.storage.errors import FileError
from tabletop.storage.library import SavedNight
from tabletop.storage.opening import read_any
from tabletop.storage.pack import PACK_SUFFIX
from tabletop.storage.settings import Settings
from tabletop.ui import plain
from tabletop.ui.library import FILES_TO_OPEN, PACK_FILES
from tabletop.ui.library.backups import BackupsDialog, offer_backup
from tabletop.ui.library.rows import NightRow, RowsView, when

_MOST_WARNINGS = 3


class LibraryPanel(QWidget):
    open_requested = Signal(object)  # a Path
    reloaded = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._entries: list[SavedNight] = []
        self._subject_buttons: dict[str, QPushButton] = {}
        self.heading = plain.label("", "lead")
        self.search = QLineEdit(placeholderText="Search by title, game or character", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the sessions")
        self.list = RowsView("Sessions")
        self.list.shown.sort_by(lambda row: -row.entry.modified)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.empty = plain.label("", "quiet", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.note = plain.label("", "quiet", wrap=True)
        self.bin = plain.button("Deleted", self.refresh)
        self.bin.setCheckable(True)
        self.bin.setAccessibleName("Show the deleted sessions")
        bring = plain.button("Import a file…", self._import)
        bring.setAccessibleName("Import a session's file")

        top = QHBoxLayout()
        top.addWidget(self.heading, 1)
        top.addWidget(bring)
        top.addWidget(self.bin)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addLayout(top)
        column.addWidget(self.search)
        column.addWidget(self.list, 1)
        column.addWidget(self.empty, 1)
        column.addWidget(self.note)
        self.tools = self._tools()
        column.addWidget(self.tools)
        for first, second in ((bring, self.bin), (self.bin, self.search), (self.search, self.list)):
            self.setTabOrder(first, second)

        self.search.textChanged.connect(self._searched)
        self.search.returnPressed.connect(self._choose)
        self.list.chosen.connect(self._choose)
        self.list.moved.connect(self._offer)
        self.refresh()

    def _tools(self) -> QWidget:
        tools = QWidget()
        rows = QVBoxLayout(tools)
        rows.setContentsMargins(0, 0, 0, 0)
        deeds: tuple[tuple[str, str, Callable[[SavedNight], object]], ...] = (
            ("Open", "", self._open),
            ("Recover", "", self._recover),
            ("Rename…", "F2", self._rename),
            ("Duplicate", "Ctrl+D", self._duplicate),
            ("Delete", "Del", self._delete),
            ("Backups…", "", self._backups),
            ("Export a copy…", "", self._export),
            ("Show in folder", "", self._show),
        )
        for group in (deeds[:5], deeds[5:]):
            row = QHBoxLayout()
            rows.addLayout(row)
            for text, keys, deed in group:
                row.addWidget(self._tool(text, keys, deed))
        return tools

    def _tool(self, text: str, keys: str, deed: Callable[[SavedNight], object]) -> QPushButton:
        """Makes a button for the selected session, with the same action in the list's menu and on `keys`."""
        name = text.rstrip("…")
        made = self._subject_buttons[name] = plain.button(text, lambda: self.list.current and deed(self.list.current))
        made.setAccessibleName(name)
        made.setToolTip(keys)
        action = QAction(text, self.list, shortcut=QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setAutoRepeat(False)
        action.triggered.connect(made.click)
        self.list.addAction(action)
        return made

    def refresh(self) -> None:
        self._reload(Path(self._settings.last_session), "")

    def _reload(self, select: Path | None, note: str, role: str = "quiet") -> None:
        self._entries = library.entries(deleted=self.bin.isChecked(), elsewhere=self._settings.elsewhere)
        self.heading.setText("Deleted sessions" if self.bin.isChecked() else "Your sessions")
        self.note.setText(note)
        self.note.setVisible(bool(note))
        plain.set_role(self.note, role)
        self.list.fill([NightRow(entry, entry.title, when(entry.modified)) for entry in self._entries], select)
        self._show_list_or_advice()
        self.reloaded.emit()

    def _searched(self) -> None:
        self.list.search(self.search.text())
        self._show_list_or_advice()

    def _show_list_or_advice(self) -> None:
        found = self.list.shown.rowCount() > 0
        if self._entries:
            self.empty.setText("No session matches that.\nTry a word of its title, or a character's name.")
        elif self.bin.isChecked():
            self.empty.setText("Nothing is deleted.\nA session that you delete waits here until you recover it.")
        else:
            self.empty.setText("No sessions yet.\nStart a new game: it saves itself here as you play.")
        self.empty.setVisible(not found)
        self.list.setVisible(found)
        self.tools.setVisible(found)

    def _offer(self) -> None:
        entry, deleted = self.list.current, self.bin.isChecked()
        for (name, button), action in zip(self._subject_buttons.items(), self.list.actions(), strict=True):
            shown = name == "Show in folder" or deleted == (name == "Recover")
            needs_sound_file = name in ("Rename", "Duplicate", "Export a copy")
            for control in (button, action):
                control.setEnabled(shown and entry is not None and not (entry.problem and needs_sound_file))
            button.setHidden(not shown)
            action.setVisible(shown)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handles Down and Esc, which the search field passes on."""
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.list.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        else:
            super().keyPressEvent(event)

    def _attempt(self, deed: Callable[[], Path | None], note: str = "") -> None:
        """Runs `deed`, and selects the session that it returns, or shows why it failed."""
        try:
            self._reload(deed(), note)
        except FileError as error:
            self._reload(None, str(error), "bad")

    def _choose(self) -> None:
        self._subject_buttons["Recover" if self.bin.isChecked() else "Open"].click()

    def _open(self, entry: SavedNight) -> None:
        if entry.problem:
            offer_backup(self, entry.path, f"{entry.path.name}: {entry.problem}", self._restored)
        else:
            self.open_requested.emit(entry.path)

    def _restored(self, path: Path) -> None:
        self._reload(path, "")
        self.open_requested.emit(path)

    def _rename(self, entry: SavedNight) -> None:
        ask = QInputDialog(self)
        ask.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        ask.setWindowTitle("Rename")
        ask.setLabelText("The session's title")
        ask.setOkButtonText("Rename")
        ask.setTextValue(entry.title)
        ask.resize(420, 0)
        for field in ask.findChildren(QLineEdit):
            field.setAccessibleName("Title")
        ask.textValueSelected.connect(lambda title: self._attempt(lambda: library.rename(entry.path, title)))
        ask.open()

    def _duplicate(self, entry: SavedNight) -> None:
        self._attempt(lambda: library.duplicate(entry.path))

    def _delete(self, entry: SavedNight) -> None:
        self._attempt(
            lambda: library.delete(entry.path), f"“{entry.title[:60]}” is now under Deleted, to recover at any time."
        )

    def _recover(self, entry: SavedNight) -> None:
        self._attempt(lambda: self._among_sessions(library.recover(entry.path)), f"“{entry.title[:60]}” is back.")

    def _among_sessions(self, path: Path) -> Path:
        self.bin.setChecked(False)
        self.search.clear()
        return path

    def _backups(self, entry: SavedNight) -> None:
        dialog = BackupsDialog(self, entry.path)
        dialog.restored.connect(self._restored)
        dialog.open()

    def _show(self, entry: SavedNight) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(entry.path.parent))
        self._reload(entry.path, f"Its file is {entry.path}")

    def _export(self, entry: SavedNight) -> None:
        def export(to: Path) -> None:
            try:
                warnings = library.export_session(entry.path, to)
            except FileError as error:
                self._reload(None, str(error), "bad")
                return
            if len(warnings) > _MOST_WARNINGS:
                warnings[_MOST_WARNINGS:] = ["More pictures are missing too."]
            self._reload(None, " ".join([f"The copy is {to}. It holds your secrets too.", *warnings]))

        name = Path(library.export_name(entry.title)).with_suffix(PACK_SUFFIX)
        plain.ask_where_to_save(self, "Export a copy", name, PACK_FILES, export)

    def _import(self) -> None:
        plain.ask_for_file(self, "Import a session or a pack", FILES_TO_OPEN, self._import_file)

    def _import_file(self, path: Path) -> None:
        try:
            content = read_any(path)
        except FileError as error:
            self._reload(None, str(error), "bad")
            return
        if isinstance(content, Document):
            self.open_requested.emit(path)
        else:
            self._attempt(lambda: self._among_sessions(library.import_session(path)), f"{path.name} is imported.")
