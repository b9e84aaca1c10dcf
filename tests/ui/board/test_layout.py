from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from tabletop.audience.board import public_board
from tabletop.audience.gm import gm_board
from tabletop.audience.telling import Telling
from tabletop.prep.cards import PreparedCard
from tabletop.prep.house import HouseRules
from tabletop.rules import commands as c
from tabletop.rules.characters.sheets import COLOURS
from tabletop.session.session import Session
from tabletop.ui.board.laptop_layout import laptop_layout
from tabletop.ui.board.wall.layout import blank_wall, place_board
from tabletop.ui.kit import text, theme
from tabletop.ui.projector.picture import picture
from tests.gm import scenario

NAMES = [
    "Mara",
    "W" * 200,
    "مريم بنت عمران",
    "李小龙",
    "Zoë 🎲",
    "<b>x</b>",
    "D&D",
    "Noor",
    "Sol",
    "Yun",
    "Pell",
    "Ash",
]
SCREENS = [(1024, 768), (1280, 800), (1920, 1080), (1920, 1200), (2048, 1536), (3840, 2160)]


def table(game, characters, cards, extra_dice=0):
    session = Session.begin(c.New(game, tuple(NAMES[:characters]), HouseRules(dice_per_character=2), seed=1))
    for _ in range(3 * (game != "crisis")):
        session.do(c.SkipRound())
    texts = ["The bridge gives way under the carts", "long " * 80, "W" * 400, "桥" * 90, "الجسر ينهار 3"]
    session.do(c.Scene(cards=tuple(PreparedCard(("risk", "reward")[n % 2], texts[n % 5]) for n in range(cards))))
    session.do(c.Roll())
    for n in range(extra_dice):
        session.do(c.Escalate(NAMES[n % characters], "A very long thing that was brought in"))
        session.do(c.Place(n + 1, n % min(cards, 3) + 1))
    session.do(c.SetClock("Doom"))
    return session.night


TABLES = [
    ("crisis", 1, 1, 0), ("crisis", 5, 6, 2), ("crisis", 7, 9, 9), ("crisis", 12, 16, 12), ("crisis", 2, 1, 32),
    ("escape", 2, 1, 0), ("escape", 5, 4, 0), ("escape", 12, 16, 0), ("mixed", 6, 7, 3), ("mixed", 12, 16, 12),
]  # fmt: skip


def assert_tidy(layout, screen, least_die):
    blocks = [card.rect for card in layout.cards.values()]
    blocks += [each.rect for each in layout.fixtures if each.id in ("title", "tray") or each.id[0] in ("name", "dial")]
    for things in (blocks, list(layout.dice.values())):
        assert all(screen.contains(rect) and rect.width() > 1 < rect.height() for rect in things)
        assert not any(a.adjusted(1, 1, -1, -1).intersects(b) for a, b in combinations(things, 2))
    assert min(die.width() for die in layout.dice.values()) >= least_die


@pytest.mark.parametrize("shape", TABLES, ids=str)
def test_nothing_overlaps_or_leaves_the_screen(qapp, shape):
    night = table(*shape)
    for width, height in SCREENS:
        screen = QRectF(0, 0, width, height)
        for text_size, margin in ((1, 0), (1.6, 0.1), (0.7, 0)):
            safe = screen.adjusted(width * margin, height * margin, -width * margin, -height * margin)
            layout = blank_wall(screen, theme.DARK, text_size, margin)
            place_board(layout, public_board(night, Telling()))
            assert_tidy(layout, safe, least_die=10 if text_size == 1 else 6)
    laptop = QRectF(0, 0, 854, 640)
    assert_tidy(laptop_layout(gm_board(night, Telling()), laptop, can_add=True), laptop, least_die=8)


@pytest.fixture
def written(monkeypatch):
    """Each line that is drawn: its words, its size in pixels, and whether it keeps to its box."""
    lines = []

    def draw(painter, box, flags, words, real=QPainter.drawText):
        fits = QFontMetricsF(painter.font()).horizontalAdvance(words) <= box.width() + 2
        lines.append((words, painter.font().pixelSize(), fits))
        real(painter, box, flags, words)

    monkeypatch.setattr(QPainter, "drawText", draw)
    return lines


@pytest.mark.parametrize("game", ["escape", "mixed"])
def test_at_the_limits_awkward_text_keeps_to_its_box_and_the_numbers_show(qapp, written, game):
    picture(public_board(table(game, 12, 16, 12 * (game == "mixed")), Telling()), 1024, 768)
    words = [line for line, _, _ in written]
    assert [line for line, _, fits in written if not fits] == []
    assert words.count("12") == 12 and "<b>x</b>" in words and "D&D" in words


def test_at_a_usual_table_card_text_is_about_38_px_and_all_other_at_least_28(qapp, written):
    session = Session.begin(c.New("crisis", scenario("thunder-isle").characters[:5]))
    risks = ("Fire spreads through the village", "The elder dies of her burns", "The boats burn", "Wren collapses")
    for command in (
        c.Scene(risks=risks, rewards=("Learn what the beast guards", "Gold")),
        c.Roll((5, 2, 3, 6, 1)),
        c.Place(1, 1),
        c.Place(2, 2),
    ):
        session.do(command)
    picture(public_board(session.night, Telling()), 1920, 1080)
    assert min(size for words, size, _ in written if words.startswith(("Fire", "The elder", "Learn"))) >= 37
    assert [(words, size) for words, size, _ in written if size < 28] == []


def test_text_shrinks_before_it_elides(qapp):
    def fitted(words):
        return text.fit(words, 200, 100, 40, 20, theme.REGULAR, False, 9)

    assert fitted("Fire") == (40, ("Fire",))
    size, lines = fitted("Fire spreads through the village")
    assert 20 < size < 40 and " ".join(lines) == "Fire spreads through the village"
    size, lines = fitted("Fire 🔥 " * 40)
    assert size == 20 and lines[-1].endswith("…")


def contrast(*colours):
    def luminance(colour):
        parts = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in QColor(colour).getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("t", theme.THEMES.values(), ids=theme.THEMES)
def test_contrast_is_at_least_4_5(t):
    papers = (t.paper, t.faded_paper)
    inks = (t.text, t.quiet, t.good, t.bad, t.prize, t.secret)
    pairs = [(ink, ground) for ink in inks for ground in (t.ground, t.panel, t.raised)]
    pairs += [(ink, paper) for ink in (t.ink, t.faint_ink, t.secret_ink, t.risk, t.reward) for paper in papers]
    pairs += [("white", t.risk), ("white", t.reward), (t.ink, t.accent), (t.failure_pips, t.failure_fill)]
    pairs += [(t.text, t.chip), (t.quiet, t.chip)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert min(contrast(t.colour(name), t.panel) for name in COLOURS) >= 3  # edges and dots, which carry no words
