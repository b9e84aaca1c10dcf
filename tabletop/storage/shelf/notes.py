"""Markdown notes on disk: reading one with its pictures and sounds, seeing that it has changed, and writing one."""

import base64
import filecmp
import os
import re
import shutil
from collections.abc import Callable, Container
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from urllib.parse import unquote

from msgspec.structs import replace

from tabletop.limits import MAX_TEXT
from tabletop.prep.checks import warnings_about
from tabletop.prep.document import Document
from tabletop.storage.copies import keep_aside, spare_notes, write_work
from tabletop.storage.disk.atomic import cause_of, failing_as, read_bytes, real, replacing
from tabletop.storage.disk.text import text_of
from tabletop.storage.errors import FileError
from tabletop.storage.picture_headers import suffix_of
from tabletop.storage.pictures import hash_of, pictures_named, stored_bytes
from tabletop.storage.sounds import take_sound, whole_sound_file
from tabletop.words import Refusal, folded, quoted, searchable

if TYPE_CHECKING:
    from tabletop.notes.read import Note

_MAX_FOLDERS = 5_000  # searched for a picture by its name: a note may lie at the top of a whole disk


def has_note_name(path: Path) -> bool:
    return path.suffix.lower() in (".md", ".markdown")


def read_note(path: Path, take_picture: Callable[[Path], str], scenes: Container[int] | None = None) -> "Note":
    """`scenes` holds the outline's numbers that the GM has ticked. Raises FileError."""
    from tabletop.notes.read import read_markdown_note  # slow to import

    data, source = read_bytes(path), real(path)
    files = _NoteFiles(source.parent, take_picture)
    warnings: list[str] = []
    try:
        text = text_of(path, data, warnings.append)
        note = read_markdown_note(text, path.stem, cache(files.picture), scenes, cache(files.sound))
    except Refusal as refusal:
        raise FileError(f"{path}: {refusal}") from None
    note = note._replace(warnings=(*warnings, *note.warnings, *warnings_about(note.document)))
    if len(str(source)) > MAX_TEXT or not str(source).isprintable():  # a file could not hold it
        return note
    return note._replace(document=replace(note.document, source=str(source), source_digest=hash_of(data)))


def note_changed(document: Document) -> bool:
    """Whether its note now holds something else. False if there is none to read again."""
    if document.source.startswith(("//", "\\\\")):  # a file from a stranger must not make Windows call on a server
        return False
    try:
        return bool(document.source) and hash_of(read_bytes(Path(document.source))) != document.source_digest
    except FileError:
        return False


def write_note(path: Path, document: Document) -> list[str]:
    """Writes pictures and sounds to a folder named after the note, and warns of any missing. Raises FileError."""
    from tabletop.notes.write import write_markdown_note  # slow to import

    spare_notes(path, document)
    files, paths, warnings = {}, {}, []
    for picture, name in pictures_named(document).items():
        if data := stored_bytes(picture):
            paths[picture] = f"{path.stem}/{_stem(name, picture)}{suffix_of(data)}"
            files[path.parent / paths[picture]] = data
        else:
            warnings.append(f"The picture {quoted(name or picture)} is missing, so the note goes without it.")
    sounds = {}
    for sound in {each.hash: each for each in document.own_sounds}.values():
        if stored := whole_sound_file(sound.hash):
            paths[sound.hash] = f"{path.stem}/{_stem(sound.name, sound.hash)}{stored.suffix}"
            sounds[path.parent / paths[sound.hash]] = stored
        else:
            warnings.append(f"The sound {quoted(sound.name)} is missing, so the note goes without it.")
    try:
        text = write_markdown_note(document, paths)
    except Refusal as refusal:
        raise FileError(f"{path}: {refusal}") from None
    for folder in {file.parent for file in (*files, *sounds)}:
        with failing_as(folder, "made"):
            folder.mkdir(exist_ok=True)
    for file, data in files.items():
        warnings += write_work(file, data)
    for file, stored in sounds.items():
        warnings += _copy(stored, file)
    return warnings + write_work(path, text.encode())


def _stem(name: str, stored: str) -> str:
    """The hash in a file's name keeps it from replacing any other."""
    return "-".join([*re.findall("[a-z0-9]+", searchable(name)[:40]), stored[:12]])


def _copy(source: Path, to: Path) -> list[str]:
    with failing_as(to, "saved"):
        if to.is_file() and filecmp.cmp(source, to, shallow=False):
            return []
    kept = keep_aside(to)
    with replacing(to) as copy, source.open("rb") as file:
        shutil.copyfileobj(file, copy)
    return kept


class _NoteFiles:
    """Finds pictures and sounds in a note's vault, or in its folder if it is in none, and nowhere else."""

    def __init__(self, folder: Path, take_picture: Callable[[Path], str]) -> None:
        vaults = (above for above in (folder, *folder.parents) if os.path.isdir(above / ".obsidian"))  # noqa: PTH112
        self._folder, self._root, self._take_picture = folder, next(vaults, folder), take_picture

    def picture(self, name: str) -> str:
        """Gives its hash. Raises Refusal."""
        return self._embedded(name) if name.startswith("data:image/") else self._take(name, self._stored_picture)

    def sound(self, name: str) -> str:
        """Gives its hash. Raises Refusal."""
        return self._take(name, lambda file: take_sound(file).hash)

    def _stored_picture(self, file: Path) -> str:
        stored = hash_of(read_bytes(file))
        # One that we wrote is in the store as it is, and would only lose by being converted again.
        return stored if stored_bytes(stored) else self._take_picture(file)

    def _take(self, name: str, take: Callable[[Path], str]) -> str:
        name = name.replace("\\", "/")
        if re.match(r"[a-zA-Z][\w+.-]*:|//", name):
            raise Refusal("It is not in the note’s folder or vault, and Tabletop fetches nothing.")
        if "\0" in name:
            raise Refusal("It is not there.")
        file = self._file(name)
        try:
            if not real(file).is_relative_to(self._root):
                raise Refusal("It is outside the note’s folder or vault.")
            return take(file)
        except FileError as error:
            raise Refusal(cause_of(error, file)) from None

    def _embedded(self, address: str) -> str:
        """Takes a picture whose bytes stand in the note, as a word processor exports it."""
        try:
            data = base64.b64decode(unquote(address.partition(";base64,")[2]) + "==")
        except ValueError:
            raise Refusal("It is damaged.") from None
        with failing_as("A temporary file", "written"), TemporaryDirectory() as folder:
            file = Path(folder, "picture")
            file.write_bytes(data)
            try:
                return self._take_picture(file)
            except FileError as error:
                raise Refusal(cause_of(error, file)) from None

    def _file(self, name: str) -> Path:
        """By its path from the note or from the vault, or else by its name, as Obsidian finds it."""
        beside = self._folder / name
        for file in (beside, self._root / name.lstrip("/")):
            if Path(os.path.normpath(file)).is_relative_to(self._root) and os.path.isfile(file):  # noqa: PTH113
                return file
        ending = folded(f"/{name}")
        files = self._by_name.get(ending.rpartition("/")[2], [])
        found = [file for file in files if folded(file.as_posix()).endswith(ending)]
        return min(found, key=lambda file: (file.parent != self._folder, len(file.parts), file), default=beside)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for folder, inner, names in islice(os.walk(self._root), _MAX_FOLDERS):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            for name in names:
                files.setdefault(folded(name), []).append(Path(folder, name))
        return files
