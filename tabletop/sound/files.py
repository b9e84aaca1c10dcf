"""Decodes a sound file a little at a time, round and round."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import miniaudio
import numpy as np

from tabletop.prep.sounds import Sound
from tabletop.sound.samples import RATE, Samples
from tabletop.sound.seams import EDGE, joined
from tabletop.storage.errors import FileError
from tabletop.storage.sounds import NO_SOUND, checked_suffix, take_sound

_CHUNK = 16_384  # frames


def take_playable(path: Path) -> Sound:
    """Takes a file into the store, once its beginning has been decoded. Raises FileError."""
    _lap(path)
    return take_sound(path)


def looped(path: Path) -> Iterator[Samples]:
    """Gives a file's samples without end. Raises FileError: at once, or later if the file goes."""
    return _laps(path, *_lap(path))


def _laps(path: Path, head: Samples, rest: Iterator[Samples]) -> Iterator[Samples]:
    is_padded = checked_suffix(path) == ".mp3"
    held = head[:0]  # the last of what is decoded, in case it is the file's end
    while True:
        for chunk in chain([head], rest):
            held = np.concatenate([held, chunk])
            yield held[:-EDGE]
            held = held[-EDGE:]
        head, rest = _lap(path)
        head = joined(held, head, is_padded)
        held = held[:0]


def _lap(path: Path) -> tuple[Samples, Iterator[Samples]]:
    """Gives the first chunk, and the others. A file that is shorter than a chunk is repeated to fill one."""
    checked_suffix(path)
    chunks = _chunks(path)
    head = next(chunks, None)
    if head is None:
        raise FileError(f"{path}: {NO_SOUND}")
    return np.tile(head, (-(-_CHUNK // len(head)), 1)), chunks


def _chunks(path: Path) -> Iterator[Samples]:
    """They end where the file does, or where it can no longer be decoded."""
    try:
        for chunk in miniaudio.stream_file(str(path.absolute()), miniaudio.SampleFormat.FLOAT32, 2, RATE, _CHUNK):
            samples = np.frombuffer(chunk, np.float32).reshape(-1, 2)
            yield np.fmin(np.fmax(samples, -1), 1)  # a file of floats may hold anything, even NaN
    except (miniaudio.MiniaudioError, OSError):
        return
