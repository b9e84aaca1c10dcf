"""What earlier nights left open. It lies over the free part of the board while the wall says “Previously”."""

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from tabletop.audience.loose_ends import loose_ends
from tabletop.audience.story import Line
from tabletop.ui.kit import plain
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.play.line_list import LineList


class LooseEnds(QFrame):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.setProperty("role", "ahead")
        self.list = LineList("Loose ends", "Nothing was left open.", follow=False)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 10, 10, 10)
        column.addWidget(plain.label("LOOSE ENDS · ONLY YOU SEE THIS", "secret"))
        column.addWidget(self.list, 1)
        self.hide()

    def refresh(self) -> None:
        shown = self._desk.looking_back
        self.setVisible(shown)
        texts = loose_ends(self._desk.night) if shown else []
        self.list.show_lines([Line((0, at), text, "note", secret=True) for at, text in enumerate(texts)])
