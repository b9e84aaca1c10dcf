"""The cards and the dice as lists, for a screen reader."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from tabletop.audience.public import Board
from tabletop.ui.board.targets import Target
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.models.board import card_words, die_words
from tabletop.ui.models.rows import ROW_ROLE, RowsModel


class Outline(QFrame):
    activated = Signal(object)  # a Target

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "drawer")
        self._cards = RowsModel(card_words)
        self._dice = RowsModel(die_words)
        self.lists = (KeylessList("Cards"), KeylessList("Dice"))
        column = QVBoxLayout(self)
        self.lists[0].setModel(self._cards)
        self.lists[1].setModel(self._dice)
        for view, kind in zip(self.lists, ("card menu", "die"), strict=True):
            view.setWordWrap(True)
            view.setSelectionMode(view.SelectionMode.SingleSelection)
            view.doubleClicked.connect(lambda at, kind=kind: self.activated.emit(Target(kind, at.data(ROW_ROLE).id)))
            column.addWidget(view)
        self.setTabOrder(*self.lists)

    def show_board(self, board: Board) -> None:
        self._cards.set_rows(board.cards)
        self._dice.set_rows(board.dice)
