"""The editor's table of actions, which feeds its menus and keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow

from tabletop.prep.address import Address, chosen_ending, chosen_entry, chosen_way, listed_picture
from tabletop.prep.document import effects_of
from tabletop.ui.kit import plain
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
        self.actions: dict[str, QAction] = {}
        table: dict[str, list[tuple[str, str, str, Do] | None]] = {
            "&File": [
                ("new", "New scenario", "Ctrl+N", partial(shelf.new, "scenario")),
                ("new templates", "New templates", "", partial(shelf.new, "templates")),
                ("new tables", "New tables", "", partial(shelf.new, "tables")),
                None,
                ("open", "Open a note, or a friend’s file…", "Ctrl+O", shelf.ask_to_open),
                ("import", "Import tables…", "Ctrl+I", import_tables),
                ("pass on", "Save a copy to pass on…", "Ctrl+Shift+S", shelf.ask_to_save_copy),
                ("markdown", "Write as Markdown…", "", shelf.ask_to_write_note),
                ("save", "Save now", "Ctrl+S", self._save),
                None,
                ("copy file", "Duplicate this file", "", shelf.duplicate),
                ("backups", "Backups…", "", shelf.show_backups),
                ("delete file", "Delete this file", "", shelf.delete),
                None,
                ("play", "Play this", "F5", play),
                ("close", "Close", "Ctrl+W", window.close),
            ],
            "&Edit": [
                ("undo", "Undo", "Ctrl+Z", edits.undo),
                ("redo", "Redo", "Ctrl+Shift+Z; Ctrl+Y", edits.redo),
                None,
                ("up", "Move up", "Alt+Up", partial(self._on_item, partial(lists.move, by=-1))),
                ("down", "Move down", "Alt+Down", partial(self._on_item, partial(lists.move, by=1))),
                ("duplicate", "Duplicate", "Ctrl+D", partial(self._on_item, lists.duplicate, shelf.duplicate)),
                ("remove", "Remove", "Ctrl+Shift+Del", partial(self._on_item, lists.remove, shelf.delete)),
                None,
                ("stakes", "Open the stakes", "", edits.open_the_stakes),
            ],
            "&Add": [
                ("scenes", "Scene", "Ctrl+Return; Ctrl+Enter", partial(outline.add, "scenes")),
                ("characters", "Character", "Ctrl+R", partial(outline.add, "characters")),
                ("clocks", "Clock", "Ctrl+L", partial(outline.add, "clocks")),
                ("tables", "Table", "Ctrl+T", partial(outline.add, "tables")),
                ("picture", "Picture…", "Ctrl+P", choose_picture),
            ],
            "&Go": [
                ("next", "Next part", "Ctrl+PgDown", partial(outline.turn, 1)),
                ("previous", "Previous part", "Ctrl+PgUp", partial(outline.turn, -1)),
                None,
                ("shelf", "The shelf", "Ctrl+1", shelf.rail.setFocus),
                ("outline", "The parts", "Ctrl+2", outline.rail.setFocus),
                ("page", "The page", "Ctrl+3", outline.write_here.emit),
            ],
            "&Help": [("manual", "Manual", "F1", manual)],
        }
        for title, rows in table.items():
            menu = window.menuBar().addMenu(title)
            for row in rows:
                if row is None:
                    menu.addSeparator()
                    continue
                name, text, keys, do = row
                self.actions[name] = action = menu.addAction(text)
                action.setShortcuts(QKeySequence.listFromString(keys))
                action.setAutoRepeat(name in ("undo", "redo"))
                action.triggered.connect(lambda _=False, do=do: do())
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
