"""The beds that come with Tabletop, made when they are wanted, so they take no room on disk.

Every part is a whole number of waves long, and what rings past the end comes round to the start. So they have no seam.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tabletop.prep.sounds import Bed
from tabletop.sound.samples import RATE, Samples

Wave = NDArray[np.floating]  # a row for each channel, or one for both

_FRAMES = 3 * 2**19  # about 36 seconds
_SECONDS = _FRAMES / RATE


@lru_cache(maxsize=2)  # the one that plays, and the one that Undo would bring back
def bed(name: Bed) -> Samples:
    make, decibels = _BEDS[name]
    wave = make(np.random.default_rng(list(name.encode()))) * 10 ** (decibels / 20)
    return np.ascontiguousarray(0.7 * np.tanh(wave.T / 0.7), np.float32)  # the rare peak is rounded off


def _rain(chance: Generator) -> Wave:
    hiss = _band(_noise(chance), 900, 6_000) * (1 + 0.12 * _drift(chance, 9))
    patter = _band(_ticks(chance, 260), 1_200, 4_500)
    drops = _band(_ticks(chance, 14), 500, 1_500)
    roof = _band(_noise(chance), 90, 500)
    return _levelled(hiss + 0.7 * patter + 0.25 * drops + 0.5 * roof)


def _wind(chance: Generator) -> Wave:
    gust = np.exp(0.3 * _drift(chance, 8))
    body = _band(_noise(chance), 70, 380) * gust
    rush = _band(_noise(chance), 400, 1_400) * gust**2
    low_howl = _band(_noise(chance), 410, 450, steepness=14) * np.exp(0.6 * _drift(chance, 7))
    high_howl = _band(_noise(chance), 640, 700, steepness=14) * gust**3
    return _levelled(body + 0.3 * rush + 0.22 * low_howl + 0.1 * high_howl)


def _sea(chance: Generator) -> Wave:
    """Four waves, of uneven length and height. Each rises as a roar, and draws back as foam."""
    turn = 2 * np.pi * np.arange(_FRAMES, dtype=np.float32) / _FRAMES
    phase = 4 * turn + 0.7 * np.sin(turn) + 0.4 * np.sin(3 * turn + 1)
    swell = (0.5 - 0.5 * np.cos(phase)) ** 2 * (1 + 0.2 * _drift(chance, 3))
    deep = _band(_noise(chance), 45, 260)
    roar = _band(_noise(chance), 180, 1_300) * (0.2 + swell)
    foam = _band(_noise(chance), 1_500, 6_000) * (0.08 + np.roll(swell, 3 * RATE // 2))
    return _levelled(0.55 * deep + roar + 0.4 * foam)


def _fire(chance: Generator) -> Wave:
    flames = _band(_noise(chance), 60, 420) * np.exp(0.2 * _drift(chance, 150))
    hiss = _band(_noise(chance), 1_500, 6_000) * np.exp(0.4 * _drift(chance, 60))
    crackle = _band(_ticks(chance, 22) * np.exp(0.5 * _drift(chance, 40)), 1_200, 7_000)
    pops = _band(_ticks(chance, 2), 300, 1_600)
    return _levelled(flames + 0.08 * hiss + 0.25 * crackle + 0.12 * pops)


def _drone(chance: Generator) -> Wave:
    """A low A with its fifth, and enough overtones for a laptop's speakers. Each beats slowly against a twin."""
    turn = 2 * np.pi * np.arange(_FRAMES) / _FRAMES
    wave = 0.12 * _band(_noise(chance), 80, 500)
    for hertz, strength in ((55, 0.7), (82.5, 0.5), (110, 0.7), (165, 0.45), (220, 0.3), (261.6, 0.14), (330, 0.12)):
        for channel in wave:
            waves = round(hertz * _SECONDS)
            for twin, share in ((waves, 1), (waves + chance.integers(2, 9), 0.45)):
                angle = (twin * turn + chance.uniform(0, 2 * np.pi)).astype(np.float32)
                channel += strength * share * np.sin(angle)
    return _levelled(wave)


def _noise(chance: Generator) -> Wave:
    return chance.standard_normal((2, _FRAMES), np.float32)


def _ticks(chance: Generator, a_second: int) -> Wave:
    """Scatters bursts of a few milliseconds, most of them faint, between left and right."""
    count = round(a_second * _SECONDS)
    length = 256
    bursts = chance.standard_normal((count, length)) * np.exp(-np.arange(length) / chance.uniform(12, 60, (count, 1)))
    bursts *= chance.random((count, 1)) ** 3
    places = (chance.integers(_FRAMES, size=(count, 1)) + np.arange(length)) % _FRAMES
    side = chance.uniform(0, np.pi / 2, (count, 1))
    channels = [np.bincount(places.ravel(), (bursts * pan).ravel(), _FRAMES) for pan in (np.cos(side), np.sin(side))]
    return np.array(channels, np.float32)


def _band(wave: Wave, low: float, high: float, steepness: int = 2) -> Wave:
    """Keeps what lies between two frequencies."""
    hertz = np.fft.rfftfreq(_FRAMES, 1 / RATE).clip(1)
    shape = 1 / np.sqrt((1 + (low / hertz) ** (2 * steepness)) * (1 + (hertz / high) ** (2 * steepness)))
    return _levelled(np.fft.irfft(np.fft.rfft(wave) * shape.astype(np.float32)))


def _drift(chance: Generator, turns: int) -> Wave:
    """Wanders about 0, up and down at most that often in a lap."""
    spectrum = np.zeros(_FRAMES // 2 + 1, np.complex64)
    spectrum[1 : turns + 1] = np.exp(2j * np.pi * chance.random(turns))
    return _levelled(np.fft.irfft(spectrum))


def _levelled(wave: Wave) -> Wave:
    return wave / float(np.sqrt(np.mean(wave**2)))


# With the level, in decibels, that brings each to −23 LUFS.
_BEDS: dict[Bed, tuple[Callable[[Generator], Wave], float]] = {
    "rain": (_rain, -28.0),
    "wind": (_wind, -25.0),
    "sea": (_sea, -26.0),
    "fire": (_fire, -25.0),
    "drone": (_drone, -24.0),
}
