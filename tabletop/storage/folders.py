"""Where things are kept."""

import os
import time
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_dir() -> Path:
    return Path(os.environ.get("TABLETOP_DATA_DIR") or platformdirs.user_data_dir("Tabletop", appauthor=False))


def resources_dir() -> Path:
    """The bundled files: inside the package once installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "_resources"
    return installed if installed.is_dir() else package.parent / "resources"


def new_path_in(folder: Path) -> Path:
    return folder / f"{time.strftime('%Y-%m-%d')}-{os.urandom(6).hex()}.json"


def files_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == ".json" and path.name[0] != ".")
    return []
