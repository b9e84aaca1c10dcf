"""The line under a list that adds to it."""

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from tabletop.ui.prepare import cells, lists
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.fields import Field
from tabletop.ui.prepare.inputs import ENTER, Growing, share_undo
from tabletop.words import Refusal


class AddLine(Growing):
    """Enter adds what it holds. So does pasting several lines, or leaving it."""

    def __init__(self, edits: Edits, field: Field, model: cells.CellsModel) -> None:
        super().__init__(field.hint, 1, 6)
        self._edits, self._field, self._model = edits, field, model
        self._list = (edits.path, model.at)
        self.setAccessibleName(f"Add {field.label.lower()}")
        self.setStyleSheet(self.styleSheet() + "QTextEdit:!focus { border-style: dashed; }")
        share_undo(self)
        edits.settling.connect(self.submit)
        self.document().contentsChanged.connect(self._own_up)

    def _own_up(self) -> None:
        if bool(self.toPlainText().strip()) != (self in self._edits.half_typed):
            self._edits.half_typed ^= {self}
            self._edits.status_changed.emit()

    def follow(self) -> None:
        """Text that was refused waits with its list."""
        if self._list != (self._edits.path, self._model.at):
            self._list = (self._edits.path, self._model.at)
            self.show_value(self._edits.refused.get(self._list, ""))

    def submit(self) -> None:
        edits, at, text = self._edits, self._model.at, self.toPlainText()
        if text.strip() and edits.refused.get(self._list) == text and not self.hasFocus():
            return
        edits.refused.pop(self._list, None)
        if not text.strip() or edits.document is None:
            edits.status_changed.emit()
            return
        self.clear()
        try:
            new = self._field.read(text, edits.document, edits.get(at[:-1]))
            if not new or lists.insert(edits, at, new):
                return
        except Refusal as refusal:
            edits.said.emit(str(refusal), True)
        edits.refused[self._list] = text
        self.insertPlainText(text)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(source.text())
        if len(source.text().strip().splitlines()) > 1:
            self.submit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.submit()
        elif event.key() == Qt.Key.Key_Up and not self.toPlainText():
            self.focusPreviousChild()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.submit()
