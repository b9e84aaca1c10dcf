"""Keeps the GM's window and the wall each on the right screen, as projectors come and go."""

import re
from math import hypot

from PySide6.QtCore import QObject, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.ui.projector.wall import Wall
from tabletop.words import Refusal

NO_SECOND_SCREEN = "There is no second screen. Extend the desktop onto the projector, or press F7 to share this one."
_BUILT_IN = re.compile(r"^(eDP|LVDS|DSI)|built-?in|internal|Color LCD", re.IGNORECASE)
_LAPTOP_MM = range(250, 470)  # diagonals, from 10 inches to 18


def built_in(screens: list[QScreen]) -> QScreen | None:
    """The laptop's own panel, if its name or its size tells which that is."""
    named = [screen for screen in screens if _BUILT_IN.search(screen.name())]
    sized = [screen for screen in screens if _is_laptop_sized(screen.physicalSize())]
    return next((found[0] for found in (named, sized) if len(found) == 1), None)


def _is_laptop_sized(size: QSizeF) -> bool:
    """A panel reports whole millimetres. For a projector that reports none, Qt makes a size up from its pixels."""
    reported = size.width().is_integer() and size.height().is_integer()
    return reported and round(hypot(size.width(), size.height())) in _LAPTOP_MM


class Placement(QObject):
    """Screens are held by name: Qt deletes a QScreen under whoever keeps one."""

    changed = Signal()

    def __init__(self, wall: Wall, laptop: QWidget, preferred: str) -> None:
        super().__init__(laptop)
        self.wall, self.laptop, self.preferred = wall, laptop, preferred
        self.wanted = False
        self.screen = ""  # where it is full screen
        self.unplugged = False
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._screens_changed)
        app.screenRemoved.connect(self._screen_removed)
        wall.closed.connect(self.switch_off)

    def seat_laptop(self, remembered: str) -> None:
        """Puts the GM's window on the screen of that name, or else on the laptop's own panel."""
        screens = QGuiApplication.screens()
        screen = next((screen for screen in screens if screen.name() == remembered), None) or built_in(screens)
        if screen and screen is not self._own_screen():
            shown = self.laptop.isVisible()
            self.laptop.hide()
            self.laptop.setWindowState(Qt.WindowState.WindowNoState)
            self.laptop.setScreen(screen)
            self.laptop.setGeometry(screen.availableGeometry())
            if shown:
                self.laptop.showMaximized()
                self.laptop.activateWindow()

    @property
    def laptop_screen(self) -> str:
        """The GM's screen beside a wall, where nothing but its name could tell it from the projector next time."""
        return self._own_screen().name() if self.screen and not built_in(QGuiApplication.screens()) else ""

    def swap(self) -> tuple[str, str]:
        """Gives the names of the GM's screen and the wall's, as they now are. Raises Refusal."""
        others, own = self.other_screens(), self._own_screen().name()
        if not others:
            raise Refusal(NO_SECOND_SCREEN)
        other, self.preferred, self.screen = self.screen or others[0], own, ""
        self.wall.hide()
        self.seat_laptop(other)
        self._place()
        return other, own

    def _own_screen(self) -> QScreen:
        return QGuiApplication.screenAt(self.laptop.geometry().center()) or QGuiApplication.primaryScreen()

    def other_screens(self) -> list[str]:
        return [screen.name() for screen in self._other_screens()]

    def _other_screens(self) -> list[QScreen]:
        """A mirror of the laptop's screen is no second screen."""
        own = self._own_screen()
        return [screen for screen in QGuiApplication.screens() if not screen.geometry().intersects(own.geometry())]

    @property
    def status(self) -> str:
        if not self.wanted:
            return "off"
        return "unplugged" if self.unplugged else f"live on {self.screen}" if self.screen else "in a window"

    def switch_on(self, preferred: str = "") -> None:
        self.wanted, self.unplugged, self.preferred = True, False, preferred or self.preferred
        self._place()

    def switch_off(self) -> None:
        self.wanted, self.screen = False, ""
        self.wall.hide()
        self.changed.emit()

    def _screen_removed(self, screen: QScreen) -> None:
        # At once, or the window manager moves it over the GM's window.
        if screen.name() == self.screen:
            self.wall.hide()
            self.screen, self.unplugged = "", True
        self._screens_changed()

    def _screens_changed(self) -> None:
        QTimer.singleShot(0, self, self._place)

    def _place(self) -> None:
        if not self.wanted:
            return
        others, active = self._other_screens(), QApplication.activeWindow()
        screen = next((screen for screen in others if screen.name() == self.preferred), others[0] if others else None)
        if screen and (screen.name() != self.screen or not self.wall.isVisible()):
            self.wall.hide()
            self.wall.setWindowState(Qt.WindowState.WindowNoState)
            self.wall.setScreen(screen)
            self.wall.setGeometry(screen.geometry())  # without this, full screen lands on the laptop
            self.wall.setWindowState(Qt.WindowState.WindowFullScreen)
            self.wall.show()  # showFullScreen would take the focus
            self.screen, self.unplugged = screen.name(), False
        elif not screen and not self.unplugged and (self.screen or not self.wall.isVisible()):
            self.screen = ""
            self.wall.setWindowState(Qt.WindowState.WindowNoState)
            self.wall.resize(960, 540)
            self.wall.show()
            self.laptop.raise_()
        if active and active is not self.wall:
            active.activateWindow()  # some systems hand a new window the focus, whatever it asks
        self.wall.viewport().setCursor(Qt.CursorShape.BlankCursor if self.screen else Qt.CursorShape.ArrowCursor)
        self.changed.emit()
