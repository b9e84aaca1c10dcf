"""One character's line in the grid: a medallion, a cell for each column, and a way to remove them."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QSizePolicy,
    QStyle,
    QStyleOptionFrame,
    QWidget,
)

from tabletop.prep.dealt_faces import another_face
from tabletop.ui.kit import plain, theme
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import write
from tabletop.ui.laptop.cast.medallion import FACE, Medallion
from tabletop.ui.laptop.cast.rows import COLUMNS, CastRow, Column
from tabletop.ui.pictures.intake import PICTURE_FILES, picture_in

REMOVE, GAP = 24, 6
_SHOWN = 600  # characters of a cell
STRETCH: dict[Column, int] = {"name": 19, "player": 16, "concept": 23, "prizes": 26, "traits": 36}
HEADINGS: dict[Column, str] = {
    "name": "Name",
    "player": "Player",
    "concept": "Who they are",
    "prizes": "Prizes",
    "traits": "Assets, skills and abilities",
}


def _copied_pictures() -> list[Path | QImage]:
    copied = QGuiApplication.clipboard().mimeData()
    return picture_in(copied) if copied else []


class Cell(QLineEdit):
    """It leaves a pasted picture to its line. Until it is typed in, long words wrap."""

    left = Signal()  # for another control, and not for a menu or another window

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.MouseFocusReason):
            self.setCursorPosition(0)
            self.left.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, face, text = QRectF(self.rect()).adjusted(11, 2, -8, -2), self.font(), self.text()[:_SHOWN]
        if self.hasFocus() or self.fontMetrics().horizontalAdvance(text) <= room.width():
            super().paintEvent(event)
            return
        self.initStyleOption(frame := QStyleOptionFrame())
        with QPainter(self) as painter:
            self.style().drawPrimitive(QStyle.PrimitiveElement.PE_PanelLineEdit, frame, painter, self)
            write(painter, room, text, 15, theme.current().text, face.weight(), lines=1 + (" " in text), shrink=0.8)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and _copied_pictures():
            event.ignore()
        else:
            super().keyPressEvent(event)


class CastLine(QWidget):
    edited = Signal(str)  # the Column
    portrait_given = Signal(object)  # a Path or a QImage, or None for no portrait
    face_given = Signal(str)
    chooser_asked = Signal()
    remove_asked = Signal()

    def __init__(self, number: int, pictures: PictureLoader) -> None:
        super().__init__()
        self._row = CastRow()
        self.face, self.cells = Medallion(pictures), {column: Cell() for column in COLUMNS}
        self.face.setAccessibleName(f"Face and more, row {number}")
        self.face.clicked.connect(self._offer)
        self.face.another_asked.connect(self._deal)
        self.remove = plain.button("×", self.remove_asked.emit, "bare")
        self.remove.setAccessibleName(f"Remove row {number}")
        self.remove.setToolTip("Remove from the cast")
        self.remove.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys reach it through the medallion
        self.remove.setFixedWidth(REMOVE)
        keeps_its_room = self.remove.sizePolicy()
        keeps_its_room.setRetainSizeWhenHidden(True)
        self.remove.setSizePolicy(keeps_its_room)
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(GAP)
        line.addWidget(self.face)
        for column, cell in self.cells.items():
            cell.setAccessibleName(f"{HEADINGS[column]}, row {number}")
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            cell.setFixedHeight(FACE)
            cell.setFont(theme.font(16, theme.BOLD if column == "name" else theme.REGULAR))
            cell.setAcceptDrops(False)  # it would take a file for its name
            cell.textEdited.connect(lambda _, column=column: self.edited.emit(column))
            line.addWidget(cell, STRETCH[column])
        line.addWidget(self.remove)
        self.cells["name"].setPlaceholderText("Add a name")
        self.setAcceptDrops(True)

    @property
    def row(self) -> CastRow:
        return replace(self._row, **{column: cell.text() for column, cell in self.cells.items()})

    def fill(self, row: CastRow) -> None:
        self._row = row
        for column, cell in self.cells.items():
            if cell.text() != getattr(row, column):
                cell.setText(getattr(row, column))
                cell.setCursorPosition(0)

    def dress(self, coloured: CastRow) -> None:
        """Shows whether anyone sits here yet, and in what colour."""
        self.face.show_row(coloured)
        self.remove.setVisible(not (coloured.is_blank or coloured.seat))
        for cell in self.cells.values():
            plain.set_role(cell, "empty cell" if coloured.is_blank else "cell")
            cell.setToolTip(plain.tooltip(cell.text()[:_SHOWN] if len(cell.text()) > 24 else ""))

    def _offer(self) -> None:
        menu, row = QMenu(self), self.row
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if not (row.is_blank or row.portrait):
            menu.addAction("Another face", self._deal)
            menu.addAction("Choose a face…", self.chooser_asked.emit)
        menu.addAction("Choose a portrait…", self._ask_for_portrait)
        menu.addAction("Paste a portrait\tCtrl+V", self._paste).setEnabled(bool(_copied_pictures()))
        if row.portrait:
            menu.addAction("Remove the portrait", lambda: self.portrait_given.emit(None))
        if not (row.is_blank or row.seat):
            menu.addAction("Remove from the cast", self.remove_asked.emit)
        menu.setActiveAction(menu.actions()[0])
        menu.popup(self.face.mapToGlobal(self.face.rect().bottomLeft()))

    def _deal(self) -> None:
        self.face_given.emit(another_face())

    def _ask_for_portrait(self) -> None:
        plain.ask_for_file(self, "Choose a portrait", PICTURE_FILES, self.portrait_given.emit)

    def _paste(self) -> None:
        for picture in _copied_pictures()[:1]:
            self.portrait_given.emit(picture)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            event.ignore()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(bool(picture_in(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        for picture in picture_in(event.mimeData())[:1]:
            self.portrait_given.emit(picture)
