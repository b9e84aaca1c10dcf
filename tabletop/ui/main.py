"""The composition root."""

import signal
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.session.session import Session
from tabletop.storage.errors import FileError
from tabletop.storage.sessions import read_session
from tabletop.storage.settings import load_settings
from tabletop.ui import theme
from tabletop.ui.application import application, set_icon
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.shell.window import Window

if TYPE_CHECKING:
    from tabletop.ui.laptop.shell.laptop import Laptop


def launch(opened: tuple[Path, Session] | None = None) -> "Laptop":
    """On the given session, or the one that was last open, or the home screen. Raises FileError for a given one."""
    settings = load_settings()
    application(look=theme.THEMES[settings.theme])
    window, last = Window(), Path(settings.last_session)
    session = opened[1] if opened else None
    with suppress(FileError):  # the laptop says what is wrong, below
        session = session or read_session(last)
    if session:
        window.show_board_first(Desk(session, settings))

    from tabletop.ui.laptop.shell.laptop import Laptop  # half of the launch, so the board does not wait for it

    set_icon()
    laptop = Laptop(window, settings)
    if opened:
        laptop.open_session(*opened)
    elif last.is_file():
        laptop.open_file(last, session)
    else:
        laptop.go_home()
    window.showMaximized()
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
