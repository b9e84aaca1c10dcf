"""The line: a chip that says where the words will go, the words, and a hint that can be clicked."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.icons import paint_icon
from tabletop.ui.kit.shapes import END, START, centred, cut, inset
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.words import isolated

_CHIP = 148
_SIGNS = (('"', "say it"), ("-", "risk"), ("+", "reward"), ("?", "hidden"), ("@", "person"), ("/", "anything"))


class Heading(NamedTuple):
    """What the line says of itself."""

    chip: str = ""
    icon: str = ""  # "lock" if the words are secret, "wall" if the players will read them
    example: str = ""  # while it is empty. With none, it lists the signs
    hint: str = ""
    invites: bool = False  # the hint is a question for the table
    spoken: str = ""


class Line(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.heading = Heading()
        self.chip = _Chip(self)
        self.field = QLineEdit(self)
        self.field.setProperty("role", "line")
        self.field.setFont(theme.font(18))
        self.field.setAcceptDrops(False)
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.field.setMaxLength(2**24)  # Qt would cut a long paste short in silence
        self.hint = _Hint(self)
        self._was_empty = True

    def show_heading(self, heading: Heading) -> None:
        is_empty = not self.field.text()
        if (heading, is_empty) == (self.heading, self._was_empty):
            return
        self.heading = self.chip.heading = self.hint.heading = heading
        self._was_empty = is_empty
        self.field.setAccessibleName(heading.spoken)
        self.field.setPlaceholderText(isolated(heading.example))
        self.chip.setAccessibleName(f"The words go to: {heading.chip}")
        self.hint.setAccessibleName(heading.hint)
        self.hint.setVisible(bool(heading.hint))
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        row = inset(QRectF(self.rect()), 6, 5)
        self.chip.setGeometry(cut(row, START, _CHIP, 8).toRect())
        hint = width_of(self.heading.hint, 15, theme.SEMIBOLD) + 20 if self.heading.hint else 0
        self.hint.setGeometry(cut(row, END, min(hint, row.width() * 0.45)).toRect())
        self.field.setGeometry(row.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, is_empty = theme.current(), not self.field.text()
        at_rest = is_empty and not self.heading.example
        edge = colours.line if at_rest else colours.secret if self.heading.icon == "lock" else colours.text
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = colours.ground if colours.dark else colours.raised
            shapes.box(painter, QRectF(self.rect()), 10, fill, edge, 1 if at_rest else 1.5)
            if at_rest:
                _paint_signs(painter, QRectF(self.field.geometry()).adjusted(8, 0, 0, 0), colours)


def _paint_signs(painter: QPainter, row: QRectF, colours: theme.Theme) -> None:
    lead = "Type a note, or start with" if row.width() > 700 else "A note, or"
    write(painter, cut(row, START, width_of(lead, 16) + 2, 20), lead, 16, colours.quiet)
    for sign, meaning in _SIGNS:
        widths = width_of(sign, 18, theme.BOLD) + 2, width_of(meaning, 16) + 2
        if sum(widths) + 6 > row.width():
            return
        write(painter, cut(row, START, max(widths[0], 8), 5), sign, 18, colours.text, theme.BOLD)
        write(painter, cut(row, START, widths[1], 20), meaning, 16, colours.quiet)


class _Part(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.heading = Heading()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)


class _Chip(_Part):
    """It is violet for a secret, and paper for what the players will read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setToolTip(plain.tooltip("Where the words go. Click to change it (Up or Down)"))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.current(), QRectF(self.rect())
        violet = QColor(colours.secret_ink)
        violet.setAlpha(110 if colours.dark else 36)
        looks = {"lock": (violet, colours.secret), "wall": (QColor(colours.paper), colours.ink)}
        fill, ink = looks.get(self.heading.icon, (QColor(colours.button), colours.text))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shapes.box(painter, rect, 7, fill, ink if self.underMouse() else None if colours.dark else colours.line)
            row = inset(rect, 9, 0)
            if self.heading.icon:
                paint_icon(painter, centred(cut(row, START, 17, 6), 17, 17), self.heading.icon, ink)
            paint_icon(painter, centred(cut(row, END, 18), 18, 18), "down", ink)
            write(painter, row, self.heading.chip, 16, ink, theme.SEMIBOLD)


class _Hint(_Part):
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, invites = theme.current(), self.heading.invites
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if invites or self.underMouse():
                shapes.box(painter, QRectF(self.rect()), 7, colours.button)
            ink, weight = (colours.text, theme.SEMIBOLD) if invites else (colours.quiet, theme.REGULAR)
            write(
                painter,
                inset(QRectF(self.rect()), 9, 0),
                isolated(self.heading.hint),
                15,
                ink,
                weight,
                align=RIGHT,
                shrink=0.9,
            )
