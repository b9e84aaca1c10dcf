"""Faces are chosen as the cast is made, in play and in the editor, and reach the wall and the page."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tabletop.audience.public import Choosing
from tabletop.export.handouts import night_sheets
from tabletop.faces import PARTS, read_face
from tabletop.prep.dealt_faces import unlike_faces
from tabletop.prep.sheets import PreparedCharacter
from tabletop.rules import commands as c
from tabletop.rules.nights.night import begin
from tabletop.ui.faces.chooser import FaceChooser
from tabletop.ui.paper.layout import Pages
from tests.gm import scenario, settle, sheet


def typed_cast(gm):
    gm.click(gm.laptop.home.front.games.buttons["crisis"])
    gm.keys("Enter")
    gm.enter("Noor")
    gm.enter("Gil")
    return gm.laptop.home.casting


def on_the_wall(gm):
    return [person.face for person in gm.shown.feature.cast]


def open_chooser(page, row):
    QTest.mouseClick(page.grid.lines[row].face, Qt.MouseButton.LeftButton, pos=QPoint(37, 37))
    menu = page.findChild(QMenu)
    next(action for action in menu.actions() if action.text() == "Choose a face…").trigger()
    menu.close()
    settle()
    return QApplication.activeModalWidget()


def test_a_click_deals_another_face_and_the_night_begins_with_those_on_the_wall(gm):
    page = typed_cast(gm)
    noor, gil = on_the_wall(gm)
    gm.click(page.grid.lines[0].face)
    chosen = on_the_wall(gm)
    assert chosen[0] not in ("", noor) and chosen[1] == gil
    gm.click(page.begin)
    assert [sheet["face"] for sheet in gm.state["characters"]] == chosen


def test_a_face_is_chosen_part_by_part_on_the_wall(gm):
    page = typed_cast(gm)
    noor, gil = on_the_wall(gm)
    chooser = open_chooser(page, 1)
    assert isinstance(chooser, FaceChooser) and isinstance(gm.shown.feature, Choosing)
    assert (gm.shown.feature.title, gm.shown.feature.face) == ("A face for Gil", gil)
    chooser.parts.setCurrentItem(chooser.parts.findItems("Headwear", Qt.MatchFlag.MatchExactly)[0])
    assert [read_face(code).hat for code in gm.shown.feature.offered] == [*PARTS["hat"]]
    chooser.faces.setCurrentRow(PARTS["hat"].index("helmet"))
    helmeted = gm.shown.feature.face
    chooser.keep.click()
    assert on_the_wall(gm) == [noor, helmeted]
    assert (read_face(helmeted).hat, read_face(helmeted).skin) == ("helmet", read_face(gil).skin)


def test_a_digit_tries_a_face_on_and_cancelling_brings_the_cast_back_as_it_was(gm):
    page = typed_cast(gm)
    before = on_the_wall(gm)
    chooser = open_chooser(page, 0)
    for digit, row in (("4", 3), ("1", 0), ("0", 9)):
        QTest.keyClicks(chooser.faces, digit)
        assert gm.shown.feature.face == chooser.offered[row]
    chooser.reject()
    assert on_the_wall(gm) == before


def test_ready_made_characters_are_offered_on_the_wall_until_they_are_taken(gm):
    isle = scenario("thunder-isle")
    gm.click(gm.tile(gm.laptop.home.front.adventures, isle.title))
    gm.keys("Enter")
    assert [(x.name, x.face) for x in gm.shown.feature.offered] == [(x.name, x.face) for x in isle.characters]
    gm.enter("ife")
    assert on_the_wall(gm) == [isle.characters[1].face]
    assert "Ife" not in [person.name for person in gm.shown.feature.offered]


def test_in_play_another_face_takes_two_actions(gm):
    gm.begin("crisis")
    before = [sheet["face"] for sheet in gm.state["characters"]]
    gm.spent()
    gm.click(sheet(2))
    gm.press("Another face")
    after = [sheet.face for sheet in gm.shown.sheets]
    assert gm.spent() == 2 and [was != now for was, now in zip(before, after, strict=True)] == [
        False,
        True,
        False,
        False,
    ]


def test_a_printed_sheet_has_its_face(qapp):
    def printed(face):
        night = begin(c.New("crisis", (PreparedCharacter("Mara", face=face),)))
        pages = Pages("", night_sheets(night), "A4")
        image = QImage(pages.size.toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            pages.paint(painter, 0)
        return image

    assert printed("old bun") == printed("old bun") != printed("child afro")


def test_no_two_whole_faces_on_offer_have_the_same_outline():
    faces = [read_face(code) for code in unlike_faces("bald", 10)]
    assert faces[0].hair == "bald" and len({x.hair if x.hat == "bareheaded" else x.hat for x in faces}) == 10
