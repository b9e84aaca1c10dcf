"""The ways on, with where each leads, and why it is or is not on offer."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QVBoxLayout, QWidget

from tabletop.audience.reasons import Reason, ways_on
from tabletop.rules.state import Night
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.text import CENTRE, Paragraph, paragraphs_height, write, write_paragraphs
from tabletop.ui.laptop.flows import remembering, ways
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel

_NUMBER, _MARGINS = 52, 70


class Row(NamedTuple):
    id: int  # from 1
    way: Reason


class Fork(QWidget):
    """A click takes a way that is on the wall. On any other, it offers to overrule the way's tests."""

    def __init__(self, runner: FlowRunner) -> None:
        super().__init__()
        self._runner = runner
        self.kicker = plain.Elided("secret")
        self.rows = RowsModel[Row](lambda row: f"{row.way.text}. {row.way.why}")
        self.list = KeylessList("The ways on")
        self.list.setModel(self.rows)
        self.list.setItemDelegate(_WayDelegate(self.list))
        self.list.opens_on_a_click(self._open)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 20, 20, 14)
        column.setSpacing(12)
        column.addWidget(self.kicker)
        column.addWidget(self.list, 1)

    def show_night(self, night: Night) -> None:
        state = "The ways are on the wall" if night.ways else "The ways on"
        self.kicker.setText(f"{state} · only you see where they lead".upper())
        self.rows.set_rows([Row(*each) for each in enumerate(ways_on(night), 1)])
        self.list.scheduleDelayedItemsLayout()

    def _open(self, row: Row) -> None:
        desk = self._runner.desk
        is_on_the_wall = row.way.applies and desk.night.ways
        self._runner.start(ways.take(desk, row.id) if is_on_the_wall else remembering.overrule(desk, row.way.when))


class _WayDelegate(QStyledItemDelegate):
    def __init__(self, view: KeylessList) -> None:
        super().__init__(view)
        self._view = view

    def _words(self, way: Reason) -> list[Paragraph]:
        colours = theme.current()
        if not way.applies:
            return [Paragraph(way.text, 17, colours.quiet), Paragraph(f"Not on offer · {way.why}", 15, colours.quiet)]
        return [Paragraph(way.text, 21, colours.text, theme.SEMIBOLD), Paragraph(way.why, 15, colours.secret)]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, paragraphs_height(self._words(index.data(ROW_ROLE).way), self._view.width() - _MARGINS) + 32)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        number, way = index.data(ROW_ROLE)
        colours, rect = theme.current(), QRectF(option.rect).adjusted(0, 0, 0, -8)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = colours.text if self._view.is_focused(option) else None if way.applies else colours.line
        shapes.box(painter, rect, 10, colours.raised if way.applies else None, edge, dashed=not way.applies)
        place = shapes.cut(rect, shapes.START, _NUMBER)
        if way.applies:
            write(painter, place, str(number), 22, colours.quiet, theme.BOLD, align=CENTRE)
        write_paragraphs(painter, rect.left(), rect.top() + 12, self._view.width() - _MARGINS, self._words(way))
