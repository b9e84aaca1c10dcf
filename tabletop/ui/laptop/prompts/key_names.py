"""A key press, by the name that prompts and actions know it by, on any keyboard.

Latin letters and marks go by their label. The number row and other alphabets go by where the key lies.
"""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tabletop.ui.laptop.prompts.kinds import BACK, BACKSPACE, DOWN, ENTER, LEFT, NEXT, RIGHT, SPACE, UP

_K, _HELD = Qt.Key, Qt.KeyboardModifier
_NAMED = {
    _K.Key_Return: ENTER, _K.Key_Enter: ENTER, _K.Key_Space: SPACE, _K.Key_Escape: "Esc",
    _K.Key_Backspace: BACKSPACE, _K.Key_Delete: BACKSPACE, _K.Key_PageUp: BACK, _K.Key_PageDown: NEXT,
    _K.Key_Left: LEFT, _K.Key_Right: RIGHT, _K.Key_Up: UP, _K.Key_Down: DOWN,
}  # fmt: skip
_MARKS = "-+=./,;*!@#$>?[]{}"  # those that actions use
# What a US keyboard has at each place: by a PC's scan code, and by a Mac's virtual key.
_PC = {
    code: label
    for first, row in ((2, "1234567890-="), (16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM,./"))
    for code, label in enumerate(row, first)
}
_MAC = {code: label for code, label in enumerate("ASDFHGZXCV BQWERYT123465=97-80 OU IP LJ K  ,/NM.") if label != " "}


def _place(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "")
    return _PC.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def typed_by(event: QKeyEvent) -> str:
    """What it writes, unless it is a shortcut. AltGr comes as Ctrl and Alt on Windows, and as Option on a Mac."""
    held = event.modifiers() & (_HELD.ControlModifier | _HELD.AltModifier | _HELD.MetaModifier)
    altgr = _HELD.AltModifier if sys.platform == "darwin" else _HELD.ControlModifier | _HELD.AltModifier
    return event.text() if event.text().isprintable() and (not held or held == altgr) else ""


def key_of(event: QKeyEvent, digit_wanted: bool = True) -> str:
    """A French 6 writes “-” and a Czech 1 “+”: they are digits only while one is wanted."""
    held = event.modifiers() & ~_HELD.KeypadModifier
    if event.key() in _NAMED:
        return "" if held & ~_HELD.ShiftModifier else _NAMED[_K(event.key())]
    label, place = typed_by(event), "" if held else _place(event)
    if not label:
        return ""
    if place.isdigit():
        by_place = digit_wanted or label not in _MARKS
    elif place.isalpha():
        by_place = label.isalpha() and "LATIN" not in unicodedata.name(label, "")
    else:
        by_place = bool(place) and label not in _MARKS and not (label.isascii() and label.isalnum())
    return (place if by_place else label.upper()).replace("=", "+")  # the same key, without Shift
