"""A key press, by the name that prompts and actions know it by."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, SPACE

_NAMED = {
    Qt.Key.Key_Return: ENTER,
    Qt.Key.Key_Enter: ENTER,
    Qt.Key.Key_Space: SPACE,
    Qt.Key.Key_Backspace: BACKSPACE,
    Qt.Key.Key_Delete: BACKSPACE,
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_PageUp: "PgUp",
    Qt.Key.Key_PageDown: "PgDown",
    Qt.Key.Key_Equal: "+",  # the same key, without Shift
}


def key_of(event: QKeyEvent) -> str:
    held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    altgr = held == Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    return "" if held and not altgr else _NAMED.get(Qt.Key(event.key())) or event.text().upper()
