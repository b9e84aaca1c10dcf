"""What the GM looks at for a moment and then waves away: the keys, and the wall at a readable size."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QLineEdit, QVBoxLayout, QWidget

from tabletop.ui.board.scene import BoardScene
from tabletop.ui.kit import plain
from tabletop.ui.kit.buttons import key_cap
from tabletop.ui.laptop.shell.first_keys import FIRST_KEYS
from tabletop.ui.projector.preview import WallPreview


class Popup(QWidget):
    """A click, or any key, closes it."""

    def __init__(self, parent: QWidget, title: str, contents: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._laptop = parent
        self.setWindowTitle(title)
        contents.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        column = QVBoxLayout(self)
        column.addWidget(contents, 1)
        column.addWidget(plain.label("Any key closes this.", "quiet"), alignment=Qt.AlignmentFlag.AlignHCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        field = self._laptop.focusWidget()
        in_mid_sentence = isinstance(field, QLineEdit) and bool(field.text()) and event.text().isprintable()
        if field and event.text() and (in_mid_sentence or event.text().isalpha()):  # letters always type
            QApplication.sendEvent(field, event)
        self.close()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.close()


def key_sheet() -> QWidget:
    sheet = QWidget()
    grid = QGridLayout(sheet)
    grid.setContentsMargins(16, 12, 16, 12)
    grid.setHorizontalSpacing(20)
    grid.setVerticalSpacing(12)
    for row, (key, does) in enumerate(FIRST_KEYS):
        shown = key if " " in key else key_cap(key)
        grid.addWidget(plain.label(shown, "lead"), row, 0, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(plain.label(does), row, 1)
    grid.addWidget(plain.label("The manual (F1) has the rest, and so has More.", "quiet"), len(FIRST_KEYS), 1)
    return sheet


def large_preview(wall: BoardScene) -> QWidget:
    preview = WallPreview(wall)
    preview.setMinimumSize(944, 531)
    return preview
