"""Packs: a zip of one JSON file, a session or a document, and the pictures and sounds that it names.

A name inside a pack only picks a member out. None is ever used as a path.
"""

import io
import shutil
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import BinaryIO, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tabletop.limits import MAX_PACK_BYTES, MAX_PACK_FILES, MAX_SOUND_BYTES, MAX_STORED_PIXELS, MAX_STORED_SIDE
from tabletop.prep.document import Document
from tabletop.prep.sounds import has_sound_name
from tabletop.session.history import History
from tabletop.session.session import Session
from tabletop.storage.disk.atomic import MAX_BYTES, failing_as
from tabletop.storage.disk.text import Tell, read_text, unheard
from tabletop.storage.errors import FileError
from tabletop.storage.formats.document import encode_document
from tabletop.storage.formats.session import Encoder, replay
from tabletop.storage.picture_headers import sides_of, suffix_of
from tabletop.storage.pictures import hash_of, keep_picture, pictures_named, stored_bytes
from tabletop.storage.sounds import keep_sound, sounds_named, whole_sound_file
from tabletop.words import quoted

T = TypeVar("T", bound=Session | Document)

PACK_SUFFIX = ".tabletop"
_CHUNK = 2**20
_EARLIER = "earlier"  # the folder of a campaign's earlier nights
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_DAMAGED = "The pack is cut short or damaged. Copy it again, or ask for a new one."
_TOO_LARGE = (
    f"It is too large for a pack, which holds at most {MAX_PACK_FILES:,} files, of {MAX_BYTES // 2**20} MB each "
    f"({MAX_SOUND_BYTES // 2**20} MB for a sound) and {MAX_PACK_BYTES // 2**20:,} MB in all once unpacked. "
    "Make one with fewer pictures or sounds."
)


def is_pack(path: Path) -> bool:
    """Whether the file begins as a zip does, whatever its name. False if it cannot be read."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(4) in (b"PK\3\4", b"PK\5\6")
    except (OSError, UnicodeError):
        return False


def has_pack_name(path: Path) -> bool:
    return path.suffix.lower() == PACK_SUFFIX


def fill_pack(file: BinaryIO, path: Path, content: History | Document, earlier: Sequence[History]) -> list[str]:
    """Writes a pack into an open file, and gives a warning for each file that is missing. Raises FileError."""
    if isinstance(content, History):
        name, text = "session.json", Encoder().encode(path, content)
    else:
        name, text = f"{content.kind}.json", encode_document(path, content)
    warnings, pictures = [], dict[str, str]()
    with ZipFile(file, "w") as pack:
        pack.writestr(ZipInfo(name), text, ZIP_DEFLATED)  # undated, so that one night always makes the same bytes
        for night in earlier:
            name = f"{_EARLIER}/night-{night.start.number}.json"
            pack.writestr(ZipInfo(name), Encoder().encode(path, night), ZIP_DEFLATED)
            pictures |= pictures_named(night)
        for picture, called in (pictures | pictures_named(content)).items():
            if data := stored_bytes(picture):
                pack.writestr(ZipInfo(f"pictures/{picture}{suffix_of(data)}"), data)
            else:
                warnings.append(f"The picture {quoted(called or picture)} is missing, so the pack goes without it.")
        warnings += _pack_sounds(path, pack, (*earlier, content))
        _check_members(path, pack.infolist())
    return warnings


def _pack_sounds(path: Path, pack: ZipFile, contents: Sequence[History | Document]) -> list[str]:
    warnings = []
    for sound, called in {sound: name for each in contents for sound, name in sounds_named(each).items()}.items():
        if stored := whole_sound_file(sound):
            if sum(member.file_size for member in pack.infolist()) + stored.stat().st_size > MAX_PACK_BYTES:
                warnings.append(f"The pack has no room for the sound {quoted(called)}, so it goes without it.")
                continue
            with stored.open("rb") as source, pack.open(ZipInfo(f"sounds/{stored.name}"), "w") as member:
                shutil.copyfileobj(source, member, _CHUNK)
        else:
            warnings.append(f"The sound {quoted(called)} is missing, so the pack goes without it.")
    return warnings


def read_unpacking(path: Path, parse: Callable[[Path, bytes], T], tell: Tell = unheard) -> T:
    """Parses a JSON file, or the one in a pack, whose other files then go into the store. Raises FileError."""
    if not is_pack(path):
        return parse(path, read_text(path, tell).encode())
    with _opened(path) as pack:
        content = parse(path, _inflated(pack, _json_member(path, pack)))
        _keep_files(path, pack, content.history if isinstance(content, Session) else content)
    return content


def earlier_nights(path: Path, tell: Callable[[str], object]) -> Iterator[History]:
    """Those in a campaign's pack, whose files go into the store. `tell` hears of each that cannot be read."""
    with _opened(path) as pack:
        for member in filter(_is_earlier, pack.infolist()):
            try:
                history = replay(path, _inflated(pack, member))[0]
                _keep_files(path, pack, history)
            except (FileError, *_ZIP_ERRORS):
                tell(f"{quoted(_name(member).stem)} in the pack is damaged, and is left out.")
            else:
                yield history


def _keep_files(path: Path, pack: ZipFile, content: History | Document) -> None:
    members = {_name(member).stem: member for member in pack.infolist() if not _is_sound(member)}
    for picture in pictures_named(content):
        if picture in members:
            keep_picture(_checked_picture(path, picture, _inflated(pack, members[picture])))
    sounds = {_name(member).stem: member for member in pack.infolist() if _is_sound(member)}
    for sound in sounds.keys() & sounds_named(content):
        with pack.open(sounds[sound]) as file:
            keep_sound(path, file, sound, _name(sounds[sound]).suffix.lower())


def packed_json(path: Path) -> bytes:
    """A pack's JSON file alone. Raises FileError."""
    with _opened(path) as pack:
        return _inflated(pack, _json_member(path, pack))


def other_members(path: Path) -> set[tuple[str, int]]:
    """The name and checksum of all that a pack holds beside its JSON file. Raises FileError."""
    with _opened(path) as pack:
        own = _json_member(path, pack)
        return {(member.filename, member.CRC) for member in pack.infolist() if member is not own}


class _ChunkedFile(io.FileIO):
    """Refuses a large read. ZipFile makes one for the list of members, and parses it before they can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _CHUNK:
            raise FileError(f"{self.name}: {_TOO_LARGE}")
        return super().read(size)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    with failing_as(path, "read"), _ChunkedFile(path) as file:
        try:
            with ZipFile(file) as pack:
                _check_members(path, pack.infolist())
                yield pack
        except _ZIP_ERRORS:
            raise FileError(f"{path}: {_DAMAGED}") from None


def _check_members(path: Path, members: list[ZipInfo]) -> None:
    has_giant = any(member.file_size > (MAX_SOUND_BYTES if _is_sound(member) else MAX_BYTES) for member in members)
    if len(members) > MAX_PACK_FILES or has_giant or sum(member.file_size for member in members) > MAX_PACK_BYTES:
        raise FileError(f"{path}: {_TOO_LARGE}")
    if any(member.flag_bits & 1 for member in members):
        raise FileError(f"{path}: The pack is locked with a password. Ask for one as Tabletop exports it.")
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):  # others inflate unbounded
        raise FileError(f"{path}: The pack is compressed in an unusual way. Ask for one as Tabletop exports it.")
    if any(member.header_offset < 0 for member in members):
        raise FileError(f"{path}: {_DAMAGED}")


def _name(member: ZipInfo) -> PureWindowsPath:
    """A member's name, split at either slash. A pack that was zipped again by hand may hold a folder."""
    return PureWindowsPath(member.filename)


def _is_sound(member: ZipInfo) -> bool:
    return has_sound_name(_name(member).suffix)


def _is_earlier(member: ZipInfo) -> bool:
    name = _name(member)
    return name.parent.name == _EARLIER and name.suffix == ".json" and name.name.startswith("night-")


def _json_member(path: Path, pack: ZipFile) -> ZipInfo:
    names = ((member, _name(member).name.lower()) for member in pack.infolist() if not _is_earlier(member))
    found = [member for member, name in names if name.endswith(".json") and not name.startswith(".")]
    if len(found) != 1:
        raise FileError(f"{path}: It is another kind of file: a zip with {len(found)} JSON files. A pack has one.")
    return found[0]


def _inflated(pack: ZipFile, member: ZipInfo) -> bytes:
    """Reads in chunks, as only then does ZipFile stop inflating at the size that the member declares."""
    with pack.open(member) as file:
        return b"".join(iter(lambda: file.read(_CHUNK), b""))


def _checked_picture(path: Path, picture: str, data: bytes) -> bytes:
    """Lets through only what Tabletop would itself have stored, so that the wall can load it without a care."""
    if hash_of(data) != picture:
        raise FileError(f"{path}: {_DAMAGED}")
    sides = sides_of(data)
    if sides is None or max(sides) > MAX_STORED_SIDE or sides[0] * sides[1] > MAX_STORED_PIXELS:
        raise FileError(
            f"{path}: A picture in the pack is too large, or is no JPEG or PNG. Ask for a pack as Tabletop exports it."
        )
    return data
