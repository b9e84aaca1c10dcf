"""A key press as plain data, on any keyboard."""

import sys
import unicodedata
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from tabletop.ui.laptop.prompts.kinds import BACK, BACKSPACE, DOWN, ENTER, ESCAPE, LEFT, NEXT, RIGHT, UP

_K, _HELD = Qt.Key, Qt.KeyboardModifier
_NAMED = {
    _K.Key_Return: ENTER, _K.Key_Enter: ENTER, _K.Key_Escape: ESCAPE,
    _K.Key_Backspace: BACKSPACE, _K.Key_Delete: BACKSPACE, _K.Key_PageUp: BACK, _K.Key_PageDown: NEXT,
    _K.Key_Left: LEFT, _K.Key_Right: RIGHT, _K.Key_Up: UP, _K.Key_Down: DOWN,
}  # fmt: skip
_FIRST_FOREIGN_KEY = 0x370  # Greek
# What a US keyboard has at each place: by a PC's scan code, and by a Mac's virtual key.
_PC = {
    code: label
    for first, row in ((2, "1234567890"), (16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for code, label in enumerate(row, first)
}
_MAC = {code: label for code, label in enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM") if label != " "}


class Key(NamedTuple):
    name: str = ""  # of one that writes nothing, such as Enter
    text: str = ""  # what it writes
    place: str = ""  # the digit or letter that a US keyboard has there, if no Shift or AltGr is held
    shifted: bool = False
    chord: bool = False  # Ctrl, Alt or Meta is held, and it writes nothing
    latin_chord: str = ""  # for a chord in another alphabet, which Qt does not know: such as "Alt+R"

    @property
    def digit(self) -> str:
        """The digit that it writes or, on the number row, lies on."""
        if self.text.isascii() and self.text.isdigit():
            return self.text
        return self.place if self.place.isdigit() else ""

    @property
    def label(self) -> str:
        """What a question calls it. Other alphabets go by the US letter in their place."""
        foreign = self.text.isalpha() and "LATIN" not in unicodedata.name(self.text[0], "")
        return self.name or (self.place if foreign and self.place.isalpha() else self.text.upper())


def _place(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "")
    return _PC.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def _latin_chord(event: QKeyEvent) -> str:
    place = _place(event)
    if not place.isalpha() or event.key() < _FIRST_FOREIGN_KEY:
        return ""
    return QKeySequence(QKeyCombination(event.modifiers(), _K(ord(place)))).toString()


def key_of(event: QKeyEvent) -> Key:
    held = event.modifiers() & (_HELD.ControlModifier | _HELD.AltModifier | _HELD.MetaModifier)
    shifted = bool(event.modifiers() & _HELD.ShiftModifier)
    if event.key() in _NAMED:
        return Key(_NAMED[_K(event.key())], shifted=shifted, chord=bool(held))
    # AltGr comes as Ctrl and Alt on Windows, and as Option on a Mac.
    altgr = _HELD.AltModifier if sys.platform == "darwin" else _HELD.ControlModifier | _HELD.AltModifier
    if held and held != altgr:
        return Key(chord=True, latin_chord=_latin_chord(event))
    text = event.text() if event.text().isprintable() else ""
    plain = not event.modifiers() & ~_HELD.KeypadModifier
    return Key(text=text, place=_place(event) if plain else "", shifted=shifted)
