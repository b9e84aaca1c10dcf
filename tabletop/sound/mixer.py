"""Mixes a loop, those that are fading out, and cues. It knows no device: whoever wants frames calls `render`."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from tabletop.sound.samples import RATE, Samples, silence
from tabletop.storage.errors import FileError

CROSSFADE = 2 * RATE  # frames
_TURN = RATE // 20  # the volume takes this long over its whole range, as a jump would click


class _Ramp:
    """A value from 0 to 1, which moves steadily towards its goal."""

    def __init__(self, value: float, frames: int) -> None:
        self.value = value
        self._step = 1 / frames

    def towards(self, goal: float, frames: int) -> Samples | np.float32:
        if self.value == goal:
            return np.float32(goal)
        moved = self._step * np.arange(1, frames + 1)
        values = np.minimum(self.value + moved, goal) if goal > self.value else np.maximum(self.value - moved, goal)
        self.value = float(values[-1])
        return values.astype(np.float32)[:, None]


class _Voice:
    def __init__(self, chunks: Iterator[Samples], fade: float) -> None:
        self._chunks = chunks
        self._left = silence(0)
        self.fade = _Ramp(fade, CROSSFADE)
        self.has_ended = False
        self.has_failed = False

    def read(self, frames: int) -> Samples:
        parts = []
        while len(self._left) < frames:
            parts.append(self._left)
            frames -= len(self._left)
            self._left = self._next_chunk(frames)
        parts.append(self._left[:frames])
        self._left = self._left[frames:]
        return np.concatenate(parts) if len(parts) > 1 else parts[0]

    def _next_chunk(self, frames: int) -> Samples:
        try:
            return next(self._chunks)
        except FileError:
            self.has_failed = True
        except StopIteration:
            pass
        self.has_ended = True
        return silence(frames)


class Mixer:
    """One thread renders, and another may call the rest: they share only single values and a queue."""

    def __init__(self) -> None:
        self.gain = 0.0
        self.rendered = 0  # frames
        self._volume = _Ramp(0, _TURN)
        self._wanted: _Voice | None = None
        self._loops: list[_Voice] = []
        self._new_cues: deque[_Voice] = deque(maxlen=4)
        self._cues: list[_Voice] = []

    @property
    def has_failed(self) -> bool:
        """Whether the loop's file could no longer be read."""
        return self._wanted is not None and self._wanted.has_failed

    def play(self, loop: Iterator[Samples] | None) -> None:
        """Crossfades to a loop, or to silence."""
        self._wanted = None if loop is None else _Voice(loop, fade=0)

    def cue(self, samples: Samples) -> None:
        self._new_cues.append(_Voice(iter([samples]), fade=1))

    def render(self, frames: int) -> Samples:
        self.rendered += frames
        wanted = self._wanted
        gain = self.gain
        if wanted and wanted not in self._loops:
            self._loops.append(wanted)
        while self._new_cues:
            self._cues.append(self._new_cues.popleft())
        mix = silence(frames)
        if gain == self._volume.value == 0:  # nothing that began or ended meanwhile is heard afterwards
            self._loops = [wanted] if wanted else []
            self._cues = []
            return mix
        for voice in self._loops:
            # The sine keeps the power of two unlike sounds steady while one gives way to the other.
            mix += voice.read(frames) * np.sin(voice.fade.towards(voice is wanted, frames) * (np.pi / 2))
        for voice in self._cues:
            mix += voice.read(frames)
        self._loops = [voice for voice in self._loops if voice.fade.value > 0]
        self._cues = [voice for voice in self._cues if not voice.has_ended]
        mix *= self._volume.towards(gain, frames)
        return np.clip(mix, -1, 1, out=mix)
