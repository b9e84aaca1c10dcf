"""Starting Qt."""

from PySide6.QtCore import QDir
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from tabletop.storage.folders import resources_dir
from tabletop.ui import theme

_PIXMAP_CACHE_KB = 128 * 1024  # Qt's default is slower than no cache at 4K


def application(*, display: bool = True) -> QApplication:
    """The running application, or a new one in the dark theme."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(["tabletop"] if display else ["tabletop", "-platform", "offscreen"])
    if not QDir.searchPaths("icons"):
        QDir.addSearchPath("icons", str(resources_dir() / "icons"))
        app.setApplicationName("Tabletop")
        app.setDesktopFileName("tabletop")
        app.setWindowIcon(QIcon("icons:tabletop.svg"))
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
        theme.dress(app, theme.DARK)
    return app
