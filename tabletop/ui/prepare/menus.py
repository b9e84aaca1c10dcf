"""The editor's table of actions, which feeds its menus and keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QMainWindow

from tabletop.prep.address import Address, chosen_ending, chosen_entry, chosen_way, listed_picture
from tabletop.prep.document import effects_of
from tabletop.ui.kit import plain
from tabletop.ui.kit.menus import Item, add_menus
from tabletop.ui.prepare import lists
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.grid import Grid
from tabletop.ui.prepare.outline import Outline, sections
from tabletop.ui.prepare.shelf_panel import ShelfPanel
from tabletop.words import quoted

Do = Callable[[], object]


class EditorMenus:
    def __init__(
        self,
        window: QMainWindow,
        edits: Edits,
        shelf: ShelfPanel,
        outline: Outline,
        play: Do,
        import_tables: Do,
        choose_picture: Do,
        manual: Do,
    ) -> None:
        self._edits, self._shelf = edits, shelf
        items = [
            Item("new", "&File", "New scenario", partial(shelf.new, "scenario"), ("Ctrl+N",)),
            Item("new templates", "&File", "New templates", partial(shelf.new, "templates")),
            Item("new tables", "&File", "New tables", partial(shelf.new, "tables")),
            Item(
                "open", "&File", "Open a note, or a friend’s file…", shelf.ask_to_open, ("Ctrl+O",), starts_group=True
            ),
            Item("import", "&File", "Import tables…", import_tables, ("Ctrl+I",)),
            Item("pass on", "&File", "Save a copy to pass on…", shelf.ask_to_save_copy, ("Ctrl+Shift+S",)),
            Item("markdown", "&File", "Write as Markdown…", shelf.ask_to_write_note),
            Item("save", "&File", "Save now", self._save, ("Ctrl+S",)),
            Item("copy file", "&File", "Duplicate this file", shelf.duplicate, starts_group=True),
            Item("backups", "&File", "Backups…", shelf.show_backups),
            Item("delete file", "&File", "Delete this file", shelf.delete),
            Item("play", "&File", "Play this", play, ("F5",), starts_group=True),
            Item("close", "&File", "Close", window.close, ("Ctrl+W",)),
            Item("undo", "&Edit", "Undo", edits.undo, ("Ctrl+Z",)),
            Item("redo", "&Edit", "Redo", edits.redo, ("Ctrl+Shift+Z", "Ctrl+Y")),
            Item(
                "up",
                "&Edit",
                "Move up",
                partial(self._on_item, partial(lists.move, by=-1)),
                ("Alt+Up",),
                starts_group=True,
            ),
            Item("down", "&Edit", "Move down", partial(self._on_item, partial(lists.move, by=1)), ("Alt+Down",)),
            Item(
                "duplicate", "&Edit", "Duplicate", partial(self._on_item, lists.duplicate, shelf.duplicate), ("Ctrl+D",)
            ),
            Item("remove", "&Edit", "Remove", partial(self._on_item, lists.remove, shelf.delete), ("Ctrl+Shift+Del",)),
            Item("stakes", "&Edit", "Open the stakes", edits.open_the_stakes, starts_group=True),
            Item("scenes", "&Add", "Scene", partial(outline.add, "scenes"), ("Ctrl+Return", "Ctrl+Enter")),
            Item("characters", "&Add", "Character", partial(outline.add, "characters"), ("Ctrl+R",)),
            Item("clocks", "&Add", "Clock", partial(outline.add, "clocks"), ("Ctrl+L",)),
            Item("tables", "&Add", "Table", partial(outline.add, "tables"), ("Ctrl+T",)),
            Item("picture", "&Add", "Picture…", choose_picture, ("Ctrl+P",)),
            Item("next", "&Go", "Next part", partial(outline.turn, 1), ("Ctrl+PgDown",)),
            Item("previous", "&Go", "Previous part", partial(outline.turn, -1), ("Ctrl+PgUp",)),
            Item("shelf", "&Go", "The shelf", shelf.rail.setFocus, ("Ctrl+1",), starts_group=True),
            Item("outline", "&Go", "The parts", outline.rail.setFocus, ("Ctrl+2",)),
            Item("page", "&Go", "The page", outline.write_here.emit, ("Ctrl+3",)),
            Item("manual", "&Help", "Manual", manual, ("F1",)),
        ]
        _, self.actions = add_menus(window, dict.fromkeys(item.menu for item in items), items)
        shelf.rail.addActions(
            [self.actions[name] for name in ("copy file", "pass on", "markdown", "backups", "delete file")]
        )

    def _save(self) -> None:
        self._edits.settle()
        self._edits.save()

    def _on_item(self, do: Callable[[Edits, Address], None], on_shelf: Do = lambda: None) -> None:
        """Runs `do` on the row that has the focus, or else on the part that is open."""
        at = self._edits.at
        focus = QApplication.focusWidget()
        if focus is self._shelf.rail:
            on_shelf()
            return
        while focus and not isinstance(focus, Grid):
            focus = focus.parentWidget()
        if isinstance(focus, Grid) and focus.current:
            do(self._edits, focus.current)
        elif item := listed_picture(at) or chosen_entry(at) or chosen_way(at) or chosen_ending(at):
            do(self._edits, item)
        elif len(self._edits.page) == 2:
            do(self._edits, self._edits.page)

    def follow(self) -> None:
        edits, document = self._edits, self._edits.document
        allowed = {
            **dict.fromkeys(("scenes", "characters", "clocks", "tables"), False),
            **dict.fromkeys(sections(document) if document else (), True),
            **dict.fromkeys(("pass on", "copy file", "next", "previous"), document is not None),
            "stakes": document is not None and any(effect.secret for effect in effects_of(document)),
            "backups": not edits.item.bundled,
            "delete file": not (edits.item.bundled or edits.item.deleted),
            **dict.fromkeys(("play", "picture", "markdown"), document is not None and document.kind == "scenario"),
        }
        for name, enabled in allowed.items():
            self.actions[name].setEnabled(enabled)
        # Undo stays on with nothing to undo, as it also takes back a line that is half typed.
        for name, step in (("undo", edits.undo_name), ("redo", edits.redo_name)):
            self.actions[name].setText(plain.no_mnemonic(f"{name.title()} {quoted(step)[1:-1]}".strip()))
        self.actions["redo"].setEnabled(bool(edits.redo_name))
