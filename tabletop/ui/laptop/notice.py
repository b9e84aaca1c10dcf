"""A sentence for the GM that shows for a moment and holds nothing up."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from tabletop.ui import plain


class Notice(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, sentence: str, refusal: bool) -> None:
        plain.set_role(self, "refusal" if refusal else "notice")
        self.setText(sentence)
        self.show()
        self.raise_()
        self._timer.start(3000 + 50 * len(sentence))

    def sit_above(self, y: int) -> None:
        width = min(self.fontMetrics().horizontalAdvance(self.text()) + 48, self._parent.width() - 40)
        height = self.heightForWidth(width)
        self.setGeometry((self._parent.width() - width) // 2, max(0, y - height - 6), width, height)
