"""Every word keeps its contrast over a white photograph and a black one, in both themes."""

import sys

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage

from tabletop.audience.board import public_board
from tabletop.audience.telling import Telling
from tabletop.prep.sheets import PreparedCharacter
from tabletop.rules import commands as c
from tabletop.ui.board.scene import Staging
from tabletop.ui.kit import text, theme
from tabletop.ui.projector.picture import picture
from tests.gm import scenario
from tests.rules.book import Play
from tests.ui.seeing import luminance, pixels

SIZE = 1024, 768


def stages(size):
    cast = tuple(PreparedCharacter(f"Runner {n}", "A concept, at some length", "Sam") for n in range(size))
    night = Play(c.New("mixed", cast, scenario=scenario("amnesty-day"), seed=1))
    yield public_board(night.state, Telling(), caption="The lights go down.")
    yield from (public_board(night.state, Telling(), lesson=n) for n in range(4))
    for step in (
        lambda: night.skip(),
        lambda: night.clock("Tide", size=2).scene(prepared=7, framed=True),
        lambda: night.with_stress(**{"Runner 0": 1}).roll(1, 1),
        lambda: night.tick("Tide", 2),
        lambda: night.resolve(),
        lambda: night.last_words("Runner 0", "Tell him I was on my way back.").change("The wind drops."),
        lambda: night.show(text="NO WAY BACK"),
        lambda: night.in_round(4),
        lambda: night.skip(),
        lambda: night.with_stress(**{"Runner 2": 1}).roll(3, 6, 1),
        lambda: night.resolve().with_dead(*night.living[1:]).sweep(),
        lambda: night.roll(1, 6).resolve(),
    ):
        step()
        yield public_board(night.state, Telling(), caption="The lights go down.")


@pytest.fixture
def unwritten(monkeypatch):
    """Words are noted, with their ink and their place on the wall, and are not drawn."""
    noted = []

    def write(painter, box, words, size, colour, *more, **how):
        if words and box.width() >= 4 and box.height() >= 4:
            noted.append((words, QColor(colour), painter.transform().mapRect(box)))

    for original in (text.write, text.write_kicker):
        for module in list(sys.modules.values()):
            if module.__name__.startswith("tabletop.ui") and getattr(module, original.__name__, None) is original:
                monkeypatch.setattr(module, original.__name__, write)
    return noted


@pytest.mark.parametrize("look", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize("photo", ["white", "black"])
def test_words_stand_out_and_stay_on_the_wall(qapp, unwritten, tmp_path, look, photo):
    image = QImage(*SIZE, QImage.Format.Format_RGB32)
    image.fill(QColor(photo))
    image.save(str(tmp_path / "photo.png"))
    faint, count = [], 0
    for board in stages(12 if photo == "white" else 4):
        unwritten.clear()
        wall = picture(board, *SIZE, Staging(look), lambda name: tmp_path / "photo.png")
        for words, ink, box in unwritten:
            assert wall.rect().adjusted(-1, -1, 1, 1).contains(box.toRect()), words
            inside = box.adjusted(box.width() * 0.25, box.height() * 0.3, -box.width() * 0.02, -box.height() * 0.3)
            behind = luminance(
                pixels(
                    wall,
                    (
                        inside
                        if box.width() > 200
                        else box.adjusted(
                            box.width() * 0.4, box.height() * 0.4, -box.width() * 0.4, -box.height() * 0.4
                        )
                    ).toAlignedRect(),
                )
            )
            own = luminance(pixels_of(ink))
            worst = min((max(own, each) + 0.05) / (min(own, each) + 0.05) for each in (behind.min(), behind.max()))
            count += 1
            if worst < (3 if len(words) == 1 else 4.5):  # an initial is large, and says nothing that the name does not
                faint.append((words, round(worst, 2)))
    assert faint == [] and count > 200


def pixels_of(colour):
    return np.array(colour.getRgb()[:3])
