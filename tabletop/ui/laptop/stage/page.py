"""The page on which long notes are written."""

from zlib import crc32

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from tabletop.ui.kit import theme
from tabletop.ui.laptop.prompts.kinds import Ask
from tabletop.ui.laptop.prompts.runner import FlowRunner


class WritingPage(QPlainTextEdit):
    """Enter starts a line, and Ctrl+Enter ends the page. One that is left keeps a draft, which returns to it."""

    def __init__(self, runner: FlowRunner) -> None:
        super().__init__()
        self.ask: Ask | None = None
        self._runner = runner
        self._drafts = runner.desk.drafts
        self.setProperty("role", "writing")
        self.setFont(theme.font(18))
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._keep_draft)

    @property
    def draft_key(self) -> str:
        """A draft returns only to the text that it began from, so it never undoes a later change."""
        return f"page:{self.ask.page}:{crc32(self.ask.text.encode())}" if self.ask else ""

    def has_words(self) -> bool:
        return self.ask is not None and self.toPlainText() != self.ask.text

    def show_ask(self, ask: Ask | None) -> None:
        if ask is self.ask:
            return
        self.ask = ask
        self.setAccessibleName(ask.question if ask else "")
        self.setPlainText((ask.refused or self._drafts.get(self.draft_key) or ask.text) if ask else "")
        self.moveCursor(QTextCursor.MoveOperation.End)

    def _keep_draft(self) -> None:
        if self.ask:
            self._drafts.put(self.draft_key, self.toPlainText() if self.has_words() else "")

    def finish(self) -> None:
        text = self.toPlainText().strip()
        self._drafts.put(self.draft_key, "")
        self.show_ask(None)
        self._runner.answer(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape:
            self._runner.cancel()
        elif is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.finish()
        else:
            super().keyPressEvent(event)
        event.accept()
