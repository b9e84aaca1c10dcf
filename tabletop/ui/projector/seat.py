"""Which screen the GM's window is on, and moving it to another."""

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QMoveEvent, QScreen
from PySide6.QtWidgets import QWidget

from tabletop.ui.projector.curtain import Curtain
from tabletop.ui.projector.screens import named, on_wayland, screen_of

_SETTLE_MS = 250
_FRAME = QMargins(40, 40, 40, 40)  # if its frame would stick out of the screen, Openbox chooses another


class Seat(QObject):
    """Where a program may place its own windows. The system has the last word, so the window's landing is checked."""

    moved = Signal()  # by the system's choice
    known = True

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        self.curtain = Curtain(window)
        self.curtain.waved_aside.connect(self._arrive)
        self._wanted = ""  # the screen that it is on its way to
        self._was_shown = False  # when it set out
        window.winId()
        window.windowHandle().installEventFilter(self)

    def move_to(self, screen: QScreen) -> None:
        shown = self.window.isVisible()
        if shown and screen is screen_of(self.window):
            return
        self._wanted = screen.name()
        self._was_shown = shown
        self.window.hide()
        self._ask_for(screen)
        if shown:
            self.window.showMaximized()
            self.window.activateWindow()

    def _ask_for(self, screen: QScreen) -> None:
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.setScreen(screen)
        self.window.setGeometry(screen.availableGeometry().marginsRemoved(_FRAME))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Hears where the window is before it is first painted, and then of each move until it has arrived."""
        if not self._wanted:
            return False
        if self.known and event.type() == QEvent.Type.Expose and self.window.windowHandle().isExposed():
            self._check_landing()
        elif not self.known and isinstance(event, QMoveEvent) and self._is_wanted(event.pos()):
            self._arrive()
        return False

    def _is_wanted(self, corner: QPoint) -> bool:
        """Whether the window, with its corner there, is on the screen that it was sent to, or that screen has gone."""
        screen = named(self._wanted)
        return screen is None or screen.geometry().contains(QRect(corner, self.window.size()).center())

    def _check_landing(self) -> None:
        if len(QGuiApplication.screens()) == 1 or self._is_wanted(self.window.windowHandle().position()):
            self._wanted = ""
            if self._was_shown and not self.window.isMaximized():  # a busy system answered the two requests out of turn
                QTimer.singleShot(0, self, self.window.showMaximized)
            return
        self.known = False
        self.curtain.draw()
        QTimer.singleShot(0, self, self._ask_again)

    def _ask_again(self) -> None:
        """A system that chooses where a window opens may still let it move."""
        if screen := named(self._wanted):
            self._ask_for(screen)
            self.window.showMaximized()

    def _arrive(self) -> None:
        self.known = True
        self._wanted = ""
        self.curtain.lift()
        QTimer.singleShot(0, self, self.moved.emit)  # the widget has yet to hear of the move


class WaylandSeat(Seat):
    """The compositor chooses the screen, and says which only after the window is up.

    A program may name a screen only to fill it. So the window moves by filling the other screen for a moment.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.known = False
        self._filling = False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._settled)
        window.windowHandle().screenChanged.connect(lambda: self._settling.start())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.known and event.type() == QEvent.Type.Expose:
            self._settling.start()
        return False

    def move_to(self, screen: QScreen) -> None:
        self.known, self._wanted = False, screen.name()
        if len(QGuiApplication.screens()) > 1:
            self.curtain.draw()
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
            self._arrive()


def seat_of(window: QWidget) -> Seat:
    return WaylandSeat(window) if on_wayland() else Seat(window)
