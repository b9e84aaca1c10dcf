"""The map in the GM's hand: which it is, the tool, and what the hand does before it is a step."""

from typing import Literal

from PySide6.QtCore import QObject, Signal

from tabletop.areas import WHOLE, Area
from tabletop.audience.public import Pointing

Tool = Literal["point", "uncover", "cover", "zoom"]


class MapInHand(QObject):
    changed = Signal()
    pointed = Signal(object)  # a Pointing, for the wall

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tool: Tool = "point"
        self.unshown = ""  # a picture that has the stage and not the wall
        self.area: Area = WHOLE  # of that one
        self.pointing = Pointing()

    def choose(self, tool: Tool) -> None:
        self.tool = tool
        self.point(Pointing())
        self.changed.emit()

    def take_up(self, picture: str, area: Area = WHOLE, tool: Tool = "cover") -> None:
        """Gives the stage to a picture, for the GM alone."""
        self.unshown = picture
        self.area = area
        self.choose(tool)

    def put_down(self) -> None:
        """The tool is the harmless one again, so that no map is uncovered by a drag that meant to point."""
        self.unshown = ""
        self.tool = "point"

    def point(self, pointing: Pointing) -> None:
        if pointing != self.pointing:
            self.pointing = pointing
            self.pointed.emit(pointing)
