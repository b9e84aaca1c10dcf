"""The editor's one door: what is open, every change to it, undo and autosave."""

import time
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.limits import MAX_NAME
from tabletop.prep.address import Address, check_limits, get, nearest, page_of, put
from tabletop.prep.document import Document
from tabletop.storage.atomic import cause_of
from tabletop.storage.errors import FileError
from tabletop.storage.shelf import new_document_path
from tabletop.storage.shelf_store import ShelfItem, ShelfStore, folder
from tabletop.words import Refusal

SAVE_AFTER_MS, RETRY_AFTER_MS = 500, 3_000
_PAUSE_SECONDS = 3  # in typing, after which Undo has a new step


class Version(NamedTuple):
    path: Path
    at: Address = ()
    document: Document | None = None


class Edit(NamedTuple):
    """Two paths mean that a file was made or, with no documents, moved."""

    name: str
    before: Version
    after: Version


class _Run(NamedTuple):
    """Typing in one field, or one drag."""

    key: Address
    start: Document
    last: float


def marked(document: Document, mark: str) -> Document:
    return replace(document, title=document.title[: MAX_NAME - len(mark)] + mark)


class Edits(QObject):
    changed = Signal()
    status_changed = Signal()
    shelf_changed = Signal()
    settling = Signal()  # editors hand in what is half typed
    said = Signal(str, bool)  # a sentence, and whether it is a refusal

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.store = ShelfStore()
        self.store.reload(always=True)
        self.path = self.store.newest()
        self.at: Address = ()
        self.failure = ""
        self.refused: dict[tuple[Path, Address], str] = {}  # typed lines that could not be added
        self.half_typed: set[QObject] = set()  # the lines that hold text not yet added
        self._done: list[Edit] = []
        self._undone: list[Edit] = []
        self._run: _Run | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)

    @property
    def item(self) -> ShelfItem:
        return self.store.items.get(self.path) or ShelfItem("scenario", self.path, None, "The file is no longer there.")

    @property
    def document(self) -> Document | None:
        """None unless it can be edited."""
        return None if self.item.deleted else self.item.document

    @property
    def page(self) -> Address:
        return page_of(self.at)

    def get(self, at: Address) -> Any:
        return get(self.document, at)

    def settle(self) -> None:
        self.settling.emit()
        self._run = None

    def go(self, at: Address, path: Path | None = None) -> None:
        if (path or self.path, at) != (self.path, self.at):
            self.settle()
            self._show(path or self.path, at)

    def _show(self, path: Path, at: Address) -> None:
        self.path = path
        self.at = nearest(self.document, at) if self.document else ()
        if self.store.unsaved and not self._timer.isActive():
            self._timer.start(SAVE_AFTER_MS)
        self.changed.emit()
        self.status_changed.emit()

    def change(self, name: str, at: Address, value: Any, show: Address | None = None, *, run: bool = False) -> bool:
        """Puts `value` at `at`, or says why not. A `run` of changes at one address is one step."""
        before, going = self.document, self._run
        if before is None or get(before, at) == value:
            return before is not None
        if not (run and going and going.key == at and (at[-1] == "name" or _recent(going))):
            going = None
        bundled = self.item.bundled
        start = going.start if going else marked(before, " (my copy)") if bundled else before
        try:
            after = put(start, at, value)
            check_limits(after, before)
        except Refusal as refusal:
            self.said.emit(str(refusal), True)
            return False
        path, show = new_document_path(before.kind) if bundled else self.path, at if show is None else show
        was = self._done.pop().before if going else Version(self.path, self.at if at != show else at, before)
        self._run = _Run(at, start, time.monotonic()) if run else None
        self._record(Edit(name, was, Version(path, show, after)))
        if bundled:
            self.said.emit(f"You are now editing your own copy. “{before.title}” itself stays as it was.", False)
        return True

    def add(self, name: str, document: Document, at: Address = ()) -> None:
        """A new file on the shelf."""
        self.settle()
        self._record(Edit(name, Version(self.path, self.at), Version(new_document_path(document.kind), at, document)))

    def _record(self, step: Edit) -> None:
        self._undone.clear()
        if (step.before.path, step.before.document) == (step.after.path, step.after.document):
            self._run = None  # typed, and typed back again
        else:
            self._done.append(step)
        self.store.put(step.after.path, step.after.document)
        self._show(step.after.path, step.after.at)

    def delete_or_recover(self) -> None:
        self.settle()
        if not self.save():
            return
        item = self.item
        if to := self._move(item.path, folder(item.kind, deleted=not item.deleted) / item.path.name):
            name = f"{'recovering' if item.deleted else 'deleting'} “{item.title}”"
            self._done.append(Edit(name, Version(item.path), Version(to)))
            self._undone.clear()
            self._show(to, ())

    def _move(self, path: Path, to: Path) -> Path | None:
        try:
            to = self.store.move(path, to)
        except FileError as error:
            self.said.emit(cause_of(error, path), True)
            return None
        self.shelf_changed.emit()
        return to

    @property
    def undo_name(self) -> str:
        return self._done[-1].name if self._done else ""

    @property
    def redo_name(self) -> str:
        return self._undone[-1].name if self._undone else ""

    def undo(self) -> None:
        self._travel(self._done, self._undone, back=True)

    def redo(self) -> None:
        self._travel(self._undone, self._done, back=False)

    def _travel(self, source: list[Edit], target: list[Edit], *, back: bool) -> None:
        self.settle()
        self.look_again()
        if not source:
            return
        step = source[-1]
        here, there = (step.after, step.before) if back else (step.before, step.after)
        if step.after.document is None:
            if not (self.save() and self._move(here.path, there.path)):
                return
        elif back and here.path != there.path:
            self.store.put(here.path, None)
        else:
            self.store.put(there.path, there.document)
        target.append(source.pop())
        self._show(there.path, there.at)
        self.said.emit(f"{'Undid' if back else 'Redid'} {step.name}.", False)

    def look_again(self, *, always: bool = False) -> None:
        """Takes in changes made outside the editor, which Undo must then not write over."""
        if paths := self.store.reload(always=always):
            self._run = None
            for steps in (self._done, self._undone):
                steps[:] = [step for step in steps if not paths & {step.before.path, step.after.path}]
            self._show(self.path, self.at)
            self.shelf_changed.emit()

    def save(self) -> bool:
        """Whether everything is on the disk."""
        self._timer.stop()
        if moved := self.store.step_aside():
            self.path = moved.get(self.path, self.path)
            self.look_again(always=True)
            self.said.emit("That file was changed outside the editor. Both versions are now on the shelf.", True)
        waiting, self.failure = len(self.store.unsaved), ""
        for path in list(self.store.unsaved):
            try:
                self.store.save(path)
            except FileError as error:
                title = self.store.items[path].title if path in self.store.items else path.name
                self.failure = f"“{title}”: {cause_of(error, path)}"
                self._timer.start(RETRY_AFTER_MS)
        if len(self.store.unsaved) < waiting:
            self.shelf_changed.emit()
        self.status_changed.emit()
        return not self.failure


def _recent(run: _Run) -> bool:
    return time.monotonic() - run.last < _PAUSE_SECONDS
