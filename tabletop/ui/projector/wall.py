"""The projector's window."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent

from tabletop.audience.public import Hand, PublicBoard
from tabletop.ui.board.scene import BoardScene
from tabletop.ui.board.targets import Target
from tabletop.ui.board.view import BoardView
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.shapes import Mark


class Wall(BoardView):
    """It opens no dialog and shows no tooltip. It asks for no focus; keys that come anyway go to the laptop."""

    key_pressed = Signal(QKeyEvent)
    closed = Signal()

    def __init__(self, pictures: PictureLoader) -> None:
        super().__init__(BoardScene(laptop=False, pictures=pictures), "The wall")
        self.setWindowTitle("Tabletop: the wall")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setMinimumSize(480, 270)
        self.resize(960, 540)

    def show_board(self, board: PublicBoard) -> None:
        if not isinstance(board, PublicBoard):
            raise TypeError("The wall shows only a public board")
        self.models.show(board)

    def show_hand(self, hand: Hand) -> None:
        self.board_scene.hold(hand)
        self.board_scene.mark({Target("card", hand.over): Mark(hot=True)} if hand.over else {})

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.closed.emit()
