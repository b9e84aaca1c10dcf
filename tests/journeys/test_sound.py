"""The app's real output, recorded while real keys are pressed."""

import tempfile

import numpy as np
import pytest

from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import VERSION, Document
from tabletop.rules.commands import New
from tabletop.session.session import Session
from tabletop.sound.samples import RATE
from tabletop.storage.nights.sessions import write_session
from tabletop.storage.sounds import take_sound
from tests.journeys.challenge import need
from tests.journeys.room import Room
from tests.sounds import strengths, tone

LOW, HIGH = 440, 1000
FULL = 0.4 * 0.7**2  # the tones, at the first volume


@pytest.fixture
def room(desktop):
    need("pulseaudio", "parec")
    with tempfile.TemporaryDirectory() as folder:
        room = Room(folder)
        room.record()
        desktop.env |= room.address
        yield room
        room.close()


def test_a_recording_shows_the_crossfade_and_the_mute_and_play_outlives_the_device(desktop, room, tmp_path):
    def hear(hertz):
        def is_steady():
            lately = room.heard[-RATE // 4 :]
            if len(lately) < RATE // 4:
                return False
            return strengths(lately, hertz).min() > 0.98 * FULL if hertz else not lately.any()

        desktop.until(is_steady, f"{hertz} Hz" if hertz else "silence")
        return len(room.heard)

    low, high = (take_sound(tone(tmp_path / f"{hertz}.wav", hertz)) for hertz in (LOW, HIGH))
    scenario = Document("tabletop-prep", VERSION, "scenario", "Sea", scenes=(PreparedScene(sound=high),), sound=low)
    write_session(tmp_path / "night.json", Session.begin(New("crisis", ("Mara",), scenario=scenario)).history)
    desktop.start("open", tmp_path / "night.json")
    hear(None)
    assert not room.heard.any()

    desktop.keys("F10")
    start = hear(LOW)
    desktop.keys("Return")
    stop = hear(HIGH)
    fade = room.heard[start:stop]
    old, new = strengths(fade, LOW), strengths(fade, HIGH)
    both = (old > 0.2 * FULL) & (new > 0.2 * FULL)
    assert both.sum() / 20 == pytest.approx(1.5, abs=0.4)  # seconds
    assert np.median(np.hypot(old, new)[both]) == pytest.approx(FULL, rel=0.03)
    assert old[both][0] > new[both][0] and old[both][-1] < new[both][-1]

    for key in ("F10", "F9"):
        desktop.keys(key)
        hear(None)
        desktop.keys(key)
        hear(HIGH)

    room.close()
    desktop.enter("Pim lies")
    desktop.until(lambda: "Pim lies" in (tmp_path / "night.json").read_text(), "the note")
    desktop.keys("ctrl+q")
    assert desktop.app.wait(30) == 0
