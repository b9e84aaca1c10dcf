"""Copies the licences of all that the bundle holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON = Path("/usr/share/common-licenses")
_NOTE = """\
Each folder here holds one library's licence, or its METADATA, which names the licence and where the source is.

Qt and PySide6 are used under the GNU Lesser General Public License, version 3
(https://www.gnu.org/licenses/lgpl-3.0.html). They are unchanged, and stand as separate files in _internal/, where you
may replace them. Their source is at https://download.qt.io/official_releases/, and the licences of the code that Qt
itself contains are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""


def needed_by(name: str) -> dict[str, Distribution]:
    needed: dict[str, Distribution] = {}
    for requirement in map(Requirement, distribution(name).requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            found = distribution(requirement.name)
            needed |= {found.name: found} | needed_by(requirement.name)
    return needed


def _debian_packages(binaries: list[Path]) -> set[str]:
    """PyInstaller takes system libraries along."""
    if not shutil.which("dpkg"):
        return set()
    names = [f"*/{path.name}" for path in binaries if path.is_relative_to("/usr/lib") or path.is_relative_to("/lib")]
    owners = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True, check=False).stdout
    return {line.partition(":")[0] for line in owners.splitlines()}


def gather(folder: Path, binaries: list[Path]) -> None:
    copies = {
        Path(name, *file.parts[1:]): Path(str(file.locate()))
        for name, found in needed_by("tabletop").items()
        for file in found.files or ()
        if file.name == "METADATA" or (_LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc"))
    }
    python = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    copies[Path("Python", "LICENSE.txt")] = Path(python, "LICENSE.txt")
    copies |= {Path("system", name): Path("/usr/share/doc", name, "copyright") for name in _debian_packages(binaries)}
    copies |= {Path("texts", text.name): text for text in _COMMON.glob("*")}
    for copy, source in copies.items():
        if source.is_file():
            (folder / copy).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / copy)
    (folder / "README.txt").write_text(_NOTE, encoding="utf-8")
