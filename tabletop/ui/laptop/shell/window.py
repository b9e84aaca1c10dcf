"""The GM's window. It needs so little that a launch can paint the board in it before the controls are loaded."""

from PySide6.QtCore import QEventLoop, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QWidget

from tabletop.audience.advice import advice
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.play.board import DeskBoard

# The room around the board.
MENU_HEIGHT, SHEETS_WIDTH, STORY_WIDTH, BAR_HEIGHT = 31, 240, 272, 74
_PATIENCE_MS = 500  # a window on another desktop is never painted


class Window(QMainWindow):
    key_pressed = Signal(QKeyEvent)
    close_asked = Signal(QCloseEvent)
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tabletop")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.resize(1366, 768)

    def show_board_first(self, desk: Desk) -> None:
        """Returns once it is painted, in the place that it will keep. Keys and clicks wait for the controls."""
        board, around = DeskBoard(), QWidget()
        row = QHBoxLayout(around)
        row.setContentsMargins(SHEETS_WIDTH, MENU_HEIGHT, STORY_WIDTH, BAR_HEIGHT)
        row.addWidget(board)
        self.setCentralWidget(around)
        self.showMaximized()
        board.show_night(desk, advice(desk.night))
        waiting = QEventLoop()
        self.painted.connect(waiting.quit)
        QTimer.singleShot(_PATIENCE_MS, waiting, waiting.quit)
        waiting.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_asked.emit(event)
