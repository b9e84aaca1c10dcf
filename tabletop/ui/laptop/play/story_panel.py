"""The right of the laptop: a preview of the wall, the GM's secrets, and the story so far."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QVBoxLayout, QWidget

from tabletop.audience.gm import briefing
from tabletop.audience.story import Line
from tabletop.rules import commands as c
from tabletop.ui import plain, theme
from tabletop.ui.kit import shapes
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.text import LEADING, fit, write
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import Ask, Flow
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.ui.projector.preview import WallPreview
from tabletop.ui.projector.wall import Wall
from tabletop.words import isolated

STORY_WIDTH = 272
_LATEST = 60  # lines, as each step lays them all out again; the chronicle has the rest
_MOST_NOTES = 200
_SIZE, _TALL = 15, 99_999
_PREPARED, _BACKGROUND, _DRAFT = -1, -2, -3  # in place of a step, for lines that are none


class LineList(KeylessList):
    def __init__(self, name: str, empty: str, follow: bool) -> None:
        super().__init__(name)
        self.lines = RowsModel[Line](lambda line: line.text)
        self.setModel(self.lines)
        self.setItemDelegate(_LineDelegate(self))
        if follow:
            self.verticalScrollBar().rangeChanged.connect(lambda low, high: self.verticalScrollBar().setValue(high))
        self._empty = plain.label(empty, "quiet", wrap=True)
        QVBoxLayout(self.viewport()).addWidget(self._empty, alignment=Qt.AlignmentFlag.AlignTop)

    def show_lines(self, lines: list[Line]) -> None:
        if lines != self.lines.rows:
            self.lines.set_rows(lines)
            self._empty.setVisible(not lines)
            self.doItemsLayout()


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: LineList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = index.data(ROW_ROLE)
        rows = fit(line.text, self._view.width() - 22, _TALL, _SIZE, _SIZE, _weight(line), False, _TALL)[1]
        return QSize(1, round(len(rows) * _SIZE * LEADING) + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, colours, rect = index.data(ROW_ROLE), theme.current(), QRectF(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            shapes.box(painter, rect, 6, colours.raised, colours.prize)
        bar = colours.secret if line.secret else colours.colour(line.colour) if line.colour else colours.line
        shapes.box(painter, QRectF(rect.left() + 1, rect.top() + 2, 3, rect.height() - 12), 2, bar)
        ink = colours.quiet if line.topic in ("roll", "sheet") else colours.text
        words = QRectF(rect.left() + 12, rect.top(), self._view.width() - 22, _TALL)
        write(painter, words, line.text, _SIZE, ink, _weight(line), lines=_TALL, top=True, shrink=1)


def _weight(line: Line) -> QFont.Weight:
    return theme.BOLD if line.topic in ("scene", "stage") else theme.REGULAR


class Jotter(QLineEdit):
    """One line of text. Enter or Esc hands the keys back to the board."""

    left = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAcceptDrops(False)
        self.setMaxLength(2**24)  # Qt would cut a long paste short in silence

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        event.accept()


class StoryPanel(QWidget):
    finished = Signal()

    def __init__(self, runner: FlowRunner, wall: Wall) -> None:
        super().__init__()
        self._runner, self._desk = runner, runner.desk
        self._notes: list[Line] = []
        self.setFixedWidth(STORY_WIDTH)
        self.preview = WallPreview(wall.board_scene)
        self.preview.setCursor(Qt.CursorShape.PointingHandCursor)
        self.preview.setToolTip(plain.tooltip("What the wall shows. Click to enlarge it (F5)"))
        self.preview.setFixedHeight((STORY_WIDTH - 24) * 9 // 16)
        self.secrets = LineList("Only you see this", "Jot down what the players must not see.", follow=False)
        self.story = LineList("The story so far", "The story writes itself here as you play.", follow=True)
        self.memo, self.narration = Jotter("Secret note"), Jotter("Narrate")
        self.memo.setPlaceholderText("Secret note (M)…")
        self._secret_box = QFrame()
        self._secret_box.setProperty("role", "secret")
        inside = QVBoxLayout(self._secret_box)
        inside.setContentsMargins(8, 6, 4, 8)
        self._secret_heading = plain.label("ONLY YOU SEE THIS", "secret")
        for widget in (self._secret_heading, self.secrets, self.memo):
            inside.addWidget(widget)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 12)
        column.setSpacing(8)
        column.addWidget(self.preview)
        column.addWidget(self._secret_box, 9)
        column.addWidget(plain.label("STORY", "heading"))
        column.addWidget(self.story, 10)
        column.addWidget(self.narration)
        for jotter in (self.memo, self.narration):
            jotter.left.connect(self.finished)
            jotter.returnPressed.connect(lambda jotter=jotter: self._jot(jotter))
            self._desk.drafts.watch(jotter, self._desk.draft_key(jotter.accessibleName()))
        for view in (self.secrets, self.story):
            view.doubleClicked.connect(lambda index: self._reword(index.data(ROW_ROLE)))
        runner.changed.connect(self._show_secrets)
        if self._desk.shared:  # a note can still be jotted, masked
            for part in (self.preview, self._secret_heading, self.secrets):
                part.hide()
            column.setStretchFactor(self._secret_box, 0)
            self.memo.setEchoMode(QLineEdit.EchoMode.Password)

    def refresh(self) -> None:
        desk, lines = self._desk, self._desk.lines()
        self._notes = [line for line in lines if line.secret and line.topic == "note"][::-1][:_MOST_NOTES]
        self._show_secrets()
        self.story.show_lines([line for line in lines[-_LATEST:] if not (line.secret and line.topic == "note")])
        placed, challenge = desk.just_placed, desk.night.open_challenge
        doer = desk.night.name(challenge.die(placed.die).doer) if placed and challenge else ""
        self.narration.setPlaceholderText(isolated(f"What does {doer} do? (N)") if doer else "Narrate (N)…")

    def _show_secrets(self) -> None:
        night = self._desk.night
        background = [night.scenario.notes] if night.scenario and night.scenario.notes else []
        secrets = [
            *_secret_lines(_DRAFT, (f"Unfinished: {self._desk.drafts.get(key)}" for key in self._unfinished())),
            *_secret_lines(_PREPARED, briefing(night)),
            *self._notes,
            *_secret_lines(_BACKGROUND, background),
        ]
        new = next((at for at, line in enumerate(secrets) if line not in self.secrets.lines.rows), None)
        self.secrets.show_lines(secrets)
        if new is not None:
            self.secrets.scrollTo(self.secrets.lines.index(new))

    def _unfinished(self) -> list[str]:
        """The keys of the drafts whose fields are not in sight."""
        prompt = self._runner.prompt
        in_sight = (
            self.memo.accessibleName(),
            self.narration.accessibleName(),
            isinstance(prompt, Ask) and prompt.field,
        )
        return [] if self._desk.shared else [key for key in self._desk.drafts.kept if key not in in_sight]

    def _jot(self, jotter: Jotter) -> None:
        text, placed = jotter.text(), self._desk.just_placed if jotter is self.narration else None
        note = c.Note(text, secret=jotter is self.memo)
        if not text.strip() or self._desk.try_to(c.Place(placed.die, placed.card or 0, says=text) if placed else note):
            jotter.clear()
            self.finished.emit()

    def _reword(self, line: Line) -> None:
        if line.id[0] == _DRAFT:
            self._runner.start(self._settle_draft(self._unfinished()[line.id[1]]))
        elif line.id[0] >= 0:
            question = "Reword this line, or empty it to strike it out"
            self._runner.start(asking.words(self._desk, question, lambda text: c.Retell(line.id, text), line.text))

    def _settle_draft(self, key: str) -> Flow:
        draft = self._desk.drafts.kept[key]
        question = f"Enter keeps this as a secret note; empty it to let it go. {draft.question}"
        yield from asking.insist(self._desk, question, lambda text: c.Note(text, True) if text else None, draft.text)
        self._desk.drafts.put(key, "")


def _secret_lines(source: int, texts: Iterable[str]) -> list[Line]:
    return [Line((source, at), text, "note", secret=True) for at, text in enumerate(texts)]
