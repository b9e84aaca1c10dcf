"""Shows a folder in the system's file manager."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

_BUNDLES_OWN = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH", "_PYI_")  # as PyInstaller's variables begin


def show_folder(folder: Path) -> None:
    with _users_environment():
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


@contextmanager
def _users_environment() -> Iterator[None]:
    """Hides the Linux bundle's libraries, which would crash another program. The lab's workers still need them."""
    if not (sys.platform == "linux" and getattr(sys, "frozen", False)):
        yield
        return
    ours = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith(_BUNDLES_OWN)}
    if theirs := ours.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = theirs
    try:
        yield
    finally:
        os.environ.update(ours)
