"""Where things are kept."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

SHELF_FOLDERS = {"scenario": "scenarios", "templates": "templates", "tables": "tables"}  # by the kind of document


def data_dir() -> Path:
    if chosen := os.environ.get("TABLETOP_DATA_DIR"):
        return Path(chosen)
    usual = Path(platformdirs.user_data_dir("Tabletop", appauthor=False))
    if sys.platform == "win32":
        # What the Microsoft Store's Python writes to the usual place is kept with that Python, and removed with it.
        safe, from_store = Path.home() / "Saved Games" / "Tabletop", "PythonSoftwareFoundation." in sys.base_prefix
        if os.path.isdir(safe) or (from_store and not os.path.isdir(usual)):  # noqa: PTH112 - which never raises
            return safe
    return usual


def resources_dir() -> Path:
    """The bundled files: inside the package once installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    installed = package / "_resources"
    return installed if installed.is_dir() else package.parent / "resources"


def new_path_in(folder: Path) -> Path:
    return folder / f"{time.strftime('%Y-%m-%d')}-{os.urandom(6).hex()}.json"


def files_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == ".json" and path.name[0] != ".")
    return []
