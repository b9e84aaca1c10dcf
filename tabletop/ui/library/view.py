"""The tree that shows campaigns with their nights, or backups."""

from collections.abc import Hashable, Iterator, Sequence

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, QSize, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from tabletop.storage.nights.library import SavedNight
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.pages import ENTER
from tabletop.ui.kit.plain import tooltip
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.ui.library.rows import NightRow
from tabletop.ui.models.rows import ROW_ROLE, Index
from tabletop.words import searchable

_HEIGHT = 76
_GAP = 6
_INDENT = 28
# The delegate marks the selected row, and Qt would fill the indent beside it.
_UNMARKED = "QTreeView { selection-background-color: transparent; } QTreeView::item:selected { background: none; }"


def _item(row: NightRow) -> QStandardItem:
    item = QStandardItem(row.spoken())
    item.setEditable(False)
    item.setAccessibleText(row.spoken())
    item.setToolTip(tooltip(f"{row.title}: {row.detail}"))
    item.setData(row, ROW_ROLE)
    for night in row.nights:
        item.appendRow(_item(night))
    return item


class _Found(QSortFilterProxyModel):
    """The nights that hold every word that was typed, and their campaigns."""

    def __init__(self, source: QStandardItemModel) -> None:
        super().__init__()
        self.wanted: list[str] = []
        self.setRecursiveFilteringEnabled(True)
        self.setSourceModel(source)

    def search(self, typed: str) -> None:
        self.beginFilterChange()
        self.wanted = searchable(typed).split()
        self.endFilterChange(QSortFilterProxyModel.Direction.Rows)

    def filterAcceptsRow(self, source_row: int, source_parent: Index) -> bool:
        row = self.sourceModel().index(source_row, 0, source_parent).data(ROW_ROLE)
        return all(word in searchable(row.words) for word in self.wanted)


class RowsView(QTreeView):
    """Some row is always selected. Enter or a double click chooses it, and a click unfolds a campaign."""

    chosen = Signal()
    moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._all = QStandardItemModel()
        self._found = _Found(self._all)
        self._unfolded: set[Hashable] = set()  # by the GM, and not by a search
        self.setModel(self._found)
        self.setItemDelegate(_NightDelegate(self))
        self.setAccessibleName(name)
        self.setHeaderHidden(True)
        self.setIndentation(_INDENT)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(_UNMARKED)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self.expand)
        self.doubleClicked.connect(self.chosen)
        self.expanded.connect(self._remember_fold)
        self.collapsed.connect(self._remember_fold)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def row(self) -> NightRow | None:
        row: NightRow | None = self.currentIndex().data(ROW_ROLE)
        return row

    @property
    def current(self) -> SavedNight | None:
        return self.row.entry if self.row else None

    def in_sight(self) -> Iterator[QModelIndex]:
        """The rows that neither a search nor a fold hides, from the top."""
        index = self._found.index(0, 0)
        while index.isValid():
            yield index
            index = self.indexBelow(index)

    @property
    def rows(self) -> list[NightRow]:
        return [index.data(ROW_ROLE) for index in self.in_sight()]

    def fill(self, rows: Sequence[NightRow], select: Hashable = None) -> None:
        """Shows the rows, and selects the one whose id is `select`, or else the same as before, or its neighbour."""
        wanted = select or (self.row and self.row.id)
        place = next((at for at, index in enumerate(self.in_sight()) if index == self.currentIndex()), 0)
        scrolled = self.verticalScrollBar().value()
        self.selectionModel().clear()
        self._all.clear()
        for row in rows:
            self._all.appendRow(_item(row))
        self.setRootIsDecorated(any(row.nights for row in rows))
        self._unfolded |= {row.id for row in rows if any(night.id == wanted for night in row.nights)}
        self._unfold()
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        shown = list(self.in_sight())
        neighbour = shown[min(place, len(shown) - 1)] if shown else QModelIndex()
        self._select(next((index for index in shown if index.data(ROW_ROLE).id == wanted), neighbour))

    def search(self, typed: str) -> None:
        """Shows only the rows that match, and selects the first night."""
        self.selectionModel().clear()  # or it would move, and be heard, with each row that goes
        self._found.search(typed)
        self._unfold()
        nights = (index for index in self.in_sight() if not index.data(ROW_ROLE).is_campaign)
        self._select(next(nights, self._found.index(0, 0)))

    def _unfold(self) -> None:
        for at in range(self._found.rowCount()):
            index = self._found.index(at, 0)
            self.setExpanded(index, bool(self._found.wanted) or index.data(ROW_ROLE).id in self._unfolded)

    def _remember_fold(self, index: QModelIndex) -> None:
        if self._found.wanted:
            return
        if self.isExpanded(index):
            self._unfolded.add(index.data(ROW_ROLE).id)
        else:
            self._unfolded.discard(index.data(ROW_ROLE).id)
            if self.currentIndex().parent() == index:
                self.setCurrentIndex(index)

    def _select(self, index: QModelIndex) -> None:
        self.setCurrentIndex(index)
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.chosen.emit()
        else:
            super().keyPressEvent(event)

    def drawBranches(self, painter: QPainter, rect: QRect, index: Index) -> None:
        if self._found.hasChildren(index):
            points = ((-6, -3), (0, 3), (6, -3)) if self.isExpanded(index) else ((-3, -6), (3, 0), (-3, 6))
            centre = QRectF(rect).adjusted(0, 0, 0, -_GAP).center()
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.current().quiet), 2))
            painter.drawPolyline([centre + QPointF(*point) for point in points])
            painter.restore()


class _NightDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, _HEIGHT + _GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, t, state = index.data(ROW_ROLE), theme.current(), QStyle.StateFlag
        card = QRectF(option.rect).adjusted(1, 1, -5, -_GAP)
        fill = t.panel if index.parent().isValid() else t.raised
        edge = t.line if option.state & state.State_MouseOver else fill
        if option.state & state.State_Selected:
            edge = t.prize
        unsound = row.trouble and not row.is_campaign
        colour = QColor(t.bad) if unsound else t.colour(row.colour)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        shapes.box(painter, card, 10, fill, edge, 2 if option.state & state.State_HasFocus else 1)
        shapes.box(painter, QRectF(card.left() + 10, card.top() + 12, 4, card.height() - 24), 2, colour)

        words = card.adjusted(24, 7, -14, 0)
        first, second, third = (shapes.cut(words, shapes.TOP, height) for height in (23, 19, 19))
        date = shapes.cut(first, shapes.END, width_of(row.when, 13) + 1, 10)
        write(painter, date, row.when, 13, t.quiet, align=RIGHT, shrink=1)
        title, size = " ".join(row.title.split()), 20 if row.is_campaign else 18
        write(painter, first, title, size, t.text, theme.BOLD, shrink=1, serif=row.is_campaign)
        if game := row.badge.upper():
            badge = shapes.cut(second, shapes.START, width_of(game, 12, theme.BOLD) + 1, 7)
            write(painter, badge, game, 12, colour, theme.BOLD, shrink=1)
        write(painter, second, row.standing, 14, t.bad if unsound else t.text, theme.SEMIBOLD, shrink=1)
        ink = t.bad if row.trouble and row.is_campaign else t.quiet
        write(painter, third, " ".join(row.detail.split()), 14, ink, shrink=1)
        painter.restore()
