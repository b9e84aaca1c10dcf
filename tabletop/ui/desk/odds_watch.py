"""The odds of the moment, without ever holding up the board."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from tabletop.audience.advice import advice
from tabletop.audience.public import Advice
from tabletop.rules.state import Night
from tabletop.ui.kit.jobs import Jobs


class OddsWatch(QObject):
    """Most odds take no time. A crowded Endgame is solved on a thread, and `solved` says when to ask again."""

    solved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = Jobs(self, "odds")

    def advice(self, night: Night) -> Advice:
        found = advice(night)
        if found.pending and not self._jobs.busy:
            self._jobs.start(partial(advice, night, patient=True), lambda _: self.solved.emit())
        return found
