"""The middle of the window: the page that the outline has chosen."""

from typing import cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QTextEdit, QWidget

from tabletop.prep import shorthand
from tabletop.prep.address import CHART, OPENING, PICTURES, SECTIONS, WORLD, Address, chosen_entry, listed_picture
from tabletop.prep.checks import table_faults
from tabletop.ui.app.file_manager import show_folder
from tabletop.ui.kit import plain
from tabletop.ui.prepare import fields, lists
from tabletop.ui.prepare.balance import BalancePanel
from tabletop.ui.prepare.branches import Folded, ListWithPanel
from tabletop.ui.prepare.chart import ChartPage
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.form import Form
from tabletop.ui.prepare.gallery import Gallery
from tabletop.ui.prepare.grid import Grid
from tabletop.ui.prepare.layouts import column, framed, row_of
from tabletop.ui.prepare.picture_edits import PictureEdits
from tabletop.ui.prepare.picture_input import ask_for_picture


class Page(QWidget):
    def __init__(self, edits: Edits, pictures: PictureEdits, key: str, at: Address) -> None:
        super().__init__()
        self.edits, self.form = edits, Form(edits, fields.PAGES[key], at, pictures)
        self.column = column(self, spacing=10)
        self.column.addWidget(self.form)
        if key == "world":  # its first line is a list
            self.column.insertWidget(0, plain.label(fields.HEADINGS[key], "title"))
        elif key in fields.HEADINGS:
            self.form.lines[0].insertWidget(0, plain.label(fields.HEADINGS[key], "title"), 1)

    def follow(self, at: Address) -> None:
        self.form.follow(at)


class ScenePage(Page):
    def __init__(self, edits: Edits, pictures: PictureEdits, key: str, at: Address) -> None:
        super().__init__(edits, pictures, key, at)
        self._panel, self._card = framed("prompt"), Form(edits, fields.CARD, (*at, "cards", 0))
        self._cards_tests = Form(edits, fields.TESTS, (*at, "cards", 0))
        inside = column(self._panel, 10)
        inside.addWidget(self._card)
        inside.addWidget(self._cards_tests)
        self._hint = plain.label(role="quiet", wrap=True)
        self.balance = BalancePanel()
        self.balance.changed.connect(lambda: self.follow(edits.page))
        self._branches = Folded(
            edits,
            "A fork, a test or an aside",
            Form(edits, fields.SCENE_TESTS, at),
            ListWithPanel(edits, pictures, fields.ASIDES, fields.TESTS, at),
            ListWithPanel(edits, pictures, fields.WAYS, fields.WAY, at),
        )
        for widget in self._panel, self._hint, self.balance, self._branches:
            self.column.addWidget(widget)

    def follow(self, at: Address) -> None:
        super().follow(at)
        self.balance.follow(self.edits.get(()), self.edits.get(at))
        here = self.edits.at[:4]
        chosen = len(here) == 4 and here[2] == "cards"
        if chosen:
            self._card.follow(here)
            self._cards_tests.follow(here)
        self._branches.follow(at)
        self._cards_tests.setVisible(self._branches.is_open)
        self._panel.setVisible(chosen)
        self._hint.setText(self._advice(chosen) if self.edits.get(at).cards else "")
        self._hint.setVisible(bool(self._hint.text()))

    def _advice(self, card_chosen: bool) -> str:
        if self.edits.document and not fields.pool(self.edits.document):
            return ""
        if card_chosen:
            return (
                "Players see each effect as a stake, unless its ? is lit. "
                "“One character” is whoever the card names. If it names nobody, you pick in play."
            )
        return "Click a card to give it effects, such as an injury."


class CharacterPage(Page):
    def __init__(self, edits: Edits, pictures: PictureEdits, key: str, at: Address) -> None:
        super().__init__(edits, pictures, key, at)
        self._panel, self._ability = framed("prompt"), Form(edits, fields.ABILITY, (*at, "traits", 0))
        column(self._panel, 10).addWidget(self._ability)
        self.column.addWidget(self._panel)

    def follow(self, at: Address) -> None:
        super().follow(at)
        here = self.edits.at[:4]
        chosen = len(here) == 4 and here[2] == "traits" and self.edits.get(here).kind == "ability"
        if chosen:
            self._ability.follow(here)
        self._panel.setVisible(chosen)


class WorldPage(Page):
    def __init__(self, edits: Edits, pictures: PictureEdits, key: str, at: Address) -> None:
        super().__init__(edits, pictures, key, at)
        self._panel, self._entry = framed("prompt"), Form(edits, fields.ENTRY, (*WORLD, 0), pictures)
        column(self._panel, 10).addWidget(self._entry)
        advice = "Each is secret until you show it in play, or mark it Known. Click one to write more."
        self._hint = plain.label(advice, "quiet", wrap=True)
        self.column.addWidget(self._panel)
        self.column.addWidget(self._hint)

    def follow(self, at: Address) -> None:
        super().follow(at)
        if chosen := chosen_entry(self.edits.at):
            self._entry.follow(chosen)
        self._panel.setVisible(bool(chosen))
        self._hint.setVisible(not chosen)


class EndingPage(Page):
    def __init__(self, edits: Edits, pictures: PictureEdits, key: str, at: Address) -> None:
        super().__init__(edits, pictures, key, at)
        self._hint = plain.label(role="quiet", wrap=True)
        endings = ListWithPanel(edits, pictures, fields.ENDINGS, fields.ENDING, at)
        self._endings = Folded(edits, "Endings that follow from the night", endings)
        self.column.addWidget(self._hint)
        self.column.addWidget(self._endings)

    def follow(self, at: Address) -> None:
        super().follow(at)
        self._endings.follow(at)
        when = "if someone escapes" if fields.rounds(self.edits.get(())) else "when you end the night"
        self._hint.setText(f"The wall shows it {when}.")


class TablePage(Page):
    def __init__(self, edits: Edits, pictures: PictureEdits, key: str, at: Address) -> None:
        super().__init__(edits, pictures, key, at)
        self._faults = plain.label(wrap=True)
        self._spread = plain.button("Share out the rolls", self._share_out)
        self._spread.setToolTip("Gives the rows equal shares of the rolls, in order")
        self._faults.setContentsMargins(6, 0, 0, 6)
        self._faults.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self.form.lines[1].addWidget(self._faults, 9)
        self.form.lines[1].addWidget(self._spread, 0, Qt.AlignmentFlag.AlignBottom)

    def _share_out(self) -> None:
        self.edits.settle()
        self.edits.change("sharing out the rolls", self.edits.page, shorthand.spread(self.edits.get(self.edits.page)))

    def follow(self, at: Address) -> None:
        super().follow(at)
        table = self.edits.get(at)
        faults = table_faults(table)
        self._faults.setText("\n".join(faults) or "Every roll has one row.")
        plain.set_role(self._faults, "bad" if faults else "good")
        self._spread.setEnabled(bool(table.rows))


class PicturesPage(QWidget):
    """Lists the document's pictures, to add, rename, replace and remove them."""

    def __init__(self, edits: Edits, pictures: PictureEdits) -> None:
        super().__init__()
        self._edits, self.gallery = edits, Gallery("Pictures", pictures.thumbnails)
        self._panel, self._form = framed("prompt"), Form(edits, fields.LISTED_PICTURE, (*PICTURES, 0), pictures)
        self._add = plain.button("Add pictures…", lambda: ask_for_picture(self, pictures, PICTURES))
        remove = plain.button("Remove", self._remove)
        remove.setAccessibleName("Remove the picture")
        remove.setToolTip("Takes it from the list, and from wherever it is used (Del)")
        self._form.lines[0].addWidget(remove, 0, Qt.AlignmentFlag.AlignBottom)
        self.gallery.picked.connect(lambda number: edits.go((*PICTURES, number)))
        self.gallery.opened.connect(self._form.focus_first)
        self.gallery.doubleClicked.connect(self._form.focus_first)
        self.gallery.delete_pressed.connect(self._remove)
        column(self._panel, 10).addWidget(self._form)
        advice = "Maps, faces and places, to show by name in play. Each is secret until shown."
        layout = column(self, spacing=10)
        layout.addLayout(row_of(plain.label("Pictures", "title"), None, self._add))
        layout.addWidget(plain.label(advice, "quiet", wrap=True))
        layout.addWidget(self.gallery, 1)
        layout.addWidget(self._panel)

    def _remove(self) -> None:
        if at := listed_picture(self._edits.at):
            lists.remove(self._edits, at)

    def follow(self, at: Address) -> None:
        chosen, listed = listed_picture(self._edits.at), self._edits.get(PICTURES)
        self.gallery.fill(listed, chosen[1] if chosen else -1)
        self.gallery.setFocusPolicy(Qt.FocusPolicy.StrongFocus if listed else Qt.FocusPolicy.NoFocus)
        if chosen:
            self._form.follow(chosen)
        self._panel.setVisible(bool(chosen))

    def focus_first(self) -> None:
        (self.gallery if self.gallery.tiles.rows else self._add).setFocus(Qt.FocusReason.TabFocusReason)


class Closed(QWidget):
    """The page that stands in for a document that is deleted or cannot be read."""

    def __init__(self, edits: Edits) -> None:
        super().__init__()
        self._edits = edits
        self._title, self._why = plain.label(role="title", wrap=True), plain.label(wrap=True)
        self._advice = plain.label(role="quiet", wrap=True)
        self._advice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._recover = plain.button("Recover", edits.delete_or_recover, "primary")
        self._mend = [
            plain.button("Show its folder", lambda: show_folder(edits.path.parent)),
            plain.button("Read it again", lambda: edits.look_again(always=True)),
        ]
        layout = column(self, spacing=12)
        for label in (self._title, self._why, self._advice):
            layout.addWidget(label)
        layout.addLayout(row_of(self._recover, *self._mend, None))

    def follow(self, at: Address) -> None:
        item = self._edits.item
        self._title.setText(item.title)
        self._why.setText(item.problem or "This is deleted, and is not offered in play.")
        plain.set_role(self._why, "bad" if item.problem else "")
        advice = "Tabletop leaves this file as it is. Mend it in a text editor, and it will open here."
        self._advice.setText(f"{advice}\n\n{item.path}" if item.problem else "It stays here until you recover it.")
        self._recover.setVisible(item.deleted)
        for button in self._mend:
            button.setVisible(bool(item.problem))


_KINDS = {
    "scenes": ScenePage, "characters": CharacterPage, "epilogue": EndingPage, "tables": TablePage, "world": WorldPage,
}  # fmt: skip


class PageArea(QScrollArea):
    def __init__(self, edits: Edits, pictures: PictureEdits) -> None:
        super().__init__()
        self._edits, self._shown = edits, edits.page
        self._revealed: Address = ()
        self._pages: dict[str | None, Page | PicturesPage | ChartPage | Closed] = {None: Closed(edits)}
        self._pages["pictures"] = PicturesPage(edits, pictures)
        self._pages[CHART[0]] = ChartPage(edits)
        for key in fields.PAGES:
            self._pages[key] = _KINDS.get(key, Page)(edits, pictures, key, (key, 0) if key in SECTIONS else ())
        self.balance = cast(ScenePage, self._pages["scenes"]).balance
        self._ground = framed("ground")
        layout = column(self._ground, 12)
        for page in self._pages.values():
            layout.addWidget(page, 1000 if isinstance(page, PicturesPage) else 0)  # it alone fills the height
        layout.addStretch(1)
        self.setWidget(self._ground)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("The page")
        self._reveal = QTimer(self, singleShot=True, interval=30)  # once the layout has settled
        self._reveal.timeout.connect(self._reveal_the_panel)
        self._reveal.timeout.connect(self._keep_focus_in_sight)
        self.verticalScrollBar().rangeChanged.connect(self._reveal_again)
        self._turned = QTimer(self, singleShot=True, interval=0)  # once every pane shows the new page
        self._turned.timeout.connect(self._preview_the_cursors_field)
        edits.changed.connect(self.follow)

    @property
    def _key(self) -> str | None:
        return None if self._edits.document is None else next(iter(self._edits.page), "")

    def follow(self) -> None:
        edits, key = self._edits, self._key
        at = edits.page if len(edits.page) == 2 else ()
        self._pages[key].follow(at)
        for each, page in sorted(self._pages.items(), key=lambda pair: pair[0] == key):
            page.setVisible(each == key)
        if self._shown != edits.page:
            self.verticalScrollBar().setValue(0)
            self._turned.start()
        self._shown = edits.page
        self._reveal.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for grid in self.findChildren(Grid):
            grid.updateGeometry()

    def focus_first(self) -> None:
        if isinstance(page := self._pages[self._key], Page):
            page.form.focus_first()
        elif isinstance(page, PicturesPage | ChartPage):
            page.focus_first()

    def follow_focus(self, _: QWidget | None, now: QWidget | None) -> None:
        """Previews on the wall the opening, the way out or the ending, while the cursor is in one of its fields."""
        edits, page = self._edits, self._pages[self._key]
        if not (now and isinstance(page, Page) and page.isAncestorOf(now)):
            return
        if at := page.form.previewed_by(now):
            edits.go(at)
        elif isinstance(page, ScenePage) and edits.at[2:] and edits.at[2] in OPENING:
            edits.go(edits.page)

    def _preview_the_cursors_field(self) -> None:
        """Previews the field that the cursor is in."""
        # The cursor stays in its field from one scene to the next, so no change of focus tells of it.
        if self._edits.at == self._edits.page:
            self.follow_focus(None, QApplication.focusWidget())

    def _reveal_again(self) -> None:
        """Follows the page as it grows, which nested layouts do over several turns of the event loop."""
        self._revealed = ()
        self._reveal.start()

    def _reveal_the_panel(self) -> None:
        """Scrolls to the fields of a way, an aside or an ending, as it is chosen."""
        panels = [part.panel for part in self.findChildren(ListWithPanel) if part.panel.isVisible()]
        if panels and QApplication.mouseButtons():  # the rows must not move under a click or a drag
            self._reveal.start()
            return
        if panels and self._revealed != self._edits.at:
            self.ensureWidgetVisible(panels[0], 0, 12)
        self._revealed = self._edits.at

    def _keep_focus_in_sight(self) -> None:
        focus = QApplication.focusWidget()
        if isinstance(focus, Grid | QTextEdit) and self._ground.isAncestorOf(focus):
            spot = focus.visualRect(focus.currentIndex()) if isinstance(focus, Grid) else focus.cursorRect()
            point = focus.viewport().mapTo(self._ground, spot.center())
            self.ensureVisible(point.x(), point.y(), 0, 40)
