"""The editor's lists of things to pick: the shelf, the outline, the warnings, an import's tables."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.text import CENTRE, LEADING, RIGHT, fit, width_of, write
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.ui.prepare.inputs import ENTER

_MOST_LINES, _DETAIL, _INDENT, _ROOMY = 8, 17, 16, 230


class RailRow(NamedTuple):
    id: Any
    title: str
    detail: str = ""
    lead: str = ""
    colour: str = ""  # a character's, for a dot
    heading: bool = False  # its detail is a button
    warning: bool = False
    ticked: bool | None = None
    depth: int = 0  # how far it is indented
    share: str = ""  # of a scene's cards, that the players can expect to win
    flagged: bool = False  # its detail is a caution

    def spoken(self) -> str:
        warning = "has a warning" if self.warning else ""
        share = self.share and f"cards: {self.share}"
        return ", ".join(filter(None, (self.lead, self.title, share, self.detail, warning)))


class _RailRows(RowsModel[RailRow]):
    tick_asked = Signal(int)  # a row, whose box changes when the rail is filled again

    def flags(self, index: Index) -> Qt.ItemFlag:
        entry = index.data(ROW_ROLE)
        if entry and entry.heading:
            return Qt.ItemFlag.NoItemFlags
        if entry and entry.ticked is not None:
            return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable
        return super().flags(index)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = super().data(index, ROW_ROLE)
        if entry and role == Qt.ItemDataRole.ToolTipRole and len(entry.title) > 14:
            return plain.tooltip(entry.title)
        if entry and role == Qt.ItemDataRole.CheckStateRole and entry.ticked is not None:
            return Qt.CheckState.Checked if entry.ticked else Qt.CheckState.Unchecked
        return super().data(index, role)

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if role != Qt.ItemDataRole.CheckStateRole:
            return False
        self.tick_asked.emit(index.row())
        return True


class Rail(QListView):
    """A list of things to pick, under headings. Its signals carry an entry's id."""

    picked = Signal(object)
    opened = Signal(object)
    pressed_on = Signal(object)  # a heading's button, or a tick box
    dragged_to = Signal(object)
    delete_pressed = Signal()

    def __init__(self, name: str, *, wrap: bool = False, lead: int = 26) -> None:
        super().__init__()
        self.entries, self.wrap, self.lead, self._filling = _RailRows(RailRow.spoken), wrap, lead, False
        self.entries.tick_asked.connect(self._tick)
        self.setStyleSheet("QListView::indicator { width: 24px; height: 34px; }")  # the target, larger than its box
        self.setModel(self.entries)
        self.setItemDelegate(_RailDelegate(self))
        self.setAccessibleName(name)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(wrap)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def current(self) -> Any:
        entry = self.currentIndex().data(ROW_ROLE)
        return entry.id if entry else None

    def fill(self, entries: Sequence[RailRow], current: Any = None) -> None:
        self._filling = True
        if list(entries) != self.entries.rows:
            self.entries.set_rows(entries)
            self.scheduleDelayedItemsLayout()
        row = next((at for at, entry in enumerate(entries) if entry.id == current), -1)
        self.setCurrentIndex(self.entries.index(row))
        self._filling = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._filling:
            self.picked.emit(self.current)

    def _tick(self, row: int) -> None:
        self.setCurrentIndex(self.entries.index(row))
        self.pressed_on.emit(self.current)

    def _entry_at(self, event: QMouseEvent) -> RailRow | None:
        entry: RailRow | None = self.indexAt(event.position().toPoint()).data(ROW_ROLE)
        return entry

    def mousePressEvent(self, event: QMouseEvent) -> None:
        entry = self._entry_at(event)
        on_the_right = event.position().x() > self.viewport().width() - 70
        if entry and not entry.heading:
            super().mousePressEvent(event)
        elif entry and entry.detail and on_the_right and event.button() == Qt.MouseButton.LeftButton:
            self.pressed_on.emit(entry.id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and (entry := self._entry_at(event)):
            self.dragged_to.emit(entry.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self.delete_pressed.emit()
        elif event.key() in ENTER and self.current is not None:
            self.opened.emit(self.current)
        else:
            super().keyPressEvent(event)


class _RailDelegate(QStyledItemDelegate):
    def __init__(self, rail: Rail) -> None:
        super().__init__(rail)
        self._rail = rail

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Indents the row, and with it the place where Qt takes a click on the tick box."""
        super().initStyleOption(option, index)
        option.rect = option.rect.adjusted(index.data(ROW_ROLE).depth * _INDENT, 0, 0, 0)

    def _words(self, entry: RailRow, row: QRectF) -> QRectF:
        led = entry.lead or entry.colour or entry.ticked is not None
        return row.adjusted(10 + self._rail.lead if led else 10, 5, -24 if entry.warning else -8, -5)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        entry, lines = index.data(ROW_ROLE), 1
        if entry.heading:
            return QSize(80, 36 if index.row() else 26)
        if self._rail.wrap:
            width = int(self._words(entry, QRectF(0, 0, self._rail.viewport().width() - 2, 99)).width())
            lines = len(fit(entry.title or " ", max(width, 60), 999, 15, 15, theme.REGULAR, False, _MOST_LINES)[1])
        return QSize(80, round(lines * 15 * LEADING) + 12 + (_DETAIL if entry.detail else 0))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, t, row = index.data(ROW_ROLE), theme.current(), QRectF(option.rect).adjusted(0, 0, -2, 0)
        row.setLeft(row.left() + entry.depth * _INDENT)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if entry.heading:
            line = QRectF(row.left() + 10, row.bottom() - 24, row.width() - 18, 22)
            write(painter, line, entry.title.upper(), 13, t.quiet, theme.BOLD)
            write(painter, line, entry.detail, 14, t.prize, theme.BOLD, align=RIGHT)
        else:
            self._paint_entry(painter, entry, row, option.state)
        painter.restore()

    def _paint_entry(self, painter: QPainter, entry: RailRow, row: QRectF, state: QStyle.StateFlag) -> None:
        t, rail, chosen = theme.current(), self._rail, bool(state & QStyle.StateFlag.State_Selected)
        if chosen:
            shapes.box(painter, row, 9, t.raised, t.prize, 2 if rail.hasFocus() else 1)
        elif state & QStyle.StateFlag.State_MouseOver:
            shapes.box(painter, row, 9, t.raised)
        words = self._words(entry, row)
        if entry.detail:
            strip = shapes.cut(words, shapes.BOTTOM, _DETAIL)
            write(painter, strip, entry.detail, 13, t.bad if entry.warning or entry.flagged else t.quiet, shrink=1)
        if entry.share:
            share = entry.share if row.width() >= _ROOMY else entry.share.split()[0]  # the title matters more
            room = shapes.cut(words, Qt.Edge.RightEdge, width_of(share, 13) + 6)
            write(painter, room, share, 13, t.quiet, align=RIGHT, shrink=1)
        weight = theme.REGULAR if rail.wrap else theme.SEMIBOLD
        write(painter, words, entry.title, 15, t.text, weight, lines=_MOST_LINES if rail.wrap else 1, shrink=1)
        lead, centre = QRectF(10, words.top(), rail.lead - 2, 20), QPointF(row.left() + 18, row.center().y())
        write(painter, lead, entry.lead, 14, t.prize if chosen or rail.wrap else t.quiet, theme.BOLD)
        if entry.colour:
            shapes.dot(painter, centre, 6, t.colour(entry.colour))
        if entry.ticked is not None:
            tick = shapes.square(centre, 17)
            shapes.box(painter, tick, 4, t.accent if entry.ticked else None, None if entry.ticked else t.quiet)
            if entry.ticked:
                QIcon("icons:tick.svg").paint(painter, shapes.inset(tick, 1).toRect())
        if entry.warning:
            badge = shapes.square(QPointF(row.right() - 14, row.center().y()), 16)
            shapes.box(painter, badge, 8, t.bad)
            write(painter, badge, "!", 13, t.ground, theme.BOLD, align=CENTRE)
