"""The dialog in which a face is chosen: a whole one from a handful, or part by part."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from tabletop.audience.public import Choosing
from tabletop.faces import PARTS, variants
from tabletop.prep.dealt_faces import another_face, unlike_faces
from tabletop.ui.faces.portraits import BUST_SHAPE, Sitter, medallion_image, paint_bust
from tabletop.ui.kit import plain, shapes, theme
from tabletop.words import short

_WHOLE = ""
_HEADINGS = {_WHOLE: "Whole face", "dye": "Hair colour", "hat": "Headwear", "mark": "Details", "form": "Not human"}
_HANDFUL = 10
_ICON = 76
_TILE = QSize(100, 108)


class _Bust(QWidget):
    def __init__(self, sitter: Sitter) -> None:
        super().__init__()
        self.sitter = sitter
        self.setFixedSize(210, round(210 / BUST_SHAPE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shapes.box(painter, QRectF(self.rect()), 12, theme.DARK.raised)
            paint_bust(painter, QRectF(self.rect()), self.sitter, fade=True)


class _Faces(QListWidget):
    def keyboardSearch(self, search: str) -> None:
        """A digit picks that face, and 0 the tenth. Qt's own search would take 1 for 10."""
        if search.isdecimal() and (row := (int(search) - 1) % 10) < self.count():
            self.setCurrentRow(row)


class FaceChooser(QDialog):
    """The faces on offer are numbered, so that a player who sees them on the wall can call one out."""

    changed = Signal(object)  # a Choosing
    chosen = Signal(str)

    def __init__(self, parent: QWidget, name: str, face: str, colour: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"A face for {short(' '.join(name.split()), 40)}" if name.strip() else "A face")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._bust = _Bust(Sitter(face or another_face(), colour))
        self.offered: tuple[str, ...] = ()
        self.parts = plain.word_list("Part of the face")
        self.parts.addItems([_HEADINGS.get(part, part.capitalize()) for part in (_WHOLE, *PARTS)])
        self.parts.setFixedWidth(140)
        self.parts.setCurrentRow(0)
        self.faces = _Faces()
        self.faces.setAccessibleName("Faces to choose from")
        self.faces.setViewMode(QListView.ViewMode.IconMode)
        self.faces.setMovement(QListView.Movement.Static)
        self.faces.setResizeMode(QListView.ResizeMode.Adjust)
        self.faces.setIconSize(QSize(_ICON, _ICON))
        self.faces.setGridSize(_TILE)
        self.faces.setStyleSheet("QListWidget::item { padding: 0; }")
        self.others = plain.button("Other faces", self._offer)
        self.keep = plain.button("Keep this face", self.accept, "primary")
        self._lay_out()
        self._offer()
        self.parts.currentRowChanged.connect(self._offer)
        self.faces.currentRowChanged.connect(self._try_on)
        self.faces.itemClicked.connect(lambda item: self._try_on(self.faces.row(item)))
        self.accepted.connect(lambda: self.chosen.emit(self.face))
        self.faces.setFocus()

    def _lay_out(self) -> None:
        side = QVBoxLayout()
        side.addWidget(self._bust)
        side.addWidget(self.others)
        side.addStretch()
        side.addWidget(plain.button("Cancel", self.reject))
        side.addWidget(self.keep)
        row = QHBoxLayout(self)
        row.setSpacing(12)
        row.addWidget(self.parts)
        row.addWidget(self.faces, 1)
        row.addLayout(side)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.keep.setDefault(True)
        plain.resize_within_screen(self, 5 * _TILE.width() + 430, 520)

    @property
    def face(self) -> str:
        return self._bust.sitter.face

    @property
    def for_the_wall(self) -> Choosing:
        part = self.parts.currentItem().text()
        return Choosing(self.windowTitle(), part, self._bust.sitter.colour, self.face, self.offered)

    def _offer(self) -> None:
        part = (_WHOLE, *PARTS)[self.parts.currentRow()]
        self.others.setVisible(part == _WHOLE)
        if part == _WHOLE:
            self.offered = unlike_faces(self.face, _HANDFUL)
        else:
            self.offered = variants(self.face, part)
        self.faces.blockSignals(True)
        self.faces.clear()
        for at, face in enumerate(self.offered):
            word = PARTS[part][at].replace("-", " ") if part else ""
            item = QListWidgetItem(self._icon(face), f"{at + 1} {word}".strip(), self.faces)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, face)
            item.setSizeHint(_TILE)
            if face == self.face:
                self.faces.setCurrentRow(at)
        self.faces.blockSignals(False)
        self.changed.emit(self.for_the_wall)

    def _icon(self, face: str) -> QIcon:
        pixels = round(_ICON * self.devicePixelRatioF())
        pixmap = QPixmap.fromImage(medallion_image(self._bust.sitter._replace(face=face), pixels))
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint the chosen one
        return icon

    def _try_on(self, at: int) -> None:
        self._bust.sitter = self._bust.sitter._replace(face=self.offered[at])
        self._bust.update()
        self.changed.emit(self.for_the_wall)
