"""The page that charts a scenario's scenes, ways and endings. Each is a button that goes to it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tabletop.prep.address import Address, get
from tabletop.prep.chart import Slot, chart_of
from tabletop.prep.document import Document
from tabletop.prep.reach import Reach
from tabletop.prep.when import only_when, words_of
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.text import CENTRE, write
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.inputs import ENTER
from tabletop.ui.prepare.layouts import column

_NARROWEST = 64
_WIDEST = 210
_GAP = 8
_BETWEEN_ROWS = 28
_HEADING = 40
_SMALL_PRINT = 30


class Box(NamedTuple):
    at: Address
    kind: str  # "scene", "way" or "ending"
    title: str
    tests: str
    trouble: str = ""
    why: str = ""  # the whole of the trouble

    @property
    def small_print(self) -> str:
        return self.trouble or self.tests

    @property
    def height(self) -> int:
        for_title = 24 if not self.title else 54 if self.kind == "way" else 42
        return for_title + (_SMALL_PRINT if self.small_print else 0)


def _box(document: Document, reach: Reach, at: Address, goes_back: bool = False) -> Box:
    thing = get(document, at)
    tests = "if " + ", ".join(map(words_of, thing.when)) if thing.when else ""
    if len(at) > 2:
        to = reach.links[at[1]][at[3]].to
        words = f"{thing.text} (back to {thing.scene})".strip() if goes_back else thing.text
        return Box(at, "way", words, tests, "Leads nowhere" if to is None else "")
    is_scene = at[0] == "scenes"
    why = (reach.lost_scenes if is_scene else reach.lost_endings).get(at[1], "")
    title = f"{at[1] + 1}  {thing.title}" if is_scene else thing.title
    return Box(at, "scene" if is_scene else "ending", title, tests, "Cannot be reached" if why else "", why)


class _BoxButton(QAbstractButton):
    def __init__(self, parent: QWidget, edits: Edits, box: Box) -> None:
        super().__init__(parent)
        self.box = box
        self.setAccessibleName(f"{box.kind.title()}: {box.title or 'a jump'}")
        self.setAccessibleDescription(box.small_print)
        told = (box.title, only_when(edits.get(box.at).when), ": ".join(filter(None, (box.trouble, box.why))))
        self.setToolTip(plain.tooltip(". ".join(filter(None, told))))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: edits.go(box.at))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        t = theme.current()
        box = self.box
        is_way = box.kind == "way"
        is_lit = self.hasFocus() or self.underMouse()
        edge = t.text if is_lit else t.bad if box.trouble else t.prize if box.kind == "ending" else t.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rect = QRectF(self.rect())
            fill = t.ground if is_way else t.raised
            shapes.box(painter, rect, 12 if is_way else 7, fill, edge, 1 + is_lit, dashed=bool(box.trouble))
            words = shapes.inset(rect, 6, 3)
            if box.small_print:
                strip = shapes.cut(words, shapes.BOTTOM, _SMALL_PRINT)
                write(painter, strip, box.small_print, 12, t.bad if box.trouble else t.secret, align=CENTRE, lines=2)
            ink = t.quiet if not box.title else t.prize if is_way else t.text
            weight = theme.REGULAR if is_way else theme.BOLD
            title = box.title or ("jump" if is_way else "Untitled")
            write(painter, words, title, 13 if is_way else 14, ink, weight, align=CENTRE, lines=3, shrink=0.85)


class _Drawing(QWidget):
    def __init__(self, edits: Edits) -> None:
        super().__init__()
        self._edits = edits
        self._drawn: tuple[Document | None, int] = (None, 0)  # and at what width
        self.buttons: list[_BoxButton] = []
        self._lines: list[tuple[QRect, QRect, bool]] = []  # from, to, and whether that is a gap
        self._endings_heading = plain.label("ENDINGS: THE FIRST THAT HOLDS", "heading")
        self._endings_heading.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lay_out()

    def lay_out(self) -> None:
        document = self._edits.document
        if document is None or self._drawn == (document, self.width()):
            return
        self._drawn = (document, self.width())
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = []
        reach = Reach(document)
        most_across = max(2, self.width() // (_NARROWEST + _GAP))
        chart = chart_of(reach, most_across)
        places: dict[Slot, QRect] = {}
        top = 0
        for row in chart.rows:
            boxes = [None if x.is_gap else _box(document, reach, x.at, x.at in chart.going_back) for x in row]
            places |= zip(row, self._place_row(boxes, top), strict=True)
            top = max(places[slot].bottom() for slot in row) + _BETWEEN_ROWS
        self._lines = [(places[start], places[end], end.is_gap) for start, end in chart.lines]
        self._endings_heading.setVisible(bool(document.endings))
        self._endings_heading.setGeometry(0, top, self.width(), _HEADING - _GAP)
        top += _HEADING
        endings = [_box(document, reach, ("endings", number)) for number in range(len(document.endings))]
        for first in range(0, len(endings), 3):
            top = self._place_row(endings[first : first + 3], top)[0].bottom() + _GAP
        self.setFixedHeight(top)
        self.update()

    def _place_row(self, boxes: Sequence[Box | None], top: int) -> list[QRect]:
        """Makes the buttons of one row, in its middle. None is a gap for a line."""
        real = [box for box in boxes if box]
        gap = min(_GAP, self.width() // (4 * len(boxes)))
        room = self.width() - gap * (2 * len(boxes) - len(real) - 1)
        width = min(_WIDEST, room // max(1, len(real)))
        height = max((box.height for box in real), default=_GAP)
        left = (room - width * len(real)) // 2
        places = []
        for box in boxes:
            places.append(QRect(left, top, width if box else gap, height))
            left += places[-1].width() + gap
            if box:
                self.buttons.append(_BoxButton(self, self._edits, box))
                self.buttons[-1].setGeometry(places[-1])
                self.buttons[-1].show()
        return places

    def paintEvent(self, event: QPaintEvent) -> None:
        path = QPainterPath()
        for above, below, is_gap in self._lines:
            start = QPointF(above.center().x(), above.bottom())
            end = QPointF(below.center().x(), below.top())
            bend = QPointF(0, _BETWEEN_ROWS * 0.7)
            path.moveTo(start)
            path.cubicTo(start + bend, end - bend, end)
            if is_gap:
                path.lineTo(end.x(), below.bottom())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(path, QPen(QColor(theme.current().quiet), 1.5))


class ChartPage(QWidget):
    def __init__(self, edits: Edits) -> None:
        super().__init__()
        self._drawing = _Drawing(edits)
        layout = column(self, spacing=10)
        layout.addWidget(plain.label("The chart", "title"))
        layout.addWidget(plain.label("Play runs from the top down. Click anything to go to it.", "quiet", wrap=True))
        layout.addWidget(self._drawing)

    def follow(self, at: Address) -> None:
        self._drawing.lay_out()

    def focus_first(self) -> None:
        if self._drawing.buttons:
            self._drawing.buttons[0].setFocus(Qt.FocusReason.TabFocusReason)
