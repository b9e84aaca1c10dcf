"""The cast's grid: a line for each character, and always an empty one to go on in."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from tabletop.prep import shorthand
from tabletop.prep.document import GameName
from tabletop.prep.pictures import Picture
from tabletop.storage.errors import FileError
from tabletop.ui.faces.chooser import FaceChooser
from tabletop.ui.kit.pages import ENTER, kicker
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.laptop.cast.line import GAP, HEADINGS, REMOVE, STRETCH, CastLine
from tabletop.ui.laptop.cast.medallion import FACE
from tabletop.ui.laptop.cast.rows import COLUMNS, BadCell, CastRow, Column, coloured, columns_of, with_a_face
from tabletop.ui.pictures.intake import Intake
from tabletop.words import folded

_MOST_PASTED = 40  # lines
_HEADINGS_HEIGHT = 24


def grammar(game: GameName) -> str:
    """How the game's lists are typed."""
    examples = {
        "prizes": "Prizes look like “Steady hands, A jeep”.",
        "traits": "A sheet looks like “Rope, Salves x2, Map (reusable), skill: Sailing, Lucky (on 1-2: reroll)”.",
    }
    return " ".join(
        ("Put commas between items.", *(examples[column] for column in columns_of(game) if column in examples))
    )


class CastGrid(QScrollArea):
    changed = Signal()  # by the GM, and not by `set_rows`
    finished = Signal()  # Enter, on the empty line
    removed = Signal(object)  # a CastRow
    refused = Signal(str)
    choosing = Signal(object)  # the Choosing for the wall, or None once it is over

    def __init__(self, pictures: PictureLoader) -> None:
        super().__init__()
        self.lines: list[CastLine] = []
        self.ready_made: Sequence[CastRow] = ()  # typing the name of one brings their sheet
        self._pictures, self._columns, self._jobs = pictures, COLUMNS, Intake(self)
        self._headings = {column: kicker(HEADINGS[column]) for column in COLUMNS}
        inside, self._top = QWidget(), QWidget(self)  # the headings stay while the lines scroll
        self._stack, top = QVBoxLayout(inside), QHBoxLayout(self._top)
        self.setViewportMargins(0, _HEADINGS_HEIGHT, 0, 0)
        top.setSpacing(GAP)
        top.setContentsMargins(FACE + GAP, 0, REMOVE + GAP, GAP)
        for column, heading in self._headings.items():
            heading.setIndent(11)
            heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            top.addWidget(heading, STRETCH[column])
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._stack.setSpacing(GAP + 1)
        self._stack.addStretch()
        self.setWidget(inside)
        inside.setAutoFillBackground(False)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.set_rows([])

    @property
    def _taken(self) -> list[CastLine]:
        return [line for line in self.lines if not line.row.is_blank]

    @property
    def rows(self) -> list[CastRow]:
        return [line.row for line in self._taken]

    def set_game(self, game: GameName) -> None:
        self._columns = columns_of(game)
        self._dress()

    def set_rows(self, rows: Sequence[CastRow]) -> None:
        while len(self.lines) <= len(rows):
            self._add_line()
        for line, row in zip(self.lines, (*rows, CastRow()), strict=False):
            line.fill(row)
        while len(self.lines) > len(rows) + 1:
            if (spare := self.lines.pop()).isAncestorOf(self.window().focusWidget()):
                self.go_to(-1)
            spare.hide()
            spare.deleteLater()
        self._dress()

    def change_to(self, rows: Sequence[CastRow]) -> None:
        """As if the GM had typed them."""
        self._jobs.finish()  # before the lines mean other people
        self.set_rows(rows)
        self.changed.emit()

    def go_to(self, line: int, column: Column = "name") -> None:
        cell = self.lines[line].cells[column]
        cell.setFocus()
        self._stack.activate()
        if inside := self.widget():
            inside.resize(inside.width(), max(inside.sizeHint().height(), self.viewport().height()))
        self.ensureWidgetVisible(cell, 0, 30)

    def point_out(self, problem: BadCell) -> None:
        self.go_to(self.lines.index(self._taken[problem.row]), problem.column)

    def finish(self) -> None:
        """Takes in the name that is being typed, and any portrait on its way."""
        self._jobs.finish()
        for line in list(self.lines):
            self._named(line)

    def _add_line(self) -> None:
        line = CastLine(len(self.lines) + 1, self._pictures)
        self._stack.insertWidget(self._stack.count() - 1, line)
        if self.lines:
            for first, second in pairwise((self.lines[-1].cells[COLUMNS[-1]], line.face, *line.cells.values())):
                self.setTabOrder(first, second)
        line.show()
        line.edited.connect(partial(self._edited, line))
        line.cells["name"].left.connect(partial(self._named, line))
        line.portrait_given.connect(partial(self._take_portrait, line))
        line.face_given.connect(partial(self._set_face, line))
        line.chooser_asked.connect(partial(self._choose_face, line))
        line.remove_asked.connect(partial(self._remove, line))
        self.lines.append(line)

    def _dress(self) -> None:
        for line in self.lines:
            line.fill(with_a_face(line.row))
        colours = iter(coloured(self.rows))
        for line in self.lines:
            line.dress(CastRow() if line.row.is_blank else next(colours))
        for column in COLUMNS:
            for widget in (self._headings[column], *(line.cells[column] for line in self.lines)):
                widget.setHidden(column not in self._columns)

    def _changed(self) -> None:
        if not self.lines[-1].row.is_blank:
            self._add_line()
        self._dress()
        self.changed.emit()

    def _edited(self, line: CastLine, column: Column) -> None:
        text = line.cells[column].text()
        if "\n" not in text and "\t" not in text:
            self._changed()
        elif column == "name" and line.row.is_only_a_name:
            self._spread(line, shorthand.lines(text))
        else:
            line.cells[column].setText(", ".join(shorthand.lines(text.replace("\t", "\n"))))
            self._changed()

    def _spread(self, line: CastLine, pasted: list[str]) -> None:
        """A pasted list of names, or a spreadsheet's rows."""
        if len(pasted) > _MOST_PASTED:
            self.refused.emit(f"That is {len(pasted):,} lines. Paste a line for each character.")
            line.fill(CastRow())
            return
        rows = []
        for text in pasted:
            cells = (cell.replace("\t", ", ") for cell in text.split("\t", len(self._columns) - 1))
            rows.append(self._whole(replace(CastRow(), **dict(zip(self._columns, cells, strict=False)))))
        self.change_to([row for each in self._taken for row in (rows if each is line else [each.row])])
        self.go_to(-1)

    def _whole(self, row: CastRow) -> CastRow:
        namesakes = (ready for ready in self.ready_made if folded(ready.name) == folded(row.name))
        return next(namesakes, row) if row.is_only_a_name else row

    def _named(self, line: CastLine) -> None:
        cell = line.cells["name"]
        if not (cell.isModified() and line.row.is_only_a_name):
            return
        cell.setModified(False)
        names = shorthand.names(cell.text().replace(";", ","))
        if self._taken == [line] and names != [cell.text().strip()]:  # the whole cast, on one line
            self._spread(line, names)
        elif (whole := self._whole(line.row)) != line.row:
            line.fill(whole)
            self._changed()

    def _remove(self, line: CastLine) -> None:
        self._jobs.finish()
        self.removed.emit(line.row)
        self.change_to([each.row for each in self._taken if each is not line])
        self.go_to(-1)

    def _choose_face(self, line: CastLine) -> None:
        self._named(line)
        row = coloured(self.rows)[self._taken.index(line)]
        chooser = FaceChooser(self, row.name, row.face, row.colour or "")
        chooser.changed.connect(self.choosing)
        chooser.chosen.connect(partial(self._set_face, line))
        chooser.finished.connect(lambda: self.choosing.emit(None))
        chooser.open()
        self.choosing.emit(chooser.for_the_wall)

    def _set_face(self, line: CastLine, face: str) -> None:
        if line in self.lines:
            line.fill(replace(line.row, face=face))
            self._changed()

    def _take_portrait(self, line: CastLine, source: Path | QImage | None) -> None:
        if source is None:
            self._set_portrait(line, None)
        else:
            self._jobs.take(source, partial(self._set_portrait, line))

    def _set_portrait(self, line: CastLine, taken: Picture | FileError | None) -> None:
        if isinstance(taken, FileError):
            self.refused.emit(str(taken))
        elif line in self.lines:
            line.fill(replace(line.row, portrait=taken.hash if taken else ""))
            self._changed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._top.setGeometry(self.viewport().x(), 0, self.viewport().width(), _HEADINGS_HEIGHT)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes from field to field. Only Shift+Tab stops at a medallion."""
        moved = super().focusNextPrevChild(forward)
        for at, line in enumerate(self.lines):
            if forward and line.face.hasFocus():
                self.go_to(at)
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        places = ((at, x) for at, line in enumerate(self.lines) for x, cell in line.cells.items() if cell.hasFocus())
        at, column = next(places, (None, COLUMNS[0]))
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if at is None or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif event.key() in ENTER:
            self._enter(at)
        elif step and 0 <= at + step < len(self.lines):
            self.go_to(at + step, column)
        else:
            event.ignore()

    def _enter(self, at: int) -> None:
        self._named(line := self.lines[at])
        if line.row.is_blank:
            self.finished.emit()
        elif line.isAncestorOf(self.focusWidget()):
            self.go_to(at + 1)
