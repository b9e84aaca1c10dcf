"""A button that shows its key."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.text import CENTRE, width_of, write

_SHOWN_AS = {"-": "−", "Backspace": "Bksp", "Left": "←", "Right": "→"}


def key_cap(key: str) -> str:
    """Names a key as this system does, such as ⌘Z on a Mac."""
    is_chord = "+" in key[1:]
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) if is_chord else _SHOWN_AS.get(key, key)


def cap_width(key: str) -> float:
    return max(19, width_of(key_cap(key), 13, theme.BOLD) + 10) if key else 0


def paint_key(painter: QPainter, rect: QRectF, key: str, ink: str) -> None:
    cap = shapes.centred(rect, rect.width(), 19)
    shapes.box(painter, cap, 5, None, ink)
    write(painter, cap, key_cap(key), 13, ink, theme.BOLD, align=CENTRE)


class KeyButton(QAbstractButton):
    """It takes no focus, as its key is the keyboard's way to it."""

    def __init__(self, label: str, key: str, pressed: Callable[[], object], primary: bool = False) -> None:
        super().__init__()
        self.label, self.key, self.lit, self._primary = "", key, primary, primary
        self._size = 18 if primary else 15
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: pressed())
        self.relabel(label)

    def relabel(self, label: str) -> None:
        if label != self.label:
            self.label = label
            self.setAccessibleName(f"{label}, key {key_cap(self.key)}" if self.key else label)
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        cap = cap_width(self.key) + 7 if self.key and self.key != self.label else 0
        width = round(width_of(self.label, self._size, theme.BOLD) + cap + 18)
        return QSize(max(width + 18, 168), 48) if self._primary else QSize(max(width, 38), 30)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, theme.current(), QRectF(self.rect()))

    def _paint(self, painter: QPainter, colours: theme.Theme, rect: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.lit:
            ink, fill, edge = colours.ink, colours.accent, colours.text if self.underMouse() else ""
        else:
            ink, fill = (colours.text, colours.raised) if self.isEnabled() else (colours.quiet, "")
            edge = colours.prize if self.underMouse() else colours.line
        shapes.box(painter, rect, 10, fill, edge)
        cap = cap_width(self.key) if self.key != self.label else 0
        text = min(width_of(self.label, self._size, theme.BOLD), rect.width() - cap - 16)
        row = shapes.centred(rect, text + (cap + 7 if cap else 0) + 1, rect.height())
        if cap:
            paint_key(painter, shapes.cut(row, shapes.END, cap, 7), self.key, ink if self.lit else colours.quiet)
        write(painter, row, self.label, self._size, ink, theme.BOLD if self._primary else theme.SEMIBOLD, align=CENTRE)
