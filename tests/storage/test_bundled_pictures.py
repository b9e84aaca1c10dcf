import pytest

from tabletop.limits import MAX_STORED_PIXELS
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.picture_headers import sides_of
from tabletop.storage.pictures import hash_of, picture_file, pictures_named
from tabletop.storage.shelf.documents import shelf

FILES = sorted((resources_dir() / "pictures").iterdir())
SCENARIOS = [found.document for found in shelf("scenario") if found.bundled]


def test_each_file_is_named_by_its_true_hash_and_can_be_packed():
    for file in FILES:
        width, height = sides_of(file.read_bytes())
        assert file.name.split(".")[1:] == [hash_of(file.read_bytes()), "jpg"] and width * height <= MAX_STORED_PIXELS


def test_they_are_under_six_megabytes_in_all():
    assert 0 < sum(file.stat().st_size for file in FILES) < 6_000_000


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.title)
def test_a_scenario_has_its_backdrops_its_words_to_read_and_an_epilogue(scenario):
    assert all(picture_file(name) in FILES for name in pictures_named(scenario))
    backdrops = {scenario.picture, scenario.ending_picture, *(scene.picture for scene in scenario.scenes)}
    assert len(backdrops) >= 4 and "" not in backdrops
    assert scenario.epilogue and all(scene.read for scene in scenario.scenes)
