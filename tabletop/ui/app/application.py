"""Starting Qt."""

import ctypes
import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QDir, QLibraryInfo, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from tabletop.storage.disk.folders import resources_dir
from tabletop.ui.app import macos
from tabletop.ui.app.held_keys import HeldKeys
from tabletop.ui.kit import theme

_PIXMAP_CACHE_KB = 128 * 1024  # Qt's default is slower than no cache at 4K


class NoDisplay(Exception):
    pass


def _check_display() -> None:
    """Qt would abort, and blame libxcb-cursor0 whatever the cause."""
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY"):
        return
    if not os.environ.get("DISPLAY"):
        raise NoDisplay("There is no display to open a window on. `tabletop --help` lists what works without one.")
    try:
        ctypes.CDLL(str(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")))
    except OSError as error:
        raise NoDisplay(f"A system library that Qt needs is missing: {error}") from None


def _without_windows() -> list[str]:
    """Qt's arguments for drawing only into files. On Windows, the offscreen platform has none of the system's fonts."""
    if sys.platform != "win32":
        return ["-platform", "offscreen"]
    os.environ["QT_ENABLE_HIGHDPI_SCALING"] = "0"  # a file is the same whatever the screen's scale
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_Use96Dpi)
    return ["-platform", "windows"]


def _collect_garbage_on_this_thread(app: QApplication) -> None:
    """Left alone, Python collects on any thread, such as the one that saves. A Qt object that dies there crashes Qt."""

    def collect() -> None:
        due = [
            age
            for age, (count, most) in enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True))
            if count > most
        ]
        if due:
            gc.collect(max(due))

    gc.disable()
    timer = QTimer(app)
    timer.timeout.connect(collect)
    timer.start(500)


def application(*, display: bool = True, look: theme.Theme = theme.DARK) -> QApplication:
    """The running application, or a new one with that look."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        if display:
            _check_display()
        os.environ["QT_NO_GUI_THREADPOOL"] = "1"  # for fills as small as ours, waking threads costs more than it saves
        kind = macos.Application if macos.HERE else QApplication
        app = kind(["tabletop", "-style", "Fusion", *([] if display else _without_windows())])
    if not QDir.searchPaths("icons"):
        QDir.addSearchPath("icons", str(resources_dir() / "icons"))
        app.setApplicationName("Tabletop")
        app.setDesktopFileName("tabletop")
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
        theme.dress(app, look)
        _collect_garbage_on_this_thread(app)
        sys.setswitchinterval(0.001)  # while a thread works, each call from Qt into Python waits this long
        app.styleHints().setCursorFlashTime(0)  # the line always has the cursor, and nothing repaints while idle
        HeldKeys(app)
    return app


def set_icon() -> None:
    QApplication.setWindowIcon(QIcon("icons:tabletop.svg"))
