"""The parts of a page that make a story branch. They stay folded away until the scenario uses one, or the GM asks."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tabletop.prep.address import Address
from tabletop.prep.document import has_branches
from tabletop.ui.kit import plain
from tabletop.ui.prepare import fields
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.form import Form
from tabletop.ui.prepare.layouts import column, framed
from tabletop.ui.prepare.picture_edits import PictureEdits


class ListWithPanel(QWidget):
    """A list, and under it the other fields of its chosen item."""

    def __init__(
        self, edits: Edits, pictures: PictureEdits, field: fields.Field, rows: fields.Rows, at: Address
    ) -> None:
        super().__init__()
        self._edits = edits
        self._key = field.key
        self._list = Form(edits, [[field]], at)
        self._item = Form(edits, rows, (*at, field.key, 0), pictures)
        self.panel = framed("prompt")
        column(self.panel, 10).addWidget(self._item)
        layout = column(self, spacing=10)
        layout.addWidget(self._list)
        layout.addWidget(self.panel)

    def follow(self, at: Address) -> None:
        self._list.follow(at)
        chosen = self._edits.at[: len(at) + 2]
        is_chosen = chosen[:-1] == (*at, self._key)
        if is_chosen:
            self._item.follow(chosen)
        self.panel.setVisible(is_chosen)

    def focus_first(self) -> None:
        self._list.focus_first()


class Folded(QWidget):
    """Shows a link in place of its parts."""

    def __init__(self, edits: Edits, offer: str, *parts: Form | ListWithPanel) -> None:
        super().__init__()
        self._edits = edits
        self._parts = parts
        self._asked_in: Path | None = None
        self._link = plain.button(f"+ {offer}", self._unfold, "link")
        self._link.setAccessibleName(offer)
        layout = column(self, spacing=10)
        layout.addWidget(self._link, 0, Qt.AlignmentFlag.AlignLeft)
        for part in parts:
            layout.addWidget(part)

    @property
    def is_open(self) -> bool:
        return self._asked_in == self._edits.path or has_branches(self._edits.get(()))

    def _unfold(self) -> None:
        self._asked_in = self._edits.path
        self._edits.changed.emit()
        self._parts[-1].focus_first()

    def follow(self, at: Address) -> None:
        is_open = self.is_open
        if is_open:
            self._asked_in = self._edits.path  # or removing the last way would take the list from under the cursor
        self.setVisible(is_open or fields.scenario(self._edits.get(())))
        self._link.setVisible(not is_open)
        for part in self._parts:
            part.setVisible(is_open)
            part.follow(at)
