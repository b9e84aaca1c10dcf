"""Names are the last thing to be cut, and those that read right to left turn nothing else around."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QTextLayout, QTextOption

from tabletop.rules import commands as c
from tabletop.ui.projector.picture import picture
from tests.gm import FIVE

SIX = ("Marguerite", "Bartholomew", "Tomás", "Wren Ashdown", "Oddný", "Beatrix")
LAYLA, OMAR, NOA = "ليلى", "عمر", "נועה"


@pytest.fixture
def drawn(monkeypatch):
    """Gives the lines that a call paints: each one's words, and whether they are laid out right to left."""

    def lines_of(paint):
        lines = []

        def draw(painter, box, flags, words, real=QPainter.drawText):
            lines.append((words, bool(flags & Qt.TextFlag.TextForceRightToLeft)))
            real(painter, box, flags, words)

        with monkeypatch.context() as patch:
            patch.setattr(QPainter, "drawText", draw)
            paint()
        return lines

    return lines_of


def small_wall(gm):
    return lambda: picture(gm.shown, 1024, 768)


def test_six_names_stay_whole_on_a_small_wall_after_the_roll(gm, drawn):
    gm.begin("mixed", SIX).do(*[c.SkipRound()] * 3, c.Scene(risks=("Fire", "Flood"), rewards=("Gold",)))
    for command in (c.Roll((1, 2, 3, 4, 5, 6)), c.Place(6, 3), c.Correct("Bartholomew", stress=1)):
        gm.do(command)
        words = [words for words, _ in drawn(small_wall(gm))]
        in_the_pool = [die.card is None for die in gm.night.challenge.dice]
        assert [words.count(name) for name in SIX] == [1 + there for there in in_the_pool]  # under the face and the die


def test_seventeen_named_prizes_cut_no_name_on_the_wall(gm, drawn):
    gm.begin("escape", FIVE)
    prizes = {
        who: [f"{thing} {who[0]}" for thing in ("Flare gun", "Jeep keys", "Map", "Radio")[:held]]
        for who, held in zip(FIVE, (4, 4, 3, 3, 3), strict=True)
    }
    for who, names in prizes.items():
        gm.do(c.Correct(who, prizes=len(names)), *(c.NamePrize(who, name) for name in names))
    gm.do(c.Scene(risks=("Fire",)), c.Roll((4, 6)))
    wall = [words for words, _ in drawn(small_wall(gm))]
    assert set(wall) >= {*FIVE, *(names[-1] for names in prizes.values())}
    assert [words for words in wall if words.endswith("…")] == []


def as_seen(words, right_to_left):
    """Its Latin letters, digits and punctuation, from left to right."""
    layout, option = QTextLayout(words), QTextOption()
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = {at: line.glyphRuns(at, 1)[0].positions()[0].x() for at in range(len(words)) if ours(words[at])}
    return "".join(words[at] for at in sorted(places, key=places.get))


def ours(words):
    return "".join(letter for letter in words if "!" <= letter <= "~" or letter in "“”")


@pytest.mark.parametrize("game", ["escape", "mixed"])
def test_right_to_left_names_leave_the_words_around_them_in_order(gm, drawn, game):
    gm.begin(game, (LAYLA, OMAR, NOA)).do(*[c.SkipRound()] * 3)
    pool = (c.Roll((5, 2, 3)), c.Place(1, 1), c.Place(2, 2), c.Lift(1))
    mixed = set()
    for command in (
        c.Scene(risks=("نار في القرية", "Flood")),
        *(pool if game == "mixed" else (c.Roll((4, 1, 2, 6)),)),
        c.Reroll(LAYLA, 3, 1),
        c.Correct(LAYLA, stress=1),
        c.Resolve(),
        c.End(),
    ):
        gm.do(command)
        mixed |= {line for line in drawn(small_wall(gm)) if ours(line[0]) and {*line[0]} & {*LAYLA, *OMAR, *NOA}}
    assert len(mixed) >= 4
    assert [words for words, right_to_left in mixed if as_seen(words, right_to_left) != ours(words)] == []
