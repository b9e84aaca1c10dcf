"""Reads the headers of the two kinds of file that the store holds, JPEG and PNG, without decoding them."""

from collections.abc import Iterator

_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG = b"\xff\xd8"
_SCAN = 0xDA
_FRAMES = (0xC0, 0xC1, 0xC2)  # baseline, extended and progressive


def suffix_of(data: bytes) -> str:
    return ".png" if data.startswith(_PNG) else ".jpg"


def sides_of(data: bytes) -> tuple[int, int] | None:
    """The width and height that a JPEG or a PNG declares. None for any other file."""
    if data.startswith(_PNG):
        return int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
    for marker, at in _jpeg_segments(data):
        if marker in _FRAMES:
            return int.from_bytes(data[at + 7 : at + 9]), int.from_bytes(data[at + 5 : at + 7])
    return None


def has_jpeg_end(data: bytes) -> bool:
    """Whether the picture has its end marker. A thumbnail's does not count, and a phone may put a video after it."""
    last = max((at for _, at in _jpeg_segments(data)), default=0)
    return data.find(b"\xff\xd9", last) >= 0


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, int]]:
    """Each segment's marker and place, as far as the first scan."""
    at = len(_JPEG)
    while data.startswith(_JPEG) and at + 4 <= len(data) and data[at] == 0xFF:
        marker = data[at + 1]
        if marker == 0xFF:  # padding
            at += 1
            continue
        yield marker, at
        if marker < 0xC0 or 0xD0 <= marker <= _SCAN:  # no length follows, or the pixels do
            return
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
