"""What a screen reader is told. All that one key brings is said at once, as a later saying cuts an earlier short."""

import sys
from functools import cache

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.words import stopped

_unsaid: list[str] = []


def listening() -> bool:
    return QAccessible.isActive()


def say(words: str, first: bool = False) -> None:
    if words and listening():
        _unsaid.insert(0 if first else len(_unsaid), stopped(words))
        _pause().start()


@cache
def _pause() -> QTimer:
    """Long enough for a move of the focus to be told first."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    timer = QTimer(app, singleShot=True, interval=60)
    timer.timeout.connect(speak)
    app.focusChanged.connect(_forget)
    return timer


def _forget(left: QWidget | None, _: QWidget | None) -> None:
    """Or the old words would be said again when the focus returns."""
    if left and left.property("spoken"):
        left.setAccessibleDescription("")


def speak() -> None:
    words, focus = " ".join(dict.fromkeys(_unsaid)), QApplication.focusWidget()
    _unsaid.clear()
    if not words or focus is None:
        return
    if sys.platform == "linux":  # Orca before 45 speaks no announcement, and every Orca speaks a new description
        focus.setProperty("spoken", True)
        focus.setAccessibleDescription(f"{words} " if words == focus.accessibleDescription() else words)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus, words))
