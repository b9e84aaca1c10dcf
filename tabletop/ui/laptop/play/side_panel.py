"""The right of the laptop: a preview of the wall, Find, and the notes, the world and the story."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from tabletop.audience.find import Finder, Found, find_in, passages
from tabletop.rules import commands as c
from tabletop.ui.kit import plain
from tabletop.ui.kit.buttons import KeyButton
from tabletop.ui.laptop.flows import sheets, steps, world
from tabletop.ui.laptop.play.found_list import FoundList
from tabletop.ui.laptop.play.line_list import LineList
from tabletop.ui.laptop.play.notes_tab import NotesTab
from tabletop.ui.laptop.play.world_list import WorldList
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.rows import ROW_ROLE
from tabletop.ui.projector.preview import WallPreview
from tabletop.ui.projector.wall import Wall
from tabletop.words import counted, isolated, listed

if TYPE_CHECKING:
    from tabletop.ui.laptop.earlier import EarlierNights

_WIDTH, _WIDE = 272, 600
_LATEST = 60  # lines, as each step lays them all out again; the chronicle has the rest


class Jotter(QLineEdit):
    """One line of text. Enter or Esc hands the keys back to the board."""

    left = Signal()
    stepped = Signal(int)  # Up or Down

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAcceptDrops(False)
        self.setMaxLength(2**24)  # Qt would cut a long paste short in silence

    def offer_to_send(self, words: str) -> None:
        """A button that does what Enter does, once there is text."""
        self.send = self.addAction(QIcon("icons:send.svg"), QLineEdit.ActionPosition.TrailingPosition)
        self.send.setText(words)
        self.send.setVisible(False)
        self.send.triggered.connect(self.returnPressed)
        self.textChanged.connect(self._show_send)

    def _show_send(self, text: str) -> None:
        self.send.setVisible(bool(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(-1 if event.key() == Qt.Key.Key_Up else 1)
        event.setAccepted(event.key() not in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown))  # a clicker still works


def _go_on(jotter: Jotter, words: str) -> None:
    jotter.setFocus()
    jotter.end(False)
    jotter.insert(f" {words.lstrip()}" if jotter.text()[-1:].strip() else words.lstrip())


class SidePanel(QWidget):
    finished = Signal()
    turned_secret = Signal()  # what began as narration
    found_earlier = Signal(object)  # a Passage of an earlier night

    def __init__(self, runner: FlowRunner, wall: Wall) -> None:
        super().__init__()
        self._runner, self._desk = runner, runner.desk
        self._finder: Finder | None = None
        self._entries = len(self._desk.night.world)
        self.wide = False
        self._before_a_secret_key: str | None = None  # the narration, if a capital M or V has just been added to it
        self._is_stray = False  # the narration began with no field in focus
        self.setFixedWidth(_WIDTH)
        self.preview = WallPreview(wall.board_scene)
        self.preview.setCursor(Qt.CursorShape.PointingHandCursor)
        self.preview.setToolTip(plain.tooltip("What the wall shows. Click to enlarge it (F5)"))
        self.preview.setFixedHeight((_WIDTH - 24) * 9 // 16)
        self.search, self.memo, self.narration = Jotter("Find"), Jotter("Secret note"), Jotter("Narrate")
        self.search.setPlaceholderText("Find anything (Ctrl+F)")
        self.memo.setPlaceholderText("Secret note (m)…")
        self.memo.offer_to_send("Keep this note (Enter)")
        self.narration.offer_to_send("Tell it on the wall (Enter)")
        self.notes = NotesTab(runner, (self.memo.accessibleName(), self.narration.accessibleName()))
        self.world, self.found, self.tabs = WorldList(runner), FoundList(), QTabWidget()
        self.story = LineList("The story so far", "The story writes itself here as you play.", follow=True)
        self.remark, self._world_tab = plain.label(role="quiet", wrap=True), QWidget()
        self._lay_out()
        for jotter in (self.memo, self.narration):
            jotter.left.connect(self.finished)
            jotter.returnPressed.connect(lambda jotter=jotter: self._jot(jotter))
            self._desk.drafts.watch(jotter, self._desk.draft_key(jotter.accessibleName()))
        self.story.doubleClicked.connect(lambda index: runner.start(steps.reword(runner.desk, index.data(ROW_ROLE))))
        self.notes.wants_attention.connect(lambda: self.tabs.setCurrentWidget(self.notes))
        self.narration.left.connect(self._put_stray_words_away)
        self.narration.textEdited.connect(self._keep_secret)
        self.narration.returnPressed.connect(lambda: self._keep_secret(""))  # the line is over
        self.search.textChanged.connect(self._find)
        self.search.stepped.connect(self.found.step)
        self.search.left.connect(self._stop_finding)
        self.search.returnPressed.connect(lambda: self._go_to(self.found.currentIndex().data(ROW_ROLE)))
        self.found.opens_on_a_click(self._go_to)

    def _lay_out(self) -> None:
        new = KeyButton("New person, place or clue", "@", lambda: self._runner.start(world.jot(self._desk)))
        inside = QVBoxLayout(self._world_tab)
        inside.setContentsMargins(0, 0, 0, 0)
        inside.addWidget(self.world, 1)
        inside.addWidget(new)
        tabs = {"Notes": self.notes, "World": self._world_tab, "Story": self.story}
        if self._desk.shared:  # a note can still be jotted, masked
            self.preview.hide()
            self.memo.setEchoMode(QLineEdit.EchoMode.Password)
            tabs.pop("Notes").setParent(self)
            self.notes.hide()
        for name, tab in tabs.items():
            self.tabs.addTab(tab, name)
        self.tabs.setDocumentMode(True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setExpanding(True)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.setCurrentWidget(self.notes if self._desk.night.scenario and not self._desk.shared else self.story)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 12)
        column.setSpacing(6)
        for widget in (
            self.preview,
            self.search,
            self.tabs,
            self.remark,
            self.found,
            self.memo,
            self.narration,
        ):
            column.addWidget(widget, widget in (self.tabs, self.found))
        self._find()

    def refresh(self) -> None:
        desk, lines = self._desk, self._desk.lines()
        if not desk.shared:
            self.notes.refresh(lines)
        self.world.show_world(desk.night.world)
        if len(desk.night.world) > self._entries:
            self.tabs.setCurrentWidget(self._world_tab)
        self._entries = len(desk.night.world)
        self.story.show_lines([line for line in lines[-_LATEST:] if not (line.secret and line.topic == "note")])
        invitation = desk.invitation
        self.narration.setPlaceholderText(isolated(f"{invitation} (n)") if invitation else "Narrate (n)…")
        plain.set_role(self.narration, "invited" if invitation else "")
        self._finder = None
        if self.search.text():
            self._find()

    def next_tab(self) -> None:
        self.search.clear()
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())

    def widen(self, room: int) -> None:
        """Or narrows it again. `room` is the most that the board can spare."""
        self.wide = not self.wide
        self.setFixedWidth(max(_WIDTH, min(_WIDE, room)) if self.wide else _WIDTH)
        self.preview.setVisible(not self.wide and not self._desk.shared)
        self.notes.page.set_size(18 if self.wide else 15)
        if self.wide and self.tabs.currentWidget() is self.story and not self._desk.shared:
            self.tabs.setCurrentWidget(self.notes)

    def start_narrating(self, begun: str) -> None:
        before = self.narration.text()
        _go_on(self.narration, begun)
        self._is_stray = not before
        self._before_a_secret_key = before if begun in ("M", "V") else None

    def _keep_secret(self, text: str) -> None:
        """In "MThe key is fake", the M was the key for a secret, pressed with Shift as its label shows it."""
        before, self._before_a_secret_key = self._before_a_secret_key, None
        if before is not None and (text[-1:].isupper() or text[-1:] == " "):
            self.narration.setText(before)
            self.go_on_in_secret(text[-1].strip())

    def go_on_in_secret(self, words: str) -> None:
        _go_on(self.memo, words)
        self.turned_secret.emit()

    def _put_stray_words_away(self) -> None:
        """They were never meant for the wall, so they must not go out with the next line that is."""
        if self._is_stray and (words := self.narration.text()):
            self._desk.drafts.put(f"stray: {words}", words)
            self.narration.clear()
            self.refresh()
        self._is_stray = False

    def _jot(self, jotter: Jotter) -> None:
        text, placed = jotter.text(), self._desk.just_placed if jotter is self.narration else None
        note = c.Note(text, secret=jotter is self.memo)
        if not text.strip() or self._desk.try_to(c.Place(placed.die, placed.card or 0, says=text) if placed else note):
            jotter.clear()
            self._is_stray = False
            self.finished.emit()

    # Find

    @cached_property
    def earlier(self) -> "EarlierNights":
        from tabletop.ui.laptop.earlier import EarlierNights  # a launch can do without

        earlier = EarlierNights(self._desk)
        earlier.arrived.connect(self._find)
        return earlier

    def start_finding(self) -> None:
        self._runner.cancel()
        self.search.setFocus()
        self.search.selectAll()
        self.earlier.read()

    def _stop_finding(self) -> None:
        self.search.clear()
        self.finished.emit()

    def _find(self) -> None:
        typed = self.search.text().strip()
        found, remark = [], ""
        if typed:
            self._finder = self._finder or Finder(passages(self._desk.night, self._desk.lines()))
            self.earlier.read(typed)
            found = find_in((self._finder, *(night.finder for night in self.earlier.nights)), typed)
            remark = self._remark(bool(found))
        self.found.show_found(found)
        self.tabs.setVisible(not typed)
        self.found.setVisible(bool(typed))
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))

    def _remark(self, any_found: bool) -> str:
        if self.earlier.unread:
            return f"Still looking in {counted(self.earlier.unread, 'earlier night')}…"
        missed = [str(night.number) for night in reversed(self.earlier.nights) if night.problem]
        unsearched = f"Night {listed(missed, most=6)} cannot be searched: missing or damaged." if missed else ""
        return unsearched if any_found else f"Nothing found. {unsearched or 'Try another word.'}"

    def _go_to(self, found: Found | None) -> None:
        """It turns to the place, and changes nothing."""
        if found is None or found.passage.place == "other":
            return
        if found.passage.place == "earlier":  # the list stays, for the next find
            self.found_earlier.emit(found.passage)
            return
        passage, words = found.passage, self.search.text().split()[0]
        self._stop_finding()
        match passage.place:
            case "entry":
                self.tabs.setCurrentWidget(self._world_tab)
                self.world.turn_to(passage.heading)
            case "sheet":
                self._runner.start(sheets.sheet_menu(self._desk, passage.at))
            case "scene":
                self._desk.read(passage.at)
            case "notes" if not self._desk.shared:
                self.tabs.setCurrentWidget(self.notes)
                self.notes.page.turn_to(passage.text[:40], words)
            case "story":
                self.tabs.setCurrentWidget(self.story)
                told = [line.text for line in self.story.lines.rows]
                self.story.scrollTo(self.story.lines.index(told.index(passage.text) if passage.text in told else 0))
