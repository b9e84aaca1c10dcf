"""Lists the parts of the open document, to choose, add, move and remove them."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame

from tabletop.odds.words import percent
from tabletop.prep.address import CHART, ENDING, PICTURES, SECTIONS, WAY_OUT, WORLD, Address, noun, page_of
from tabletop.prep.document import Document, has_branches
from tabletop.prep.sheets import colours_of
from tabletop.ui.kit import plain
from tabletop.ui.prepare import fields, lists
from tabletop.ui.prepare.balance import BalancePanel, flag
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.grid import item_menu
from tabletop.ui.prepare.layouts import column, row_of
from tabletop.ui.prepare.rail import Rail, RailRow


def sections(document: Document) -> list[str]:
    used = {
        "scenes": document.kind != "tables",
        "characters": fields.scenario(document),
        "clocks": fields.scenario(document) and fields.pool(document),
        "tables": True,
    }
    return [section for section in SECTIONS if used[section] or getattr(document, section)]


def _entries(document: Document, balance: BalancePanel) -> Iterator[RailRow]:
    yield RailRow((), "Title and premise" if fields.scenario(document) else "Title and notes")
    if fields.rounds(document) or any(getattr(document, key) for key in WAY_OUT):
        yield RailRow(WAY_OUT[:1], fields.HEADINGS["sighting"])
    if fields.scenario(document) or any(getattr(document, key) for key in ENDING):
        yield RailRow(ENDING[:1], fields.HEADINGS["epilogue"])
    if has_branches(document):
        yield RailRow(CHART, "The chart")
    if fields.scenario(document) or document.world:
        yield RailRow(WORLD, fields.HEADINGS["world"])
    if fields.scenario(document) or document.pictures:
        yield RailRow(PICTURES, "Pictures")
    if fields.pool(document) or document.party:
        yield RailRow(("party",), "The party")
    for section in sections(document):
        templates = section == "scenes" and document.kind == "templates"
        yield RailRow(section, "Templates" if templates else section, "+ Add", heading=True)
        for number, item in enumerate(getattr(document, section)):
            title = item.title if section == "scenes" else item.name
            entry = RailRow((section, number), " ".join(title.split()) or f"Untitled {noun((section,))}")
            if section == "scenes":
                entry = entry._replace(lead=f"R{item.round or '–'}" if fields.rounds(document) else str(number + 1))
                if found := balance.of(document, item):
                    detail = flag(found) if fields.pool(document) else ""  # in Escape, cards are never chosen between
                    entry = entry._replace(
                        share=f"{percent(found.chances.share)} won", detail=detail, flagged=bool(detail)
                    )
            elif section == "characters":
                entry = entry._replace(colour=colours_of(document.characters)[number])
            yield entry


class Outline(QFrame):
    write_here = Signal()  # the page should take the keys

    def __init__(self, edits: Edits, balance: BalancePanel) -> None:
        super().__init__()
        self._edits, self._balance, self.rail = edits, balance, Rail("Parts of the document")
        self.rail.picked.connect(self._pick)
        self.rail.opened.connect(self.write_here)
        self.rail.pressed_on.connect(lambda key: self.add(key) if key in SECTIONS else None)
        self.rail.dragged_to.connect(self._drag)
        self.rail.delete_pressed.connect(self._remove)
        self.rail.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.rail.customContextMenuRequested.connect(self._menu)
        self._buttons = [
            plain.button("Duplicate", lambda: lists.duplicate(edits, edits.page)),
            plain.button("Remove", self._remove),
        ]
        layout = column(self, 8)
        layout.addWidget(self.rail)
        layout.addLayout(row_of(*self._buttons))
        edits.changed.connect(self.follow)
        balance.changed.connect(self.follow)

    def follow(self) -> None:
        document, page = self._edits.document, self._edits.page
        self.setVisible(document is not None)
        if document:
            troubled = {page_of(problem.at) for problem in self._edits.problems()}
            self.rail.fill(
                [entry._replace(warning=entry.id in troubled) for entry in _entries(document, self._balance)], page
            )
        for button, verb, key in zip(self._buttons, ("Duplicate", "Remove"), ("Ctrl+D", "Del"), strict=True):
            button.setEnabled(len(page) == 2)
            button.setAccessibleName(f"{verb} the {noun(page)}" if len(page) == 2 else verb)
            button.setToolTip(f"{button.accessibleName()} ({key})")

    def add(self, section: str) -> None:
        if lists.add_blank(self._edits, section):
            self.write_here.emit()

    def turn(self, by: int) -> None:
        pages = [entry.id for entry in self.rail.entries.rows if not entry.heading]
        if self._edits.page in pages:
            self._edits.go(pages[(pages.index(self._edits.page) + by) % len(pages)])

    def _pick(self, page: Address) -> None:
        self._edits.go(page)

    def _drag(self, to: Address | str) -> None:
        page = self._edits.page
        if len(page) == 2 and isinstance(to, tuple) and to[:1] == page[:1] and to != page:
            lists.move(self._edits, page, to[1] - page[1], dragged=True)

    def _remove(self) -> None:
        if len(self._edits.page) == 2:
            lists.remove(self._edits, self._edits.page)

    def _menu(self, point: QPoint) -> None:
        if len(self._edits.page) == 2:
            item_menu(self, self._edits, self._edits.page, self.rail.mapToGlobal(point))
