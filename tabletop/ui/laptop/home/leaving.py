"""Asks what to leave behind, when a campaign has gathered more than a night can hold."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QVBoxLayout, QWidget

from tabletop.rules.campaign import TooMany
from tabletop.ui import plain
from tabletop.ui.models.rows import ROW_ROLE

_TICKED, _CLEAR = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class Leaving(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._earlier: list[str] = []  # ticked among other kinds of thing
        self._things, self._over = "", 0
        self.advice, self.list = plain.label(wrap=True), plain.word_list("What stays behind")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._clicked)
        self.list.itemPressed.connect(self._pressed)
        self.list.itemChanged.connect(self._count)
        self._as_pressed = _CLEAR
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 22, 0)
        column.addWidget(self.advice)
        column.addWidget(self.list, 1)

    @property
    def _ticked_here(self) -> list[str]:
        items = (self.list.item(at) for at in range(self.list.count()))
        return [item.data(ROW_ROLE) for item in items if item.checkState() == _TICKED]

    @property
    def ticked(self) -> list[str]:
        return self._earlier + self._ticked_here

    def ask(self, too_many: TooMany) -> None:
        """Asked again about the same things, it keeps its list and its ticks."""
        if too_many.things == self._things:
            return
        self._earlier, self._things = self.ticked, too_many.things
        self._over = len(too_many.names) - too_many.most
        self.list.clear()
        for name in too_many.names:
            item = QListWidgetItem(" ".join(name[:300].split()))
            item.setData(ROW_ROLE, name)
            item.setCheckState(_CLEAR)
            self.list.addItem(item)
        self.list.setCurrentRow(0)
        self._count()

    def forget(self) -> None:
        self._earlier, self._things = [], ""
        self.list.clear()
        self.advice.clear()

    def _pressed(self, item: QListWidgetItem) -> None:
        self._as_pressed = item.checkState()

    def _clicked(self, item: QListWidgetItem) -> None:
        """A click anywhere on the row counts, and not only on its box."""
        item.setCheckState(_CLEAR if self._as_pressed == _TICKED else _TICKED)

    def _count(self) -> None:
        more = self._over - len(self._ticked_here)
        todo = f"Tick {more:,} more of these {self._things}." if more > 0 else "That is enough."
        self.advice.setText(f"{todo} What you leave stays in the earlier night, or in its adventure.")
