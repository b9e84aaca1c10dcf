"""A list that is edited in place."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QLineEdit,
    QMenu,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from tabletop.prep.address import Address, noun
from tabletop.ui.models.rows import Index
from tabletop.ui.prepare import cells, lists
from tabletop.ui.prepare.add_line import AddLine
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.fields import Field, words
from tabletop.ui.prepare.inputs import ENTER, share_undo

_Hint = QAbstractItemDelegate.EndEditHint
_AROUND = {
    "rows": 270,
    "world": 470,
    "endings": 520,
}  # the lists that may be long, each with the height of the rest of its page


def passing_menu(parent: QWidget) -> QMenu:
    """A menu that deletes itself once it closes."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


class Grid(QTableView):
    def __init__(self, edits: Edits, field: Field, at: Address) -> None:
        super().__init__()
        self.edits, self.cells = edits, cells.CellsModel(edits, field.columns, at)
        self.line = AddLine(edits, field, self.cells)
        self._wide = next(number for number, column in enumerate(field.columns) if not column.width)
        self._following = self._dragged = False
        self.setModel(self.cells)
        self.setItemDelegate(_CellDelegate(self))
        self.setAccessibleName(field.label)
        self.setShowGrid(False)
        self.setStyleSheet("QTableView { selection-background-color: transparent; }")
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.EditKeyPressed | QTableView.EditTrigger.AnyKeyPressed)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.verticalHeader().hide()
        self.horizontalHeader().hide()
        for number, column in enumerate(field.columns):
            self.setColumnWidth(number, column.width)
        self.horizontalHeader().setSectionResizeMode(self._wide, QHeaderView.ResizeMode.Stretch)
        self.cells.dataChanged.connect(lambda first, last: self._fit_rows(first.row(), last.row()))
        self.cells.rowsInserted.connect(lambda _, first, last: self._fit_rows(first, last))
        edits.settling.connect(self._finish_editing)

    @property
    def current(self) -> Address | None:
        index = self.currentIndex()
        return (*self.cells.at, index.row()) if index.isValid() else None

    def follow(self, at: Address) -> None:
        self._following = True
        self.cells.follow(at)
        self.line.follow()
        here, index = self.edits.at, self.currentIndex()
        row = here[len(at)] if here[: len(at)] == at and len(here) > len(at) else -1
        if row != index.row():
            self.setCurrentIndex(self.cells.index(row, index.column() if index.isValid() else self._wide))
        self._following = False
        if self.hasFocus() and not self.cells.items:
            self.line.setFocus()
        self.setVisible(bool(self.cells.items))
        self.updateGeometry()
        self.viewport().update()

    def sizeHint(self) -> QSize:
        """Asks for the height of all the rows, except in a list that may be long, which scrolls by itself."""
        height, around = self.verticalHeader().length(), _AROUND.get(self.cells.at[-1])
        return QSize(300, min(height, max(120, self.window().height() - around)) if around else height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _fit_rows(self, first: int, last: int) -> None:
        for row in range(first, last + 1):
            cell = self.cells.index(row, self._wide).data(cells.CELL_ROLE)
            self.setRowHeight(row, cells.row_height(cell, self.columnWidth(self._wide)))
        self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_rows(0, len(self.cells.items) - 1)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()
        if not self._following and self.current and current.row() != previous.row():
            self.edits.go(self.current)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.current and event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            row = 0 if event.reason() == Qt.FocusReason.TabFocusReason else len(self.cells.items) - 1
            self.setCurrentIndex(self.cells.index(row, self._wide))
        super().focusInEvent(event)

    def _finish_editing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, _Hint.NoHint)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        if hint == _Hint.RevertModelCache:  # Esc
            self.cells.setData(self.currentIndex(), editor.property("before"))
        super().closeEditor(editor, hint)

    def _use(self, index: QModelIndex, *, by_menu: bool) -> None:
        options = self.cells.options(index)
        if not self.cells.applies(index):
            return
        if not options:
            self.edit(index)
            if isinstance(editor := self.indexWidget(index), QLineEdit) and index.column() == self._wide:
                editor.deselect()  # so that the next key does not wipe the words
        elif by_menu and len(options) > 2:
            menu = passing_menu(self)
            for option in options:
                menu.addAction(words(option), partial(self.cells.setData, index, option))
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
        else:
            self.cells.setData(index, options[(options.index(self.cells.value(index)) + 1) % len(options)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key = self.currentIndex(), event.key()
        if self.state() == QTableView.State.EditingState and key in ENTER:
            return  # the editor is about to close itself
        if event.matches(QKeySequence.StandardKey.Paste):
            self.line.insertPlainText(QApplication.clipboard().text())
            self.line.submit()
        elif self.current and key in (*ENTER, Qt.Key.Key_Space):
            self._use(index, by_menu=False)
        elif self.current and key == Qt.Key.Key_Delete:
            lists.remove(self.edits, self.current)
        elif key == Qt.Key.Key_Down and index.row() == len(self.cells.items) - 1:
            self.line.setFocus()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged = False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._dragged = True  # so that a double click on a cross removes one row

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        y, here = round(event.position().y()), self.currentIndex().row()
        row = self.rowAt(y)
        if event.buttons() & Qt.MouseButton.LeftButton and self.current and row not in (-1, here):
            # Past the middle, or rows of unequal height would swap back and forth.
            past = y - self.rowViewportPosition(row) - self.rowHeight(row) // 2
            if (past > 0) == (row > here):
                self._dragged = True
                lists.move(self.edits, self.current, row - here, dragged=True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        if self._dragged or event.button() != Qt.MouseButton.LeftButton or index != self.currentIndex():
            return
        if self.current and point.x() >= self.viewport().width() - cells.CROSS:
            lists.remove(self.edits, self.current)
        elif self.current:
            self._use(index, by_menu=True)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.current:
            item_menu(self, self.edits, self.current, event.globalPos())


def item_menu(parent: QWidget, edits: Edits, at: Address, point: QPoint) -> None:
    menu = passing_menu(parent)
    menu.addAction("Move up\tAlt+Up", lambda: lists.move(edits, at, -1))
    menu.addAction("Move down\tAlt+Down", lambda: lists.move(edits, at, 1))
    menu.addAction(f"Duplicate the {noun(at)}\tCtrl+D", lambda: lists.duplicate(edits, at))
    menu.addAction(f"Remove the {noun(at)}\tDel", lambda: lists.remove(edits, at))
    menu.popup(point)


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, cell = self._grid, QRectF(option.rect)
        row, current = QRectF(0, cell.top(), grid.viewport().width(), cell.height()), grid.currentIndex()
        state = "" if index.row() != current.row() else "focus" if index == current and grid.hasFocus() else "chosen"
        painter.save()
        painter.setClipRect(cell)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        cells.paint_cell(painter, index.data(cells.CELL_ROLE), cell, row, state)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor, column = QLineEdit(parent), index.data(cells.CELL_ROLE).column
        editor.setAccessibleName(column.label)
        editor.setProperty("before", index.data())
        share_undo(editor)
        if not column.width:  # words are handed in as they are typed; numbers once they are whole
            editor.textEdited.connect(lambda: self._typed(editor))
        return editor

    def _typed(self, editor: QLineEdit) -> None:
        first, _, more = editor.text().partition("\n")
        if more and self._grid.line.is_whole_table(pasted := QApplication.clipboard().text()):
            editor.undo()
            self._grid.line.insertPlainText(pasted)
            self._grid.edits.settle()
        elif not self._grid.cells.setData(self._grid.currentIndex(), first.rstrip("\r")):
            editor.undo()
        elif first != editor.text():
            editor.setText(first.rstrip("\r"))
            self._grid.line.insertPlainText(more)
            self._grid.edits.settle()

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QLineEdit) and not editor.isModified():
            editor.setText(index.data())

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        box = cells.text_box(index.data(cells.CELL_ROLE), QRectF(option.rect))
        editor.setGeometry(box.toRect().adjusted(0, 2, 0, -2))
