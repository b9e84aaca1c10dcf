"""A GM at the real windows, who counts every key press, click and drag."""

import time

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.audience.report import report
from tabletop.prep.house import HouseRules
from tabletop.rules.commands import New
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.shelf.documents import read_document
from tabletop.ui.app.drafts import Drafts
from tabletop.ui.board.targets import Target
from tabletop.ui.board.view import BoardView
from tabletop.ui.laptop.dock.tile import Tile
from tabletop.ui.laptop.shell.actions import ACTIONS
from tabletop.ui.main import launch

FOUR = ("Mara", "Ife", "Tomás", "Wren")
FIVE = (*FOUR, "Odd")
LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
NO_BUTTON = Qt.MouseButton.NoButton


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
        self.clock = 10_000  # every key and click has its time, in milliseconds
        self.pause = 700  # between two of them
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
    def console(self):
        return self.play.console

    @property
    def stage(self):
        return self.play.console.stage

    @property
    def dock(self):
        return self.play.dock

    @property
    def line(self):
        return self.play.dock.line.field

    @property
    def prompt(self):
        return self.play.runner.prompt

    @property
    def story(self):
        return [line.text for line in self.play.desk.lines() if not (line.secret and line.topic == "note")]

    @property
    def secrets(self):
        """The lines at the top of the Notes tab."""
        return [line.text for line in self.console.side.notes.secrets.lines.rows]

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
            if not any(view.board_scene.moving for view in (self.wall, *self.window.findChildren(BoardView))):
                return self
            time.sleep(0.01)
        raise TimeoutError("The wall never came to rest")

    def spent(self):
        actions, self.actions = self.actions, 0
        return actions

    def keys(self, keys):
        """Separated by spaces. A run of digits is one press each.

        ":Add_asset" chooses the answer that starts so, and "/call_off" finds the action of that name.
        """
        for key in keys.split():
            if len(key) > 1 and key[0] == ":":
                self.choose(key[1:].replace("_", " "))
            elif len(key) > 1 and key[0] == "/":
                self.find(ACTIONS[key[1:].replace("_", " ")].label.rstrip("…"))
            else:
                for each in key if key.isdigit() else [key]:
                    self.actions += 1
                    self.type(each.lower()) if len(each) == 1 else self._named_key(each)
        return self

    def _named_key(self, name):
        pressed = QKeySequence(name.replace("Enter", "Return"))[0]
        if "+" in name or name[1:].isdigit():  # a shortcut, which only the platform's own way in can trigger
            self.clock += self.pause
            QTest.keyClick(self.window.windowHandle(), pressed.key(), pressed.keyboardModifiers())
        else:
            self.key(pressed.key(), {"Enter": "\r", "Space": " "}.get(name, ""))
        settle()

    def key(self, key, text="", held=NO_KEYS, scan_code=0, pause=None):
        self.clock += self.pause if pause is None else pause
        for kind, after in ((QEvent.Type.KeyPress, 0), (QEvent.Type.KeyRelease, 1)):
            event = QKeyEvent(kind, key, held, scan_code, 0, 0, text)
            event.setTimestamp(self.clock + after)
            QApplication.sendEvent(self.window.windowHandle(), event)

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

    def type(self, text, pause=120):
        """Free text, which the budgets do not count."""
        for letter in text:
            held = Qt.KeyboardModifier.ShiftModifier if letter.isupper() else NO_KEYS
            self.key(ord(letter.upper()) if letter.isascii() else 0, letter, held, pause=pause)
        settle()

    def enter(self, text):
        self.type(text)
        self.keys("Enter")

    def choose(self, label):
        """Chooses the waiting question's answer that starts so: by its key or, if it has none, by the arrows."""
        choice = next((x for x in self.prompt.choices if x.label.startswith(label) and not x.quiet), None)
        assert choice, f"{label} is not among {[x.label for x in self.prompt.choices]}"
        if choice.key and self.prompt.shape != "search":
            self.keys(choice.key)
            return
        for _ in self.prompt.choices:
            if self.play.runner.hot is not choice:
                self.keys("Down")
        self.keys("Enter")

    def press(self, label):
        """Clicks the dock's button, or the row of its list, that starts so."""
        tiles = [x for x in self.dock.findChildren(Tile) if x.isVisible() and x.label.startswith(label)]
        in_list = (
            self.prompt
            and self.dock.drawer.isVisible()
            and any(x.label.startswith(label) for x in self.play.runner.shown)
        )
        self.click(self.tile(self.dock.drawer.list, label) if in_list else tiles[0])

    def find(self, words):
        self.keys("/")
        self.enter(words)

    def rect(self, target):
        """Where a thing of the board or the characters is, on the desktop."""
        return next(filter(None, (surface.rect_of(target) for surface in self.play.pointer.surfaces)), None)

    def point(self, target):
        if isinstance(target, QPoint):
            return target
        if not isinstance(target, Target):
            return target.mapTo(self.window, target.rect().center())
        rect = self.rect(target) or (target.kind == "prize" and self.rect(sheet(target.id)))
        assert rect, f"{target} is not in sight"
        spot = QPoint(rect.left() + 30, rect.top() + 12) if target.kind in ("card", "pool", "sheet") else rect.center()
        return self.window.mapFromGlobal(spot)

    def _mouse(self, kind, point, button, held, on=None):
        window, point = on or self.window, self.window.mapToGlobal(point)
        event = QMouseEvent(kind, QPointF(window.mapFromGlobal(point)), QPointF(point), button, held, NO_KEYS)
        event.setTimestamp(self.clock)
        QApplication.sendEvent(window.windowHandle(), event)

    def click(self, target, button=LEFT, pause=None):
        self.actions += 1
        self.clock += self.pause if pause is None else pause
        point = self.point(target)
        self._mouse(QEvent.Type.MouseButtonPress, point, button, button)
        self._mouse(QEvent.Type.MouseButtonRelease, point, button, NO_BUTTON)
        settle()

    def tile(self, view, words):
        """The point of the first row of a list or of tiles that a screen reader would begin so."""
        rows = (view.model().index(at, 0) for at in range(view.model().rowCount()))
        row = next(row for row in rows if row.data(Qt.ItemDataRole.AccessibleTextRole).startswith(words))
        view.scrollTo(row)
        return view.viewport().mapTo(self.window, view.visualRect(row).center())

    def carry(self, source, target, on=None):
        start, self._end = self.point(source), self.point(target)
        self.clock += self.pause
        self._mouse(QEvent.Type.MouseButtonPress, start, LEFT, LEFT, on)
        for point in (start + QPoint(12, 12), (start + self._end) / 2, self._end):
            self._mouse(QEvent.Type.MouseMove, point, NO_BUTTON, LEFT, on)
        settle()

    def drop(self, on=None):
        self.actions += 1
        self._mouse(QEvent.Type.MouseButtonRelease, self._end, LEFT, NO_BUTTON, on)
        settle()

    def drag(self, source, target, on=None):
        """`on` is another window than the GM's."""
        self.carry(source, target, on)
        self.drop(on)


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
