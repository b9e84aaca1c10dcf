"""The field in which a prompt's words are typed: in place on a card or a sheet, or in the prompt's panel."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tabletop.ui.kit import plain
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.prompts.kinds import Ask

_BARS, _KEYS = Qt.ScrollBarPolicy, Qt.KeyboardModifier


class PromptField(QPlainTextEdit):
    entered = Signal(str)
    dropped = Signal()
    stepped = Signal(int)  # Up or Down, while it filters a list

    def __init__(self, parent: QWidget, desk: Desk, in_place: bool) -> None:
        super().__init__(parent)
        self.ask: Ask | None = None
        self.filtering = False
        self._desk, self._in_place = desk, in_place
        self.textChanged.connect(self._keep_draft)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(1)
        self.hide()

    def begin(self, ask: Ask, filtering: bool = False) -> None:
        self.ask, self.filtering = ask, filtering
        self.setAccessibleName(ask.question)
        kind = ask.at.name if ask.at and ask.at.kind == "new card" else ""
        self.setPlaceholderText(f"New {kind.replace('hidden', 'hidden risk')}" if kind else "")
        plain.set_role(self, "blind" if ask.blind else kind and f"new {kind}")
        QCoreApplication.sendEvent(self, QEvent(QEvent.Type.StyleChange))  # the role changes the frame's width
        draft = "" if ask.refused else self._desk.drafts.get(self._desk.draft_key(ask.field))
        self.setPlainText(ask.refused or draft or ask.text)
        if draft or ask.page:  # the next letter must not replace them
            self.moveCursor(QTextCursor.MoveOperation.End)
        else:
            self.selectAll()
        self.setVerticalScrollBarPolicy(_BARS.ScrollBarAsNeeded if ask.page else _BARS.ScrollBarAlwaysOff)
        self.show()
        self.raise_()
        self.setFocus()

    def end(self) -> None:
        self.ask = None
        self.hide()
        self.clear()

    def _keep_draft(self) -> None:
        if self.ask and not self.filtering:
            text = self.toPlainText()
            worth_keeping = text != self.ask.text and any(map(str.isalpha, text))  # a number is not
            self._desk.drafts.put(
                self._desk.draft_key(self.ask.field), text if worth_keeping else "", self.ask.question
            )

    def finish(self) -> None:
        if self.ask:
            text = self.toPlainText().strip()
            self.entered.emit(text if self.ask.lines else " ".join(text.split()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dropped.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            shift, control = (bool(event.modifiers() & key) for key in (_KEYS.ShiftModifier, _KEYS.ControlModifier))
            if self.ask and self.ask.lines and (not control if self.ask.page else shift):
                self.insertPlainText("\n")
            else:
                self.finish()
        elif self.filtering and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(-1 if event.key() == Qt.Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)
        event.accept()  # typing never reaches the shortcuts

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """A click elsewhere keeps what was typed in place. A look at another window does not end it."""
        super().focusOutEvent(event)
        passing = (
            Qt.FocusReason.ActiveWindowFocusReason,
            Qt.FocusReason.PopupFocusReason,
            Qt.FocusReason.MenuBarFocusReason,
        )
        if self._in_place and event.reason() not in passing:
            self.finish()
