"""The right of the laptop: a preview of the wall, the GM's secrets, and the story so far."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QVBoxLayout, QWidget

from tabletop.audience.gm import briefing
from tabletop.audience.story import Line
from tabletop.rules import commands as c
from tabletop.rules.events import Placed
from tabletop.ui import plain, theme
from tabletop.ui.kit import shapes
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.laptop.shell.window import STORY_WIDTH
from tabletop.ui.models.rows import Index, RowsModel
from tabletop.ui.projector.preview import WallPreview
from tabletop.ui.projector.wall import Wall

_LATEST = 60  # lines, as each step lays them all out again; the chronicle has the rest
_MOST_NOTES = 200
_WRAP = Qt.TextFlag.TextWordWrap


@lru_cache(maxsize=1024)
def _size(line: Line, width: int) -> QSize:
    return QSize(1, QFontMetrics(_font(line)).boundingRect(QRect(0, 0, width, 0), _WRAP, line.text).height() + 9)


def _font(line: Line) -> QFont:
    return theme.font(15, theme.BOLD if line.topic in ("scene", "stage") else theme.REGULAR)


@lru_cache(maxsize=24)
def _picture(line: Line, width: int, colours: theme.Theme, sharpness: float) -> QPixmap:
    """Every step scrolls the story, and so repaints each line in sight."""
    height = _size(line, width).height()
    picture = QPixmap(QSize(width + 12, height) * sharpness)
    picture.setDevicePixelRatio(sharpness)
    picture.fill(Qt.GlobalColor.transparent)
    bar = colours.secret if line.secret else colours.colour(line.colour) if line.colour else colours.line
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        shapes.box(painter, QRectF(1, 2, 3, height - 11), 2, bar)
        painter.setFont(_font(line))
        painter.setPen(QColor(colours.quiet if line.topic in ("roll", "sheet") else colours.text))
        painter.drawText(QRect(12, 0, width, height), _WRAP, line.text)
    return picture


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
        return _size(self._view.lines.rows[index.row()], self._view.width() - 22)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, colours, rect = self._view.lines.rows[index.row()], theme.current(), option.rect
        if option.state & QStyle.StateFlag.State_HasFocus:
            shapes.box(painter, QRectF(rect), 6, colours.raised, colours.prize)
        painter.drawPixmap(
            rect.topLeft(), _picture(line, self._view.width() - 22, colours, self._view.devicePixelRatioF())
        )


class Jotter(QLineEdit):
    """One line of text. Enter or Esc hands the keys back to the board."""

    left = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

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
        column = self._column = QVBoxLayout(self)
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
        for view in (self.secrets, self.story):
            view.doubleClicked.connect(lambda index, view=view: self._retell(view.lines.rows[index.row()]))

    def refresh(self) -> None:
        desk = self._desk
        lines = desk.story.lines(secrets=desk.secrets)
        notes = [line for line in lines if line.secret and line.topic == "note"]
        prepared = [Line((-1, at), text, "note", secret=True) for at, text in enumerate(briefing(desk.night))]
        scenario = desk.night.scenario
        background = [Line((-2, 0), scenario.notes, "note", secret=True)] if scenario and scenario.notes else []
        secrets = prepared + notes[::-1][:_MOST_NOTES] + background if desk.secrets else []
        new = next((at for at, line in enumerate(secrets) if line not in self.secrets.lines.rows), None)
        self.secrets.show_lines(secrets)
        if new is not None:
            self.secrets.scrollTo(self.secrets.lines.index(new))
        self.story.show_lines([line for line in lines[-_LATEST:] if not (line.secret and line.topic == "note")])
        self._show_secrets(desk.secrets)
        placed, challenge = self._just_placed(), desk.night.open_challenge
        doer = desk.night.name(challenge.die(placed.die).doer) if placed and challenge else ""
        self.narration.setPlaceholderText(f"What does {doer} do? (N)" if doer else "Narrate (N)…")

    def _show_secrets(self, shown: bool) -> None:
        """On a shared screen a note can still be jotted, masked."""
        if shown == self.secrets.isHidden():
            for widget in (self.preview, self._secret_heading, self.secrets):
                widget.setVisible(shown)
            self._column.setStretchFactor(self._secret_box, 9 * shown)
            self.memo.setEchoMode(QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password)

    def _just_placed(self) -> Placed | None:
        match self._desk.last_events:
            case (Placed(card=int(), says="") as placed,):
                return placed
        return None

    def keep_what_is_typed(self) -> None:
        """On closing. Nobody chose to show half a line, so it is kept as a secret note."""
        for jotter in (self.memo, self.narration):
            if jotter.text().strip() and self._desk.try_to(c.Note(jotter.text(), secret=True)):
                jotter.clear()

    def _jot(self, jotter: Jotter) -> None:
        text, placed = jotter.text(), self._just_placed() if jotter is self.narration else None
        note = c.Note(text, secret=jotter is self.memo)
        if not text.strip() or self._desk.try_to(c.Place(placed.die, placed.card or 0, says=text) if placed else note):
            jotter.clear()
            self.finished.emit()

    def _retell(self, line: Line) -> None:
        if line.id[0] >= 0:
            question = "Reword this line, or empty it to strike it out"
            self._runner.start(asking.words(self._desk, question, lambda text: c.Retell(line.id, text), line.text))
