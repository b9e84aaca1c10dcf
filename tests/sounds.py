"""Sound files to test with, and ways to measure what is heard."""

import wave
from pathlib import Path

import numpy as np

from tabletop.sound.samples import RATE

FILES = Path(__file__).parent / "sound" / "files"  # a tone of 440 Hz that ends in mid-wave, in each packed format


def sine(hertz, seconds=1.0, level=0.4):
    return level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())
    return path


def tone(path, hertz=440):
    return write_wav(path, sine(hertz))


def heard(mixer, seconds):
    """The left channel, asked for in pieces as a device would."""
    return np.concatenate([mixer.render(2205) for _ in range(round(seconds * 20))])[:, 0]


def strengths(samples, hertz):
    """How strong a pitch is in each twentieth of a second."""
    pieces = samples[: len(samples) // 2205 * 2205].reshape(-1, 2205)
    window = np.hanning(2205)
    return np.abs((pieces * window) @ np.exp(2j * np.pi * hertz * np.arange(2205) / RATE)) * 2 / window.sum()


def levels(samples, frames):
    """The root mean square of each piece of that length."""
    return np.sqrt(np.mean(samples[: len(samples) // frames * frames].reshape(-1, frames) ** 2, axis=1))


def loudness(samples):
    """In LUFS, by the two filters of ITU-R BS.1770, without its gates."""
    z = np.exp(-2j * np.pi * np.fft.rfftfreq(len(samples), 1 / RATE) / 48_000)  # they are given for that rate
    shelf = np.polyval([1.19839281, -2.69169619, 1.53512486], z) / np.polyval([0.73248077, -1.69065929, 1], z)
    high_pass = np.polyval([1, -2, 1], z) / np.polyval([0.99007225, -1.99004745, 1], z)
    power = np.abs(np.fft.rfft(samples.T) * shelf * high_pass) ** 2
    return -0.691 + 10 * np.log10(2 * power.sum() / len(samples) ** 2)
