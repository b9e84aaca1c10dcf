"""Which loop a night plays, which cue a step earns, and that neither tells a secret."""

import pytest

from tabletop.audience.cues import cue_between
from tabletop.audience.report import report
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import VERSION, Document
from tabletop.prep.sounds import Sound
from tabletop.rules import commands as c
from tabletop.secrecy.night import playable, redacted
from tests.rules.book import Play, crisis, escape

CRYPT = Sound("The vampire wakes", "a" * 32)
SCENES = (
    PreparedScene("Crypt", sound=CRYPT),
    PreparedScene("Deeper", continues=True),
    PreparedScene("Road"),
    PreparedScene("Chapel", sound="silence"),
)


def voyage(sound="sea", scenes=SCENES):
    scenario = Document("tabletop-prep", VERSION, "scenario", "Voyage", scenes=scenes, sound=sound)
    return Play(c.New("crisis", ("Mara",), seed=1, scenario=scenario))


def playing(night):
    return report(night.state)["sound"]


@pytest.mark.parametrize(("own", "name"), [("sea", "Sea"), (None, None)])
def test_a_scene_plays_its_own_loop_or_else_the_scenarios(own, name):
    night = voyage(own)
    assert playing(night) == name
    opened = [playing(night.scene(prepared=number).close()) for number in (1, 2, 3, 4, 3)]
    assert opened == [CRYPT.name, CRYPT.name, name, None, name]


def test_the_gms_own_choice_plays_on_until_a_scene_has_a_loop_and_undo_brings_it_back():
    night = voyage().sound(name="fire").scene(prepared=3).close().scene().close()
    assert playing(night) == "Fire"
    assert playing(night.scene(prepared=1)) == CRYPT.name
    assert playing(night.undo()) == "Fire"
    assert playing(night.sound()) is None


def test_a_scenes_loop_that_the_gm_chose_by_hand_plays_on_too():
    assert playing(voyage().sound(name=CRYPT.name).scene(prepared=3)) == CRYPT.name


def test_a_file_is_taken_once_and_is_then_played_by_name_also_on_the_next_night():
    night = crisis("Mara").sound("music/Rain.ogg", hash="a" * 32).sound("again.ogg", hash="a" * 32)
    assert night.state.sounds == (Sound("Rain", "a" * 32),)
    assert playing(night.sound("other/Rain.ogg", hash="b" * 32)) == "Rain 2"
    assert "Another sound is called Rain" in night.why_not.sound("x.ogg", "Rain", "c" * 32)
    assert "no sound called “Hail”" in night.why_not.sound(name="Hail")
    assert night.end().next_night().sound(name="rain 2").state.sound.hash == "b" * 32


def test_reopening_a_challenge_keeps_the_sound_that_was_chosen_since():
    night = crisis("Mara").scene(risks=("Fire",)).roll(5).resolve().sound(name="Wind").reopen()
    assert playing(night) == "Wind"


def test_nights_that_differ_only_in_their_sounds_are_the_same_to_the_players():
    loud = voyage(scenes=SCENES[:1]).scene(prepared=1).sound("Traitor.ogg", hash="b" * 32).state
    quiet = voyage(None, (PreparedScene("Crypt"),)).scene(prepared=1).state
    assert redacted(loud) == redacted(quiet) and playable(loud) == playable(quiet)
    assert "sound" not in report(loud, public=True)


def cue_of(night, step, real_dice=False):
    before = night.state
    step(night)
    return cue_between(before, night.state, real_dice)


def test_the_apps_dice_rattle_and_real_ones_need_no_help():
    assert cue_of(crisis("Mara").scene(risks=("Fire",)), lambda night: night.roll()) == "dice"
    assert cue_of(crisis("Mara").scene(risks=("Fire",)), lambda night: night.roll(4)) is None
    assert cue_of(crisis("Mara").scene(risks=("Fire",)), lambda night: night.roll(), real_dice=True) is None
    assert cue_of(crisis("Mara").scene(risks=("Fire",)).roll(), lambda night: night.place(1, 1)) is None


def test_a_death_tolls_once():
    night = escape("Mara", "Ife", "Wren")
    assert cue_of(night, lambda night: night.with_dead("Ife")) == "death"
    assert cue_of(night, lambda night: night.note("She is gone")) is None


@pytest.mark.parametrize(("hidden", "cue"), [(False, "clock"), (True, None)])
def test_a_full_clock_chimes_unless_it_is_hidden(hidden, cue):
    night = crisis("Mara").clock("Doom", size=2, hidden=hidden)
    assert [cue_of(night, lambda night: night.tick("Doom")) for _ in range(2)] == [None, cue]
