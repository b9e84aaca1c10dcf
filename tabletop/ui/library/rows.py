"""Sessions and backups as rows of a list."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.storage.library import SavedNight
from tabletop.ui import theme
from tabletop.ui.plain import tooltip
from tabletop.words import counted

Index = QModelIndex | QPersistentModelIndex
_GAME_COLOURS = {"escape": "amber", "crisis": "sky", "mixed": "violet"}
_HEIGHT, _GAP = 76, 6


class NightRow(NamedTuple):
    entry: SavedNight
    title: str
    when: str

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


def when(seconds: float) -> str:
    then, now = datetime.fromtimestamp(seconds), datetime.now()
    day = {0: "Today", 1: "Yesterday"}.get((now.date() - then.date()).days)
    if then.year != now.year and not day:
        return f"{then.day} {then:%b} {then.year}"
    return f"{day or f'{then.day} {then:%b}'}, {then:%H:%M}"


class RowsModel(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.rows: Sequence[NightRow] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return row.title
            case Qt.ItemDataRole.AccessibleTextRole:
                return ". ".join(filter(None, (row.title, row.game.title(), row.standing, row.when, row.detail)))
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(f"{row.title}: {row.detail}")
        return None


class RowsView(QListView):
    """Enter or a double click chooses a row. Some row is always selected, so the buttons always have a subject."""

    chosen = Signal()
    moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = RowsModel(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self, self._model))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.doubleClicked.connect(self.chosen)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def current(self) -> SavedNight | None:
        index = self.currentIndex()
        return self._model.rows[index.row()].entry if index.isValid() else None

    def fill(self, rows: Sequence[NightRow], select: object = None) -> None:
        """Selects the row whose path is `select`, or else the same one as before, or else its neighbour."""
        before, at = self.current, max(0, self.currentIndex().row())
        if rows != self._model.rows:
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()
        places: dict[object, int] = {row.entry.path: place for place, row in enumerate(rows)}
        self.setCurrentIndex(self._model.index(places.get(select or (before and before.path), min(at, len(rows) - 1))))
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit()
        else:
            super().keyPressEvent(event)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: QListView, model: RowsModel) -> None:
        super().__init__(view)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, _HEIGHT + _GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, t, state = self._model.rows[index.row()], theme.current(), QStyle.StateFlag
        card = QRectF(option.rect).adjusted(1, 1, -5, -_GAP)
        edge = t.line if option.state & state.State_MouseOver else t.raised
        if option.state & state.State_Selected:
            edge = t.prize
        colour = QColor(t.bad) if row.entry.problem else t.colour(_GAME_COLOURS[row.game])
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(edge), 2 if option.state & state.State_HasFocus else 1))
        painter.setBrush(QColor(t.raised))
        painter.drawRoundedRect(card, 10, 10)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(QRectF(card.left() + 10, card.top() + 12, 4, card.height() - 24), 2, 2)

        line = QRectF(card.left() + 24, card.top() + 7, card.width() - 38, 23)
        taken = _write(painter, line, row.when, theme.font(13), t.quiet, Qt.AlignmentFlag.AlignRight)
        _write(painter, line.adjusted(0, 0, -taken - 12, 0), row.title, theme.font(18, theme.BOLD), t.text)
        line = QRectF(line.left(), line.bottom(), line.width(), 19)
        taken = _write(painter, line, row.game.upper(), theme.font(12, theme.BOLD), colour.name())
        tone = t.bad if row.entry.problem else t.text
        _write(painter, line.adjusted(taken and taken + 9, 0, 0, 0), row.standing, theme.font(14, theme.SEMIBOLD), tone)
        _write(painter, line.translated(0, 19), row.detail, theme.font(14), t.quiet)
        painter.restore()


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: str,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> float:
    """One line, cut to fit. Gives the width that it took."""
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(" ".join(text.splitlines()), Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute, text)
    return metrics.horizontalAdvance(text)
