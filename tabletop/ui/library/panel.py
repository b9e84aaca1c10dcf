"""The page of earlier nights, grouped by campaign: to search, open, go on from, rename, copy and delete them."""

from collections.abc import Callable, Hashable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout

from tabletop.prep.document import Document
from tabletop.storage.errors import FileError
from tabletop.storage.formats.pack import PACK_SUFFIX
from tabletop.storage.nights import campaigns, library
from tabletop.storage.nights.campaigns import SavedCampaign
from tabletop.storage.nights.library import SavedNight
from tabletop.storage.opening import read_any
from tabletop.storage.personal.settings import Settings
from tabletop.storage.shelf.notes import has_note_name
from tabletop.ui.app.file_manager import show_folder
from tabletop.ui.kit import plain
from tabletop.ui.kit.pages import MARGINS, Page, Remark, title
from tabletop.ui.library import FILES_TO_OPEN, PACK_FILES, briefly
from tabletop.ui.library.backups import BackupsDialog, offer_backup
from tabletop.ui.library.dialogs import JoinDialog, ask_for_name
from tabletop.ui.library.rows import campaign_row, is_lone, key_of, name_of, night_row
from tabletop.ui.library.tools import Tool, Tools
from tabletop.ui.library.view import RowsView
from tabletop.words import quoted

_FOR_ANY_NIGHT = (Tool.RENAME, Tool.DUPLICATE, Tool.DELETE, Tool.BACKUPS, Tool.EXPORT, Tool.SHOW_IN_FOLDER)
_NEED_A_SOUND_FILE = (Tool.RENAME, Tool.DUPLICATE, Tool.EXPORT, Tool.JOIN)


class LibraryPanel(Page):
    open_requested = Signal(object)  # a Path
    next_night_requested = Signal(object)  # the Path of the night before
    left = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._entries: list[SavedNight] = []
        self._campaigns: list[SavedCampaign] = []
        self._campaign_of: dict[Hashable, SavedCampaign] = {}  # by the id of its row, or of a night's
        self.heading, self.note = title("", 30), Remark()
        self.search = QLineEdit(placeholderText="Search by campaign, title, game or character", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the nights")
        self.list = RowsView("Nights")
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.empty = plain.label("", "quiet", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bin, self.back = plain.button("Deleted", self.refresh), plain.button("Back", self.left.emit)
        self.bin.setCheckable(True)
        self.bin.setAccessibleName("Show the deleted nights")
        self.back.setAccessibleName("Back")
        self.bring = plain.button("Import a file…", self._import)
        self.bring.setAccessibleName("Import a file")
        self.tools = Tools(self.list, self._use)
        self._lay_out()
        self.search.textChanged.connect(self._searched)
        self.list.chosen.connect(self.go_on)
        self.list.moved.connect(self._offer)
        self.refresh()

    def _lay_out(self) -> None:
        top, left, body, foot, column = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.heading, 1)
        top.addWidget(self.bring)
        top.addWidget(self.bin)
        for widget in (self.search, self.list, self.empty):
            left.addWidget(widget, widget is not self.search)
        left.addLayout(foot)
        foot.addWidget(self.back)
        foot.addWidget(self.note, 1)
        body.setSpacing(16)
        body.addLayout(left, 71)
        body.addWidget(self.tools, 29)
        left.setSpacing(10)
        column.setContentsMargins(*MARGINS)
        column.setSpacing(12)
        column.addLayout(top)
        column.addLayout(body, 1)
        for first, second in pairwise(
            (self.bring, self.bin, self.search, self.list, *self.tools.buttons.values(), self.back)
        ):
            self.setTabOrder(first, second)
        self.setFocusProxy(self.search)

    def _use(self, tool: Tool) -> None:
        deeds: dict[Tool, Callable[[SavedNight], object]] = {
            Tool.OPEN: self._open,
            Tool.RECOVER: self._recover,
            Tool.NEXT_NIGHT: lambda entry: self.next_night_requested.emit(entry.path),
            Tool.JOIN: self._join,
            Tool.RENAME: self._rename,
            Tool.DUPLICATE: lambda entry: self._attempt(lambda: library.duplicate(entry.path)),
            Tool.DELETE: self._delete,
            Tool.BACKUPS: self._backups,
            Tool.EXPORT: self._export,
            Tool.EXPORT_CAMPAIGN: self._export,
            Tool.SHOW_IN_FOLDER: self._show,
        }
        if self.list.current:
            deeds[tool](self.list.current)

    def refresh(self) -> None:
        self._reload(Path(self._settings.last_session), "")

    def _reload(self, select: Hashable, note: str = "") -> None:
        self._entries = library.entries(deleted=self.bin.isChecked(), elsewhere=self._settings.elsewhere)
        self._campaigns = [] if self.bin.isChecked() else campaigns.campaigns(self._entries)
        self._campaign_of = {night.saved.path: x for x in self._campaigns for night in x.nights if night.saved}
        self._campaign_of |= {key_of(each): each for each in self._campaigns}
        self.heading.setText("Deleted nights" if self.bin.isChecked() else "Earlier nights")
        self.note.say(note)
        deleted = [night_row(entry) for entry in self._entries] if self.bin.isChecked() else []
        self.list.fill([*deleted, *map(campaign_row, self._campaigns)], select)
        self._show_list_or_advice()

    def _searched(self) -> None:
        self.list.search(self.search.text())
        self._show_list_or_advice()

    def _show_list_or_advice(self) -> None:
        found = self.list.model().rowCount() > 0
        if self._entries:
            self.empty.setText("No night matches that.\nTry a word of its title, or a character's name.")
        elif self.bin.isChecked():
            self.empty.setText("Nothing is deleted.\nA night that you delete waits here until you recover it.")
        else:
            self.empty.setText("No nights yet.\nStart a new game: it saves itself here as you play.")
        self.empty.setVisible(not found)
        self.list.setVisible(found)
        self.tools.setVisible(bool(self._entries))

    def _offer(self) -> None:
        row = self.list.row
        if row is None or row.entry is None:
            self.tools.offer(row, ())
            return
        campaign, barred = self._campaign_of.get(row.id), list(_NEED_A_SOUND_FILE if row.entry.problem else ())
        if campaign is None:
            shown = [Tool.RECOVER, Tool.SHOW_IN_FOLDER]
        elif row.is_campaign:
            shown = [Tool.NEXT_NIGHT, Tool.RENAME, Tool.EXPORT_CAMPAIGN]
        else:
            sound = [night.saved for night in campaign.nights if not night.problem]
            shown = [Tool.OPEN, *_FOR_ANY_NIGHT, *([Tool.NEXT_NIGHT] if row.entry in sound[-1:] else [])]
            shown += [Tool.JOIN] if is_lone(campaign) and self._to_join(row.entry) else []
        self.tools.offer(row, shown, barred)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.list.setFocus()
        else:
            super().keyPressEvent(event)

    def go_on(self) -> None:
        self.tools.press_the_main_one()

    def go_back(self) -> None:
        self.search.clear() if self.search.text() else self.left.emit()

    def _attempt(self, deed: Callable[[], Path | None], note: Callable[[], str] = str) -> None:
        """Runs `deed`, and selects the night that it returns, or shows why it failed."""
        try:
            self._reload(deed(), note())
        except FileError as error:
            self._reload(None)
            self.note.refuse(str(error))

    @property
    def _chosen_campaign(self) -> SavedCampaign | None:
        row = self.list.row
        return self._campaign_of[row.id] if row and row.is_campaign else None

    def _open(self, entry: SavedNight) -> None:
        if entry.problem:
            offer_backup(self, entry.path, f"{entry.path.name}: {entry.problem}", self._restored)
        else:
            self.open_requested.emit(entry.path)

    def _restored(self, path: Path) -> None:
        self._reload(path)
        self.open_requested.emit(path)

    def _rename(self, entry: SavedNight) -> None:
        campaign = self._chosen_campaign

        def rename(name: str) -> None:
            self._attempt(lambda: campaigns.rename(campaign, name) if campaign else library.rename(entry.path, name))

        what, was = ("The campaign's name", name_of(campaign)) if campaign else ("The night's title", entry.title)
        ask_for_name(self, what, was, rename)

    def _to_join(self, entry: SavedNight) -> list[SavedCampaign]:
        """Campaigns before lone nights, and no copy of this one."""
        own = entry.summary and entry.summary.id
        return sorted((x for x in self._campaigns if x.latest.summary and x.latest.summary.id != own), key=is_lone)

    def _join(self, entry: SavedNight) -> None:
        def join(campaign: SavedCampaign) -> Path:
            campaigns.join(entry.path, campaign)
            return entry.path

        JoinDialog(self, entry.title, self._to_join(entry), lambda chosen: self._attempt(lambda: join(chosen))).open()

    def _delete(self, entry: SavedNight) -> None:
        note = f"{quoted(entry.title)} is now under Deleted, to recover at any time."
        self._attempt(lambda: library.delete(entry.path), lambda: note)

    def _recover(self, entry: SavedNight) -> None:
        self._attempt(
            lambda: self._among_nights(library.recover(entry.path)), lambda: f"{quoted(entry.title)} is back."
        )

    def _among_nights(self, path: Path) -> Path:
        self.bin.setChecked(False)
        self.search.clear()
        return path

    def _backups(self, entry: SavedNight) -> None:
        dialog = BackupsDialog(self, entry.path)
        dialog.restored.connect(self._restored)
        dialog.open()

    def _show(self, entry: SavedNight) -> None:
        show_folder(entry.path.parent)
        self._reload(entry.path, f"Its file is {entry.path}")

    def _export(self, entry: SavedNight) -> None:
        campaign, told = self._chosen_campaign, list[str]()

        def export(to: Path) -> None:
            told.append(f"The copy is {to}. It holds your secrets too.")
            told.extend(campaigns.export_campaign(campaign, to) if campaign else library.export_session(entry.path, to))

        name = Path(library.export_name(name_of(campaign) if campaign else entry.title)).with_suffix(PACK_SUFFIX)
        plain.ask_where_to_save(
            self, "Export a copy", name, PACK_FILES, lambda to: self._attempt(lambda: export(to), lambda: briefly(told))
        )

    def _import(self) -> None:
        plain.ask_for_file(self, "Import a night or a pack", FILES_TO_OPEN, self._import_file)

    def _import_file(self, path: Path) -> None:
        try:
            content = None if has_note_name(path) else read_any(path)
        except FileError as error:
            self.note.refuse(str(error))
            return
        if content is None or isinstance(content, Document):
            self.open_requested.emit(path)
        else:
            told = [f"{path.name} is imported."]
            self._attempt(lambda: self._among_nights(library.import_session(path, told.append)), lambda: briefly(told))
