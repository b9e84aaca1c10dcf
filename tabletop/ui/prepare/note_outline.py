"""A note's outline, in which the GM ticks the scenes and sees what would be public before it goes on the shelf."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QTextEdit, QWidget

from tabletop.notes.preview import public_pictures, secret_texts
from tabletop.notes.read import Note, OutlineItem
from tabletop.prep.document import Document
from tabletop.prep.matching import matched
from tabletop.prep.names import known_in
from tabletop.prep.when import only_when
from tabletop.storage.disk.atomic import real
from tabletop.storage.errors import FileError
from tabletop.storage.opening import read_again, skip_picture
from tabletop.storage.shelf.from_notes import edited_version, shelved_from
from tabletop.storage.shelf.notes import read_note
from tabletop.ui.kit import plain, theme
from tabletop.ui.kit.jobs import Jobs
from tabletop.ui.pictures.intake import take_picture
from tabletop.ui.prepare.inputs import Growing
from tabletop.ui.prepare.layouts import column, framed, row_of
from tabletop.ui.prepare.rail import Rail, RailRow
from tabletop.words import counted, quoted

_MOST_SECRET = 1_200  # characters shown of one text: the pane is for checking, not for reading

Passage = tuple[str, Iterable[str]]  # a heading, and the texts under it


class NoteOutline(QDialog):
    """It opens at once, and converts the note's pictures on another thread. Raises FileError."""

    chosen = Signal(object)  # a Document, not yet on the shelf
    tables_chosen = Signal(object)  # the note's Path

    def __init__(self, parent: QWidget, path: Path, remark: str = "", *, offers_tables: bool = False) -> None:
        earlier = shelved_from(str(real(path)))
        read = partial(read_again, next(iter(earlier.values()))) if earlier else partial(read_note, path)
        note = read(skip_picture)
        super().__init__(parent)
        self.path, self.note, self._offers_tables = path, note, offers_tables
        self._ticks: set[int] = set()
        self._failure, self._take_picture, self.jobs = "", cache(take_picture), Jobs(self, "note")
        self.setWindowTitle(path.name.replace("[*]", "[*][*]"))
        plain.resize_within_screen(self, 1180, 660)

        self._title, self._summary = plain.label(role="title"), plain.label(role="quiet")
        self._title.setMinimumWidth(1)  # a long title must not widen the window
        self.sections = Rail("The note’s sections")
        self.sections.picked.connect(self._turn_to)
        self.sections.pressed_on.connect(self._toggle)
        self.sections.opened.connect(self.accept)
        self.public = _Passages("What the players can see", theme.current().prize)
        self.secret = _Passages("What only you see", theme.current().secret)
        self.warnings = Growing("", 1, 4)
        self.warnings.setAccessibleName("Warnings")
        self.warnings.setReadOnly(True)
        self.warnings.setStyleSheet(f"QTextEdit {{ color: {theme.current().bad}; }}")
        self.remark = plain.label(f"{_shelf_remark(earlier)} {remark}".strip(), "quiet", wrap=True)
        self.tables = plain.button("Import only its tables…", self._choose_tables)
        self.use = plain.button("Use this scenario   Enter", self.accept, "primary")
        self.use.setAccessibleName("Use this scenario")
        self._lay_out()
        self._show()
        self._start(partial(read, self._take_picture))

    def _lay_out(self) -> None:
        sections, public, secret, panes = QWidget(), framed("ground"), framed("secret"), QHBoxLayout()
        for pane, stretch, heading, contents in (
            (sections, 5, plain.label("TICK THOSE THAT ARE SCENES", "heading"), self.sections),
            (public, 6, plain.label("THE PLAYERS CAN SEE", "heading"), self.public),
            (secret, 6, plain.label("ONLY YOU SEE THIS", "secret"), self.secret),
        ):
            inside = column(pane, 12)
            inside.addWidget(heading)
            inside.addWidget(contents)
            panes.addWidget(pane, stretch)
        public.setStyleSheet('QFrame[role="ground"] { border-radius: 10px; }')
        foot = row_of(self.remark, self.tables, plain.button("Cancel", self.reject), self.use)
        foot.setStretch(0, 1)
        foot.setSpacing(10)
        layout = column(self, 16, 10)
        layout.addWidget(self._title)
        layout.addWidget(self._summary)
        layout.addLayout(panes, 1)
        layout.addWidget(self.warnings)
        layout.addLayout(foot)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(button is not self.use)  # so that Enter on Cancel cancels
        self.use.setDefault(True)
        self.sections.setFocus()

    def _start(self, read: Callable[[], Note]) -> None:
        self.jobs.start(partial(_note_or_failure, read), self._arrive)

    def _toggle(self, number: int) -> None:
        self._ticks ^= {number}
        self._list_sections()
        self._start(partial(_read_ticked, self.path, self.note.document, self._take_picture, frozenset(self._ticks)))

    def _arrive(self, read: Note | str) -> None:
        if not self.jobs.busy:  # else a later tick has outdated it
            self.note, self._failure = (self.note, read) if isinstance(read, str) else (read, "")
            self._show()

    def _show(self) -> None:
        document, warnings, outline = self.note
        self._ticks = {item.number for item in outline if item.is_scene}
        self._title.setText(" ".join(document.title.split()) or "Untitled")
        self._summary.setText(_summary(document))
        self._list_sections()
        self.public.show_passages(_public(self.note))
        self.secret.show_passages(_secrets(document))
        self.warnings.setPlainText("\n".join(filter(None, (self._failure, *warnings))))
        self.warnings.setVisible(bool(self._failure or warnings))
        self.tables.setVisible(self._offers_tables and bool(document.tables))

    def _list_sections(self) -> None:
        outline = self.note.outline
        top = min((item.level for item in outline[1:]), default=0)
        rows = [_row(item, item.number in self._ticks, max(item.level - top, 0)) for item in outline]
        self.sections.fill(rows, self.sections.current or 0)

    def _turn_to(self, number: int) -> None:
        for pane in (self.public, self.secret):
            pane.turn_to(_heading(self.note.outline[number]))

    def _choose_tables(self) -> None:
        self.reject()
        self.tables_chosen.emit(self.path)

    def accept(self) -> None:
        """Waits for the reading. It stays open if that fails, or finds other words than those that the GM has seen."""
        seen = self.note.document.source_digest
        self.jobs.finish()
        if not self._failure and self.note.document.source_digest == seen:
            super().accept()
            self.chosen.emit(self.note.document)


class _Passages(QTextEdit):
    """Plain texts under bold headings."""

    def __init__(self, name: str, heading_ink: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self._starts: dict[str, int] = {}
        self._heading_ink = QColor(heading_ink)
        self.setAccessibleName(name)
        self.setStyleSheet("QTextEdit { background: transparent; border-color: transparent; padding: 0; }")
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.document().setDocumentMargin(0)

    def show_passages(self, passages: Iterable[Passage]) -> None:
        scrolled, self._starts = self.verticalScrollBar().value(), {}
        self.clear()
        cursor, bold = QTextCursor(self.document()), QTextCharFormat()
        bold.setFontWeight(theme.BOLD)
        bold.setForeground(self._heading_ink)
        cursor.beginEditBlock()
        for heading, texts in passages:
            if lines := [line for text in texts for line in text.splitlines() if line.strip()]:
                self._add(cursor, heading, bold, 14)
                self._starts.setdefault(heading, cursor.position())
                for line in lines:
                    self._add(cursor, line, QTextCharFormat(), 4)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)  # or showing the pane scrolls to its end
        self.verticalScrollBar().setValue(scrolled)

    def _add(self, cursor: QTextCursor, text: str, look: QTextCharFormat, gap: int) -> None:
        if cursor.position():
            block = QTextBlockFormat()
            block.setTopMargin(gap)
            cursor.insertBlock(block)
        cursor.insertText(text, look)

    def turn_to(self, heading: str) -> None:
        if heading in self._starts:
            block = self.document().findBlock(self._starts[heading])
            self.verticalScrollBar().setValue(round(self.document().documentLayout().blockBoundingRect(block).top()))


def _note_or_failure(read: Callable[[], Note]) -> Note | str:
    try:
        return read()
    except FileError as error:
        return str(error)


def _read_ticked(path: Path, shown: Document, take: Callable[[Path], str], ticks: frozenset[int]) -> Note:
    """Ticks are numbers, which mean other sections once the note has changed."""
    note = read_note(path, take, ticks)
    if note.document.source_digest != shown.source_digest:
        return read_again(shown, take)
    return note._replace(document=matched(shown, note.document))


def _shelf_remark(earlier: dict[Path, Document]) -> str:
    for path, document in earlier.items():
        if edited := edited_version(path, document):
            return (
                f"You changed this scenario in the editor. That version stays on your shelf, as {quoted(edited.title)}."
            )
    if earlier:
        return "This updates the scenario on your shelf. Tabletop never writes to your note."
    return "The scenario goes on your shelf. Tabletop never writes to your note."


def _summary(document: Document) -> str:
    counts = (
        (sum(len(scene.cards) for scene in document.scenes), "card", "cards"),
        (len(document.endings), "ending", "endings"),
        (len(document.characters), "character", "characters"),
        (len(document.world), "person, place or clue", "people, places and clues"),
        (len(document.clocks), "clock", "clocks"),
        (len(document.tables), "table", "tables"),
        (len(document.pictures), "picture", "pictures"),
    )
    held = [counted(*count) for count in counts if count[0]]
    return "  ·  ".join([document.game.title(), counted(len(document.scenes), "scene"), *held])


def _heading(item: OutlineItem) -> str:
    return (" ".join(item.title.lstrip("#").split()) or "Untitled") if item.number else "The opening"


def _row(item: OutlineItem, is_ticked: bool, depth: int) -> RailRow:
    shown = f"{counted(len(item.public), 'line')} for the players" if item.public else "All secret"
    detail = f"Scene · {shown.lower()}" if is_ticked else shown
    return RailRow(item.number, _heading(item), detail, ticked=is_ticked, depth=depth)


def _public(note: Note) -> Iterator[Passage]:
    for item in note.outline:
        is_titled = item.number and item.public[:1] == (item.title,)  # its heading says that already
        yield _heading(item), (item.public[1:] or ["(Only this heading)"]) if is_titled else item.public
    yield "Pictures that go on the wall unasked", sorted(public_pictures(note.document).values())


def _secrets(document: Document) -> Iterator[Passage]:
    known = known_in(document)
    yield "The opening", [_start_of(document.notes)]
    for scene in document.scenes:
        yield scene.title or "The first scene", [*secret_texts(scene, known), _start_of(scene.notes)]
    for ending in document.endings:
        yield ending.title, [only_when(ending.when)]
    for entry in document.world:
        waiting = [] if entry.known else [f"A {entry.kind}, secret until you show it.", entry.text]
        yield entry.name, [*waiting, _start_of(entry.notes)]
    for clock in document.clocks:
        steps = [f"Until step {number}: {step}" for number, step in enumerate(clock.steps, 1)]
        yield clock.name, ["A hidden clock", *steps] if clock.hidden else steps
    yield "Tables", [table.name for table in document.tables]


def _start_of(text: str) -> str:
    if len(text) <= _MOST_SECRET:
        return text
    return f"{text[:_MOST_SECRET]}… (and {counted(len(text[_MOST_SECRET:].split()), 'more word')})"
