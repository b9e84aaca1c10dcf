"""The computer's own output, whose thread asks a mixer for frames."""

import atexit
from collections.abc import Generator

import miniaudio

from tabletop.sound.mixer import Mixer
from tabletop.sound.samples import RATE

# Three periods are queued: enough to outlast a busy moment of the interface, and few enough for a prompt mute.
_PERIOD_MS = 70
_PERIODS = 3
_REAL = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]


class Device:
    def __init__(self, output: miniaudio.PlaybackDevice) -> None:
        self._output = output
        atexit.register(self.close)  # its thread must not call on a Python that is shutting down

    def close(self) -> None:
        atexit.unregister(self.close)
        self._output.close()


def open_device(mixer: Mixer) -> Device | None:
    """Starts the default output. None if there is none."""
    frames = _frames(mixer)
    next(frames)
    try:
        output = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            callback_periods=_PERIODS,
            backends=_REAL,
            app_name="Tabletop",
        )
        output.start(frames)
    except miniaudio.MiniaudioError:
        return None
    return Device(output)


def _frames(mixer: Mixer) -> Generator[bytes, int, None]:
    wanted = yield b""
    while True:
        wanted = yield mixer.render(wanted).tobytes() if wanted else b""
