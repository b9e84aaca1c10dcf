"""Pictures, words, lessons and openings, from the GM's keys to the wall's pixels."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from tabletop.audience.public import Lesson, Opening
from tabletop.rules import commands as c
from tabletop.storage.pictures import picture_file
from tabletop.ui.pictures import intake
from tests.gm import FIVE, LEFT, NO_KEYS, scenario, settle, sheet
from tests.ui.seeing import pixels


def green():
    image = QImage(1600, 900, QImage.Format.Format_RGB32)
    image.fill(QColor(0, 220, 0))
    return image


def greenness(gm, rect=None):
    """The share of the wall that is bright green."""
    red, green_, blue = pixels(gm.at_rest().wall.grab().toImage(), rect).transpose(2, 0, 1)
    return np.mean((green_ > 180) & (red < 40) & (blue < 40))


def drop(gm, *paths):
    data, window = QMimeData(), gm.window.windowHandle()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    at = QPointF(gm.point(gm.stage.board))
    for event in (
        QDragEnterEvent(at, Qt.CopyAction, data, LEFT, NO_KEYS),
        QDropEvent(at, Qt.CopyAction, data, LEFT, NO_KEYS),
    ):
        QApplication.sendEvent(window, event)
    gm.actions += 1
    settle()


@pytest.fixture
def playing(gm, qtbot):
    gm.begin("crisis").do(c.Scene(risks=("Fire",)))
    gm.taken_in = lambda: qtbot.waitUntil(lambda: not gm.play.arrivals.waiting)
    return gm


@pytest.fixture
def photo(tmp_path):
    green().save(str(tmp_path / "The map.png"))
    return tmp_path / "The map.png"


@pytest.mark.parametrize("back", ["Esc", "Enter"])
def test_a_dropped_picture_is_shown_in_2_and_the_board_is_back_in_1(playing, photo, back):
    gm = playing
    drop(gm, photo)
    assert greenness(gm) == 0
    gm.keys("Enter")
    gm.taken_in()
    photo.unlink()
    assert gm.spent() == 2 and greenness(gm) > 0.99 and gm.state["pictures"] == ["The map"]
    gm.restart()
    assert greenness(gm) > 0.99
    gm.keys(back)
    assert np.mean(pixels(gm.wall.grab().toImage())[..., 1] > 180) < 0.5  # at once
    assert greenness(gm) == 0 and gm.shown.feature is None and not gm.state["dice"]


def test_a_pasted_picture_becomes_a_portrait_and_later_a_backdrop(playing):
    gm = playing
    QApplication.clipboard().setImage(green())
    gm.keys("Ctrl+V :Portrait 2")
    gm.taken_in()
    assert greenness(gm, gm.wall.rect_of(sheet(2))) > 0.03 and greenness(gm, gm.wall.rect_of(sheet(1))) == 0
    gm.keys("F3 :Pasted :Backdrop")
    corner = pixels(gm.at_rest().wall.grab().toImage())[5, 5]
    assert gm.shown.cards and corner[1] > 40 > corner[0]
    gm.keys("F3 :Pasted Backspace")
    assert gm.state["pictures"] == [] and greenness(gm) == 0


def test_keys_are_answered_while_a_picture_is_taken_in(playing, photo, monkeypatch, qtbot):
    gm, go, take = playing, threading.Event(), intake.take_picture
    monkeypatch.setattr(intake, "take_picture", lambda source: go.wait(20) and take(source))
    drop(gm, photo)
    gm.keys(":Keep 5621 1")
    go.set()
    qtbot.waitUntil(lambda: bool(gm.play.arrivals.waiting[0].stored), timeout=20_000)
    gm.keys("A")
    gm.taken_in()
    assert gm.column("dice", "card")[0] == 1 and gm.state["pictures"] == ["The map"] and greenness(gm) == 0


def test_a_bad_file_gets_a_sentence_and_a_missing_picture_a_plain_ground(playing, photo, qtbot):
    gm = playing
    (bad := photo.with_name("notes.png")).write_text("No picture")
    drop(gm, bad)
    gm.taken_in()
    assert "notes.png" in gm.notice and gm.prompt is None and gm.state["pictures"] == []
    drop(gm, photo)
    gm.keys(":Keep")
    gm.taken_in()
    picture_file(gm.night.pictures[0].hash).unlink()
    gm.keys("F3 :The_map Enter")
    assert np.ptp(pixels(gm.at_rest().wall.grab().toImage()), axis=(0, 1)).max() == 0
    qtbot.waitUntil(lambda: "“The map” is missing" in gm.notice)


def test_words_are_shown_as_a_letter_until_the_dice_are_typed(playing):
    playing.keys("F3 :Words")
    playing.type("Dear Senna,")
    playing.keys("Shift+Enter".replace("Enter", "Return"))
    playing.enter("Burn this.")
    assert playing.shown.feature.text == "Dear Senna,\nBurn this."
    playing.keys("5")
    assert playing.shown.feature is None


def test_lessons_are_offered_at_the_start_and_a_key_away_all_night(gm):
    gm.begin("escape").press("More")
    assert gm.play.runner.shown[0].value == "lessons"
    gm.press("Teach")
    titles = []
    for keys in ("Enter", "PgUp", "Enter Enter Enter", "Enter Enter Enter"):
        titles.append(gm.shown.feature.kicker[-6:])
        gm.keys(keys)
    assert titles == ["1 of 4", "2 of 4", "1 of 4", "4 of 4"] and isinstance(gm.shown.feature, Opening)
    gm.keys("Enter 46 F4")
    assert isinstance(gm.shown.feature, Lesson)
    gm.keys("Esc")
    assert gm.shown.feature is None and gm.laptop.session.cursor == 2


def test_an_opening_and_a_rounds_moment_cost_one_key_more_and_none_if_the_dice_are_typed(gm):
    bridge = scenario("the-bridge-will-bear-one")
    gm.begin("escape", FIVE[:2], bridge).keys("Enter")
    assert gm.shown.feature.text == bridge.scenes[0].read and not gm.shown.cards and gm.stage.board.models.board.cards
    gm.keys("Enter")
    assert gm.shown.feature is None and gm.shown.cards and not gm.state["dice"]
    gm.keys("16 Enter Enter  Enter 1")  # the winner takes the reward
    assert gm.shown.feature is None and gm.shown.cards
    gm.keys("6 Enter Enter")
    gm.spent()
    gm.keys("Enter")
    assert gm.shown.feature.kicker == "Round 2 of 4" and gm.wall.board_scene.moving
    gm.keys("166 Enter")
    assert gm.night.scenes == 3 and gm.night.challenge.resolved and gm.spent() == 2 + 3


def test_a_scene_of_talk_is_opened_and_closed_by_keys(gm):
    gm.begin("mixed").keys("Alt+O :Just_talk")
    gm.enter("By the fire")
    assert gm.shown.feature.title == "By the fire" and gm.dock.big.label == "End the scene"
    gm.keys("Enter Enter")
    assert gm.night.had_scene == ((1,),) and gm.night.scenes == 1 and isinstance(gm.shown.feature, Opening)


def test_a_result_gives_way_to_the_backdrop_once_the_table_has_moved_on(playing, qtbot):
    gm = playing
    gm.play.desk._staleness.setInterval(0)
    gm.keys("5621 Enter")
    qtbot.waitUntil(lambda: isinstance(gm.shown.feature, Opening))
    gm.do(c.Note("A secret", secret=True))
    assert isinstance(gm.shown.feature, Opening)
    gm.keys("Ctrl+Z Ctrl+Z")
    assert gm.shown.feature is None


def test_before_any_night_the_projector_shows_a_calm_picture(gm):
    assert gm.wall.isFullScreen() and len(np.unique(pixels(gm.at_rest().wall.grab().toImage())[::40, ::40])) > 50
