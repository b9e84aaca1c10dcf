"""The commands on the editor's undo stack."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QUndoCommand

from tabletop.prep.address import Address
from tabletop.prep.document import Document
from tabletop.storage.shelf.store import ShelfStore


class Version(NamedTuple):
    """A file as it stood, and the place in it that was open."""

    path: Path
    at: Address = ()
    document: Document | None = None


class Typing(NamedTuple):
    """Typing in one field, or one drag. Each keystroke is applied to `start`, so half-typed names leave no trace."""

    at: Address
    start: Document


class ShelfCommand(QUndoCommand):
    def __init__(self, name: str, before: Version, after: Version) -> None:
        super().__init__(name)
        self.before, self.after = before, after


class ChangeFile(ShelfCommand):
    """Gives a file new contents. If the two paths differ, it makes the second file."""

    def __init__(
        self,
        store: ShelfStore,
        name: str,
        before: Version,
        after: Version,
        typing: Typing | None = None,
        *,
        continues: bool = False,
    ) -> None:
        super().__init__(name, before, after)
        self._store, self.typing, self.continues = store, typing, continues

    def redo(self) -> None:
        self._store.put(self.after.path, self.after.document)

    def undo(self) -> None:
        made_here = self.before.path != self.after.path
        self._store.put(self.after.path, None if made_here else self.before.document)

    def id(self) -> int:
        return 1  # Qt offers to merge only commands that share one

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not (isinstance(other, ChangeFile) and other.continues):
            return False
        self.after = other.after
        typed_back = (self.before.path, self.before.document) == (self.after.path, self.after.document)
        self.setObsolete(typed_back)
        return True


class MoveFile(ShelfCommand):
    """Deletes or recovers a file. `move` may fail, and does nothing for a file that has not left its place."""

    def __init__(self, move: Callable[[Path, Path], object], name: str, before: Path, after: Path) -> None:
        super().__init__(name, Version(before), Version(after))
        self._move = move

    def redo(self) -> None:
        self._move(self.before.path, self.after.path)

    def undo(self) -> None:
        self._move(self.after.path, self.before.path)
