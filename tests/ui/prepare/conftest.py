import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.storage.shelf.documents import shelf
from tabletop.ui.prepare.window import PrepareWindow


class Gm:
    """Works the editor by its keys, and finds controls by the names that a screen reader gives them."""

    def __init__(self, window):
        self.window, self.edits = window, window.edits

    def press(self, *keys):
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), chord.key(), chord.keyboardModifiers())
            QApplication.sendPostedEvents()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def enter(self, *lines):
        for line in lines:
            self.type(line)
            self.press("Return")

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def control(self, name):
        QApplication.processEvents()
        return next(w for w in self.window.findChildren(QWidget) if w.accessibleName() == name and w.isVisible())

    def focus(self, name):
        self.control(name).setFocus()

    def click(self, name):
        QTest.mouseClick(self.control(name), Qt.MouseButton.LeftButton)

    def open(self, title, *at):
        self.edits.go(at, next(path for path, item in self.edits.store.items.items() if item.title == title))

    def new_scene(self, *cards):
        self.press("Ctrl+N", "Ctrl+PgUp", "Ctrl+3")
        self.enter("The gate", *cards)

    @property
    def cards(self):
        return [card.text for card in self.edits.get(self.edits.page).cards]

    @property
    def told(self):
        return self.window.notice.text()

    def on_disk(self, kind="scenario"):
        return [found.document for found in shelf(kind) if not found.bundled]


@pytest.fixture
def gm(qtbot):
    window = PrepareWindow()
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    return Gm(window)
