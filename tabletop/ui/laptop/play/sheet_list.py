"""The characters' sheets, down the left of the laptop."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.audience.public import SheetView
from tabletop.ui.board.sheets import Detail, SheetParts, paint_sheet, sheet_parts
from tabletop.ui.board.targets import Target
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.shapes import Mark
from tabletop.ui.models.board import sheet_words
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel

_UNIT, _GAP = 0.52, 5
_DETAILS = (Detail(), *(Detail(concept=False, chip_rows=rows) for rows in (99, 4, 3, 2, 1, 0)))


class SheetList(KeylessList):
    """Sheets give up detail before the list scrolls, so that a Prize can be dragged to anyone."""

    def __init__(self) -> None:
        super().__init__("Character sheets")
        self.sheets = RowsModel(sheet_words)
        self.detail = Detail()
        self.marks: dict[Target, Mark] = {}
        self._heights: list[int] = []
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setModel(self.sheets)
        self.setItemDelegate(_SheetDelegate(self))

    @property
    def look(self) -> shapes.Look:
        return shapes.Look(theme.current(), _UNIT, laptop=True)

    def show_sheets(self, sheets: tuple[SheetView, ...]) -> None:
        if list(sheets) != self.sheets.rows:
            self._heights = []
            self.sheets.set_rows(sheets)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        # Assets and skills are dragged into the pool, so a game that has them keeps them in view.
        has_party = any(not sheet.id for sheet in self.sheets.rows)
        for self.detail in _DETAILS[:2] if has_party else _DETAILS:
            tall = QRect(0, 0, self.viewport().width(), 9_999)
            self._heights = [round(self.parts(sheet, tall).bottom) + _GAP for sheet in self.sheets.rows]
            if sum(self._heights) <= self.viewport().height():
                break
        self.doItemsLayout()

    def height_of(self, row: int) -> int:
        return self._heights[row] if row < len(self._heights) else 1

    def parts(self, sheet: SheetView, row: QRect) -> SheetParts:
        return sheet_parts(tile(row), self.look, sheet, self.detail)

    def _spots(self, row: int) -> list[tuple[Target, QRectF]]:
        sheet, rect = self.sheets.rows[row], self.visualRect(self.sheets.index(row))
        return [(Target("sheet", sheet.id), tile(rect)), *self.parts(sheet, rect).spots]

    def targets_at(self, point: QPoint) -> list[Target]:
        index = self.indexAt(point)
        spots = self._spots(index.row()) if index.isValid() else []
        return [target for target, rect in reversed(spots) if rect.contains(point)]

    def rect_of(self, target: Target) -> QRect | None:
        row = next((row for row, sheet in enumerate(self.sheets.rows) if sheet.id == target.id), None)
        if row is None or target not in dict(self._spots(row)):
            return None
        self.scrollTo(self.sheets.index(row))
        return dict(self._spots(row))[target].toRect()

    def mark(self, marks: dict[Target, Mark]) -> None:
        marks = {target: mark for target, mark in marks.items() if target.kind == "sheet"}
        if marks != self.marks:
            self.marks = marks
            self.viewport().update()


def tile(row: QRect) -> QRectF:
    return QRectF(row).adjusted(0, 0, 0, -_GAP)


class _SheetDelegate(QStyledItemDelegate):
    def __init__(self, view: SheetList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.height_of(index.row()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, sheet = self._view, index.data(ROW_ROLE)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        paint_sheet(painter, tile(option.rect), view.look, sheet, view.detail, hovered)
        focused = Mark() if option.state & QStyle.StateFlag.State_HasFocus else None
        if mark := view.marks.get(Target("sheet", sheet.id), focused):
            shapes.paint_mark(painter, tile(option.rect), view.look, mark)
        painter.restore()
