"""The GM's chronicle keeps the GM's own Markdown, wherever it was written."""

import pytest
from markdown_it import MarkdownIt

from tabletop import Game
from tabletop.cli import main

NOTES = (
    "**Bold** and [[a link]]\n\n| d4 | Who |\n|---|---|\n| 1 | A nun |\n\n- One\n  - Two\n\n```\nAC 15 *\n\nHP 9\n```"
)
SCENARIO = {"format": "tabletop-prep", "version": 2, "kind": "scenario", "title": "Heist"}
PLACES = {
    "scenario": [{"do": "brief", "notes": NOTES}],
    "scene": [{"do": "prepare", "scene": {"title": "The door", "notes": NOTES}}, {"do": "scene", "prepared": 1}],
    "entry": [{"do": "entry", "name": "Bruno", "notes": NOTES, "known": True}],
}


def rendered(text):
    return MarkdownIt("commonmark").enable("table").render(text)


@pytest.fixture
def chronicle(tmp_path):
    def write(lines, *flags):
        game = Game()
        for line in [{"do": "new", "game": "crisis", "characters": ["Mara"], "scenario": SCENARIO}, *lines]:
            game.do(line)
        game.save(tmp_path / "night.json")
        assert main(["recap", str(tmp_path / "night.json"), "--out", str(tmp_path / "story.md"), *flags]) == 0
        return rendered((tmp_path / "story.md").read_text(encoding="utf-8"))

    return write


@pytest.mark.parametrize("place", PLACES)
def test_notes_read_as_they_do_on_their_own_and_only_for_the_gm(place, chronicle):
    assert rendered(NOTES) in chronicle(PLACES[place], "--gm")
    assert "nun" not in chronicle(PLACES[place])


@pytest.mark.parametrize("then", [[], [{"do": "next_night"}]], ids=["tonight", "carried on"])
def test_so_does_a_secret_note(then, chronicle):
    note = {"do": "note", "text": "The **nun** lies", "secret": True}
    assert "The <strong>nun</strong> lies" in chronicle([note, *then], "--gm")


def test_a_fence_that_is_left_open_ends_with_its_notes(chronicle):
    lines = [{"do": "brief", "notes": "```\nAC 15"}, {"do": "note", "text": "Night *falls*"}]
    assert "<p>Night *falls*</p>" in chronicle(lines, "--gm")
