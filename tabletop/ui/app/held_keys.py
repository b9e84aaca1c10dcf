"""The one guard against a key that is held too long: it acts once, unless repeating is its job."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QWindow
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

_K = Qt.Key
_MOVING = (_K.Key_Left, _K.Key_Right, _K.Key_Up, _K.Key_Down, _K.Key_Tab)
_PAGING = (_K.Key_PageUp, _K.Key_PageDown)  # in play they are a clicker's, and must not run through the night
_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)


class HeldKeys(QObject):
    """It stands on each window, where a key passes before any shortcut or widget sees it."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        # A busy X server's repeats are not marked, but each has the time of the release before it.
        self.reads_times = app.platformName() == "xcb"
        self._released: tuple[int, int] | None = None
        self._first_heard_by: QWidget | None = None
        app.focusWindowChanged.connect(self.watch)

    def watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            # Keys that have been through a screen reader have lost their time.
            self._released = (event.key(), event.timestamp()) if event.timestamp() else None
            return False
        focus = QApplication.focusWidget()
        if not event.isAutoRepeat() and not (self.reads_times and self._released == (event.key(), event.timestamp())):
            self._first_heard_by = focus
            return False
        if focus is self._first_heard_by and _may_repeat(event, focus):
            return False
        event.accept()  # which also keeps it from the shortcuts
        return True


def _may_repeat(event: QKeyEvent, focus: QWidget | None) -> bool:
    if event.key() in _MOVING or any(
        map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
    ):
        return True
    if event.key() in _PAGING:
        return isinstance(focus, QAbstractItemView | QPlainTextEdit | QTextEdit)
    if isinstance(focus, QLineEdit) and not focus.text():  # on play's empty line, a key is a move
        return False
    if isinstance(focus, QLineEdit | QPlainTextEdit | QTextEdit | QAbstractSpinBox):
        return event.key() in (_K.Key_Backspace, _K.Key_Delete) or (event.text().isprintable() and bool(event.text()))
    return False
