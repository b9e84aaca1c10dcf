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

resources = [folder for folder in (root / "resources").iterdir() if folder.is_dir() and folder.name != "art"]
serifs = ("Regular", "It", "Bold")
found = Analysis(
    [str(root / "tabletop" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        *((str(folder), f"tabletop/_resources/{folder.name}") for folder in resources),
        *collect_data_files("font_source_sans_pro"),
        *collect_data_files("font_source_serif_pro", includes=[f"files/SourceSerifPro-{face}.ttf" for face in serifs]),
    ],
    hiddenimports=[*collect_submodules("tabletop"), *collect_submodules("wakepy"), "yaml"],
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "rich", "pygments", "setuptools", "PySide6.QtNetwork"],
)
# PyInstaller's hook for QtGui takes the image plugins, but passes over one whose libraries it cannot find.
plugins = {Path(name).stem.removeprefix("lib") for name, _, _ in found.binaries if "imageformats" in Path(name).parts}
if missing := {"qjpeg", "qwebp", "qgif", "qtiff", "qsvg"} - plugins:
    sys.exit(f"These image plugins of Qt were not found: {', '.join(sorted(missing))}")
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
