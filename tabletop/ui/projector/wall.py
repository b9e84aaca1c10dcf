"""The projector's window."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QMoveEvent, QScreen

from tabletop.audience.public import Hand, PublicBoard
from tabletop.ui.app import macos
from tabletop.ui.board.scene import BoardScene
from tabletop.ui.board.targets import Target
from tabletop.ui.board.view import BoardView
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.shapes import Mark
from tabletop.ui.projector.screens import put_on, screen_of

_WINDOW = QSize(960, 540)


class Wall(BoardView):
    """It opens no dialog and shows no tooltip. Keys that come to it go to the laptop."""

    key_pressed = Signal(QKeyEvent)
    double_clicked = Signal()
    moved = Signal()
    closed = Signal()

    def __init__(self, pictures: PictureLoader) -> None:
        super().__init__(BoardScene(laptop=False, pictures=pictures), "The wall")
        self.setWindowTitle("Tabletop: the wall")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(480, 270)
        self.resize(_WINDOW)

    def show_board(self, board: PublicBoard) -> None:
        if not isinstance(board, PublicBoard):
            raise TypeError("The wall shows only a public board")
        self.models.show(board)

    def show_hand(self, hand: Hand) -> None:
        self.board_scene.hold(hand)
        self.board_scene.mark({Target("card", hand.over): Mark(hot=True)} if hand.over else {})

    def show_on(self, screen: QScreen) -> None:
        """Fills a screen of its own, and asks for no focus."""
        self._start_afresh(alone=True)
        put_on(self, screen)
        self.set_filling(True)
        self.show()  # showFullScreen would take the focus

    def show_as_window(self) -> None:
        """An ordinary one, which the taskbar lists."""
        self._start_afresh(alone=False)
        self.resize(_WINDOW)
        self.show()

    def _start_afresh(self, *, alone: bool) -> None:
        self.hide()
        self.set_filling(False)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, alone)
        self.viewport().setCursor(Qt.CursorShape.BlankCursor if alone else Qt.CursorShape.ArrowCursor)

    @property
    def fills_screen(self) -> bool:
        return macos.is_filling(self) if macos.HERE else self.isFullScreen()

    def set_filling(self, fills: bool) -> None:
        if macos.HERE:
            macos.set_filling(self, fills, screen_of(self), _WINDOW)
        else:
            self.setWindowState(Qt.WindowState.WindowFullScreen if fills else Qt.WindowState.WindowNoState)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.closed.emit()
