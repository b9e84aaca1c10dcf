"""What a loop costs, in processor time, through a sound server of its own: `python -m tests.benchmarks.sound`."""

import os
import tempfile
import time
from itertools import repeat
from pathlib import Path

from tabletop.prep.sounds import BEDS
from tabletop.sound.beds import bed
from tabletop.sound.cues import make_cues
from tabletop.sound.device import open_device
from tabletop.sound.files import looped, take_playable
from tabletop.sound.mixer import Mixer
from tabletop.sound.samples import RATE
from tabletop.storage.sounds import sound_file
from tests.journeys.room import Room
from tests.sounds import FILES, loudness, tone

SECONDS = 8
TARGET = 3  # percent of a core


def cost(what, loop):
    """Of the whole process, with the device's own threads."""
    mixer = Mixer()
    mixer.gain = 0.5
    mixer.play(loop)
    device = open_device(mixer)
    time.sleep(2.5)
    frames = mixer.rendered
    began = time.process_time()
    time.sleep(SECONDS)
    share = 100 * (time.process_time() - began) / ((mixer.rendered - frames) / RATE)
    device.close()
    print(f"| {what} | {share:.2f}% of a core | {TARGET}%{', missed' * (share > TARGET)} |", flush=True)


def an_hour(folder):
    """Of MP3 at 128 kbit/s, by its size."""
    second = (FILES / "tone.mp3").read_bytes()
    file = folder / "hour.mp3"
    file.write_bytes(second * (3600 * 16_000 // len(second)))
    began = time.perf_counter()
    stored = sound_file(take_playable(file).hash)
    taken = time.perf_counter()
    next(looped(stored))
    started = time.perf_counter()
    print(f"58 MB of MP3: {1000 * (taken - began):.0f} ms to take in, {1000 * (started - taken):.0f} ms to start")
    return stored


def main(folder):
    for name in BEDS:
        began = time.process_time()
        samples = bed(name)
        print(f"{name}: made in {time.process_time() - began:.2f} s, {loudness(samples):.1f} LUFS")
    for name, samples in make_cues().items():
        print(f"{name}: {loudness(samples[: 4 * RATE // 10]):.1f} LUFS in its first 0.4 s")
    cost("A bed", repeat(bed("rain")))
    cost("A long MP3", looped(an_hour(folder)))
    for file in (*sorted(FILES.iterdir()), tone(folder / "tone.wav")):
        cost(f"{file.suffix}, with a seam every second", looped(file))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        room = Room(scratch)
        os.environ |= room.address | {"TABLETOP_DATA_DIR": scratch}
        try:
            main(Path(scratch))
        finally:
            room.close()
