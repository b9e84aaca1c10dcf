"""Sessions and backups as rows of a list."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.storage.library import SavedNight
from tabletop.ui import theme
from tabletop.ui.kit import shapes
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.ui.models.sorting import SearchedRows
from tabletop.ui.plain import tooltip
from tabletop.words import counted

_GAME_COLOURS = {"escape": "amber", "crisis": "sky", "mixed": "violet"}
_HEIGHT, _GAP = 76, 6


class NightRow(NamedTuple):
    entry: SavedNight
    title: str
    when: str

    @property
    def id(self) -> Path:
        return self.entry.path

    @property
    def standing(self) -> str:
        summary = self.entry.summary
        if self.entry.problem or summary is None:
            return "Cannot be opened"
        over = f"{summary.winner} escaped" if summary.winner else "Finished"
        stage = {"open": "Under way", "over": over}.get(summary.stage, summary.stage.capitalize())
        return f"{stage}  ·  {counted(summary.scenes, 'scene')}" if summary.scenes else stage

    @property
    def detail(self) -> str:
        entry = self.entry
        return entry.problem or entry.remark or ", ".join(entry.summary.cast if entry.summary else ())

    @property
    def game(self) -> str:
        return self.entry.summary.game if self.entry.summary else ""

    def spoken(self) -> str:
        return ". ".join(filter(None, (self.title, self.game.title(), self.standing, self.when, self.detail)))

    def searched(self) -> str:
        """The words by which a search finds it."""
        cast = self.entry.summary.cast if self.entry.summary else ()
        return " ".join((self.title, self.game, *cast, "damaged" if self.entry.problem else ""))


def when(seconds: float) -> str:
    then, now = datetime.fromtimestamp(seconds), datetime.now()
    day = {0: "Today", 1: "Yesterday"}.get((now.date() - then.date()).days)
    if then.year != now.year and not day:
        return f"{then.day} {then:%b} {then.year}"
    return f"{day or f'{then.day} {then:%b}'}, {then:%H:%M}"


class _NightRows(RowsModel[NightRow]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole and (row := super().data(index, ROW_ROLE)):
            return tooltip(f"{row.title}: {row.detail}")
        return super().data(index, role)


class RowsView(QListView):
    """A list of sessions or backups, in which some row is always selected. Enter or a double click chooses it."""

    chosen = Signal()
    moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._all = _NightRows(NightRow.spoken)
        self.shown = SearchedRows(self._all, NightRow.searched)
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
    def current(self) -> SavedNight | None:
        row: NightRow | None = self.currentIndex().data(ROW_ROLE)
        return row.entry if row else None

    def fill(self, rows: Sequence[NightRow], select: Path | None = None) -> None:
        """Shows the rows, and selects the one at the path `select`, or else the same as before, or its neighbour."""
        before, at = self.current, max(0, self.currentIndex().row())
        self._all.set_rows(rows)
        paths, wanted = [row.id for row in self.shown.rows], select or (before.path if before else None)
        self._select(paths.index(wanted) if wanted in paths else min(at, len(paths) - 1))

    def search(self, typed: str) -> None:
        """Shows only the rows that match, and selects the first."""
        self.shown.search(typed)
        self._select(0)

    def _select(self, row: int) -> None:
        self.setCurrentIndex(self.shown.index(row, 0))
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        else:
            self.chosen.emit()


class _NightDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, _HEIGHT + _GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, t, state = index.data(ROW_ROLE), theme.current(), QStyle.StateFlag
        card = QRectF(option.rect).adjusted(1, 1, -5, -_GAP)
        edge = t.line if option.state & state.State_MouseOver else t.raised
        if option.state & state.State_Selected:
            edge = t.prize
        colour = QColor(t.bad) if row.entry.problem else t.colour(_GAME_COLOURS[row.game])
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        shapes.box(painter, card, 10, t.raised, edge, 2 if option.state & state.State_HasFocus else 1)
        shapes.box(painter, QRectF(card.left() + 10, card.top() + 12, 4, card.height() - 24), 2, colour)

        words = card.adjusted(24, 7, -14, 0)
        first, second, third = (shapes.cut(words, shapes.TOP, height) for height in (23, 19, 19))
        date = shapes.cut(first, shapes.END, width_of(row.when, 13) + 1, 10)
        write(painter, date, row.when, 13, t.quiet, align=RIGHT, shrink=1)
        write(painter, first, " ".join(row.title.split()), 18, t.text, theme.BOLD, shrink=1)
        if game := row.game.upper():
            badge = shapes.cut(second, shapes.START, width_of(game, 12, theme.BOLD) + 1, 7)
            write(painter, badge, game, 12, colour, theme.BOLD, shrink=1)
        write(painter, second, row.standing, 14, t.bad if row.entry.problem else t.text, theme.SEMIBOLD, shrink=1)
        write(painter, third, " ".join(row.detail.split()), 14, t.quiet, shrink=1)
        painter.restore()
