"""What earlier nights left open. It has the stage while the wall says “Previously”."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.audience.loose_ends import loose_ends
from tabletop.audience.story import Line
from tabletop.rules.state import Night
from tabletop.ui.kit import plain
from tabletop.ui.laptop.side.line_list import LineList


class LooseEnds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.list = LineList("Loose ends", "Nothing was left open.", follow=False)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 16, 14, 14)
        column.addWidget(plain.label("LOOSE ENDS · ONLY YOU SEE THIS", "secret"))
        column.addWidget(self.list, 1)

    def show_night(self, night: Night) -> None:
        self.list.show_lines([Line((0, at), text, "note", secret=True) for at, text in enumerate(loose_ends(night))])
