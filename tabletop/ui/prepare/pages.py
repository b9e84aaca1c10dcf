"""The middle of the window: the page that the outline has chosen."""

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QTextEdit, QWidget

from tabletop.ui import plain
from tabletop.ui.prepare import fields, shorthand
from tabletop.ui.prepare.address import ENDING, SECTIONS, Address
from tabletop.ui.prepare.bench import Bench
from tabletop.ui.prepare.checks import table_faults
from tabletop.ui.prepare.form import Form, column, framed, row_of
from tabletop.ui.prepare.grid import Grid


class Page(QWidget):
    def __init__(self, bench: Bench, key: str, at: Address) -> None:
        super().__init__()
        self.bench, self.form = bench, Form(bench, fields.PAGES[key], at)
        self.column = column(self, spacing=10)
        self.column.addWidget(self.form)

    def follow(self, at: Address) -> None:
        self.form.follow(at)


class ScenePage(Page):
    def __init__(self, bench: Bench, key: str, at: Address) -> None:
        super().__init__(bench, key, at)
        self._panel, self._card = framed("prompt"), Form(bench, fields.CARD, (*at, "cards", 0))
        column(self._panel, 10).addWidget(self._card)
        self._hint = plain.label(role="quiet", wrap=True)
        self.column.addWidget(self._panel)
        self.column.addWidget(self._hint)

    def follow(self, at: Address) -> None:
        super().follow(at)
        here = self.bench.at[:4]
        chosen = len(here) == 4 and here[2] == "cards"
        if chosen:
            self._card.follow(here)
        self._panel.setVisible(chosen and not self._card.empty)
        document = self.bench.document
        aimed = "“One character” is whoever the card names. If it names nobody, you pick in play."
        self._hint.setText(aimed if chosen else "Click a card to give it effects, such as an injury.")
        self._hint.setVisible(bool(document and fields.pool(document) and self.bench.get(at).cards))


class TablePage(Page):
    def __init__(self, bench: Bench, key: str, at: Address) -> None:
        super().__init__(bench, key, at)
        self._faults = plain.label(wrap=True)
        self._spread = plain.button("Share out the rolls", self._share_out)
        self._spread.setToolTip("Gives the rows equal shares of the rolls, in order")
        self._faults.setContentsMargins(6, 0, 0, 6)
        self._faults.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self.form.lines[1].addWidget(self._faults, 9)
        self.form.lines[1].addWidget(self._spread, 0, Qt.AlignmentFlag.AlignBottom)

    def _share_out(self) -> None:
        self.bench.settle()
        self.bench.change("sharing out the rolls", self.bench.page, shorthand.spread(self.bench.get(self.bench.page)))

    def follow(self, at: Address) -> None:
        super().follow(at)
        table = self.bench.get(at)
        faults = table_faults(table)
        self._faults.setText("\n".join(faults) or "Every roll has one row.")
        plain.set_role(self._faults, "bad" if faults else "good")
        self._spread.setEnabled(bool(table.rows))


class Closed(QWidget):
    """In place of a document that is deleted or cannot be read."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._title, self._why = plain.label(role="title", wrap=True), plain.label(wrap=True)
        self._advice = plain.label(role="quiet", wrap=True)
        self._advice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._recover = plain.button("Recover", bench.delete_or_recover, "primary")
        self._mend = [
            plain.button("Show its folder", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(bench.path.parent))),
            plain.button("Read it again", lambda: bench.look_again(always=True)),
        ]
        layout = column(self, spacing=12)
        for label in (self._title, self._why, self._advice):
            layout.addWidget(label)
        layout.addLayout(row_of(self._recover, *self._mend, None))

    def follow(self, at: Address) -> None:
        item = self._bench.item
        self._title.setText(item.title)
        self._why.setText(item.problem or "This is deleted, and is not offered in play.")
        plain.set_role(self._why, "bad" if item.problem else "")
        advice = "Tabletop leaves this file as it is. Mend it in a text editor, and it will open here."
        self._advice.setText(f"{advice}\n\n{item.path}" if item.problem else "It stays here until you recover it.")
        self._recover.setVisible(item.deleted)
        for button in self._mend:
            button.setVisible(bool(item.problem))


class Pages(QScrollArea):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench, self._shown = bench, bench.page
        self._pages: dict[str | None, Page | Closed] = {None: Closed(bench)}
        for key in fields.PAGES:
            kind = {"scenes": ScenePage, "tables": TablePage}.get(key, Page)
            self._pages[key] = kind(bench, key, (key, 0) if key in SECTIONS else ())
        self._ground = framed("ground")
        layout = column(self._ground, 12)
        for page in self._pages.values():
            layout.addWidget(page)
        layout.addStretch(1)
        self.setWidget(self._ground)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("The page")
        self._reveal = QTimer(self, singleShot=True, interval=30)  # once the layout has settled
        self._reveal.timeout.connect(self._keep_focus_in_sight)
        bench.changed.connect(self.follow)

    @property
    def _key(self) -> str | None:
        return None if self._bench.document is None else next(iter(self._bench.page), "")

    def follow(self) -> None:
        bench, key = self._bench, self._key
        at = bench.page if len(bench.page) == 2 else ()
        self._pages[key].follow(at)
        for each, page in sorted(self._pages.items(), key=lambda pair: pair[0] == key):
            page.setVisible(each == key)
        if self._shown != bench.page:
            self.verticalScrollBar().setValue(0)
        self._shown = bench.page
        self._reveal.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for grid in self.findChildren(Grid):
            grid.updateGeometry()

    def focus_first(self) -> None:
        if isinstance(page := self._pages[self._key], Page):
            page.form.focus_first()

    def follow_focus(self, _: QWidget | None, now: QWidget | None) -> None:
        """The wall shows whichever of the ending's texts has the cursor."""
        page = self._pages.get(ENDING[0])
        if isinstance(page, Page) and page.isVisible() and (key := page.form.field_of(now)):
            self._bench.go((key,))

    def _keep_focus_in_sight(self) -> None:
        focus = QApplication.focusWidget()
        if isinstance(focus, Grid | QTextEdit) and self._ground.isAncestorOf(focus):
            spot = focus.visualRect(focus.currentIndex()) if isinstance(focus, Grid) else focus.cursorRect()
            point = focus.viewport().mapTo(self._ground, spot.center())
            self.ensureVisible(point.x(), point.y(), 0, 40)
