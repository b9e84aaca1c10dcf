"""Shows the waiting prompt at the foot of the board: its question, and its choices or a field."""

import math
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import plain, shapes, theme, voice
from tabletop.ui.kit.buttons import KeyButton, cap_width, paint_key
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import RIGHT, width_of, write
from tabletop.ui.laptop.prompts.field import PromptField
from tabletop.ui.laptop.prompts.kinds import ENTER, Ask, Choice, Pick, Prompt
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.ui.models.sorting import SearchedRows
from tabletop.words import isolated, searchable

_ROW, _MOST_ROWS, _LONGEST_QUESTION, _CLEAR = 28, 14, 420, 16
_PAGE, _QUESTION, _FEW_ROWS = 340, 190, 5
_THUMBNAIL = QSize(80, 45)


class Listed(NamedTuple):
    id: int
    choice: Choice

    def rank(self, wanted: list[str]) -> float:
        """Those found by their label come first, and of those the ones with words that begin so."""
        label = f" {searchable(self.choice.label)}"
        misses = sum(not all(f"{start}{word}" in label for word in wanted) for start in (" ", ""))
        return self.id + misses * 1e6


class PromptPanel(QFrame):
    def __init__(self, parent: QWidget, runner: FlowRunner) -> None:
        super().__init__(parent)
        self._runner = runner
        self._prompt: Prompt | None = None
        self._buttons: list[tuple[Choice | None, KeyButton]] = []
        self.setProperty("role", "prompt")
        self.question = plain.label(role="lead", wrap=True)
        self.editor = PromptField(self, runner.desk, in_place=False)
        self._choices = RowsModel[Listed](lambda row: f"{row.choice.label}. {row.choice.why_not or row.choice.detail}")
        self.rows = SearchedRows(
            self._choices, lambda row: f"{row.choice.label} {row.choice.detail} {row.choice.words}"
        )
        self.list = _ChoiceList()
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setMouseTracking(True)
        self.list.setModel(self.rows)
        self.list.setItemDelegate(_ChoiceDelegate(self, runner))
        self.list.clicked.connect(lambda index: runner.choose(index.data(ROW_ROLE).choice))
        self._top, self._foot, self._more = QHBoxLayout(), QHBoxLayout(), QGridLayout()
        self._foot.addStretch()
        self._top.addWidget(self.question, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 8, 10, 8)
        column.addLayout(self._more)
        column.addLayout(self._top)
        column.addWidget(self.editor)
        column.addWidget(self.list)
        column.addLayout(self._foot)
        self.editor.entered.connect(self._entered)
        self.editor.dropped.connect(runner.cancel)
        self.editor.textChanged.connect(self._filter)
        self.editor.stepped.connect(lambda by: runner.move_among([row.choice for row in self.rows.rows], by))
        self.hide()

    def show_prompt(self, prompt: Prompt | None, typed_elsewhere: PromptField | None, room: QSize) -> None:
        if prompt is not self._prompt:
            self._prompt = prompt
            self.editor.end()
            self.setVisible(prompt is not None)
            if prompt:
                self._build(prompt, typed_elsewhere, room)
        for choice, button in self._buttons:
            button.lit = choice is not None and (choice.chosen or _is_hot(choice, self._runner))
        hot = next((at for at, row in enumerate(self.rows.rows) if row.choice is self._runner.hot), None)
        if hot is not None:
            self.list.scrollTo(self.rows.index(hot, 0))
        self.update()
        self.list.viewport().update()

    def _build(self, prompt: Prompt, typed_elsewhere: PromptField | None, room: QSize) -> None:
        runner, question = self._runner, isolated(prompt.question)
        self.question.setText(question if len(question) < _LONGEST_QUESTION else question[:_LONGEST_QUESTION] + "…")
        for _, button in self._buttons:
            button.hide()
            button.deleteLater()
        listed = self._untargeted(prompt) if isinstance(prompt, Pick) else []
        in_row = isinstance(prompt, Pick) and prompt.row
        self._buttons = [(x, KeyButton(x.label, x.key, lambda x=x: runner.choose(x))) for x in listed if in_row]  # type: ignore[misc]
        if isinstance(prompt, Ask):
            key = "Ctrl+Enter" if prompt.page else ENTER
            self._buttons.append((None, KeyButton("Done", key, (typed_elsewhere or self.editor).finish)))
        leave = "Not now" if isinstance(prompt, Pick) and prompt.passing and prompt.die is None else "Cancel"
        self._buttons.append((None, KeyButton(leave, "Esc", runner.cancel)))
        # A list keeps clear of the buttons that opened it, so that a second click there chooses nothing.
        self._place_buttons(self._foot if listed and not in_row else self._top, room.width())
        self._foot.setContentsMargins(0, _CLEAR if listed and not in_row else 0, 0, 0)
        self.rows.search("")
        self.rows.sort(-1)
        self._choices.set_rows([] if in_row else [Listed(at, choice) for at, choice in enumerate(listed)])
        self.list.setVisible(bool(self.rows.rows))
        self.list.key_width = max((cap_width(choice.key) for choice in listed), default=0)
        self._fit_list(room, isinstance(prompt, Pick) and prompt.search)
        self.editor.setFixedHeight((_PAGE if prompt.page else 96) if isinstance(prompt, Ask) and prompt.lines else 34)
        if isinstance(prompt, Ask) and not typed_elsewhere:
            self.editor.begin(prompt)
        elif isinstance(prompt, Pick) and prompt.search:
            self.editor.begin(Ask("Type to search"), filtering=True)

    def _place_buttons(self, row: QHBoxLayout, width: int) -> None:
        """Beside the question, at the foot, so that they keep their places. Those with no room there go above it."""
        *choices, leave = (button for _, button in self._buttons)
        widths = accumulate(button.sizeHint().width() + 6 for button in choices)
        fitting = sum(taken <= width - _QUESTION - leave.sizeHint().width() for taken in widths)
        columns = max(1, (width - 24) // max((x.sizeHint().width() + 6 for x in choices[fitting:]), default=1))
        # A lesson's Next stands where Enter's button does.
        is_lesson = isinstance(self._prompt, Pick) and self._prompt.lesson is not None
        for button in (leave, *choices[:fitting]) if is_lesson else (*choices[:fitting], leave):
            row.addWidget(button, 0, Qt.AlignmentFlag.AlignBottom)
        for at, button in enumerate(choices[fitting:]):
            self._more.addWidget(button, *divmod(at, columns))
        self._more.setAlignment(Qt.AlignmentFlag.AlignRight)
        for _, button in self._buttons:
            button.show()

    def _fit_list(self, room: QSize, searched: bool) -> None:
        """A menu of short choices stands in columns, to leave the board its height."""
        choices, inside = [row.choice for row in self.rows.rows], room.width() - 30
        widest = max((width_of(x.label, 16, theme.SEMIBOLD) + width_of(x.detail, 14) for x in choices), default=0)
        fitting = 1 if searched or any(x.picture for x in choices) else inside // (widest + self.list.key_width + 50)
        columns = max(1, min(int(fitting), math.ceil(len(choices) / _FEW_ROWS)))
        tall = sum(map(_height, choices)) if columns == 1 else _ROW * math.ceil(len(choices) / columns)
        most = min(_ROW * _MOST_ROWS, room.height() - 160 if searched else max(room.height() * 2 // 5, _ROW * 4))
        self.list.column = inside // columns if columns > 1 and tall <= most else 1
        self.list.setWrapping(self.list.column > 1)
        self.list.setFixedHeight(min(tall + 2 * self.list.frameWidth() + (self.list.column > 1), most))

    @staticmethod
    def _untargeted(prompt: Pick) -> list[Choice]:
        return [choice for choice in prompt.choices if not choice.target and not choice.quiet]

    def _filter(self) -> None:
        if isinstance(self._prompt, Pick) and self._prompt.search:
            typed = self.editor.toPlainText()
            self.rows.search(typed)
            self.rows.sort_by(lambda row: row.rank(searchable(typed).split()))
            self._runner.hot = next((row.choice for row in self.rows.rows), None)
            self.question.setText(self._prompt.question if self._runner.hot else "Nothing found. Try another word.")
            voice.say((self._runner.hot.label if self._runner.hot else "Nothing found") if typed else "")
            self.list.viewport().update()

    def _entered(self, text: str) -> None:
        if isinstance(self._prompt, Ask):
            self._runner.answer(text)
        elif self._runner.hot:
            self._runner.choose(self._runner.hot)


def _is_hot(choice: Choice, runner: FlowRunner) -> bool:
    """Whether Enter would choose it."""
    return choice is runner.hot or (runner.hot is None and choice.key == ENTER)


def _height(choice: Choice) -> int:
    return _THUMBNAIL.height() + 4 if choice.picture else _ROW


class _ChoiceList(KeylessList):
    def __init__(self) -> None:
        super().__init__("Choices")
        self.key_width, self.column = 0.0, 1  # widths

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has put another question here."""


class _ChoiceDelegate(QStyledItemDelegate):
    def __init__(self, panel: PromptPanel, runner: FlowRunner) -> None:
        super().__init__(panel)
        self._panel, self._runner, self._pictures = panel, runner, PictureLoader(picture_file)
        self._pictures.setParent(self)
        self._pictures.arrived.connect(panel.list.viewport().update)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._panel.list.column, _height(index.data(ROW_ROLE).choice))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        choice, colours, row = index.data(ROW_ROLE).choice, theme.current(), QRectF(option.rect)
        hot = _is_hot(choice, self._runner)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if hot or option.state & QStyle.StateFlag.State_MouseOver:
            shapes.box(painter, row, 7, colours.accent if hot else colours.chip)
        ink, quiet = (colours.ink, colours.ink) if hot else (colours.text, colours.quiet)
        row.adjust(6, 0, -8, 0)
        keys = shapes.cut(row, shapes.START, self._panel.list.key_width, 10)
        if choice.key:
            paint_key(painter, shapes.cut(keys, shapes.END, cap_width(choice.key)), choice.key, quiet)
        if choice.picture:
            place = shapes.inset(shapes.cut(row, shapes.START, _THUMBNAIL.width(), 12), 0, 2)
            size = _THUMBNAIL * self._panel.devicePixelRatioF()
            if thumbnail := self._pictures.thumbnail(choice.picture, size.width(), size.height()):
                painter.drawImage(place, thumbnail)
        label = shapes.cut(row, shapes.START, min(width_of(choice.label, 16, theme.SEMIBOLD) + 2, row.width()), 20)
        write(painter, label, isolated(choice.label), 16, quiet if choice.why_not else ink, theme.SEMIBOLD, shrink=1)
        write(painter, row, choice.why_not or choice.detail, 14, quiet, align=RIGHT, shrink=1)
        painter.restore()
