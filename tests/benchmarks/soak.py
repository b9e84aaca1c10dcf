"""10,000 random actions through the real windows: `python -m tests.benchmarks.soak`."""

import gc
import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

import tests.conftest  # noqa: F401 - it sets up the two offscreen screens
from tests.gm import GM
from tests.soak import soak

ROUNDS, ACTIONS = 10, 1000
MOST_GROWTH_MB = 15  # over the second half, when the caches have filled


def megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main():
    faults, gm, sizes = [], GM(), []
    qInstallMessageHandler(
        lambda kind, context, words: words.startswith("This plugin does not") or faults.append(words)
    )
    sys.excepthook = lambda *fault: (faults.append(repr(fault[1])), sys.__excepthook__(*fault))
    for turn in range(ROUNDS):
        steps = soak(gm, seed=turn, actions=ACTIONS, night_length=334)
        sizes.append(megabytes())
        widgets = len(QApplication.allWidgets())
        print(f"{(turn + 1) * ACTIONS:6} actions, {steps} more steps, {sizes[-1]:.0f} MB, {widgets} widgets")
    gm.quit()
    print(f"Exceptions and Qt warnings: {faults}")
    return bool(faults) or sizes[-1] - sizes[ROUNDS // 2 - 1] > MOST_GROWTH_MB


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_DATA_DIR"] = folder
        sys.exit(main())
