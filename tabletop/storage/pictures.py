"""The store of pictures. Each is named by the hash of its bytes, and none is ever changed."""

import hashlib
import re
from functools import cache
from pathlib import Path

from tabletop.prep.pictures import Picture
from tabletop.storage.atomic import write_atomically
from tabletop.storage.folders import data_dir, resources_dir

_GENERAL = "general-"


def hash_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def keep_picture(data: bytes) -> str:
    """Gives its hash. Raises FileError."""
    name = hash_of(data)
    if picture_file(name) is None:
        write_atomically(data_dir() / "pictures" / name, data)
    return name


def picture_file(name: str) -> Path | None:
    """By its hash, or for one that comes with Tabletop also by its stem. None if it is missing."""
    own = data_dir() / "pictures" / name
    return _bundled().get(name) or (own if re.fullmatch("[0-9a-f]{32}", name) and own.is_file() else None)


def general_pictures() -> list[Picture]:
    """Those that come with Tabletop for any night."""
    stems = sorted((stem, path) for stem, path in _bundled().items() if stem.startswith(_GENERAL))
    return [Picture(stem.removeprefix(_GENERAL).capitalize(), path.suffixes[0][1:]) for stem, path in stems]


@cache
def _bundled() -> dict[str, Path]:
    """Their files are named STEM.HASH.jpg."""
    files = (path for path in (resources_dir() / "pictures").iterdir() if path.suffix == ".jpg")
    return {name: path for path in files for name in path.stem.split(".")}
