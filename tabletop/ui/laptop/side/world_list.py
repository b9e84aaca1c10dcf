"""The night's people, places, clues and facts. What is unknown to the players, or is not so, has a dashed edge."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tabletop.audience.facts import FactView
from tabletop.audience.find import plain_lines
from tabletop.prep.world import Entry, World
from tabletop.rules import commands as c
from tabletop.ui.kit import shapes, theme
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.text import RIGHT, Paragraph, paragraphs_height, write, write_kicker, write_paragraphs
from tabletop.ui.laptop.flows import asking, remembering, world
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.words import isolated

_HEADINGS = {"person": "People", "place": "Places", "clue": "Clues"}
_SHOW, _HEADING, _NAME = 56, 26, 30  # pixels
_ALL_LINES, _GLIMPSE = 2_000, 200


class Row(NamedTuple):
    id: tuple[str, str]
    entry: Entry | None = None
    fact: FactView | None = None  # a heading has neither

    @property
    def spoken(self) -> str:
        if self.fact:
            return f"{self.fact.name}. {self.fact.cause}"
        return f"{self.entry.name}. {self.entry.text}" if self.entry else self.id[0]


class WorldList(KeylessList):
    def __init__(self, runner: FlowRunner) -> None:
        super().__init__("People, places and clues")
        self._runner, self._on_show = runner, False
        self._world: World = ()
        self._facts: list[FactView] = []
        self.opened = ""  # the one whose notes show
        self.entries = RowsModel[Row](lambda row: row.spoken)
        self.setModel(self.entries)
        self.setItemDelegate(_EntryDelegate(self))
        self.opens_on_a_click(self._open)

    def show_world(self, entries: World, facts: list[FactView]) -> None:
        if entries != self._world or facts != self._facts:
            self._facts = facts
            known, self._world, rows = {entry.name for entry in self._world}, entries, []
            for kind, heading in _HEADINGS.items():
                of_it = [Row((heading, entry.name), entry) for entry in entries if entry.kind == kind]
                rows += [Row((heading, "")), *of_it] if of_it else []
            rows += [Row(("Facts", "")), *(Row(("Facts", x.name), fact=x) for x in facts)] if facts else []
            self.entries.set_rows(rows)
            self.scheduleDelayedItemsLayout()
            if known and entries and entries[-1].name not in known:
                self.turn_to(entries[-1].name)

    def turn_to(self, name: str) -> None:
        self.opened = name
        self.doItemsLayout()
        at = [row.id[1] for row in self.entries.rows].index(name)
        self.scrollTo(self.entries.index(at), self.ScrollHint.EnsureVisible)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        row = self.visualRect(self.indexAt(point))
        self._on_show = point.x() > row.right() - _SHOW and point.y() < row.top() + _NAME
        super().mouseReleaseEvent(event)
        self._on_show = False

    def _open(self, row: Row) -> None:
        if row.fact:
            self._runner.start(remembering.fact_menu(self._runner.desk, row.fact.name))
        elif row.entry:
            desk, name = self._runner.desk, row.entry.name
            self.turn_to(name)
            self._runner.start(
                asking.perform(desk, c.Show(entry=name)) if self._on_show else world.entry_menu(desk, name)
            )


def _fact_words(fact: FactView) -> list[Paragraph]:
    colours = theme.current()
    name = Paragraph(fact.name, 15, colours.text if fact.holds else colours.quiet, theme.SEMIBOLD)
    return [name, Paragraph(fact.cause, 13, colours.secret if fact.holds else colours.quiet)]


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, view: WorldList) -> None:
        super().__init__(view)
        self._view = view

    def _words(self, entry: Entry) -> list[Paragraph]:
        colours, whole = theme.current(), entry.name == self._view.opened
        notes = entry.notes if whole else "" if entry.text else entry.notes[:_GLIMPSE]
        notes = "\n".join(plain_lines(notes))
        return [
            Paragraph(entry.text, 14, colours.text, most_lines=_ALL_LINES if whole else 2),
            Paragraph(notes, 14, colours.secret, most_lines=_ALL_LINES if whole else 2),
        ]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        _, entry, fact = index.data(ROW_ROLE)
        if fact:
            return QSize(1, paragraphs_height(_fact_words(fact), self._view.width() - 30) + 16)
        return QSize(1, paragraphs_height(self._words(entry), self._view.width() - 30) + 38 if entry else _HEADING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (heading, _), entry, fact = index.data(ROW_ROLE)
        colours, rect = theme.current(), QRectF(option.rect).adjusted(0, 0, 0, -5)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if fact:
            edge = colours.prize if self._view.is_focused(option) else None if fact.holds else colours.line
            shapes.box(painter, rect, 8, colours.raised if fact.holds else None, edge, dashed=not fact.holds)
            write_paragraphs(painter, rect.left() + 10, rect.top() + 5, self._view.width() - 30, _fact_words(fact))
            return
        if entry is None:
            write_kicker(painter, rect.translated(4, 3), heading, 12, colours.quiet)
            return
        marked = self._view.is_focused(option) or entry.name == self._view.opened
        edge = colours.prize if marked else None if entry.known else colours.secret
        shapes.box(painter, rect, 8, colours.raised if entry.known else None, edge, dashed=not entry.known)
        row = QRectF(rect.left() + 10, rect.top() + 4, rect.width() - 20, 22)
        write(painter, shapes.cut(row, shapes.END, _SHOW - 14), "Show", 14, colours.prize, theme.BOLD, align=RIGHT)
        name = isolated(" · ".join(filter(None, (entry.name, entry.status))))
        write(painter, row, name, 16, colours.text, theme.BOLD, shrink=0.8)
        write_paragraphs(painter, row.left(), row.bottom(), self._view.width() - 30, self._words(entry))
