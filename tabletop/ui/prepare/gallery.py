"""Pictures side by side as named thumbnails, to pick one."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.prep.pictures import Picture
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.text import CENTRE, write
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.ui.pictures.thumbnails import Thumbnails
from tabletop.ui.prepare.inputs import ENTER

TILE = QSize(176, 130)


class Tile(NamedTuple):
    id: int
    picture: Picture


class Gallery(QListView):
    """Its signals carry a picture's place in the list."""

    picked = Signal(int)
    opened = Signal(int)
    delete_pressed = Signal()

    def __init__(self, name: str, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.tiles: RowsModel[Tile] = RowsModel(lambda tile: tile.picture.name)
        self.thumbnails, self._filling = thumbnails, False
        self.setModel(self.tiles)
        self.setItemDelegate(_TileDelegate(self))
        self.setAccessibleName(name)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionRectVisible(False)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        thumbnails.arrived.connect(self._repaint)

    def _repaint(self) -> None:
        self.viewport().update()

    def fill(self, pictures: Sequence[Picture], current: int) -> None:
        self._filling = True
        self.tiles.set_rows([Tile(*numbered) for numbered in enumerate(pictures)])
        self.setCurrentIndex(self.tiles.index(current))
        self._filling = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._filling:
            self.picked.emit(current.row())

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_key = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if by_key and not self.currentIndex().isValid():
            self.setCurrentIndex(self.tiles.index(0))
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.tiles.rows:
            t, room = theme.current(), QRectF(0, 0, self.viewport().width(), 2 * TILE.height())
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                shapes.box(painter, room, 12, None, t.line, 2, dashed=True)
                write(painter, room, "Drop or paste pictures here", 18, t.quiet, theme.SEMIBOLD, align=CENTRE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self.delete_pressed.emit()
        elif event.key() in (*ENTER, Qt.Key.Key_F2) and self.currentIndex().isValid():
            self.opened.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return TILE

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        picture, t, tile = index.data(ROW_ROLE).picture, theme.current(), shapes.inset(QRectF(option.rect), 1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == self._gallery.currentIndex():
            shapes.box(painter, tile, 11, t.raised, t.prize, 2 if self._gallery.hasFocus() else 1)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            shapes.box(painter, tile, 11, t.raised)
        inside = shapes.inset(tile, 6)
        name = shapes.cut(inside, shapes.BOTTOM, 21, 4)
        self._gallery.thumbnails.paint(painter, inside, picture.hash, 6)
        write(painter, shapes.inset(name, 2, 0), picture.name, 15, t.text, theme.SEMIBOLD, shrink=0.87)
        painter.restore()
