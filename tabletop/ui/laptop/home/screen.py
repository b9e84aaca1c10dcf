"""The home screen: carry on, try a challenge, start a game, or open an earlier night."""

import os
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from tabletop.rules.commands import New, Scene
from tabletop.storage import library
from tabletop.storage.folders import resources_dir
from tabletop.storage.notes import has_note_name
from tabletop.storage.pack import has_pack_name
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import documents_on_shelf, read_document
from tabletop.ui import plain
from tabletop.ui.laptop.home.new_game import NewGame
from tabletop.ui.library import NOTE_FILES
from tabletop.ui.library.panel import LibraryPanel

_TASTER = ("thunder-isle.json", "The lightning storm")


def taster() -> tuple[New, Scene]:
    scenario = read_document(resources_dir() / "scenarios" / _TASTER[0])
    number = [scene.title for scene in scenario.scenes].index(_TASTER[1]) + 1
    return New("crisis", scenario.characters[:4], scenario=scenario), Scene(prepared=number, framed=True)


def _margin() -> QSpacerItem:
    """It gives way in a small window."""
    return QSpacerItem(48, 0, QSizePolicy.Policy.Maximum)


class Home(QWidget):
    open_requested = Signal(object)  # a Path
    taster_requested = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setProperty("role", "ground")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.new_game, self.library = NewGame(settings.house_rules), LibraryPanel(settings)
        self.library.reloaded.connect(self._offer_last)
        self.library.open_requested.connect(self.open_requested)
        self.new_game.note_requested.connect(self._ask_for_note)
        self.new_game.note_changed.asked.connect(self.open_requested)
        self.resume = plain.button("", lambda: self.open_requested.emit(Path(settings.last_session)), "primary")
        self.taster = plain.button(f"Try a challenge now: {_TASTER[1]}", self.taster_requested.emit, "primary")
        logo = QLabel()
        logo.setPixmap(QIcon("icons:tabletop.svg").pixmap(64, 64))

        words, heading, quick, left, row = QVBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        words.setSpacing(0)
        words.addWidget(plain.label("Tabletop", "title"))
        words.addWidget(plain.label("Cards and dice for story games, on your laptop and on the wall.", "quiet"))
        heading.addWidget(logo)
        heading.addLayout(words, 1)
        quick.addWidget(self.resume)
        quick.addWidget(self.taster)
        left.setSpacing(18)
        left.addLayout(heading)
        left.addLayout(quick)
        left.addWidget(self.new_game, 1)
        row.setContentsMargins(8, 30, 8, 40)
        row.setSpacing(16)
        row.addSpacerItem(_margin())
        row.addLayout(left, 6)
        shelf = QFrame()
        shelf.setProperty("role", "panel")
        QVBoxLayout(shelf).addWidget(self.library)
        self.library.setContentsMargins(10, 8, 10, 8)
        row.addWidget(shelf, 5)
        row.addSpacerItem(_margin())
        self.setFocusProxy(self.new_game)
        for child in self.findChildren(QWidget):
            child.setAcceptDrops(False)  # a text field would take a file for its name
        self.setAcceptDrops(True)

    def refresh(self) -> None:
        self.new_game.set_shelf(documents_on_shelf("scenario"))
        self.library.refresh()

    def _offer_last(self) -> None:
        last = Path(self._settings.last_session)
        resumable = os.path.isfile(last)  # noqa: PTH113 - it never raises
        night = library.with_backup(last) if resumable else None
        self.resume.setVisible(resumable)
        self.new_game.set_last_night(night)
        if night:
            self.resume.setText(plain.no_mnemonic(f"Continue {night.title[:28]}"))
        plain.set_role(self.taster, "secondary" if resumable else "primary")

    def _ask_for_note(self) -> None:
        plain.ask_for_file(self, "Open your notes", NOTE_FILES, self.open_requested.emit)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(event.mimeData().hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.window().activateWindow()
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        known = [path for path in paths if has_note_name(path) or has_pack_name(path) or path.suffix.lower() == ".json"]
        if len(known) == 1:
            self.open_requested.emit(known[0])
        else:
            advice = "Drop one file: a Markdown note (.md), a scenario or a session (.json), or a pack (.tabletop)."
            plain.message_box(self, "Tabletop", advice).open()
