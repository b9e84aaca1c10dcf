# The folder for a GM who has no Python: `python3 packaging/run.py bundle`. Untried on Windows and macOS.
import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PySide6.QtGui import QIcon

sys.path.insert(0, SPECPATH)
from licences import gather  # noqa: E402

from tabletop import __version__  # noqa: E402
from tabletop.ui.application import application  # noqa: E402

here = Path(SPECPATH)
root = here.parent
application(display=False)
icon = Path(workpath, {"win32": "tabletop.ico", "darwin": "tabletop.icns"}.get(sys.platform, "tabletop.png"))
if not QIcon("icons:tabletop.svg").pixmap(256, 256).save(str(icon)):
    sys.exit(f"{icon} could not be written")

found = Analysis(
    [str(root / "tabletop" / "__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / "resources"), "tabletop/_resources"), *collect_data_files("font_source_sans_pro")],
    hiddenimports=collect_submodules("tabletop") + collect_submodules("wakepy"),
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "rich", "pygments", "setuptools", "PySide6.QtNetwork"],
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="tabletop",
    console=sys.platform == "linux",  # elsewhere a console would open beside the app
    icon=None if sys.platform == "linux" else str(icon),
)
bundle = COLLECT(program, found.binaries, found.datas, name="Tabletop")

folder = Path(DISTPATH, "Tabletop")
gather(folder / "licences", [Path(source) for _, source, _ in found.binaries])
if sys.platform == "linux":
    for extra in (icon, here / "tabletop.desktop", here / "add-to-menu.sh"):
        shutil.copy(extra, folder)
if sys.platform == "darwin":
    BUNDLE(
        bundle,
        Tree(str(folder / "licences"), prefix="licences"),
        name="Tabletop.app",
        icon=str(icon),
        version=__version__,
    )
