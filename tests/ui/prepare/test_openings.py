"""Words to read aloud and the epilogue: written, rehearsed and printed."""

import pytest
from msgspec.structs import replace

from tabletop.export import handouts
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.pictures import Picture
from tabletop.secrecy.night import redacted
from tabletop.storage.shelf.documents import shelf
from tabletop.ui.prepare.rehearsal import rehearsed_night

BUNDLED = [found.document for found in shelf("scenario")]
EMPTY = Document("tabletop-prep", 3, "scenario", "")


def on_the_wall(gm):
    return rehearsed_night(gm.edits.document, gm.edits.at)


def test_the_opening_is_previewed_while_the_cursor_is_in_it(gm, qtbot):
    gm.new_scene("Fire")
    gm.focus("Read aloud")
    gm.type("Smoke.")
    assert (on_the_wall(gm).challenge.read, on_the_wall(gm).challenge.framed) == ("Smoke.", True)
    for control, framed in (("Add cards", False), ("Picture", True), ("Scene title", False), ("Read aloud", True)):
        gm.focus(control)
        assert on_the_wall(gm).challenge.framed == framed
    gm.press("Ctrl+D")
    qtbot.waitUntil(lambda: gm.edits.at == ("scenes", 1, "read"))


@pytest.mark.parametrize("game", ["crisis", "escape", "mixed"])
def test_every_game_has_an_ending_to_write_and_see(gm, game):
    gm.press("Ctrl+N")
    gm.click(f"Game: {game.title()}")
    rail = gm.window.outline.rail
    rail.picked.emit(next(row.id for row in rail.entries.rows if row.title == "The ending"))
    gm.press("Ctrl+3")
    gm.type("Dawn.")
    assert redacted(on_the_wall(gm)).scenario.epilogue == "Dawn."


@pytest.mark.parametrize("document", BUNDLED, ids=lambda document: document.title)
def test_every_bundled_picture_and_opening_is_rehearsed(document):
    for number, scene in enumerate(document.scenes):
        opened = rehearsed_night(document, ("scenes", number, "picture")).challenge
        assert (opened.framed, opened.read, opened.picture) == (True, scene.read, scene.picture)
    for number, picture in enumerate(document.pictures):
        assert rehearsed_night(document, ("pictures", number, "name")).spotlight.handout.picture == picture.hash
    for key in ("way_out_picture", "ending_picture", "epilogue"):
        assert getattr(redacted(rehearsed_night(document, (key,))).scenario, key) == getattr(document, key)


@pytest.mark.parametrize("name", ["Map", "", " "])
def test_a_picture_is_rehearsed_whatever_it_is_called(name):
    document = replace(EMPTY, pictures=(Picture(name, "a" * 32), Picture(name, "b" * 32)))
    assert rehearsed_night(document, ("pictures", 1)).spotlight.handout.picture == "b" * 32


def test_only_the_gms_printed_notes_hold_the_words_to_read_aloud_and_the_epilogue():
    talk = replace(EMPTY, scenes=(PreparedScene("Talk", read="Smoke rises."),), epilogue="Dawn <b>breaks")
    for scenario in (talk, replace(BUNDLED[0], scenes=(*BUNDLED[0].scenes, *talk.scenes), epilogue=talk.epilogue)):
        for gm in (True, False):
            printed = repr(handouts.brief(scenario) if gm else handouts.cards(scenario, hidden=True))
            assert ("Smoke rises." in printed, "Dawn &lt;b&gt;breaks" in printed) == (gm, gm)
