"""The control of a field that holds a picture, and the dialog in which one is chosen."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QPushButton, QWidget

from tabletop.prep.address import PICTURES, Address, page_of, with_pictures
from tabletop.storage.pictures import general_pictures
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.text import CENTRE, write
from tabletop.ui.pictures.intake import PICTURE_FILES
from tabletop.ui.prepare.gallery import TILE, Gallery
from tabletop.ui.prepare.inputs import ENTER
from tabletop.ui.prepare.layouts import column, row_of
from tabletop.ui.prepare.picture_edits import PictureEdits, on_clipboard

_ACROSS, _MOST_ROWS = 4, 4


def ask_for_picture(parent: QWidget, pictures: PictureEdits, at: Address) -> None:
    """Asks for the picture of the field at `at`, or for files to add to the list."""
    if at == PICTURES:
        plain.ask_for_files(parent, "Add pictures", PICTURE_FILES, lambda paths: pictures.take(paths, at))
    else:
        Chooser(parent, pictures, at).open()


class PictureInput(QAbstractButton):
    """Shows the field's thumbnail, or an offer of one. Pressing it opens the chooser, and Del clears it."""

    def __init__(self, label: str, pictures: PictureEdits) -> None:
        super().__init__()
        self.at: Address = ()
        self._pictures, self._picture = pictures, ""
        self.setText(f"+ {label}")
        self.setFixedSize(QSize(88, 50))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: ask_for_picture(self.window(), pictures, self.at))
        pictures.thumbnails.arrived.connect(self.update)

    def show_value(self, value: str) -> None:
        self._picture = value
        self.setToolTip("Choose another, or none (Del)" if value else "Choose one, or drop or paste it on the window")
        self.setAccessibleDescription("Chosen" if value else "None")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._pictures.clear(self.at)
        elif event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        t, rect, lit = theme.current(), QRectF(self.rect()), self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._picture:
                self._pictures.thumbnails.paint(painter, shapes.inset(rect, 1), self._picture, 7)
            else:
                write(painter, rect, self.text(), 14, t.prize, theme.BOLD, align=CENTRE)
            edge = t.prize if lit else t.line
            shapes.box(painter, rect, 8, None, edge, 2 if self.hasFocus() else 1, dashed=not (self._picture or lit))


class Chooser(QDialog):
    """Offers the scenario's own pictures and the general ones, a file, the clipboard's, or none."""

    def __init__(self, parent: QWidget, pictures: PictureEdits, at: Address) -> None:
        super().__init__(parent)
        self._pictures, self._at, self._window = pictures, at, parent
        chosen, in_list = pictures.edits.get(at), page_of(at) == PICTURES
        self._offered = with_pictures(pictures.edits.get(PICTURES), general_pictures())
        self.setWindowTitle("Choose a picture")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        rows = min(math.ceil(len(self._offered) / _ACROSS), _MOST_ROWS)
        self.resize(_ACROSS * TILE.width() + 44, rows * TILE.height() + 110)

        self.gallery = Gallery("Pictures to choose from", pictures.thumbnails)
        self.gallery.fill(self._offered, next((n for n, one in enumerate(self._offered) if one.hash == chosen), 0))
        self.gallery.opened.connect(self._use)
        self.gallery.clicked.connect(lambda index: self._use(index.row()))
        self.paste, self.none = plain.button("Paste", self._paste), plain.button("No picture", self._clear)
        self.paste.setEnabled(bool(on_clipboard()))
        layout = column(self, 14, 10)
        layout.addWidget(plain.label("Replace this picture everywhere" if in_list else "Choose a picture", "lead"))
        layout.addWidget(self.gallery, 1)
        from_file = plain.button("From a file…", self._ask_for_file)
        layout.addLayout(row_of(from_file, self.paste, self.none, None, plain.button("Cancel", self.reject)))
        self.none.setVisible(bool(chosen) and not in_list)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.gallery.setFocus()

    def _use(self, number: int) -> None:
        self.accept()
        self._pictures.use([self._offered[number]], self._at)

    def _ask_for_file(self) -> None:
        pictures, at = self._pictures, self._at
        self.accept()
        plain.ask_for_file(self._window, "Choose a picture", PICTURE_FILES, lambda path: pictures.take([path], at))

    def _paste(self) -> None:
        self.accept()
        self._pictures.take(on_clipboard(), self._at)

    def _clear(self) -> None:
        self.accept()
        self._pictures.clear(self._at)
