"""The faces of a roll that is being entered. They become a step only once the roll is complete."""

from collections.abc import Callable, Generator
from typing import Any

from PySide6.QtCore import QObject, Signal

Faces = tuple[int | None, ...]  # one for each die that is due, as far as they are entered


class TypedDice(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.faces: Faces = ()
        self.aim: int | None = None  # the place of the die that the GM has turned to, out of order
        self.retake: Callable[[], Generator[Any, Any, None]] | None = None  # how Backspace mends the last step
        self._order: list[int] = []  # the places in `faces`, in the order in which they were filled

    def set(self, faces: Faces, aim: int | None = None) -> None:
        while faces and faces[-1] is None:
            faces = faces[:-1]
        filled = [at for at, face in enumerate(faces) if face]
        kept = [at for at in self._order if at in filled and faces[at] == self.faces[at]]
        self._order = kept + [at for at in filled if at not in kept]
        self.faces = faces
        self.aim = aim
        self.changed.emit()

    def take_back(self) -> None:
        """Empties the die that was entered last, wherever it lies."""
        last = self._order[-1]
        self.set(tuple(None if at == last else face for at, face in enumerate(self.faces)))
