"""Pages on screen, one under another, painted just as they are printed."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from tabletop.ui.paper.layout import Pages

_GAP = 14


class PagePreview(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview of the pages")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self._pages: Pages | None = None

    def show_pages(self, pages: Pages | None) -> None:
        self._pages = pages
        self.verticalScrollBar().setValue(0)
        self._fit()
        self.viewport().update()

    def _sheet(self, pages: Pages, page: int) -> QRectF:
        size = pages.size * min(1, max(1, self.viewport().width() - 2 * _GAP) / pages.size.width())
        left = (self.viewport().width() - size.width()) / 2
        return QRectF(left, _GAP + page * (size.height() + _GAP), size.width(), size.height())

    def _fit(self) -> None:
        height = round(self._sheet(self._pages, len(self._pages)).top()) if self._pages else 0
        self.verticalScrollBar().setRange(0, max(0, height - self.viewport().height()))
        self.verticalScrollBar().setPageStep(self.viewport().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pages is None:
            return
        for page in range(len(self._pages)):
            sheet = self._sheet(self._pages, page).translated(0, -self.verticalScrollBar().value())
            if sheet.intersects(QRectF(event.rect())):
                with QPainter(self.viewport()) as painter:
                    scale = sheet.width() / self._pages.size.width()
                    painter.fillRect(sheet, Qt.GlobalColor.white)
                    painter.translate(sheet.topLeft())
                    painter.scale(scale, scale)
                    self._pages.paint(painter, page)
