import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.audience.public import SheetView
from tabletop.faces import PARTS, variants
from tabletop.prep.dealt_faces import dealt_face
from tabletop.ui.faces import Sitter, mood_of, paint_bust, paint_medallion, portraits
from tabletop.ui.faces.moods import EXPRESSIONS

pytestmark = pytest.mark.usefixtures("qapp")


def painted(paint, sitter, side=120):
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()), sitter)
    return image


def without_colour(image):
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())


def photograph():
    image = QImage(200, 300, QImage.Format.Format_RGB32)
    image.fill(QColor("#20c040"))
    return image


@pytest.mark.parametrize("part", PARTS)
def test_every_word_is_drawn_differently(part):
    pictures = {without_colour(painted(paint_bust, Sitter(code, "sky"), 200)) for code in variants("young", part)}
    assert len(pictures) == len(PARTS[part])


@pytest.mark.parametrize("paint", [paint_bust, paint_medallion])
def test_every_mood_shows_without_colour_even_when_small(paint):
    pictures = {without_colour(painted(paint, Sitter("old beard", "sky", mood), 40)) for mood in EXPRESSIONS}
    assert len(pictures) == len(EXPRESSIONS)


@pytest.mark.parametrize("paint", [paint_bust, paint_medallion])
def test_a_picture_takes_the_faces_place_and_has_moods(paint):
    picture = photograph()
    assert painted(paint, Sitter("old", "sky", picture=picture)).pixelColor(60, 55) == QColor("#20c040")
    moods = ("calm", "strain", "dread", "triumph", "dead")
    assert len({without_colour(painted(paint, Sitter("old", "sky", mood, picture))) for mood in moods}) == len(moods)


def test_no_part_is_cut_off_by_the_top_or_the_sides_of_a_bust():
    for part in ("hair", "hat", "clothes", "form"):
        for code in variants("broad", part):
            image = portraits.bust_image(Sitter(code, "sky"), 170)
            edge = [(x, 0) for x in range(image.width())]
            edge += [(x, y) for x in (0, image.width() - 1) for y in range(image.height())]
            assert max(image.pixelColor(x, y).alpha() for x, y in edge) < 60, code


def test_a_face_is_drawn_once_and_the_kept_ones_stay_within_a_limit(monkeypatch):
    drawn = []
    draw = portraits.draw_bust
    monkeypatch.setattr(portraits, "draw_bust", lambda *args: drawn.append(draw(*args)))
    for side in (301, 302, 301):
        painted(paint_bust, Sitter("child eyepatch rose", "lime"), side)
    assert len(drawn) == 1
    for number in range(12):
        painted(paint_bust, Sitter(dealt_face(number), "lime"), 900)
    assert portraits.MOST_BYTES / 2 < portraits.kept_bytes() <= portraits.MOST_BYTES


def test_a_sheet_shows_its_stress_in_its_face():
    moods = [mood_of(SheetView(1, "Mara", stress=stress, full_stress=3)) for stress in (None, 3, 2, 1)]
    assert moods == ["calm", "calm", "strain", "dread"]
    assert mood_of(SheetView(1, "Mara", stress=0, full_stress=3, fallen="Dead")) == "ghost"
