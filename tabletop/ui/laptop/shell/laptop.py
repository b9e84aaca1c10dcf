"""What fills the GM's window: the home screen or a night in play, and the actions that are about windows."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QToolTip, QVBoxLayout, QWidget

from tabletop.audience.public import PublicBoard
from tabletop.prep.document import Document, GameName
from tabletop.rules.commands import Command, New
from tabletop.rules.house import HouseRules
from tabletop.session.session import Session
from tabletop.storage.disk.atomic import real
from tabletop.storage.nights.library import new_session_path, note_elsewhere
from tabletop.storage.personal.settings import Settings
from tabletop.ui.app.drafts import Drafts
from tabletop.ui.app.faults import Faults
from tabletop.ui.kit import plain
from tabletop.ui.laptop.actions import ACTIONS
from tabletop.ui.laptop.desk import Desk, Shelf, Typed
from tabletop.ui.laptop.flows import preparation
from tabletop.ui.laptop.play.next_step import next_step
from tabletop.ui.laptop.play.screen import PlayScreen
from tabletop.ui.laptop.prompts.kinds import Flow
from tabletop.ui.laptop.shell.files import Files
from tabletop.ui.laptop.shell.keys import Keys
from tabletop.ui.laptop.shell.menus import Menus, palette
from tabletop.ui.laptop.shell.save_status import SaveAlarm
from tabletop.ui.laptop.shell.side_windows import Chosen, SideWindows
from tabletop.ui.laptop.shell.wall_controls import WallControls
from tabletop.ui.laptop.shell.window import Window
from tabletop.ui.projector.awake import Awake
from tabletop.ui.projector.preview import WallPreview
from tabletop.words import Refusal, quoted

if TYPE_CHECKING:
    from tabletop.ui.laptop.home.screen import Home

MENU_HEIGHT = 31
_SETTLED_AFTER_MS = 3000


class Laptop(QObject):
    def __init__(self, window: Window, settings: Settings) -> None:
        super().__init__(window)
        self.window, self.settings = window, settings
        self.session: Session | None = None
        self.play: PlayScreen | None = None
        self._shared = settings.shared_screen
        self.awake: Awake | None = None
        self._home: Home | None = None
        self._shut = False
        self._missing: set[str] = set()  # pictures that the GM has been told of
        self._corner = QWidget()  # the menu bar takes no ownership of it
        self.walls: WallControls = WallControls(window, settings)
        self.saving: SaveAlarm = SaveAlarm()
        self.side: SideWindows = SideWindows(window, settings, self._chosen)
        self.files: Files = Files(self)
        self.faults = Faults()
        self.menus, self._keys = Menus(self), Keys(self)
        self.wall_status, self._screens = plain.label(), QStackedWidget()
        self._cover = WallPreview(self.walls.wall.board_scene)
        self._lay_out()
        window.key_pressed.connect(self._key)
        window.close_asked.connect(self._close_asked)
        self.walls.wall.key_pressed.connect(self._key_on_wall)
        self.walls.wall.addActions(list(self.menus.items.values()))
        self.walls.changed.connect(self._show_wall_status)
        self.walls.settings_changed.connect(self._settings_changed)
        self.walls.told.connect(lambda sentence: self.desk.tell(sentence) if self.desk else None)
        self.walls.pictures.missing.connect(self._picture_missing)
        self.saving.moved.connect(self._moved)
        self.side.shelf_changed.connect(self.shelf_changed)
        self.side.play_requested.connect(self.set_up)
        self.side.update_requested.connect(self._update_tonight)
        self.side.note_chosen.connect(self.files.use_note)
        self.side.rules_chosen.connect(self._use_rules)
        self.settling = QTimer(self, singleShot=True, interval=_SETTLED_AFTER_MS)
        self.settling.timeout.connect(self._settle_in)

    def _lay_out(self) -> None:
        corner, middle = self._corner, QWidget()
        row, column = QHBoxLayout(corner), QVBoxLayout(middle)
        row.setContentsMargins(0, 4, 12, 0)
        row.setSpacing(18)
        self.wall_status.setFixedWidth(214)  # the menu bar does not lay itself out again for new words
        row.addWidget(self.saving.word)
        row.addWidget(self.wall_status)
        self.window.menuBar().setCornerWidget(corner)
        self.window.menuBar().setFixedHeight(MENU_HEIGHT)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.saving)
        column.addWidget(self.faults)
        column.addWidget(self._screens, 1)
        self._screens.addWidget(self._cover)
        self.window.setCentralWidget(middle)

    @property
    def desk(self) -> Desk | None:
        return self.play.desk if self.play else None

    @property
    def playing(self) -> PlayScreen:
        """Raises Refusal at the home screen."""
        if self.play is None:
            raise Refusal("No night is open.")
        return self.play

    @property
    def home(self) -> "Home":
        """Built when first wanted: most launches go straight back to a night."""
        if self._home is None:
            from tabletop.ui.laptop.home.screen import Home, taster

            self._home = Home(self.settings, self.walls.wall.board_scene)
            self._home.open_requested.connect(self.files.open)
            self._home.taster_requested.connect(lambda: self.start(*taster()))
            self._home.night_requested.connect(self._begin_night)
            self._home.reading_requested.connect(self._read_first)
            self._home.wall_changed.connect(self.walls.show_cast)
            self._screens.addWidget(self._home)
        return self._home

    def _chosen(self) -> Chosen:
        if self.session:
            return Chosen(self.session.night.game, self.session.night.scenario, in_play=True)
        return Chosen(self.home.game, self.home.front.adventures.scenario)

    # Nights

    def go_home(self) -> None:
        self._leave_night()
        self.saving.stop()
        self._show(self.home, None)
        self.home.refresh()
        self.home.turn_to(self.home.front)

    def stay_home(self) -> None:
        """On whichever page it shows."""
        self._home.refresh() if self._home and not self.play else self.go_home()

    def _begin_night(self, session: Session, teach: bool) -> None:
        self.open_session(new_session_path(), session)
        if teach:
            self.run("lessons")

    def _read_first(self, scenario: Document) -> None:
        if reason := ACTIONS["prepare"].why_not(self):
            self.refuse(Refusal(reason))
        else:
            self.side.read_scenario(scenario)

    def start(self, new: New, *first: Command) -> None:
        session = Session.begin(new)
        for command in first:
            session.do(command)
        self.open_session(new_session_path(), session)

    def open_session(self, path: Path, session: Session) -> None:
        """Raises FileError if another copy of the app has it open."""
        self.saving.keep(path.absolute(), session)
        self._leave_night()
        self._play(session, Drafts(str(real(path)), self))
        note_elsewhere(self.settings, path.absolute())
        self._remember()
        self.settling.start()

    def _play(self, session: Session, drafts: Drafts, typed: Typed = ()) -> None:
        self._drop_play_screen()
        desk = Desk(session, self.settings, drafts)
        desk.typed = typed
        desk.action_asked.connect(self.run)
        self.session, self.play = session, PlayScreen(desk, self.walls.wall, self.run)
        self.play.file_dropped.connect(self.files.open)
        self.play.side.found_earlier.connect(lambda passage: self.side.earlier_nights(self.playing, passage))
        self._screens.addWidget(self.play)
        self._show(self.play, session.night.game)

    def _drop_play_screen(self) -> None:
        self.side.leave_night()
        QToolTip.hideText()
        if self.play:
            self.play.runner.cancel()
            self._screens.removeWidget(self.play)
            self.play.deleteLater()
        self.play = self.session = None

    def _moved(self, left: Path) -> None:
        if self.desk and (autosave := self.saving.autosave) and autosave.path != left:
            note_elsewhere(self.settings, autosave.path, left)
            self._remember()
            self.desk.drafts.move_to(str(real(autosave.path)))
            self.desk.tell(f"From now on this night is saved in {autosave.path}")

    def _leave_night(self) -> None:
        self.settling.stop()
        if self.awake:
            self.awake.release()
        self.awake, self._missing = None, set()
        if self.desk:
            self.desk.drafts.flush()
            self.desk.drafts.deleteLater()
            self.walls.wall.show_board(PublicBoard())
        self._drop_play_screen()

    def _show(self, screen: QWidget, game: GameName | None) -> None:
        self.menus.show_game(game)
        self.window.setWindowTitle(f"Tabletop: {game.title()}" if game else "Tabletop")
        self.walls.set_playing(game is not None)
        screen.setFocus()

    def _settle_in(self) -> None:
        """What a night needs, but its launch can do without."""
        self.awake = Awake()
        if self.play:
            self.play.side.earlier.read()

    # Actions

    def _key(self, event: QKeyEvent) -> None:
        self._keys.route(event)

    def _key_on_wall(self, event: QKeyEvent) -> None:
        self.window.activateWindow()
        self._key(event)

    def run(self, name: str) -> None:
        action = ACTIONS[name]
        try:
            if reason := action.why_not(self):
                raise Refusal(reason)
            flow = action.do(self)
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            if flow:
                self.playing.runner.start(flow)

    def refuse(self, refusal: Refusal) -> None:
        if self.desk:
            self.desk.told.emit(str(refusal), True)
        else:
            plain.message_box(self.window, "Tabletop", str(refusal)).open()

    def do_next(self) -> Flow | None:
        flow = next_step(self.playing.desk).flow
        if flow is None:
            self.run("recap")
        return flow(self.playing.desk) if flow else None

    def palette(self) -> Flow:
        return palette(self)

    def start_next_night(self) -> None:
        if before := self.session:
            self.go_home()
            self.home.plan_next_night(before)

    def set_up(self, scenario: Document) -> None:
        def set_up() -> None:
            self.side.close("prepare")
            self.stay_home()
            self.home.set_up(scenario)

        self.saving.once_safe(set_up)

    def _update_tonight(self, scenario: Document) -> None:
        if self.play:
            self.side.close("prepare")
            self.window.activateWindow()
            self.play.runner.start(preparation.follow(self.play.desk, scenario, "the editor"))

    # Settings

    def _use_rules(self, rules: HouseRules) -> None:
        self.settings.house_rules = rules
        if self._home:
            self._home.set_rules(rules)
        self._remember()

    def shelf_changed(self) -> None:
        if self.play:
            self.play.desk.shelf = Shelf()
        else:
            self.home.refresh()

    def _settings_changed(self) -> None:
        if self.settings.shared_screen != self._shared:
            self._shared = self.settings.shared_screen
            if self._shared:
                self.side.close_for_sharing()
                if self._home:
                    self._home.hide_secrets()
            if self.session and self.desk:  # a new screen, so that no widget keeps what the old one was handed
                self._play(self.session, self.desk.drafts, self.desk.typed)
        elif self.desk:
            self.desk.changed.emit()
        self._remember()

    def _remember(self) -> None:
        if self.saving.autosave:
            self.settings.last_session = str(self.saving.autosave.path)
        self.settings.laptop_screen = self.walls.placement.laptop_screen or self.settings.laptop_screen
        self.saving.save_settings(self.settings)

    def _picture_missing(self, missing: str) -> None:
        if self.desk and missing not in self._missing:
            self._missing.add(missing)
            name = next((quoted(each.name) for each in self.desk.night.pictures if each.hash == missing), "A picture")
            self.desk.told.emit(f"{name} is missing from this laptop, so the wall is plain there. Open its pack.", True)

    def _show_wall_status(self) -> None:
        walls = self.walls
        self.wall_status.setText(walls.status if self.play else "")
        trouble = walls.covered or walls.placement.unplugged
        plain.set_role(self.wall_status, "bad" if trouble else "good" if walls.placement.screen else "quiet")
        screen = self._cover if walls.covered and self.settings.shared_screen else self.play or self._home
        if screen and screen is not self._screens.currentWidget():
            self._screens.setCurrentWidget(screen)
            screen.setFocus()

    # Quitting

    def quit(self) -> None:
        self.window.close()

    def _close_asked(self, event: QCloseEvent) -> None:
        if self.side.close():
            self.saving.once_safe(self._shut_down)
        event.setAccepted(self._shut)

    def _shut_down(self) -> None:
        self._leave_night()
        for drafts in self.window.findChildren(Drafts):
            drafts.flush()
        self.saving.stop()
        self.walls.placement.switch_off()
        if not self._shut:
            self._shut = True
            # If a warning came first, the close that raised it is long over.
            QTimer.singleShot(0, self, self.window.close)
