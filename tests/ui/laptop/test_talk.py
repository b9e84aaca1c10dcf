"""A scene of talk is played from the stage."""

import pytest
from PySide6.QtCore import QPoint

from tabletop.audience.mentions import mentions
from tabletop.prep.world import Entry
from tabletop.rules import commands as c
from tabletop.ui.pictures.intake import take_picture
from tests.pictures import chart

NOTES = """Senna speaks first. Let Hesper shout.

> Leave by dawn. %%ZZ a bluff%%

Picture: Harbour

> [!secret]
> ZZ She signed the lease.
"""


@pytest.fixture
def loft(gm):
    gm.begin("crisis").do(
        c.TakePicture(name="Harbour", hash=take_picture(chart())),
        c.SetEntry("Elder Senna", notes="**Wants** Pim home."),
        c.SetEntry("Hesper Vane", notes="Lost a boat."),
        c.SetClock("Dawn"),
        c.Give(None, asset="Old chart"),
        c.Scene(title="The net loft", read="A stick knocks twice.", notes=NOTES, framed=True),
    )
    return gm


def click_link(gm, page, href):
    points = (QPoint(x, y) for y in range(0, page.viewport().height(), 8) for x in range(0, page.width(), 12))
    gm.click(page.viewport().mapTo(gm.window, next(point for point in points if page.anchorAt(point) == href)))


def words_on_the_wall(gm):
    return repr([each.details for each in gm.wall.board_scene.layout.fixtures])


def test_a_letter_and_a_picture_are_each_shown_by_one_click(loft):
    gm, page = loft, loft.stage.talk.page
    assert gm.stage.currentWidget() is gm.stage.talk and "A stick knocks twice." in page.toPlainText()
    assert page.toHtml().count('href="show:') == 1
    click_link(gm, page, "show:0:0")
    assert gm.shown.feature.text == "Leave by dawn." and gm.stage.currentWidget() is gm.stage.talk
    click_link(gm, page, "wall:0:0")
    assert gm.stage.currentWidget() is gm.stage.map and gm.spent() == 2
    assert gm.keys("Enter").stage.currentWidget() is gm.stage.talk


def test_a_first_name_brings_its_person_beside_the_page(loft):
    talk = loft.stage.talk
    assert talk.person.entry.name == "Elder Senna" and "Wants Pim home." in talk.person.notes.toPlainText()
    click_link(loft, talk.page, "name:0:1")
    assert "Lost a boat." in talk.person.notes.toPlainText() and "Hesper" not in repr(loft.shown)


def test_one_click_keeps_a_quick_name_with_its_face_and_want(loft):
    talk = loft.stage.talk
    who = talk.quick.stranger
    loft.click(talk.quick)
    entry = loft.night.entry(who.name)
    assert who.want in entry.notes and entry.face and talk.person.entry == entry and talk.quick.stranger != who


def test_those_who_appeared_are_offered_as_known(loft):
    loft.keys("Enter").console.side.tabs.setCurrentIndex(0)
    page = loft.console.side.notes.page
    page.turn_to("Met them?")
    page.verticalScrollBar().setValue(page.verticalScrollBar().maximum())
    click_link(loft, page, "met:0:1")
    assert loft.column("world", "known") == [False, True]


def test_find_gives_a_persons_notes_and_finds_pictures(loft):
    search = loft.console.finding.search
    assert "Lost a boat." in search("hesper").choices[0].detail
    assert search("harbour").choices[0].picture == loft.night.pictures[0].hash
    loft.keys("Ctrl+F").enter("harbour")
    assert loft.keys("Enter").night.spotlight.handout.picture


@pytest.mark.parametrize("shown", [c.Show(), c.Show(text="Leave by dawn."), c.Show(entry="Elder Senna")])
def test_the_wall_keeps_the_clocks_and_what_is_carried(loft, shown):
    loft.do(shown)
    assert "Dawn" in words_on_the_wall(loft) and "Old chart" in words_on_the_wall(loft)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Will will go, and Turner's dog", [("Will", 0), ("Turner", 0)]),
        ("Vane, or ada vane, or Bo", [("ada vane", 1), ("Bo", 2)]),
        ("the Net Loft; a loft; Willow", [("Net Loft", 3)]),
        ("彼は田中です", [("田中", 4)]),
    ],
)
def test_which_words_are_names(text, named):
    world = Entry("Will Turner"), Entry("Ada Vane"), Entry("Bo Vane"), Entry("The net loft", "place"), Entry("田中")
    assert [(text[start:end], at) for start, end, at in mentions(world, text)] == named
