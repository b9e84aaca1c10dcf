import pytest
from PySide6.QtGui import QColor, QImage

from tabletop.limits import MAX_ENTRIES
from tabletop.prep.world import Entry
from tabletop.ui.faces.chooser import FaceChooser
from tabletop.ui.prepare.rehearsal import rehearse
from tests.ui.prepare.test_importer import drop


@pytest.fixture
def world(gm):
    gm.press("Ctrl+N")
    gm.edits.go(("world",))
    gm.press("Ctrl+3")
    gm.enter("Bruno", "Place: The mail van", "clue: Seal", "Ott: the elder")
    return gm


def test_an_entry_is_one_line_and_each_change_can_be_undone(world):
    added = (Entry("Bruno"), Entry("The mail van", "place"), Entry("Seal", "clue"), Entry("Ott", notes="the elder"))
    assert world.edits.document.world == added
    world.edits.go(("world", 0))
    for name, text in (("Status", "dead"), ("For the players", "An attendant"), ("Only you see this", "A spy")):
        world.focus(name)
        world.type(text)
    world.focus("People, places and clues")
    world.press("Right", "Space")
    assert world.window.save()
    assert world.on_disk()[0].world[0] == Entry("Bruno", "person", "An attendant", "A spy", "dead", known=True)
    world.press(*["Ctrl+Z"] * 5)
    assert world.edits.document.world == added[:3]


def test_the_wall_previews_the_chosen_entry_without_its_notes(world):
    world.edits.change("it", ("world", 1), Entry("bruno", "place", "Cold as a well", "A body"))
    board = repr(rehearse(world.edits.document, world.edits.at))
    assert "Cold as a well" in board and "A body" not in board
    assert [(one.at, one.text) for one in world.edits.problems()] == [
        (("world", 1), "This entry needs a name of its own.")
    ]


def test_a_dropped_picture_goes_to_the_chosen_entry_and_leaves_with_the_list(world, tmp_path):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    image.save(str(tmp_path / "face.png"))
    drop(world.window, tmp_path / "face.png")
    world.edits.settle()
    assert world.edits.document.world[3].picture == world.edits.document.pictures[0].hash
    world.window.pictures.clear(("pictures", 0))
    assert world.edits.document.world[3].picture == ""


def test_too_many_entries_are_refused_and_kept_in_the_line(world):
    world.paste("\n".join(f"Guard {number}" for number in range(MAX_ENTRIES)))
    assert f"{MAX_ENTRIES + 4} entries" in world.told and world.edits.refused
    world.control("Add people, places and clues").clear()


def test_a_person_is_given_a_face_and_a_place_is_offered_none(world):
    world.edits.go(("world", 0))
    control = world.control("Face")
    control.click()
    chooser = control.findChild(FaceChooser)
    face = chooser.face
    chooser.keep.click()
    assert face and world.edits.document.world[0].face == face
    world.edits.go(("world", 1))
    assert not control.isVisible()
    world.window.activateWindow()
    world.press("Ctrl+Z")
    assert world.edits.document.world[0].face == ""
