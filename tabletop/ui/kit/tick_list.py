"""Lines under headings, each of which a click or Space ticks in or out."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from tabletop.limits import MAX_TEXT
from tabletop.ui.kit import theme


class Tick(NamedTuple):
    heading: str
    words: str
    on: bool


class TickList(QListWidget):
    """It only asks: a box changes when the ticks are shown again."""

    ticked = Signal(str, bool)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        look = theme.current()
        self.setStyleSheet(f"""
            QListView::item {{ padding: 3px 0; }}
            QListView::item:selected {{ background: {look.chip}; color: {look.text}; }}""")
        self._rows: list[tuple[str, str]] = []
        self._items: list[QListWidgetItem] = []
        self.itemClicked.connect(self._ask)

    def show_ticks(self, ticks: list[Tick]) -> None:
        rows = [(tick.heading, tick.words) for tick in ticks]
        if rows != self._rows:  # otherwise the list keeps its place
            self._rows, self._items = rows, []
            self.clear()
            for at, (heading, words) in enumerate(rows):
                if heading != (rows[at - 1][0] if at else ""):
                    title = QListWidgetItem(heading, self)
                    title.setFlags(Qt.ItemFlag.NoItemFlags)
                    title.setFont(theme.font(15, theme.BOLD))
                    title.setForeground(QColor(theme.current().prize))
                self._items.append(QListWidgetItem(" ".join(words[:MAX_TEXT].split()), self))
                self._items[-1].setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
        for item, tick in zip(self._items, ticks, strict=True):
            item.setCheckState(Qt.CheckState.Checked if tick.on else Qt.CheckState.Unchecked)

    def _ask(self, item: QListWidgetItem) -> None:
        if item.flags() & Qt.ItemFlag.ItemIsEnabled:
            self.ticked.emit(self._rows[self._items.index(item)][1], item.checkState() != Qt.CheckState.Checked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentItem():
            self._ask(self.currentItem())
        else:
            super().keyPressEvent(event)
