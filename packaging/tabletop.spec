# The folder for a GM who has no Python: `python3 packaging/run.py bundle`. Untried on macOS.
import platform
import shutil
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]
import artwork
import licences
import trimming

from tabletop import __version__
from tabletop.ui.app.application import application

here = Path(SPECPATH)
root = here.parent
application(display=False)
icon = artwork.write_icon(Path(workpath))


def faces(package, family, *names):
    return collect_data_files(package, includes=[f"files/{family}-{name}.ttf" for name in names])


def sources(entries):
    return [Path(source) for _, source, _ in entries if source]


def windows_description():
    """What Explorer and the Task Manager call the program."""
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, __version__.split(".")), 0)
    words = {"FileDescription": "Tabletop", "ProductName": "Tabletop", "ProductVersion": __version__}
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in words.items()])
    parts = [v.StringFileInfo([table]), v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])]
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), parts)


resources = [folder for folder in (root / "resources").iterdir() if folder.is_dir() and folder.name != "art"]
found = Analysis(
    [str(root / "tabletop" / "__main__.py")],
    pathex=[str(root)],
    binaries=collect_dynamic_libs("pypdfium2_raw"),
    datas=[
        *collect_data_files("pypdfium2", includes=["version.json"]),
        *collect_data_files("pypdfium2_raw", includes=["version.json"]),
        *((str(folder), f"tabletop/_resources/{folder.name}") for folder in resources if folder.name[0] != "_"),
        *faces("font_source_sans_pro", "SourceSansPro", "Regular", "It", "Semibold", "Bold"),
        *faces("font_source_serif_pro", "SourceSerifPro", "Regular", "It", "Bold"),
    ],
    hiddenimports=[
        *collect_submodules("tabletop"),
        *collect_submodules("wakepy"),
        "yaml",
        "PySide6.QtOpenGL",
        "_cffi_backend",  # miniaudio's extension loads it
    ],
    excludes=trimming.MODULES,
)
binaries = trimming.binaries(found.binaries, lambda source: [Path(name).name for name, _ in get_imports(source)])
# PyInstaller's hook for QtGui takes the image plugins, but passes over one whose libraries it cannot find.
if missing := trimming.IMAGE_PLUGINS - {trimming.plugin_name(Path(name)) for name, _, _ in binaries}:
    sys.exit(f"These image plugins of Qt were not found: {', '.join(sorted(missing))}")
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="tabletop",
    console=sys.platform == "linux",  # elsewhere a console would open beside the app
    icon=None if sys.platform == "linux" else str(icon),
    version=windows_description() if sys.platform == "win32" else None,
    upx=False,
)
bundle = COLLECT(program, binaries, trimming.datas(found.datas), name="Tabletop", upx=False)

folder = Path(DISTPATH, "Tabletop")
licences.gather(folder / "licences", sources(binaries), sources(found.pure + found.datas))
if sys.platform == "win32":
    artwork.write_installer_picture(Path(workpath))
if sys.platform == "linux":
    trimming.strip_python(folder / "_internal")
    for extra in (icon, here / "tabletop.desktop", here / "add-to-menu.sh"):
        shutil.copy(extra, folder)
    name = Path(DISTPATH, f"Tabletop-{__version__}-linux-{platform.machine()}")
    print("Made", shutil.make_archive(str(name), "xztar", DISTPATH, folder.name))
if sys.platform == "darwin":
    pack = {"CFBundleTypeName": "Tabletop pack", "CFBundleTypeExtensions": ["tabletop"], "CFBundleTypeRole": "Viewer"}
    BUNDLE(
        bundle,
        Tree(str(folder / "licences"), prefix="licences"),
        name="Tabletop.app",
        icon=str(icon),
        version=__version__,
        info_plist={"CFBundleDocumentTypes": [pack]},
    )
