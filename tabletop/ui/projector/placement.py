"""Keeps the wall on the right screen as projectors come and go."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.ui.projector.wall import Wall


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

    def other_screens(self) -> list[str]:
        return [screen.name() for screen in self._other_screens()]

    def _other_screens(self) -> list[QScreen]:
        """A mirror of the laptop's screen is no second screen."""
        own = QGuiApplication.screenAt(self.laptop.geometry().center()) or QGuiApplication.primaryScreen()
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
