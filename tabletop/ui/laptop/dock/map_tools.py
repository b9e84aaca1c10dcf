"""The map's tools, which take the slots' place while a picture is open."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.ui.desk.maps import Tool
from tabletop.ui.kit import shapes
from tabletop.ui.laptop.dock.offers import Actions
from tabletop.ui.laptop.dock.tile import Caption, Tile

_TOOLS = {"point": "point", "uncover": "eye", "cover": "hatch", "zoom": "zoom", "turn": "reroll"}  # with their icons


class MapTools(QWidget):
    def __init__(self, parent: QWidget, actions: Actions) -> None:
        super().__init__(parent)
        self.setAccessibleName("The map's tools")
        self.tiles = {tool: Tile(self) for tool in _TOOLS}
        for tool, tile in self.tiles.items():
            tile.clicked.connect(lambda _=False, tool=tool: actions.run(f"map {tool}"))
        self.hide()

    def show_tool(self, chosen: Tool) -> None:
        for tool, tile in self.tiles.items():
            tile.show_caption(Caption(tool.capitalize(), icon=_TOOLS[tool], chosen=tool == chosen))

    def resizeEvent(self, event: QResizeEvent) -> None:
        cells = shapes.grid(QRectF(self.rect()), len(_TOOLS), len(_TOOLS), 8)
        for tile, cell in zip(self.tiles.values(), cells, strict=True):
            tile.setGeometry(cell.toRect())
