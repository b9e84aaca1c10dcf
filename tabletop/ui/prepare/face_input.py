"""The control of a field that holds a drawn face."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from tabletop.ui.faces import Sitter, paint_medallion
from tabletop.ui.faces.chooser import FaceChooser
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.text import CENTRE, write
from tabletop.ui.prepare.inputs import ENTER, HandIn

_SIDE = 50


class FaceInput(QAbstractButton):
    """Pressing it opens the chooser, and Del leaves the face for the night to deal."""

    def __init__(self, hand_in: HandIn) -> None:
        super().__init__()
        self._hand_in = hand_in
        self._face = ""
        self.setAccessibleName("Face")
        self.setFixedSize(_SIDE, _SIDE)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._choose)

    def show_value(self, value: str) -> None:
        self._face = value
        self.setToolTip("Choose another face, or none (Del)" if value else "Choose a face, or the night deals one")
        self.setAccessibleDescription(value or "None")
        self.update()

    def _choose(self) -> None:
        chooser = FaceChooser(self, "", self._face, "silver")
        chooser.chosen.connect(self._take)
        chooser.open()

    def _take(self, face: str) -> None:
        if self._hand_in(face):
            self.show_value(face)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._take("")
        elif event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        t = theme.current()
        rect = QRectF(self.rect())
        lit = self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._face:
                paint_medallion(painter, rect, Sitter(self._face, "silver"))
            else:
                write(painter, rect, "+ Face", 13, t.prize, theme.BOLD, align=CENTRE)
            if lit or not self._face:
                shapes.box(painter, rect, _SIDE, None, t.prize if lit else t.line, 1 + self.hasFocus(), dashed=not lit)
