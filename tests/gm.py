"""A GM at the real windows, who counts every key press, click and drag."""

import time

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.audience.report import report
from tabletop.rules.commands import New
from tabletop.rules.house import HouseRules
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.shelf.documents import read_document
from tabletop.ui.app.drafts import Drafts
from tabletop.ui.board.targets import Target
from tabletop.ui.kit.buttons import KeyButton
from tabletop.ui.main import launch

FOUR = ("Mara", "Ife", "Tomás", "Wren")
FIVE = (*FOUR, "Odd")
LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def scenario(name):
    return read_document(resources_dir() / "scenarios" / f"{name}.json")


def die(number):
    return Target("die", number)


def card(number):
    return Target("card", number)


def sheet(who):
    return Target("sheet", who)


def prize(who, name=""):
    return Target("prize", who, name)


class GM:
    def __init__(self):
        self.actions = 0
        self.launch()

    def launch(self):
        self.laptop = launch()
        self.window = self.laptop.window
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def quit(self):
        for drafts in self.window.findChildren(Drafts):
            drafts.flush()  # as they do when the application quits
        self.laptop.saving.stop()
        self.window.close()
        self.laptop.walls.wall.deleteLater()
        self.window.deleteLater()
        settle()

    def restart(self):
        self.quit()
        self.launch()

    def begin(self, game, characters=FOUR, scenario=None, **rules):
        self.laptop.start(New(game, characters, HouseRules(**rules), seed=7, scenario=scenario))
        settle()
        self.actions = 0
        return self

    @property
    def play(self):
        return self.laptop.play

    @property
    def night(self):
        return self.laptop.session.night

    @property
    def state(self):
        return report(self.night)

    @property
    def wall(self):
        return self.laptop.walls.wall

    @property
    def shown(self):
        return self.wall.models.board

    @property
    def notice(self):
        return self.play.notice.text() if self.play.notice.isVisible() else ""

    @property
    def story(self):
        return [line.text for line in self.play.side.story.lines.rows]

    def of(self, name):
        return next(character for character in self.state["characters"] if character["name"] == name)

    def column(self, things, field):
        return [thing[field] for thing in self.state[things]]

    def do(self, *commands):
        """Sets a scene up, past the keys."""
        for command in commands:
            self.play.desk.do(command)
        settle()

    def at_rest(self):
        """Waits for pictures to load and for motion to end."""
        for _ in range(3000):
            settle()
            if not self.wall.board_scene.moving and not (self.play and self.play.board.board_scene.moving):
                return self
            time.sleep(0.01)
        raise TimeoutError("The wall never came to rest")

    def spent(self):
        actions, self.actions = self.actions, 0
        return actions

    def keys(self, keys):
        """Separated by spaces. A run of digits is one press each."""
        for key in keys.split():
            for each in key if key.isdigit() else [key]:
                self.actions += 1
                if len(each) == 1:
                    self.type(each.lower())
                else:
                    pressed = QKeySequence({"Enter": "Return"}.get(each, each))[0]
                    QTest.keyClick(self.window.windowHandle(), pressed.key(), pressed.keyboardModifiers())
                    settle()

    def hold(self, key, text="", repeats=15, marked=True):
        """As a key that is held down. A busy X server does not mark its repeats."""
        window = QApplication.focusWindow()
        for repeat in range(repeats + 1):
            again = marked and repeat > 0
            for kind, beat in (
                (QEvent.Type.ShortcutOverride, repeat),
                (QEvent.Type.KeyPress, repeat),
                (QEvent.Type.KeyRelease, repeat + 1),
            ):
                event = QKeyEvent(kind, key, NO_KEYS, text, again)
                event.setTimestamp(1000 + 30 * beat)
                QApplication.sendEvent(window, event)
            settle()

    def type(self, text):
        """Free text, which the budgets do not count."""
        for letter in text:
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                key = ord(letter.upper()) if letter.isascii() else 0
                QApplication.sendEvent(self.window.windowHandle(), QKeyEvent(kind, key, NO_KEYS, letter))
        settle()

    def enter(self, text):
        self.type(text)
        self.keys("Enter")

    def choose(self, label):
        """Presses the key of the waiting prompt's choice that starts so."""
        self.keys(next(choice.key for choice in self.play.runner.prompt.choices if choice.label.startswith(label)))

    def press(self, label):
        """Clicks the button that starts so: of the waiting prompt if there is one, or else of the bar."""
        holder = self.play.panel if self.play.panel.isVisible() else self.play.bar
        self.click(next(x for x in holder.findChildren(KeyButton) if x.isVisible() and x.label.startswith(label)))

    def find(self, words):
        self.keys("/")
        self.enter(words)

    def point(self, target):
        if isinstance(target, QPoint):
            return target
        if not isinstance(target, Target):
            return target.mapTo(self.window, target.rect().center())
        surface = next(surface for surface in (self.play.board, self.play.sheets) if surface.rect_of(target))
        rect = surface.rect_of(target)
        spot = QPoint(rect.left() + 30, rect.top() + 12) if target.kind in ("card", "pool") else rect.center()
        return surface.viewport().mapTo(self.window, spot)

    def click(self, target, button=LEFT):
        self.actions += 1
        QTest.mouseClick(self.window.windowHandle(), button, NO_KEYS, self.point(target))
        settle()

    def tile(self, view, words):
        """The point of the first row of a list or of tiles that a screen reader would begin so."""
        rows = (view.model().index(at, 0) for at in range(view.model().rowCount()))
        row = next(row for row in rows if row.data(Qt.ItemDataRole.AccessibleTextRole).startswith(words))
        view.scrollTo(row)
        return view.viewport().mapTo(self.window, view.visualRect(row).center())

    def carry(self, source, target):
        start, self._end = self.point(source), self.point(target)
        QTest.mousePress(self.window.windowHandle(), LEFT, NO_KEYS, start)
        for point in (start + QPoint(12, 12), (start + self._end) / 2, self._end):
            QTest.mouseMove(self.window.windowHandle(), point)
        settle()

    def drop(self):
        self.actions += 1
        QTest.mouseRelease(self.window.windowHandle(), LEFT, NO_KEYS, self._end)
        settle()

    def drag(self, source, target):
        self.carry(source, target)
        self.drop()


def name_of(widget):
    """As a screen reader hears it."""
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def wait_for_keys(window):
    """Qt calls a window active while its parent or its dialog has the keys."""
    for _ in range(500):
        settle()
        if QApplication.focusWindow() is window.windowHandle():
            return window
        time.sleep(0.01)
    raise TimeoutError("The window never got the keys")


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
