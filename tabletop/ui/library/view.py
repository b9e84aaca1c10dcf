"""The list that shows campaigns, nights or backups."""

from collections.abc import Hashable, Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.storage.nights.library import SavedNight
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.pages import ENTER
from tabletop.ui.kit.plain import tooltip
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.ui.library.rows import NightRow
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.ui.models.sorting import SearchedRows

_GAME_COLOURS = {"escape": "amber", "crisis": "sky", "mixed": "violet", "campaign": "mint"}
_HEIGHT, _GAP, _INDENT = 76, 6, 36


class _NightRows(RowsModel[NightRow]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole and (row := super().data(index, ROW_ROLE)):
            return tooltip(f"{row.title}: {row.detail}")
        return super().data(index, role)


class RowsView(QListView):
    """Some row is always selected. Enter or a double click chooses it."""

    chosen = Signal()
    moved = Signal()
    fold_asked = Signal(object)  # a campaign's NightRow, to fold or unfold

    def __init__(self, name: str) -> None:
        super().__init__()
        self._all = _NightRows(NightRow.spoken)
        self.shown = SearchedRows(self._all, lambda row: row.words)
        self.setModel(self.shown)
        self.setItemDelegate(_NightDelegate(self))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.doubleClicked.connect(self.chosen)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def row(self) -> NightRow | None:
        row: NightRow | None = self.currentIndex().data(ROW_ROLE)
        return row

    @property
    def current(self) -> SavedNight | None:
        return self.row.entry if self.row else None

    def fill(self, rows: Sequence[NightRow], select: Hashable = None) -> None:
        """Shows the rows, and selects the one whose id is `select`, or else the same as before, or its neighbour."""
        wanted, at = select or (self.row and self.row.id), max(0, self.currentIndex().row())
        self.selectionModel().clear()  # or it would move, and be heard, with each row that goes
        self._all.set_rows(rows)
        ids = [row.id for row in self.shown.rows]
        self._select(ids.index(wanted) if wanted in ids else min(at, len(ids) - 1))

    def search(self, typed: str) -> None:
        """Shows only the rows that match, and selects the first night."""
        self.selectionModel().clear()
        self.shown.search(typed)
        self._select(next((at for at, row in enumerate(self.shown.rows) if not row.is_campaign), 0))

    def _select(self, row: int) -> None:
        self.setCurrentIndex(self.shown.index(row, 0))
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        folding = {Qt.Key.Key_Left: "open campaign", Qt.Key.Key_Right: "folded campaign"}.get(Qt.Key(event.key()))
        if event.key() in ENTER:
            self.chosen.emit()
        elif self.row and self.row.kind == folding:
            self.fold_asked.emit(self.row)
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click unfolds a campaign, and one on its arrow folds it."""
        super().mouseReleaseEvent(event)
        row: NightRow | None = self.indexAt(event.position().toPoint()).data(ROW_ROLE)
        if row and row.is_campaign and (row.kind == "folded campaign" or event.position().x() < _INDENT):
            self.fold_asked.emit(row)


class _NightDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, _HEIGHT + _GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, t, state = index.data(ROW_ROLE), theme.current(), QStyle.StateFlag
        card = QRectF(option.rect).adjusted(1 + (_INDENT if row.kind == "member" else 0), 1, -5, -_GAP)
        fill = t.panel if row.kind == "member" else t.raised
        edge = t.line if option.state & state.State_MouseOver else fill
        if option.state & state.State_Selected:
            edge = t.prize
        unsound = row.trouble and not row.is_campaign
        colour = QColor(t.bad) if unsound else t.colour(_GAME_COLOURS[row.game])
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        shapes.box(painter, card, 10, fill, edge, 2 if option.state & state.State_HasFocus else 1)
        if row.is_campaign:
            _paint_arrow(painter, QPointF(card.left() + 18, card.center().y()), row.kind == "open campaign", t.quiet)
        else:
            shapes.box(painter, QRectF(card.left() + 10, card.top() + 12, 4, card.height() - 24), 2, colour)

        words = card.adjusted(_INDENT if row.is_campaign else 24, 7, -14, 0)
        first, second, third = (shapes.cut(words, shapes.TOP, height) for height in (23, 19, 19))
        date = shapes.cut(first, shapes.END, width_of(row.when, 13) + 1, 10)
        write(painter, date, row.when, 13, t.quiet, align=RIGHT, shrink=1)
        title, size = " ".join(row.title.split()), 20 if row.is_campaign else 18
        write(painter, first, title, size, t.text, theme.BOLD, shrink=1, serif=row.is_campaign)
        if game := row.game.upper():
            badge = shapes.cut(second, shapes.START, width_of(game, 12, theme.BOLD) + 1, 7)
            write(painter, badge, game, 12, colour, theme.BOLD, shrink=1)
        write(painter, second, row.standing, 14, t.bad if unsound else t.text, theme.SEMIBOLD, shrink=1)
        ink = t.bad if row.trouble and row.is_campaign else t.quiet
        write(painter, third, " ".join(row.detail.split()), 14, ink, shrink=1)
        painter.restore()


def _paint_arrow(painter: QPainter, centre: QPointF, down: bool, ink: str) -> None:
    points = ((-6, -3), (0, 3), (6, -3)) if down else ((-3, -6), (3, 0), (-3, 6))
    painter.setPen(QPen(QColor(ink), 2))
    painter.drawPolyline([centre + QPointF(*point) for point in points])
