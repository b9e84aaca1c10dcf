"""The GM's window."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget


class Window(QMainWindow):
    key_pressed = Signal(QKeyEvent)
    close_asked = Signal(QCloseEvent)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tabletop")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.screens = Screens()
        self.setCentralWidget(self.screens)
        self.resize(1366, 768)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_asked.emit(event)


class Screens(QWidget):
    """Shows the home screen or a night. Alarms and questions lie over its top, so they move nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.pages = QStackedWidget()
        self._over: list[tuple[QWidget, bool]] = []
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.pages)

    def lay_over(self, widget: QWidget, across: bool = True) -> None:
        """Adds a hidden widget that spans the top whenever it shows, or else stands in the middle of it."""
        widget.setParent(self)
        widget.setAutoFillBackground(across)
        widget.installEventFilter(self)
        self._over.append((widget, across))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent, QEvent.Type.LayoutRequest):
            self._stack()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stack()

    def _stack(self) -> None:
        top = 0
        for widget, across in self._over:
            if not widget.isHidden():
                size = widget.sizeHint()
                if across:
                    widget.setGeometry(0, top, self.width(), widget.heightForWidth(self.width()))
                else:
                    widget.setGeometry((self.width() - size.width()) // 2, top + 4, size.width(), size.height())
                top = widget.geometry().bottom() + 1
                widget.raise_()
