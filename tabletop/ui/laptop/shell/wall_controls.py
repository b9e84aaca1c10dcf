"""The GM's say over the wall and the look of things: everything in the Projector menu that is not a step."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.audience.public import PublicBoard
from tabletop.storage.personal.settings import Settings
from tabletop.storage.pictures import picture_file
from tabletop.ui.app.application import application
from tabletop.ui.app.staging import wall_staging
from tabletop.ui.kit import theme, voice
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import Choice, Flow
from tabletop.ui.laptop.shell.wall_settings import RANGES, WallSettings
from tabletop.ui.projector.placement import NO_SECOND_SCREEN, Placement
from tabletop.ui.projector.wall import Wall
from tabletop.words import Refusal


class WallControls(QObject):
    changed = Signal()  # what the status line says
    settings_changed = Signal()
    told = Signal(str)

    def __init__(self, laptop: QWidget, settings: Settings) -> None:
        super().__init__(laptop)
        self._laptop = laptop
        self.pane: WallSettings | None = None
        self.pictures = PictureLoader(picture_file)
        self.settings, self.wall = settings, Wall(self.pictures)
        self.placement = Placement(self.wall, laptop, settings.screen)
        self.placement.seat_laptop(settings.laptop_screen)
        self.placement.changed.connect(self.changed)
        self.covered, self._playing, self._casting = False, False, False
        self._apply()

    @property
    def status(self) -> str:
        if self.covered:
            return "Wall covered: F9 uncovers it"
        return "Shared screen: no secrets" if self.settings.shared_screen else self.placement.status

    def set_playing(self, playing: bool) -> None:
        """Between nights a projector shows a calm picture, and never the desktop."""
        self._playing, self._casting = playing, False
        self.pictures.forget()
        if not self.placement.wanted and (playing or self.placement.other_screens()):
            self._follow_sharing()
        self._apply()

    def show_cast(self, board: PublicBoard | None) -> None:
        """Between nights, in place of the calm picture, until None."""
        if not self._playing:
            self._casting = board is not None
            self.wall.show_board(board or PublicBoard())
            self._apply()

    def _follow_sharing(self) -> None:
        """On a shared screen, a wall with no screen of its own would only cover the board."""
        in_the_way = self.settings.shared_screen and not self.placement.other_screens()
        self.placement.switch_off() if in_the_way else self.placement.switch_on()

    def toggle_cover(self) -> None:
        self.covered = not self.covered
        voice.say("The wall is covered" if self.covered else "The wall is uncovered")
        self._apply()

    def choose_screen(self) -> Flow:
        names = self.placement.other_screens()
        if not names:
            raise Refusal(NO_SECOND_SCREEN)
        choices = asking.keyed(Choice(name, name) for name in names)
        self.use_screen((yield from asking.pick("The wall goes on", choices, row=False)))

    def use_screen(self, name: str) -> None:
        self.settings.screen = name
        self.placement.switch_on(name)
        self.settings_changed.emit()

    def show_settings(self) -> None:
        self.pane = self.pane or WallSettings(self._laptop, self)
        self.pane.show()
        self.pane.activateWindow()

    def swap_screens(self) -> None:
        self.settings.laptop_screen, self.settings.screen = self.placement.swap()
        self.settings_changed.emit()

    def set(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        if setting == "shared_screen":
            voice.say("Shared screen: no secrets" if value else "The secrets show again")
            if self._playing:
                self._follow_sharing()
        self._apply()
        self.settings_changed.emit()

    def turn(self, setting: str, by: int) -> None:
        low, high = RANGES[setting]
        value = max(low, min(high, getattr(self.settings, setting) + by))
        self.set(setting, value)
        self.told.emit(f"The wall's {setting.replace('_', ' ')} is {value}%, of {low} to {high}.")

    def _apply(self) -> None:
        settings = self.settings
        if theme.current() is not theme.THEMES[settings.theme]:
            theme.dress(application(), theme.THEMES[settings.theme])
        resting = not (self._playing or self._casting)
        self.wall.board_scene.stage(wall_staging(settings)._replace(covered=self.covered, resting=resting))
        self.changed.emit()
