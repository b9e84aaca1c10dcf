"""The odds of the moment, without ever holding up the board."""

import threading

from PySide6.QtCore import QObject, Signal

from tabletop.audience.advice import advice
from tabletop.audience.public import Advice
from tabletop.rules.state import Night


class OddsWatch(QObject):
    """Most odds take no time. A crowded Endgame is solved on a thread, and `solved` says when to ask again."""

    solved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._solving = threading.Lock()

    def advice(self, night: Night) -> Advice:
        found = advice(night)
        if found.pending and self._solving.acquire(blocking=False):
            threading.Thread(target=self._solve, args=(night,), name="odds", daemon=True).start()
        return found

    def _solve(self, night: Night) -> None:
        try:
            advice(night, patient=True)
        finally:
            self._solving.release()
        self.solved.emit()
