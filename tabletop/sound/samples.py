"""The one form that sound has here: rows of a left and a right sample, from −1 to 1."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100  # frames a second

Samples = NDArray[np.float32]


def silence(frames: int) -> Samples:
    return np.zeros((frames, 2), np.float32)
