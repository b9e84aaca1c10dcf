"""Telling screens apart. Hold one by its name: Qt deletes a QScreen under whoever keeps it."""

import re
from math import hypot

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

_BUILT_IN = re.compile(r"^(eDP|LVDS|DSI)|built-?in|internal|Color LCD", re.IGNORECASE)
_LAPTOP_MM = range(250, 470)  # diagonals, from 10 inches to 18


def built_in(screens: list[QScreen]) -> QScreen | None:
    """The laptop's own panel, if its name or its size tells which that is."""
    by_name = [screen for screen in screens if _BUILT_IN.search(screen.name())]
    by_size = [screen for screen in screens if _is_laptop_sized(screen.physicalSize())]
    return next((found[0] for found in (by_name, by_size) if len(found) == 1), None)


def _is_laptop_sized(size: QSizeF) -> bool:
    """A panel reports whole millimetres. For a projector that reports none, Qt makes a size up from its pixels."""
    reported = size.width().is_integer() and size.height().is_integer()
    return reported and round(hypot(size.width(), size.height())) in _LAPTOP_MM


def named(name: str) -> QScreen | None:
    return next((screen for screen in QGuiApplication.screens() if screen.name() == name), None)


def on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def screen_of(window: QWidget) -> QScreen:
    """Wayland tells a window which screen it is on, but not where."""
    if on_wayland() and (handle := window.windowHandle()):
        return handle.screen()
    return QGuiApplication.screenAt(window.geometry().center()) or QGuiApplication.primaryScreen()


def put_on(window: QWidget, screen: QScreen) -> None:
    """For a hidden window. Without the geometry, it would open on the primary screen."""
    if on_wayland() and (handle := window.windowHandle()):
        handle.destroy()  # a hidden one is never told that it has left its last screen
    window.setScreen(screen)
    window.setGeometry(screen.geometry())
