import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QPushButton, QWidget

from tabletop.prep.address import picture_uses
from tabletop.prep.pictures import Picture
from tabletop.storage.pictures import general_pictures, picture_file
from tabletop.ui.kit import pictures as loading
from tabletop.ui.kit import theme
from tabletop.ui.pictures import intake
from tabletop.ui.prepare.picture_input import Chooser


def image(colour):
    made = QImage(640, 360, QImage.Format.Format_RGB32)
    made.fill(QColor(colour))
    return made


@pytest.fixture
def photo(tmp_path):
    def make(name, colour="red"):
        path = tmp_path / colour / name
        path.parent.mkdir(exist_ok=True)
        image(colour).save(str(path), "png")
        return path

    return make


@pytest.fixture
def held(monkeypatch):
    """Keeps pictures on their way in until it is set."""
    go_on, take = threading.Event(), intake.take_picture
    monkeypatch.setattr(intake, "take_picture", lambda source: go_on.wait(20) and take(source))
    yield go_on
    go_on.set()


@pytest.fixture(autouse=True)
def empty_clipboard(qapp):
    yield
    QApplication.clipboard().clear()


def drop(gm, *paths, on=None, wait=True):
    data, spot = QMimeData(), on.mapTo(gm.window, on.rect().center()) if on else QPoint(5, 5)
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(gm.window.windowHandle(), QDragEnterEvent(QPointF(spot), *how))
    QApplication.sendEvent(gm.window.windowHandle(), QDropEvent(QPointF(spot), *how))
    if wait:
        gm.window.pictures.jobs.finish()


def names(gm):
    return [picture.name for picture in gm.edits.document.pictures]


def colour_of(control):
    return control.grab().toImage().pixelColor(12, 12).name()


@pytest.mark.parametrize(
    "at",
    [("picture",), ("way_out_picture",), ("ending_picture",), ("scenes", 1, "picture"), ("characters", 1, "portrait")],
)
def test_a_dropped_picture_goes_to_the_open_page_shows_and_is_cleared_and_undone(gm, qtbot, photo, at):
    gm.open("Amnesty Day", *at)
    before, control = gm.edits.document, gm.control("Portrait" if "portrait" in at else "Picture")
    drop(gm, photo("The  old map.PNG"))
    assert gm.edits.document.title == "Amnesty Day (my copy)"
    assert gm.edits.document.pictures == (*before.pictures, Picture("The old map", gm.edits.get(at)))
    qtbot.waitUntil(lambda: colour_of(control) == "#ff0000")
    control.setFocus()
    gm.press("Del")
    assert (gm.edits.get(at), names(gm)[-1]) == ("", "The old map")
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert gm.edits.document == before


def test_no_control_keeps_a_drop_from_the_window(gm, photo):
    gm.press("Ctrl+N", "Ctrl+L")
    assert not [child for child in gm.window.findChildren(QWidget) if child.acceptDrops()]
    drop(gm, photo("a.png"), photo("a.png", "blue"), photo("same.png"), on=gm.control("Segments"))
    assert (gm.edits.page, names(gm), gm.edits.undo_name) == (("pictures",), ["a", "a 2"], "adding 2 pictures")


@pytest.mark.parametrize("focus", ["Scene title", "Add cards", "Cards", "Read aloud", "The shelf"])
def test_a_pasted_picture_is_the_pages_wherever_the_cursor_is(gm, qtbot, photo, focus):
    gm.new_scene("Fire")
    before = gm.edits.document.scenes[0]
    gm.focus(focus)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(photo("gate.png"))])
    QApplication.clipboard().setMimeData(data)
    gm.press("Ctrl+V")
    qtbot.waitUntil(lambda: names(gm) == ["gate"])
    gm.press("Ctrl+S")
    [saved] = gm.on_disk()
    assert saved.scenes[0] == replace(before, picture=saved.pictures[0].hash)


def test_a_copied_image_is_pasted_but_a_spreadsheets_cells_stay_words(gm, qtbot):
    gm.new_scene()
    data = QMimeData()
    data.setImageData(image("blue"))
    data.setText("Fire\nFlood")
    QApplication.clipboard().setMimeData(data)
    gm.press("Ctrl+V", "Ctrl+S")
    assert (gm.cards, names(gm)) == (["Fire", "Flood"], [])
    QApplication.clipboard().setImage(image("blue"))
    gm.press("Ctrl+V")
    qtbot.waitUntil(lambda: names(gm) == ["Pasted picture"])


def test_the_chooser_is_worked_by_keys_and_by_mouse(gm, qtbot, photo):
    general = general_pictures()
    gm.new_scene()
    gm.press("Ctrl+P")
    chooser = gm.window.findChild(Chooser)
    assert not (chooser.none.isVisible() or chooser.paste.isEnabled())
    QTest.keyClick(chooser.gallery, Qt.Key.Key_Right)
    QTest.keyClick(chooser.gallery, Qt.Key.Key_Return)
    assert (gm.edits.document.scenes[0].picture, gm.edits.document.pictures) == (general[1].hash, (general[1],))

    def reopened():
        qtbot.waitUntil(lambda: gm.window.findChild(Chooser) is None)
        gm.click("Picture")
        QApplication.processEvents()
        return gm.window.findChild(Chooser)

    gallery = reopened().gallery
    assert [tile.picture for tile in gallery.tiles.rows] == [general[1], general[0], *general[2:]]
    QTest.mouseClick(
        gallery.viewport(), Qt.MouseButton.LeftButton, pos=gallery.visualRect(gallery.tiles.index(1)).center()
    )
    assert gm.edits.document.scenes[0].picture == general[0].hash
    reopened().none.click()
    assert (gm.edits.document.scenes[0].picture, len(names(gm))) == ("", 2)
    next(one for one in reopened().findChildren(QPushButton) if one.text() == "From a file…").click()
    dialog = gm.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(photo("gate.png")))
    dialog.reject()
    qtbot.waitUntil(lambda: names(gm)[-1] == "gate")
    assert gm.edits.document.scenes[0].picture == gm.edits.document.pictures[-1].hash


def test_the_list_renames_and_removes_a_picture_with_its_uses_in_one_step(gm, photo):
    gm.open("Amnesty Day", "pictures")
    first = gm.edits.document.pictures[0]
    gm.press("Ctrl+3", "F2")
    gm.type("Home")
    gm.focus("Pictures")
    renamed = gm.edits.document
    assert renamed.pictures[0] == Picture("Home", first.hash)
    others = {at: picture for at, picture in picture_uses(renamed).items() if picture != first.hash}
    assert others != picture_uses(renamed)
    gm.press("Del")
    assert (gm.edits.document.pictures, picture_uses(gm.edits.document)) == (renamed.pictures[1:], others)
    gm.press("Ctrl+Z")
    assert gm.edits.document == renamed
    while gm.edits.document.pictures:
        gm.click("Remove the picture")
    assert picture_uses(gm.edits.document) == {}


def test_a_missing_picture_is_a_thing_to_check_and_is_replaced_wherever_it_is_used(gm, photo):
    gm.new_scene()
    gm.window.pictures.use([Picture("Lost", "a" * 32)], ("scenes", 0, "picture"))
    gm.edits.change("it", ("picture",), "a" * 32)
    assert colour_of(gm.control("Picture")) == theme.current().panel
    [row] = gm.window.side.problems.entries.rows
    assert (row.detail, "is missing" in row.title) == ("Lost", True)
    gm.window.side.problems.picked.emit(row.id)
    gm.window.pictures.take([photo("found.png")], gm.control("Picture").at)
    gm.press("Ctrl+S")
    [picture] = gm.edits.document.pictures
    assert (picture.name, [*picture_uses(gm.edits.document).values()]) == ("Lost", [picture.hash] * 2)
    assert gm.edits.problems() == []
    picture_file(picture.hash).unlink()
    gm.edits.look_again()
    assert len(gm.edits.problems()) == 1


def test_a_file_that_is_no_picture_is_named_and_the_rest_are_kept(gm, photo, tmp_path):
    (bad := tmp_path / "letter.jpg").write_text("Dear GM")
    gm.new_scene()
    drop(gm, bad, photo("gate.png"))
    assert "letter.jpg: It is not a picture" in gm.told
    assert gm.edits.document.scenes[0].picture == gm.edits.document.pictures[0].hash
    gm.open("General tables")
    drop(gm, photo("gate.png"))
    assert (gm.told.startswith("Only a scenario"), gm.edits.item.bundled) == (True, True)


def test_keys_are_answered_while_a_picture_is_read_and_it_goes_where_it_was_dropped(gm, qtbot, photo, held):
    gm.new_scene()
    drop(gm, photo("gate.png"), wait=False)
    gm.enter("Fire")
    gm.press("Ctrl+PgDown")
    assert (names(gm), gm.edits.document.scenes[0].cards[0].text) == ([], "Fire")
    held.set()
    qtbot.waitUntil(lambda: names(gm) == ["gate"])
    assert (gm.edits.page, [*picture_uses(gm.edits.document)]) == ((), [("scenes", 0, "picture")])


@pytest.mark.parametrize("keys", [("Alt+Up",), ("Ctrl+N",), ("Ctrl+1", "Down"), ("Ctrl+W",)])
def test_a_picture_on_its_way_is_neither_lost_nor_misplaced(gm, photo, keys):
    gm.new_scene()
    gm.press("Ctrl+Return")
    gm.type("Second")
    drop(gm, photo("gate.png"), wait=False)
    gm.press(*keys)
    gm.window.save()
    assert [scene.title for one in gm.on_disk() for scene in one.scenes if scene.picture] == ["Second"]


def test_a_copy_to_pass_on_is_a_pack_that_brings_its_pictures_by_a_drop(gm, photo, tmp_path):
    gm.new_scene()
    drop(gm, photo("gate.png"))
    gm.window.menus.actions["pass on"].trigger()
    dialog = gm.window.findChild(QFileDialog)
    assert dialog.selectedFiles()[0].endswith("New scenario.tabletop")
    dialog.fileSelected.emit(str(pack := tmp_path / "copy.tabletop"))
    dialog.reject()
    mine = gm.edits.document
    gm.window.shelf.save_copy(tmp_path / "copy.json")
    assert "holds no pictures" in gm.told
    picture_file(mine.pictures[0].hash).unlink()
    gm.window.shelf.save_copy(tmp_path / "without.tabletop")
    assert "“gate” is missing" in gm.told
    gm.edits.delete_or_recover()
    gm.edits.look_again()
    drop(gm, pack)
    assert (gm.edits.document, gm.edits.problems()) == (mine, [])
    pack.write_bytes(pack.read_bytes()[:100])
    drop(gm, pack)
    assert "cut short or damaged" in gm.window.findChild(QMessageBox).text()


def test_thumbnails_are_few_and_decoded_on_another_thread(qtbot, monkeypatch):
    threads, read = [], loading.read_picture
    monkeypatch.setattr(loading, "read_picture", lambda *how: threads.append(threading.current_thread()) or read(*how))
    loader = loading.PictureLoader(picture_file, most_bytes=3 * 100 * 100 * 4)
    names = [picture.hash for picture in general_pictures()]
    for name in names:
        qtbot.waitUntil(lambda name=name: loader.thumbnail(name, 100, 100) is not None)
    assert all(loader.thumbnail(name, 100, 100) for name in names[-3:])
    assert len(threads) == len(names) and threading.main_thread() not in threads
    assert loader.thumbnail(names[-4], 100, 100) is None
