"""The face at the head of a character's line. A click deals another, and its badge opens the line's menu."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from tabletop.ui.faces import Sitter, paint_medallion
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import CENTRE, write
from tabletop.ui.laptop.cast.rows import CastRow

FACE = 44
_PORTRAIT = 128  # pixels
_BADGE = shapes.square(QPointF(FACE - 8, FACE - 8), 16)


def sitter_of(row: CastRow, pictures: PictureLoader) -> Sitter:
    return Sitter(row.face, row.colour or "", picture=pictures.thumbnail(row.portrait, _PORTRAIT, _PORTRAIT))


class Medallion(QAbstractButton):
    """`clicked` asks for the menu, which is all that there is for the keys, an empty line or a picture."""

    another_asked = Signal()

    def __init__(self, pictures: PictureLoader) -> None:
        super().__init__()
        self._row = CastRow()
        self._pictures = pictures
        self.setFixedSize(FACE, FACE)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        pictures.arrived.connect(self.update)

    def show_row(self, row: CastRow) -> None:
        self._row = row
        drawn = "Click for another face. The dots choose one part by part, or a picture"
        self.setToolTip(drawn if self._is_drawn else "Choose a portrait, or drop or paste one on this row")
        self.update()

    @property
    def _is_drawn(self) -> bool:
        return bool(self._row.face) and not self._row.portrait

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_the_face = not shapes.inset(_BADGE, -3).contains(event.position())
        if event.button() == Qt.MouseButton.LeftButton and self._is_drawn and on_the_face:
            self.another_asked.emit()
        else:
            super().mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        t = theme.current()
        rect = shapes.inset(QRectF(self.rect()), 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._row.colour:
                paint_medallion(painter, rect, sitter_of(self._row, self._pictures))
            else:
                shapes.box(painter, rect, FACE, None, t.line, 2)
                write(painter, rect, "+", 22, t.quiet, align=CENTRE)
            if self.hasFocus() or self.underMouse():
                shapes.box(painter, QRectF(self.rect()), FACE, None, t.text, 2)
            if self._is_drawn:
                shapes.box(painter, _BADGE, FACE, t.raised, t.line)
                shapes.three_dots(painter, shapes.inset(_BADGE, -1), t.text)
