"""Notices when typing that may be secret is cut short, by a stray click or F7, so that its rest is no narration."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication

from tabletop.ui.app.application import application
from tabletop.ui.laptop.prompts.field import PromptField

if TYPE_CHECKING:
    from tabletop.ui.laptop.shell.laptop import Laptop

_STILL_TYPING_MS = 8000
_ENDS_A_LINE = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class CutShort(QObject):
    """It sees each key and click before any widget does."""

    def __init__(self, app: "Laptop") -> None:
        super().__init__(app)
        self._app = app
        self._typed_at = 0  # in a field that is not for narration
        self._meant_at = 0
        application().focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window is self._app.window.windowHandle():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self._app.play:
            focus = QApplication.focusWidget()
            is_asked = isinstance(focus, PromptField) and not focus.filtering
            if event.key() in _ENDS_A_LINE:
                self._typed_at = self._meant_at = 0
            elif event.text().isalpha() and (is_asked or focus is self._app.play.side.memo):
                self._typed_at = event.timestamp()
        elif event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            clicked = self._app.window.childAt(event.position().toPoint())
            if isinstance(clicked, QAbstractButton):  # no stray click
                self._typed_at = 0
        return False

    def meant_a_secret(self, at: int) -> None:
        """Its key was pressed, though a question may have taken that for an answer."""
        self._meant_at = at

    def in_mid_sentence(self, at: int) -> bool:
        return _is_recent(self._typed_at, at)

    def may_be_secret(self, at: int) -> bool:
        return _is_recent(self._meant_at, at) or self.in_mid_sentence(at)


def _is_recent(then: int, now: int) -> bool:
    return 0 < then < now < then + _STILL_TYPING_MS
