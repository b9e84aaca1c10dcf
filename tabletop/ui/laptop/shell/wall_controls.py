"""The GM's say over the wall and the look of things: everything in the Projector menu that is not a step."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.storage.settings import Settings
from tabletop.ui import theme
from tabletop.ui.application import application
from tabletop.ui.board.scene import Staging
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import Choice, Flow
from tabletop.ui.projector.placement import Placement
from tabletop.ui.projector.wall import Wall
from tabletop.words import Refusal

_SWITCHES = {"motion": "motion", "gentle": "gentle", "odds": "odds_on_wall", "shared": "shared_screen"}
_THEMES = {"light wall": "wall_theme", "light laptop": "theme"}
_DIALS = {
    "larger": ("text_size", 10),
    "smaller": ("text_size", -10),
    "wider margin": ("margin", 1),
    "narrower margin": ("margin", -1),
}
_RANGES = {"text_size": (70, 160), "margin": (0, 10)}


class WallControls(QObject):
    changed = Signal()  # what the status line says
    settings_changed = Signal()
    told = Signal(str)

    def __init__(self, laptop: QWidget, settings: Settings) -> None:
        super().__init__(laptop)
        self.settings, self.wall = settings, Wall()
        self.placement = Placement(self.wall, laptop, settings.screen)
        self.placement.changed.connect(self.changed)
        self.covered, self._playing = False, False
        self._apply()

    @property
    def handlers(self) -> dict[str, Callable[[], Flow | None]]:
        found: dict[str, Callable[[], Flow | None]] = {
            "cover": self._cover,
            "wall": self._switch_wall,
            "screen": self._choose_screen,
            "full screen": self.wall.toggle_full_screen,
        }
        return found | {name: lambda name=name: self._set(name) for name in (*_SWITCHES, *_THEMES, *_DIALS)}

    @property
    def ticks(self) -> dict[str, bool]:
        return (
            {name: getattr(self.settings, setting) for name, setting in _SWITCHES.items()}
            | {name: getattr(self.settings, setting) == "light" for name, setting in _THEMES.items()}
            | {"cover": self.covered, "wall": self.placement.wanted}
        )

    @property
    def status(self) -> str:
        if self.covered:
            return "Wall covered: F9 uncovers it"
        return "Shared screen: no secrets" if self.settings.shared_screen else f"Projector: {self.placement.status}"

    def set_playing(self, playing: bool) -> None:
        """Between nights the wall stays where it is, covered."""
        self._playing = playing
        if playing and not self.placement.wanted:
            self._follow_sharing()
        self._apply()

    def _follow_sharing(self) -> None:
        """On a shared screen, a wall with no screen of its own would only cover the board."""
        in_the_way = self.settings.shared_screen and not self.placement.other_screens()
        self.placement.switch_off() if in_the_way else self.placement.switch_on()

    def _cover(self) -> None:
        self.covered = not self.covered
        self._apply()

    def _switch_wall(self) -> None:
        self.placement.switch_off() if self.placement.wanted else self.placement.switch_on()

    def _choose_screen(self) -> Flow:
        names = self.placement.other_screens()
        if not names:
            raise Refusal(
                "There is no second screen. Extend the desktop onto the projector, or press F7 to share this one."
            )
        self.settings.screen = yield from asking.pick(
            "The wall goes on", asking.keyed(Choice(x, x) for x in names), row=False
        )
        self.placement.switch_on(self.settings.screen)
        self.settings_changed.emit()

    def _set(self, name: str) -> None:
        settings = self.settings
        if name in _SWITCHES:
            setattr(settings, _SWITCHES[name], not getattr(settings, _SWITCHES[name]))
        elif name in _THEMES:
            setattr(settings, _THEMES[name], "dark" if getattr(settings, _THEMES[name]) == "light" else "light")
        else:
            setting, step = _DIALS[name]
            low, high = _RANGES[setting]
            setattr(settings, setting, max(low, min(high, getattr(settings, setting) + step)))
        if name == "shared" and self._playing:
            self._follow_sharing()
        self._apply()
        self.settings_changed.emit()
        if name in _DIALS:
            self.told.emit(
                f"The wall's {setting.replace('_', ' ')} is {getattr(settings, setting)}%, of {low} to {high}."
            )

    def _apply(self) -> None:
        settings = self.settings
        if theme.current() is not theme.THEMES[settings.theme]:
            theme.dress(application(), theme.THEMES[settings.theme])
        look, covered = theme.THEMES[settings.wall_theme], self.covered or not self._playing
        self.wall.board_scene.stage(
            Staging(look, settings.text_size / 100, settings.margin / 100, settings.motion, covered)
        )
        self.changed.emit()
