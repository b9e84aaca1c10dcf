"""Files that were once written must always open whole."""

import json
import random
from pathlib import Path

import pytest

from tabletop.storage.formats.session import VERSION
from tabletop.storage.nights.sessions import read_session
from tests.saves.make import whole_report
from tests.storage.mutation import show_everything

SAVES = sorted((Path(__file__).parents[1] / "saves").glob("v*/*.json"))


def narrowed(now, then):
    """Today's report may hold more keys than the stored one."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: narrowed(now[key], then[key]) for key in then}
    if isinstance(then, list) and isinstance(now, list):
        return [narrowed(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_every_version_has_a_night_of_each_game():
    due = {(f"v{version + 1}", game) for version in range(VERSION) for game in ("escape", "crisis", "mixed")}
    assert {(path.parent.name, path.stem) for path in SAVES} >= due


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_old_night_opens_whole(path):
    session, stored = read_session(path), json.loads(path.with_suffix(".report").read_bytes())
    assert narrowed(whole_report(session), stored) == stored
    show_everything(random.Random(0), session)
