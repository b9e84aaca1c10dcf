"""The composition root."""

import signal
from pathlib import Path

from tabletop.session.session import Session
from tabletop.storage.settings import load_settings
from tabletop.ui.application import application
from tabletop.ui.laptop.window import Laptop


def launch(opened: tuple[Path, Session] | None = None) -> Laptop:
    """On the given session, or the one that was last open, or the home screen. Raises FileError for a given one."""
    application()
    laptop = Laptop(load_settings())
    last = Path(laptop.settings.last_session)
    if opened:
        laptop.open_session(*opened)
    elif last.is_file():
        laptop.open_file(last)
    else:
        laptop.go_home()
    laptop.showMaximized()
    return laptop


def run(opened: tuple[Path, Session] | None = None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler never runs inside Qt's loop
    laptop = launch(opened)
    laptop.faults.watch()
    try:
        return application().exec()
    finally:
        laptop.saving.stop()
        laptop.faults.stop_watching()
