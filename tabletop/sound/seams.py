"""Joins the end of a file to its beginning, with no click and no gap."""

import numpy as np

from tabletop.sound.samples import RATE, Samples

_PADDING = RATE // 10  # the most silence that an MP3 encoder adds at either end
_OVERLAP = RATE // 40
_LEEWAY = RATE // 40  # a whole wave of 40 Hz
_NEAR = 64  # frames
EDGE = _PADDING + _OVERLAP + _LEEWAY  # how much of each end `joined` needs


def joined(tail: Samples, head: Samples, is_padded: bool) -> Samples:
    """Ends that were made to meet are left as they are, so that music keeps its beat. Others overlap briefly."""
    if is_padded:
        tail = _unpadded(tail[::-1])[::-1]
        head = _unpadded(head)
    elif _meet(tail, head):
        return np.concatenate([tail, head])
    leaving = tail[-_OVERLAP:]
    start, likeness = _most_like(leaving, head[: _OVERLAP + _LEEWAY])
    rising = np.linspace(0, 1, _OVERLAP, dtype=np.float32)[:, None]
    falling = 1 - rising
    power = rising**2 + falling**2 + 2 * likeness * rising * falling  # like waves add up to more than unlike ones
    blend = (leaving * falling + head[start : start + _OVERLAP] * rising) / np.sqrt(power)
    return np.concatenate([tail[:-_OVERLAP], blend, head[start + _OVERLAP :]])


def _meet(tail: Samples, head: Samples) -> bool:
    """Whether the wave bends no more sharply at the join than it does on either side."""
    bends = np.abs(np.diff(np.concatenate([tail[-_NEAR:], head[:_NEAR]]), 2, axis=0)).max(axis=1)
    at_the_join = [_NEAR - 2, _NEAR - 1]
    return bool(bends[at_the_join].max() <= 1.5 * np.delete(bends, at_the_join).max())


def _unpadded(samples: Samples) -> Samples:
    level = np.abs(samples[:_PADDING]).max(axis=1)
    return samples[int(np.argmax(level >= level.max() / 4)) :]


def _most_like(leaving: Samples, coming: Samples) -> tuple[int, float]:
    """Finds where `coming` is most in step with `leaving`, and says how much, from 0 to 1."""
    old = leaving.sum(axis=1, dtype=np.float64)
    new = coming.sum(axis=1, dtype=np.float64)
    energies = np.convolve(new**2, np.ones(len(old)), "valid") * (old @ old)
    likeness = np.correlate(new, old) / np.sqrt(energies + 1e-18)
    best = int(np.argmax(likeness))
    return best, max(0.0, float(likeness[best]))
