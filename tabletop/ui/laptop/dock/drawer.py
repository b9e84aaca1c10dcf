"""A list of choices that rises from the dock. It lies over the stage, and moves nothing."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.buttons import cap_width, key_cap, paint_key
from tabletop.ui.kit.icons import paint_icon
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.shapes import END, START, centred, cut
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.ui.laptop.prompts.kinds import Choice
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.words import isolated

_ROW, _PAD, _FEW_ROWS, _SCROLL_BAR = 34, 8, 5, 12
_MANY, _COLUMN, _MOST_LINES = 20, 270, 4
_THUMBNAIL = QSize(80, 45)


class Listed(NamedTuple):
    id: int
    choice: Choice


class Drawer(QFrame):
    chosen = Signal(object)  # a Choice

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "drawer")
        self.heading = plain.label(wrap=True)
        self.heading.setParent(self)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.rows = RowsModel[Listed](lambda row: f"{row.choice.label}. {row.choice.why_not or row.choice.detail}")
        self.list = KeylessList("Choices")
        self.list.setParent(self)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setWrapping(True)
        self.list.setModel(self.rows)
        self._delegate = _Delegate(self.list)
        self.list.setItemDelegate(self._delegate)
        self.list.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.list.opens_on_a_click(lambda row: self.chosen.emit(row.choice))

    def show_choices(self, choices: list[Choice], hot: Choice | None, heading: str, room: QRect, wide: bool) -> None:
        """Stands on the foot of `room`. `wide` gives each choice a whole row."""
        rows = [Listed(at, choice) for at, choice in enumerate(choices)]
        if rows != self.rows.rows:
            self.rows.set_rows([])
            self.rows.set_rows(rows)
            self.list.scrollToTop()
        self._delegate.hot = hot
        self._delegate.has_keys = any(choice.key == "1" for choice in choices)
        self.heading.setText(isolated(heading))
        width = room.width() - 2 * _PAD
        top = min(self.heading.heightForWidth(width - 16), room.height() // 3) + _PAD if heading else 0
        self.heading.setGeometry(2 * _PAD, _PAD + 2, width - 16, top)
        height = self._fit(choices, QSize(width, room.height() - top - 2 * _PAD), wide)
        self.list.setGeometry(_PAD, _PAD + top, width, height)
        height += top + 2 * _PAD
        self.setGeometry(room.left(), room.bottom() - height + 1, room.width(), height)
        self.show()
        self.raise_()
        if hot in choices:
            self.list.scrollTo(self.rows.index(choices.index(hot)))
        self.list.viewport().update()

    def _fit(self, choices: list[Choice], room: QSize, wide: bool) -> int:
        """Stands short choices in columns, to leave the stage in sight, and gives the height that they take."""
        longest = max((width_of(choice.label, 16, theme.SEMIBOLD) for choice in choices[:200]), default=0)
        self._delegate.lines = max(1, min(_MOST_LINES, math.ceil(longest / (room.width() - 120))))
        row = _THUMBNAIL.height() + 6 if any(choice.picture for choice in choices) else _ROW
        row = max(row, 14 + 20 * self._delegate.lines)
        widths = (width_of(x.label, 16, theme.SEMIBOLD) + min(width_of(x.detail, 14), 150) for x in choices[:200])
        widest = max(widths, default=0) + 64
        if len(choices) > _MANY:  # a few labels are then cut short, so that more are in sight
            widest = min(widest, _COLUMN)
        fitting = 1 if wide or self._delegate.lines > 1 else max(1, int(room.width() // widest))
        columns = max(1, min(fitting, math.ceil(len(choices) / _FEW_ROWS)))
        needed = math.ceil(len(choices) / columns) * row + 2
        scrolls = needed > room.height()
        self.list.setFlow(QListView.Flow.LeftToRight if scrolls else QListView.Flow.TopToBottom)
        self._delegate.cell = QSize((room.width() - _SCROLL_BAR) // columns, row)
        self.list.setGridSize(self._delegate.cell)
        return min(needed, room.height())


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self.hot: Choice | None = None
        self.has_keys = False
        self.lines = 1
        self.cell = QSize(1, 1)
        self._view = view
        self._pictures = PictureLoader(picture_file)
        self._pictures.setParent(self)
        self._pictures.arrived.connect(view.viewport().update)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        choice, colours, row = index.data(ROW_ROLE).choice, theme.current(), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        is_hot = choice == self.hot
        if is_hot or option.state & QStyle.StateFlag.State_MouseOver:
            shapes.box(painter, row, 7, colours.button, colours.text if is_hot else None)
        row.adjust(8, 0, -10, 0)
        is_numbered = self.has_keys and len(choice.key) == 1
        place = cut(row, START, 20, 10) if self.has_keys else row
        if is_numbered:
            paint_key(painter, place, choice.key, colours.quiet)
        if choice.chosen:
            paint_icon(painter, centred(cut(row, END, 18, 4), 18, 18), "tick", colours.good)
        if choice.picture:
            place = centred(cut(row, START, _THUMBNAIL.width(), 12), _THUMBNAIL.width(), _THUMBNAIL.height())
            size = _THUMBNAIL * self._view.devicePixelRatioF()
            shapes.cropped_picture(
                painter, place, 5, self._pictures.thumbnail(choice.picture, size.width(), size.height())
            )
        if choice.key and not is_numbered:
            write(painter, cut(row, END, cap_width(choice.key), 6), key_cap(choice.key), 13, colours.quiet, align=RIGHT)
        label = cut(row, START, width_of(choice.label, 16, theme.SEMIBOLD) + 2, 14)
        ink = colours.faded if choice.why_not else colours.text
        write(painter, label, isolated(choice.label), 16, ink, theme.SEMIBOLD, lines=self.lines, shrink=0.9)
        if row.width() > 50:
            write(painter, row, isolated(choice.why_not or choice.detail), 14, colours.quiet, shrink=1)
        painter.restore()
