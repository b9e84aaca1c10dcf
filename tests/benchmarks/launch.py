"""Launches seen from outside: the clock stops when the pixels are on the X server's screen."""

import mmap
import struct
import subprocess
import sys
import time
from pathlib import Path

from tabletop.ui.kit.theme import DARK

APP = ("-m", "tabletop")
BARE = (
    "-c",
    "from PySide6.QtWidgets import QApplication, QMainWindow\n"
    "app = QApplication([]); window = QMainWindow(); window.showMaximized(); app.exec()",
)
# A row of the laptop's screen, and a colour that appears in it.
WINDOW = (400, "#efefef")
MAIN_BUTTON = (740, DARK.accent)


class Screen:
    def __init__(self, desktop):
        self.desktop = desktop
        with (desktop.folder / "Xvfb_screen0").open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">20I", self.pixels[:80])  # the XWD format
        self.start, self.stride = header[0] + 12 * header[19], header[12]

    def shows(self, row, colour):
        at = self.start + row * self.stride
        return bytes.fromhex(colour[1:])[::-1] in self.pixels[at : at + 4 * 1366]

    def launch(self, program, *sights, linger=0):
        """The milliseconds to each sight, and then the megabytes in memory."""
        self.desktop.until(lambda: not any(self.shows(*sight) for sight in sights), "an empty screen")
        began, figures = time.perf_counter(), []
        with subprocess.Popen([sys.executable, *program], env=self.desktop.env) as app:
            try:
                for sight in sights:
                    while not self.shows(*sight):
                        assert time.perf_counter() < began + 30, f"{sight} never showed"
                        time.sleep(0.002)
                    figures.append((time.perf_counter() - began) * 1000)
                time.sleep(linger)
                status = Path(f"/proc/{app.pid}/status").read_text()
            finally:
                app.kill()
        return *figures, int(status.split("VmRSS:")[1].split()[0]) / 1024
