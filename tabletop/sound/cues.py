"""The short sounds that come with Tabletop: dice on a table, a bell for a death, and a clock's chime."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tabletop.audience.cues import Cue
from tabletop.sound.samples import RATE, Samples

Wave = NDArray[np.float64]
Partials = list[tuple[float, float, float]]  # hertz, strength, and the seconds in which it falls to a third


@cache
def make_cues() -> dict[Cue, Samples]:
    return {"dice": _finished(_dice(), 0.6), "death": _finished(_toll(), 0.3), "clock": _finished(_chime(), 0.22)}


def _finished(wave: Wave, peak: float) -> Samples:
    wave *= np.minimum(1, np.linspace(5, 0, len(wave)))[:, None]  # it dies away over its last fifth
    return np.asarray(wave * peak / np.abs(wave).max(), np.float32)


def _dice() -> Wave:
    """Three dice, each bouncing sooner and softer."""
    chance = np.random.default_rng(6)
    wave = np.zeros((RATE, 2))
    for side in (0.3, 0.5, 0.7):
        at = chance.uniform(0, 0.07)
        for bounce in range(7):
            clack = [(chance.uniform(1_500, 5_200), chance.uniform(0.4, 1), 0.005) for _ in range(6)]
            table = [(chance.uniform(190, 260), 1.2, 0.02), (chance.uniform(480, 620), 0.8, 0.012)]
            _strike(wave, at, clack + table, 0.76**bounce, side)
            at += chance.uniform(0.12, 0.17) * 0.75**bounce
    return wave


def _toll() -> Wave:
    """A church bell has a hum an octave below its note, and a minor third above."""
    wave = np.zeros((4 * RATE, 2))
    bell = [(0.5, 0.6, 1.8), (1, 0.9, 1.3), (1.005, 0.4, 1.3), (1.2, 0.7, 1), (1.5, 0.3, 0.7), (2, 0.9, 0.8)]
    clang = [(2.6, 0.3, 0.35), (3, 0.35, 0.3), (4.1, 0.2, 0.18), (5.4, 0.1, 0.1)]
    _strike(wave, 0, [(165 * ratio, strength, fall) for ratio, strength, fall in bell + clang])
    return wave


def _chime() -> Wave:
    """Two struck rods, the second a tritone lower."""
    wave = np.zeros((5 * RATE // 2, 2))
    for at, hertz, side in ((0, 622, 0.4), (0.32, 440, 0.6)):
        _strike(wave, at, [(hertz, 1, 0.6), (hertz * 2.76, 0.35, 0.22), (hertz * 5.4, 0.15, 0.08)], side=side)
    return wave


def _strike(wave: Wave, at: float, partials: Partials, force: float = 1, side: float = 0.5) -> None:
    start = round(at * RATE)
    frames = min(len(wave) - start, round(12 * max(fall for _, _, fall in partials) * RATE))
    time = np.arange(frames) / RATE
    ring = sum(strength * np.sin(2 * np.pi * hertz * time) * np.exp(-time / fall) for hertz, strength, fall in partials)
    wave[start : start + frames] += np.outer(force * ring * np.minimum(1, time / 0.001), (1 - side, side))
