"""Lines of story, or of the GM's secrets, as a list."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QVBoxLayout

from tabletop.audience.story import Line
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.text import Paragraph, paragraphs_height, write_paragraphs
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel


class LineList(KeylessList):
    def __init__(self, name: str, empty: str, follow: bool) -> None:
        super().__init__(name)
        self.lines = RowsModel[Line](lambda line: line.text)
        self.setModel(self.lines)
        self.setItemDelegate(_LineDelegate(self))
        if follow:
            self.verticalScrollBar().rangeChanged.connect(lambda low, high: self.verticalScrollBar().setValue(high))
        self._empty = plain.label(empty, "quiet", wrap=True)
        QVBoxLayout(self.viewport()).addWidget(self._empty, alignment=Qt.AlignmentFlag.AlignTop)

    def show_lines(self, lines: list[Line]) -> None:
        if lines != self.lines.rows:
            self.lines.set_rows(lines)
            self._empty.setVisible(not lines)
            self.scheduleDelayedItemsLayout()


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: LineList) -> None:
        super().__init__(view)
        self._view = view

    def _words(self, line: Line) -> list[Paragraph]:
        colours = theme.current()
        ink = colours.quiet if line.topic in ("roll", "sheet") else colours.text
        return [Paragraph(line.text, 15, ink, theme.BOLD if line.topic in ("scene", "stage") else theme.REGULAR)]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, paragraphs_height(self._words(index.data(ROW_ROLE)), self._view.width() - 22) + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, colours, rect = index.data(ROW_ROLE), theme.current(), QRectF(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._view.is_focused(option):
            shapes.box(painter, rect, 6, colours.raised, colours.prize)
        bar = colours.secret if line.secret else colours.colour(line.colour) if line.colour else colours.line
        shapes.box(painter, QRectF(rect.left() + 1, rect.top() + 2, 3, rect.height() - 12), 2, bar)
        write_paragraphs(painter, rect.left() + 12, rect.top(), self._view.width() - 22, self._words(line))
