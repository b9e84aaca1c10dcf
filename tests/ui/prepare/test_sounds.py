from tabletop.storage.sounds import sound_file
from tests.sounds import tone
from tests.ui.prepare.test_pictures import drop


def pick(gm, words, control="Sound"):
    menu = gm.control(control).menu()
    menu.aboutToShow.emit()
    next(choice for choice in menu.actions() if choice.text() == words).trigger()


def test_a_scene_takes_a_bed_or_a_dropped_file_which_the_scenario_can_use_too(gm, tmp_path):
    gm.new_scene("- Fire")
    scene = gm.edits.page
    pick(gm, "Wind")
    assert gm.edits.get(scene).sound == "wind"
    drop(gm, tone(tmp_path / "Creaking.wav"))
    gm.edits.settle()
    assert gm.control("Sound").text().strip() == gm.edits.get(scene).sound.name == "Creaking"
    gm.edits.go(())
    pick(gm, "Creaking")
    assert gm.edits.document.sound == gm.edits.get(scene).sound
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert (gm.edits.document.sound, gm.edits.get(scene).sound) == (None, "wind")


def test_more_sounds_are_added_and_removed(gm, tmp_path):
    gm.press("Ctrl+N")
    for name in ("Battle", "Victory", "Battle"):
        gm.control("More sounds").parent().take(tone(tmp_path / f"{name}.wav"))
    gm.edits.settle()
    assert gm.control("More sounds").text().strip() == "2 sounds"
    pick(gm, "Remove Battle", "More sounds")
    assert [sound.name for sound in gm.edits.document.sounds] == ["Victory"]


def test_a_damaged_file_and_a_missing_one_are_told_of(gm, tmp_path):
    gm.new_scene("- Fire")
    (tmp_path / "bad.ogg").write_text("No")
    drop(gm, tmp_path / "bad.ogg")
    gm.edits.settle()
    assert "bad.ogg: It is damaged" in gm.told
    drop(gm, tone(tmp_path / "Creaking.wav"))
    gm.edits.settle()
    sound_file(gm.edits.get(gm.edits.page).sound.hash).unlink()
    gm.edits._in_store.clear()
    assert [problem.text for problem in gm.edits.problems()] == ["This sound’s file is missing."]
