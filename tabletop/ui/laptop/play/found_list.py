"""What Find has found."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tabletop.audience.find import Found
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.text import Paragraph, paragraphs_height, write_paragraphs
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel


class FoundList(KeylessList):
    def __init__(self) -> None:
        super().__init__("What was found")
        self.found = RowsModel[Found](lambda found: f"{found.passage.heading}. {found.excerpt}")
        self.setModel(self.found)
        self.setItemDelegate(_FoundDelegate(self))

    def show_found(self, found: list[Found]) -> None:
        if found != self.found.rows:
            more = found[: len(self.found.rows)] == self.found.rows  # an earlier night has added some
            at = max(self.currentIndex().row(), 0) if more else 0
            self.found.set_rows(found)
            self.scheduleDelayedItemsLayout()
            self.setCurrentIndex(self.found.index(at))

    def step(self, by: int) -> None:
        if self.found.rows:
            self.setCurrentIndex(self.found.index((self.currentIndex().row() + by) % len(self.found.rows)))


class _FoundDelegate(QStyledItemDelegate):
    def __init__(self, view: FoundList) -> None:
        super().__init__(view)
        self._view = view

    def _words(self, found: Found) -> list[Paragraph]:
        colours = theme.current()
        ink = colours.secret if found.passage.secret else colours.quiet
        return [
            Paragraph(found.passage.heading, 13, ink, theme.BOLD, 1),
            Paragraph(found.excerpt, 15, colours.text, most_lines=9),
        ]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, paragraphs_height(self._words(index.data(ROW_ROLE)), self._view.width() - 26) + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, rect = theme.current(), QRectF(option.rect).adjusted(0, 0, 0, -4)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == self._view.currentIndex().row():
            shapes.box(painter, rect, 8, colours.raised, colours.prize)
        write_paragraphs(
            painter, rect.left() + 8, rect.top() + 5, self._view.width() - 26, self._words(index.data(ROW_ROLE))
        )
