"""Tells the kind of a sound file from its first bytes, with no decoder."""

import zlib
from typing import BinaryIO

_HEAD = 2**16
_MOST_OGG_HEADER_PAGES = 4_000  # a cover picture takes many
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def sound_suffix(file: BinaryIO) -> str | None:
    """Gives the suffix that suits it. None for any other kind of file, or one whose header is damaged."""
    head = file.read(_HEAD)
    if head[:4] in (b"RIFF", b"RF64") and head[8:12] == b"WAVE":
        return ".wav" if b"fmt " in head and len(head) > 44 else None
    if head[:4] == b"OggS":
        file.seek(0)
        return ".ogg" if head[28:35] == b"\1vorbis" and _has_whole_ogg_header(file) else None
    while head[:3] == b"ID3" and len(head) > 10:  # tags, whose size has seven bits to a byte
        size = sum(byte % 128 << 7 * place for place, byte in enumerate(reversed(head[6:10])))
        if not size:
            head = head[10:]
            break
        file.seek(10 + size - len(head), 1)
        head = file.read(_HEAD)
    if head[:4] == b"fLaC":
        return ".flac" if len(head) > 42 else None
    frame = head.lstrip(b"\0")
    is_mpeg = len(frame) > 4 and frame[0] == 0xFF and frame[1] >= 0xE0 and frame[1] & 0b110 != 0
    return ".mp3" if is_mpeg and frame[:2] != b"\xff\xfe" else None  # that is how UTF-16 text begins


def _has_whole_ogg_header(file: BinaryIO) -> bool:
    """The Vorbis decoder checks no sums, and asks for as much memory as a damaged header says."""
    for _ in range(_MOST_OGG_HEADER_PAGES):
        top = file.read(27)
        if len(top) < 27 or top[:4] != b"OggS":
            return False
        sizes = file.read(top[26])
        page = top[:22] + bytes(4) + top[26:] + sizes + file.read(sum(sizes))
        # Ogg's checksum is zlib's, with the bits of each byte in the other order.
        checksum = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        if checksum.to_bytes(4, "big").translate(_MIRRORED) != top[22:26]:
            return False
        if int.from_bytes(top[6:14], "little", signed=True) > 0:  # the first page with samples
            return True
    return False
