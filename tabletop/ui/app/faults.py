"""An unexpected exception is logged and reported on the laptop, and play goes on."""

import logging
import sys
import threading
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tabletop.storage.disk.folders import data_dir
from tabletop.ui.kit import plain

_log = logging.getLogger("tabletop")


class Faults(QWidget):
    """A strip across the top of the window. It is no dialog, so a fault that repeats cannot bury the board."""

    _happened = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.path = data_dir() / "tabletop.log"
        self.words = plain.label(role="alarm", wrap=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 8, 0)
        row.addWidget(self.words, 1)
        row.addWidget(plain.button("Dismiss", self.hide))
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self._file = RotatingFileHandler(self.path, maxBytes=500_000, backupCount=1, encoding="utf-8", delay=True)
        self._file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self._hooks = sys.excepthook, threading.excepthook
        self.hide()

    def watch(self) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        _log.addHandler(self._file)
        sys.excepthook = self._caught
        threading.excepthook = lambda fault: self._caught(fault.exc_type, fault.exc_value, fault.exc_traceback)

    def stop_watching(self) -> None:
        sys.excepthook, threading.excepthook = self._hooks
        _log.removeHandler(self._file)
        self._file.close()

    def _caught(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        self._happened.emit(kind.__name__)  # the message might quote a secret, and this screen might be shared
        with suppress(OSError):
            _log.error("Unexpected exception", exc_info=(kind, error or kind(), trace))

    def _show(self, kind: str) -> None:
        self.words.setText(
            f"Something went wrong ({kind}). Your night is intact: play on. The details are in {self.path}"
        )
        self.show()
