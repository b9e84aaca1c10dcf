"""What would be heard, measured with no device."""

from itertools import repeat

import numpy as np
import pytest

from tabletop.prep.sounds import BEDS
from tabletop.sound.beds import bed
from tabletop.sound.cues import make_cues
from tabletop.sound.files import looped
from tabletop.sound.mixer import Mixer
from tabletop.sound.samples import RATE
from tests.sounds import FILES, heard, levels, loudness, sine, strengths, tone, write_wav

STEEPEST = 0.4 * 2 * np.pi * 440 / RATE  # the tone's own step from one sample to the next


def stereo(samples):
    return np.column_stack([samples, samples]).astype(np.float32)


def playing(loop):
    """Past its fade."""
    mixer = Mixer()
    mixer.gain = 1.0
    mixer.play(loop)
    heard(mixer, 2.05)
    return mixer


def test_the_meter_reads_the_standards_own_tone():
    assert loudness(stereo(sine(997, 2, level=10 ** (-23 / 20)))) == pytest.approx(-23, abs=0.05)


@pytest.mark.parametrize("name", BEDS)
def test_a_bed_is_as_loud_as_the_others_and_has_no_seam(name):
    samples = bed(name)
    assert loudness(samples) == pytest.approx(-23, abs=0.5)
    assert np.abs(samples).max() <= 0.7
    for channel in samples.T:
        bends = np.abs(np.diff(np.concatenate([channel[-2:], channel]), 2))
        assert bends[:2].max() < np.quantile(bends, 0.999)
        level = levels(channel, RATE // 4)
        last = levels(channel[-(RATE // 4) :], RATE // 4)[0]
        assert abs(np.log(level[0] / last)) < np.abs(np.diff(np.log(level))).max()


@pytest.mark.parametrize("name", ["dice", "death", "clock"])
def test_a_cue_stands_a_little_above_a_bed_and_begins_and_ends_in_silence(name):
    samples = make_cues()[name]
    assert -22 < loudness(samples[: 4 * RATE // 10]) < -15
    assert len(samples) <= 4 * RATE and np.abs(samples[[0, -1]]).max() < 0.001


@pytest.mark.parametrize("kind", ["wav", "flac", "ogg", "mp3"])
def test_a_file_that_ends_in_mid_wave_loops_with_no_click_and_no_gap(kind, tmp_path):
    file = write_wav(tmp_path / "tone.wav", sine(440, 1.013)) if kind == "wav" else FILES / f"tone.{kind}"
    samples = heard(playing(looped(file)), 4)
    level = levels(samples, 401)  # four waves
    assert np.abs(np.diff(samples)).max() < 1.2 * STEEPEST
    assert level.min() > 0.9 * np.median(level) > 0.2 and level.max() < 1.1 * np.median(level)


def test_a_loop_that_was_made_to_meet_keeps_every_sample(tmp_path):
    beat = sine(440) * np.tile(np.linspace(1, 0, RATE // 2) ** 4, 2)
    beat = np.roll(beat, 1000)
    chunks = looped(write_wav(tmp_path / "beat.wav", beat))
    samples = np.concatenate([next(chunks) for _ in range(12)])[: 3 * RATE, 0]
    assert samples == pytest.approx(np.tile(beat, 3), abs=0.0001)


@pytest.mark.parametrize("frames", [1, 300, 16_384, 16_385])
def test_a_file_of_any_length_goes_on(frames, tmp_path):
    assert heard(playing(looped(write_wav(tmp_path / "short.wav", np.full(frames, 0.25)))), 1) == pytest.approx(
        0.25, abs=0.01
    )


def test_one_loop_gives_way_to_the_next_over_two_seconds_at_a_steady_power():
    mixer = playing(repeat(stereo(sine(440))))
    mixer.play(repeat(stereo(sine(1000))))
    samples = heard(mixer, 2.5)
    old, new = strengths(samples, 440), strengths(samples, 1000)
    assert np.all(np.diff(old[:40]) < 0) and np.all(np.diff(new[:40]) > 0)
    assert np.hypot(old, new) == pytest.approx(0.4, abs=0.005)
    assert old[40:].max() < 0.001


def test_a_change_in_mid_fade_makes_no_click():
    mixer = playing(repeat(stereo(sine(440))))
    samples = []
    for loop in (repeat(stereo(sine(200))), repeat(stereo(sine(300))), None):
        mixer.play(loop)
        samples.append(heard(mixer, 0.35))
    samples = np.concatenate([*samples, heard(mixer, 2)])
    assert np.abs(np.diff(samples)).max() < 1.3 * STEEPEST and not samples[-2205:].any()


def test_a_mute_takes_a_twentieth_of_a_second_and_what_came_meanwhile_is_not_heard_later():
    mixer = playing(repeat(stereo(sine(440))))
    mixer.gain = 0.0
    samples = heard(mixer, 0.5)
    assert np.abs(np.diff(samples)).max() < 1.1 * STEEPEST and samples[:2000].any() and not samples[2205:].any()
    mixer.play(None)
    mixer.cue(stereo(sine(1000)))
    heard(mixer, 0.1)
    mixer.gain = 1.0
    assert not heard(mixer, 0.5).any()


def test_a_cue_sounds_once_over_the_loop_and_nothing_passes_full_scale():
    mixer = playing(repeat(stereo(sine(440))))
    mixer.cue(stereo(sine(1000, 0.5, level=0.9)))
    samples = heard(mixer, 1)
    assert strengths(samples, 1000)[:10].min() > 0.7 and strengths(samples, 1000)[10:].max() < 0.001
    assert np.abs(samples).max() == 1


def test_a_file_that_is_spoiled_while_it_plays_ends_in_silence(tmp_path):
    mixer = playing(looped(file := tone(tmp_path / "tone.wav")))
    file.write_bytes(b"spoiled")
    assert not heard(mixer, 3)[-RATE:].any() and mixer.has_failed
