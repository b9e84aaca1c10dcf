"""Which screen the GM's window is on, and moving it to another."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QWidget

from tabletop.ui.projector.screens import named, on_wayland, screen_of

_SETTLE_MS = 250


class Seat(QObject):
    """Where a program may place its own windows."""

    moved = Signal()  # by the system's choice
    known = True

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window

    def move_to(self, screen: QScreen) -> None:
        if screen is not screen_of(self.window):
            shown = self.window.isVisible()
            self.window.hide()
            self.window.setWindowState(Qt.WindowState.WindowNoState)
            self.window.setScreen(screen)
            self.window.setGeometry(screen.availableGeometry())
            if shown:
                self.window.showMaximized()
                self.window.activateWindow()


class WaylandSeat(Seat):
    """The compositor chooses the screen, and says which only after the window is up.

    A program may name a screen only to fill it. So the window moves by filling the other screen for a moment.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.known, self._wanted, self._filling = False, "", False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._settled)
        window.winId()
        window.windowHandle().installEventFilter(self)
        window.windowHandle().screenChanged.connect(lambda: self._settling.start())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.known and event.type() == QEvent.Type.Expose:
            self._settling.start()
        return False

    def move_to(self, screen: QScreen) -> None:
        self.known, self._wanted = False, screen.name()
        self._settled()

    def _settled(self) -> None:
        if not self.window.windowHandle().isExposed():
            return
        screen, self._wanted = named(self._wanted), ""
        if screen and screen is not screen_of(self.window):
            self._filling = True
            self.window.windowHandle().setScreen(screen)
            self.window.showFullScreen()
            self._settling.start()
        elif self._filling:
            self._filling = False
            self.window.showMaximized()
            self._settling.start()
        else:
            self.known = True
            self.moved.emit()


def seat_of(window: QWidget) -> Seat:
    return WaylandSeat(window) if on_wayland() else Seat(window)
