"""Earlier states of each session and each file on the shelf, in several generations and bounded space."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from tabletop.storage.disk.atomic import MAX_BYTES, failing_as, real, write_atomically
from tabletop.storage.disk.folders import SHELF_FOLDERS, data_dir

Occasion = Literal["opened", "closed", "scene", "abandoned", "replaced", "unsaved", "edited"]

# Each reason has its own generations, so that a run of scenes cannot push out an abandoned line.
GENERATIONS: dict[str, int] = {
    "opened": 5,
    "closed": 3,
    "scene": 12,
    "abandoned": 10,
    "replaced": 20,
    "unsaved": 2,
    "edited": 1,
}
SESSION_BYTES = 3 * MAX_BYTES
TOTAL_BYTES = 8 * MAX_BYTES
_NAME = re.compile(rf"([0-9]+)-({'|'.join(GENERATIONS)})\.json")


class Backup(NamedTuple):
    number: int  # rises with each backup, whatever the clock does
    reason: str
    path: Path
    made: float
    size: int


def backups_folder(path: Path) -> Path:
    """Where a file's backups are. In the data directory it goes by name alone, so they follow it into the bin."""
    path = real(path)
    if path.parent.name in SHELF_FOLDERS.values() and path.is_relative_to(real(data_dir())):
        name = f"{path.parent.name}:{path.name}"
    elif path.parent.parent == real(data_dir()):
        name = path.name
    else:
        name = str(path)
    return data_dir() / "backups" / hashlib.sha256(os.fsencode(os.path.normcase(name))).hexdigest()[:20]


def backups_of(path: Path) -> list[Backup]:
    """A file's backups, newest first."""
    return _within(backups_folder(path))


def _within(folder: Path) -> list[Backup]:
    found = []
    with suppress(OSError):
        for file in folder.iterdir():
            if name := _NAME.fullmatch(file.name):
                with suppress(OSError):
                    status = file.stat()
                    found.append(Backup(int(name[1]), name[2], file, status.st_mtime, status.st_size))
    return sorted(found, reverse=True)


def back_up(path: Path, data: bytes, reason: Occasion) -> Path:
    """Makes a backup, unless the last for that reason is the same. Of a session, only with its lock."""
    folder = backups_folder(path)
    older = _within(folder)
    last = next((backup for backup in older if backup.reason == reason), None)
    made = folder / f"{older[0].number + 1 if older else 1:06}-{reason}.json"
    with failing_as(made, "saved"):
        if last and last.size == len(data) and last.path.read_bytes() == data:
            return last.path
    write_atomically(made, data)
    room, space = GENERATIONS | {reason: GENERATIONS[reason] - 1}, SESSION_BYTES - len(data)
    for backup in older:
        room[backup.reason] -= 1
        if room[backup.reason] < 0 or backup.size > space:
            _drop(backup.path)
        else:
            space -= backup.size
    for draft in folder.glob(".*.tmp"):
        _drop(draft)
    return made


def sweep() -> None:
    """Keeps all sessions' backups within TOTAL_BYTES. The oldest go first, and each session's newest last."""
    folders = [_within(folder) for folder in (data_dir() / "backups").glob("*")]
    ranked = sorted((at == 0, backup.made, backup) for found in folders for at, backup in enumerate(found))
    excess = sum(backup.size for *_, backup in ranked) - TOTAL_BYTES
    for newest, _, backup in ranked:
        if excess <= 0:
            return
        excess -= backup.size
        _drop(backup.path)
        if newest:
            with suppress(OSError):
                backup.path.parent.rmdir()


def _drop(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
