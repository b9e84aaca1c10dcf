import re

import pytest

from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.shelf.documents import read_document


@pytest.mark.parametrize("file", sorted((resources_dir() / "scenarios").glob("*.json")), ids=lambda file: file.stem)
def test_a_bundled_world_is_secret_beyond_its_premise_and_named_as_its_scenes_name_it(file):
    document = read_document(file)
    texts = [f"{scene.title} {scene.read} {scene.notes}" for scene in document.scenes]
    told = " ".join([*texts, *(card.text for scene in document.scenes for card in scene.cards)])
    assert 6 <= len(document.world) <= 10
    assert [entry.name for entry in document.world if not re.search(rf"(?i)\b{re.escape(entry.name)}\b", told)] == []
    assert all(entry.text and entry.notes for entry in document.world)
    assert [entry.name for entry in document.world if entry.known and entry.name not in document.premise] == []
    assert {entry.picture for entry in document.world} <= {"", *(picture.hash for picture in document.pictures)}
