"""Whole-picture arithmetic: noise, blur and resampling."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float32]

WIDTH, HEIGHT = 1920, 1080
X = np.arange(WIDTH, dtype=np.float32)[None, :]
Y = np.arange(HEIGHT, dtype=np.float32)[:, None]


def ramp(value: Field, start: float, end: float) -> Field:
    """Eases from 0 at the start to 1 at the end."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def resize(field: Field, height: int = HEIGHT, width: int = WIDTH, eased: bool = False) -> Field:
    for axis, size in ((1, width), (0, height)):
        last = field.shape[axis] - 1
        at = np.linspace(0, last, size, dtype=np.float32)
        low = np.minimum(at.astype(int), last - 1)
        part = (at - low).astype(np.float32).reshape([-1 if i == axis else 1 for i in range(field.ndim)])
        part = ramp(part, 0, 1) if eased else part
        field = field.take(low, axis) * (1 - part) + field.take(low + 1, axis) * part
    return field


def noise(rng: np.random.Generator, across: float, down: float, octaves: int = 5) -> Field:
    """Fractal noise of mean 0 and deviation 1, whose largest features are so many pixels across and down."""
    total = np.zeros((HEIGHT // 2, WIDTH // 2), np.float32)
    for octave in range(octaves):
        rows, columns = (int(size * 2.1**octave / cell) + 2 for size, cell in ((HEIGHT, down), (WIDTH, across)))
        grid = rng.standard_normal((min(rows, HEIGHT // 2), min(columns, WIDTH // 2)), np.float32)
        total += resize(grid, HEIGHT // 2, WIDTH // 2, eased=True) * 0.52**octave
    return resize((total - total.mean()) / total.std())


def blur(field: Field, radius: int) -> Field:
    for axis in (0, 1, 0, 1):
        field = field.swapaxes(0, axis)
        padding = [(radius + 1, radius)] + [(0, 0)] * (field.ndim - 1)
        sums = np.pad(field, padding, mode="edge").cumsum(0)
        field = ((sums[2 * radius + 1 :] - sums[: -2 * radius - 1]) / (2 * radius + 1)).swapaxes(0, axis)
    return field


def shift(field: Field, dx: int, dy: int) -> Field:
    """What lies this far from each pixel."""
    return field.take(np.arange(HEIGHT) + dy, 0, mode="clip").take(np.arange(WIDTH) + dx, 1, mode="clip")


def reflect(rng: np.random.Generator, field: Field, level: int, ripple: float) -> Field:
    """The rows below a waterline, filled with a rippled image of the rows above it."""
    depth = Y[level:] - level
    # Ripples crowd together toward the waterline.
    rows = np.minimum(np.sqrt(depth[:, 0] + 6) * 36, HEIGHT - 1).astype(int)
    waves = noise(rng, 130, 16, 2)[rows] * ripple
    ys = np.clip(level - 1 - depth + waves * (1 + depth * 0.05), 0, level - 1).astype(int)
    xs = np.clip(X + waves * (2 + depth * 0.045), 0, WIDTH - 1).astype(int)
    return blur(field[ys, xs], 2)
