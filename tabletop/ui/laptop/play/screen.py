"""The screen on which a night is played. It keeps the laptop and the wall in step with the desk."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop.audience.advice import with_odds
from tabletop.audience.board import public_ids
from tabletop.audience.public import Hand, PublicBoard, SheetView
from tabletop.storage.shelf.notes import has_note_name
from tabletop.ui.board.targets import Target
from tabletop.ui.kit import plain, theme, voice
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.shapes import Mark
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import cards, showing
from tabletop.ui.laptop.play import gestures, spoken
from tabletop.ui.laptop.play.action_bar import BAR_HEIGHT, ActionBar
from tabletop.ui.laptop.play.arrivals import Arrivals
from tabletop.ui.laptop.play.board import DeskBoard
from tabletop.ui.laptop.play.loose_ends import LooseEnds
from tabletop.ui.laptop.play.next_step import next_step
from tabletop.ui.laptop.play.notice import Notice
from tabletop.ui.laptop.play.odds_watch import OddsWatch
from tabletop.ui.laptop.play.pointer import Pointer
from tabletop.ui.laptop.play.sheet_list import SheetList
from tabletop.ui.laptop.play.side_panel import SidePanel
from tabletop.ui.laptop.play.up_next import UpNext
from tabletop.ui.laptop.prompts.field import PromptField
from tabletop.ui.laptop.prompts.kinds import Ask, Flow, Pick
from tabletop.ui.laptop.prompts.menu import PromptMenu
from tabletop.ui.laptop.prompts.panel import PromptPanel
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.rows import ROW_ROLE
from tabletop.ui.pictures.intake import PICTURE_FILES, picture_in
from tabletop.ui.projector.preview import WallPreview
from tabletop.ui.projector.wall import Wall

SHEETS_WIDTH, _ROOM_FOR_ALL, _NEW_CARD = 240, 1240, 100


class PlayScreen(QWidget):
    file_dropped = Signal(object)  # the Path of a note

    def __init__(self, desk: Desk, wall: Wall, run: Callable[[str], None]) -> None:
        super().__init__()
        self.desk: Desk = desk
        self.wall, self.runner = wall, FlowRunner(desk)
        self.runner.setParent(self)
        desk.setParent(self)
        self.wall_is_lent = False
        self._hold = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._hold.timeout.connect(self.refresh)
        self._lesson: int | None = None
        self._moves = desk.place.moves
        self.arrivals = Arrivals(self.runner)
        self.setAcceptDrops(True)
        self.board = DeskBoard()
        self.models, self._odds = self.board.models, OddsWatch(self)
        self.sheets, self.bar = SheetList(), ActionBar(run)
        self.side: SidePanel = SidePanel(self.runner, wall)
        self.outline = (KeylessList("Cards"), KeylessList("Dice"))
        self._left, self._centre, self._room = QWidget(), QWidget(), QWidget()  # the room is for a tall prompt
        self._room.setFixedHeight(0)
        self._lay_out()
        self.up_next = UpNext(self._centre, self.runner, run)
        self.loose_ends = LooseEnds(self._centre, desk) if desk.night.number > 1 else None
        self.lesson = WallPreview(wall.board_scene)  # over the board, while the wall teaches
        self.lesson.setParent(self._centre)
        self.lesson.setAutoFillBackground(True)
        self.lesson.hide()
        self.panel, self.notice = PromptPanel(self._centre, self.runner), Notice(self._centre)
        self.editor = PromptField(self, desk, in_place=True)
        self.pointer = Pointer(self, self.runner, self.board, self.sheets)
        self.setFocusProxy(self.board)
        for first, then in pairwise((self.board, self.sheets, *self.outline)):  # Tab skips all that precedes a proxy
            self.setTabOrder(first, then)

        desk.changed.connect(self.refresh)
        desk.aged.connect(self.refresh)
        desk.stepped.connect(self._announce_step)
        desk.told.connect(self._tell)
        self._odds.solved.connect(self.refresh)
        self.runner.changed.connect(self._show_prompt)
        self.pointer.changed.connect(self._show_hand)
        self.pointer.menu_wanted.connect(self._prompt_as_menu)
        self.runner.answering.connect(self.notice.hide)
        self.editor.entered.connect(self.runner.answer)
        self.editor.dropped.connect(self.runner.cancel)
        self.side.preview.clicked.connect(lambda: run("preview"))
        self.side.finished.connect(self.board.setFocus)
        self.side.turned_secret.connect(lambda: self._tell("That is going into a secret note.", False))
        for view, kind in ((self.sheets, "sheet"), (self.outline[0], "card menu"), (self.outline[1], "die")):
            view.doubleClicked.connect(lambda at, kind=kind: self._activate(Target(kind, at.data(ROW_ROLE).id)))
        self.board.board_scene.redrawn.connect(self._place_up_next)
        self._centre.installEventFilter(self)
        self.refresh()

    def _lay_out(self) -> None:
        left = self._left
        left.setFixedWidth(SHEETS_WIDTH)
        column = QVBoxLayout(left)
        column.setContentsMargins(10, 10, 10, 4)
        column.addWidget(self.sheets)
        self.outline[0].setModel(self.models.cards)
        self.outline[1].setModel(self.models.dice)
        for view in self.outline:
            view.setWordWrap(True)
            view.setSelectionMode(view.SelectionMode.SingleSelection)
            view.hide()
            column.addWidget(view)
        self._centre.setProperty("role", "ground")
        self._centre.setMinimumSize(480, 420)
        self.board.setMinimumHeight(1)
        column = self._column = QVBoxLayout(self._centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.board, 1)
        column.addWidget(self._room)
        column.addWidget(self.bar)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for widget in (left, self._centre, self.side):
            row.addWidget(widget, widget is self._centre)

    def refresh(self) -> None:
        desk, settings = self.desk, self.desk.settings
        if self._hold.isActive() and desk.shared:
            return
        advice = self._odds.advice(desk.night)
        before, label = self.models.board, self.bar.primary.label
        self.board.show_night(desk, advice)
        board = self.models.board
        party = (SheetView(0, "Party", chips=board.party),) if desk.night.has_pool else ()
        self.sheets.show_sheets(board.sheets + party)
        if not self.wall_is_lent and not self._hold.isActive():
            public = desk.wall_board(self._lesson)
            self.wall.show_board(with_odds(public, advice) if settings.odds_on_wall else public)
        self.side.refresh()
        self.up_next.refresh()
        if self.loose_ends:
            self.loose_ends.refresh()
        self._place_up_next()
        self.bar.show_step(next_step(desk))
        if voice.listening():
            for words in spoken.news(before, board):
                voice.say(words)
            if label != self.bar.primary.label and not any(die.awaited for die in board.dice):
                voice.say(f"Enter: {self.bar.primary.label}")

    def lend_wall(self, board: PublicBoard | None) -> None:
        """The wall shows another moment of the night, until None."""
        was_lent, self.wall_is_lent = self.wall_is_lent, board is not None
        if board:
            self.wall.show_board(board)
        elif was_lent:
            self.refresh()

    def hold_wall(self, ms: int) -> None:
        """The players see nothing new for so long, as it may yet be taken back."""
        self._hold.start(ms)

    def release_wall(self) -> None:
        if self._hold.isActive():
            self._hold.stop()
            self.refresh()

    def start_narrating(self, begun: str) -> None:
        self.runner.cancel()
        self.side.start_narrating(begun)
        self._tell(
            "You are narrating: Enter puts it on the wall. Esc goes back to the keys, which need no Shift.", False
        )

    def go_on_in_secret(self, words: str) -> None:
        self.runner.cancel()
        self.side.go_on_in_secret(words)

    def toggle_outline(self) -> None:
        shown = not self.outline[0].isVisible()
        for view in self.outline:
            view.setVisible(shown)
        (self.outline[0] if shown else self.board).setFocus()

    def widen_notes(self) -> None:
        """In a small window the sheets give way too."""
        room = self.width() - self._centre.minimumWidth() - 40
        tight = self.width() < _ROOM_FOR_ALL
        self._left.hide()  # first, or the window would grow to hold both
        self.side.widen(room if tight else room - SHEETS_WIDTH)
        self._left.setVisible(not (self.side.wide and tight))

    def choose_what_to_show(self) -> Flow:
        def ask_for_files() -> None:
            plain.ask_for_files(
                self, "Pictures for this night", PICTURE_FILES, lambda files: self.arrivals.receive([*files])
            )

        return showing.choose(self.desk, ask_for_files)

    def paste(self) -> Flow | None:
        clipboard = QGuiApplication.clipboard().mimeData()
        if clipboard and (pictures := picture_in(clipboard)):
            self.arrivals.receive(pictures)
            return None
        return cards.paste(self.desk, QGuiApplication.clipboard().text())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.window().activateWindow()
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(files) == 1 and has_note_name(files[0]):
            self.file_dropped.emit(files[0])
        elif pictures := picture_in(event.mimeData()):
            self.arrivals.receive(pictures)
        else:
            self._tell("That is no picture on this computer. Drop a JPEG, PNG, WebP, GIF, BMP, TIFF or SVG file.", True)

    def _activate(self, target: Target) -> None:
        self.runner.start(gestures.click(self.desk, target, secondary=False))

    def _show_prompt(self) -> None:
        prompt = self.runner.prompt
        if (lesson := prompt.lesson if isinstance(prompt, Pick) else None) != self._lesson:
            self._lesson = lesson
            self.lesson.setVisible(lesson is not None)
            self.refresh()
        at = prompt.at if isinstance(prompt, Ask) and prompt.at and self._rect_of(prompt.at) else None
        if prompt is not self.editor.ask:
            self.editor.end()
        self.panel.show_prompt(prompt, self.editor if at else None, self._centre.size() - QSize(20, 0))
        self._place_overlays()
        if isinstance(prompt, Ask) and at and (rect := self._rect_of(at)):
            self._edit_in_place(prompt, rect)
        elif not self.panel.editor.ask and (prompt or not self.side.isAncestorOf(self.focusWidget())):
            self.board.setFocus()
        if isinstance(prompt, Pick) and voice.listening():  # a field speaks for itself, as it takes the focus
            voice.say(spoken.choice(self.runner.hot) if self.runner.hot else spoken.question(prompt))
        self._show_hand()

    def _rect_of(self, target: Target) -> QRect | None:
        for surface in (self.board, self.sheets):
            if rect := surface.rect_of(target):
                return QRect(surface.viewport().mapTo(self, rect.topLeft()), rect.size())
        return None

    def _edit_in_place(self, ask: Ask, rect: QRect) -> None:
        on_sheet = rect.left() < SHEETS_WIDTH
        if on_sheet:
            rect = QRect(14, rect.center().y() - 16, SHEETS_WIDTH - 28, 33)
        elif ask.at and ask.at.kind == "new card":
            board = QRect(self.board.mapTo(self, QPoint()), self.board.size()).adjusted(16, 0, -16, 0)
            if self._room.height():
                rect = QRect(board.left(), board.bottom() + 1, board.width(), _NEW_CARD - 6)
            else:
                rect = QRect(min(rect.left(), board.right() - 330), min(rect.top(), board.bottom() - 140), 330, 130)
        size = 16 if on_sheet else 25 if ask.at == Target("title") else 19
        rect.setHeight(max(rect.height(), size * 2 - 2))
        self.editor.setGeometry(rect)
        self.editor.begin(ask)
        self.editor.setFont(theme.font(size))

    def _show_hand(self) -> None:
        """The wall is told of a die and the visible card under it, and of nothing else."""
        prompt, pointer, hot = self.runner.prompt, self.pointer, self.runner.hot
        marks, die, over, paying = pointer.marks, None, pointer.over, None
        if pointer.dragging and pointer.dragging.kind == "die":
            die = pointer.dragging.id
        elif isinstance(prompt, Pick):
            choices = [
                choice for choice in prompt.choices if not choice.why_not and (choice.chosen or not choice.quiet)
            ]
            marks = {x.target: Mark(x.key, x.chosen or x is hot) for x in choices if x.target}
            die, over, paying = prompt.die, hot.target if hot else None, prompt.paying
        self.board.mark(marks)
        self.sheets.mark(marks)
        if not pointer.dragging:
            self.board.board_scene.hold(Hand(die))
        card = public_ids(self.desk.night).get(over.id) if die and over and over.kind == "card" else None
        self.wall.show_hand(Hand() if self.wall_is_lent else Hand(die, card, paying))

    def _prompt_as_menu(self, point: QPoint, subject: Target) -> None:
        """A list that a click asked for opens beside what was clicked."""
        if isinstance(self.runner.prompt, Pick):
            self.panel.hide()
            self._place_overlays()
            rect = self._rect_of(subject) or QRect(self.mapFromGlobal(point), QSize(1, 1))
            menu = PromptMenu(self, self.runner, self.runner.prompt)
            menu.open_beside(QRect(self.mapToGlobal(rect.topLeft()), rect.size()), point)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_overlays()
        elif event.type() == QEvent.Type.WindowActivate and not self.desk.shared:
            self.side.notes.look_at_the_note()
        return False

    def _place_up_next(self) -> None:
        layout = self.board.board_scene.layout
        for panel in filter(None, (self.up_next, self.loose_ends)):
            panel.setGeometry((layout.spare or layout.body).toRect())

    def _place_overlays(self) -> None:
        """The board gives way to a prompt, which so covers nothing that it asks about."""
        foot, prompt, room = self._centre.rect().adjusted(10, 0, -10, -6), self.runner.prompt, 0
        if prompt and not self.panel.isHidden():
            height = max(self.panel.heightForWidth(foot.width()), BAR_HEIGHT - 8)
            self.panel.setGeometry(foot.left(), foot.bottom() - height + 1, foot.width(), height)
            if isinstance(prompt, Ask) and prompt.at and prompt.at.kind == "new card" and self.models.board.cards:
                height += _NEW_CARD
            on_its_own = prompt.search if isinstance(prompt, Pick) else prompt.page
            room = 0 if on_its_own else max(0, height + 8 - BAR_HEIGHT)
        if room != self._room.height():
            self._room.setFixedHeight(room)
            self._column.activate()
        self.lesson.setGeometry(self.board.geometry())
        self.notice.sit_on_top()

    def _tell(self, sentence: str, refusal: bool) -> None:
        self.notice.say(sentence, refusal)
        self._place_overlays()
        voice.say(sentence, first=True)

    def _announce_step(self) -> None:
        self.notice.hide()
        went_on, self._moves = self.desk.place.moves > self._moves, self.desk.place.moves
        if went_on and voice.listening():
            voice.say(" ".join(line.text for line in self.desk.last_lines() if line.topic != "roll"))
        before = {clock.name for clock in self.desk.night_before.clocks if clock.filled == clock.size}
        for clock in self.desk.night.clocks:
            if clock.filled == clock.size and clock.name not in before:
                self._tell(f"{clock.name} is full.", False)
