"""Windows' programs under Wine, on an X server with two monitors."""

import os
import runpy
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.journeys.challenge import need
from tests.journeys.conftest import PROJECTOR, TOOLS, Desktop, until

wine = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "wine.py")))
BOTH = (0, 0, 3286, 1080)
FROM_SOURCE = (wine.PYTHON, "-m", "tabletop")


class Windows(Desktop):
    def __init__(self, folder):
        super().__init__(folder)
        self.env |= wine.environment() | {"TABLETOP_DATA_DIR": wine.windows_path(Path(os.environ["TABLETOP_DATA_DIR"]))}
        del self.env["QT_QPA_PLATFORM"]
        self.run("xset", "r", "off")  # on a busy machine, a key could be down for long enough to repeat

    @staticmethod
    def _command(words):
        return ["wine", *(wine.windows_path(word) if isinstance(word, Path) else str(word) for word in words)]

    def do(self, *words, status=0):
        """Runs a program to its end, and gives what it printed."""
        done = subprocess.run(self._command(words), env=self.env, input=b"", capture_output=True, timeout=600)
        assert done.returncode == status, done.stderr
        return done.stdout.decode(errors="replace")

    def start(self, *arguments, program=FROM_SOURCE):
        with (self.folder / "errors").open("a") as errors:  # through a pipe, as Python takes a file for a bad handle
            copier = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=errors)
        with copier.stdin as pipe:
            command = self._command([*program, *arguments])
            self.app = subprocess.Popen(command, env=self.env, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe)
        self.processes += [copier, self.app]
        until(lambda: self.window("the wall") == PROJECTOR, "the wall to fill the projector")
        until(lambda: self.window("^Tabletop(: [A-Z].*)?$"), "the GM's window")


@contextmanager
def under_wine(folder):
    if not shutil.which("micromamba"):
        pytest.skip("Windows' Python comes through micromamba, which is not installed")
    need(*TOOLS, "wine", "x86_64-w64-mingw32-ld")
    wine.prepare()
    with ExitStack() as stack:
        windows = Windows(folder)
        stack.callback(windows.stop)
        stack.enter_context(wine.running(windows.env))
        stack.callback(lambda: windows.look(BOTH).save(str(folder / "at the end.png")))
        yield windows
